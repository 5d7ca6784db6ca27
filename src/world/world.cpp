#include "steelyard/world/world.hpp"

#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"
#include "world/logic.hpp"

namespace steelyard {

World::World(const Room& room, std::pmr::memory_resource* memory)
    : state_(std::make_unique<WorldState>(room, memory)) {
    start(*state_);
    state_->announce_burdens();
    state_->events().clear();
}

World::World(const World& other)
    : state_(std::make_unique<WorldState>(*other.state_, other.state_->memory())) {}

World& World::operator=(const World& other) {
    if (this != &other) *this = World(other);
    return *this;
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

Outcome World::apply(const Command& command) {
    state_->events().clear();
    const Plan planned = plan(*state_, command);
    if (planned.outcome.ok) execute(*state_, command, planned);
    return planned.outcome;
}

void World::rewind(Checkpoint checkpoint) {
    state_->store().rewind(static_cast<std::size_t>(checkpoint));
    state_->events().clear();
}

Readout World::readout(ScaleId scale) const {
    const RoomData& room = state_->data();
    const Scale& definition = room.scales[scale];
    const ScaleLoad resting = load_on(*state_, definition);
    Readout readout{resting, is_on(scale), definition.rule.text(resting), {}};

    Table<ThingId, Count> net(room.things.size());
    for (const Pile& pile : piles()) {
        const PanId pan = pile.spot.place ? room.places[pile.spot.place].pan : PanId{};
        if (pan == definition.left) net[pile.thing] += pile.count;
        if (pan && pan == definition.right) net[pile.thing] -= pile.count;
    }
    for (const ThingId thing : room.things.ids()) {
        readout.shares.push_back({.thing = thing, .weight = net[thing] * room.things[thing].weight});
    }
    for (const ActorId actor : state_->actors()) {
        readout.shares.push_back(
            {.actor = actor, .weight = load_from_actor(*state_, definition, actor).reading()});
    }
    std::erase_if(readout.shares, [](const Readout::Share& share) { return share.weight == 0; });
    return readout;
}

// clang-format off
Outcome World::preview(const Command& command) const { return plan(*state_, command).outcome; }
std::span<const Event> World::events() const { return state_->events(); }
std::vector<Command> World::options(ActorId actor) const { return steelyard::options(*state_, actor); }

Checkpoint World::checkpoint() { return Checkpoint{state_->store().mark()}; }
void World::forget_checkpoints() { state_->store().forget(); }

const Room& World::room() const { return state_->room(); }
Tick World::tick() const { return state_->tick(); }
Status World::status() const { return state_->status(); }
std::uint64_t World::hash() const { return state_->store().hash(); }

PlaceId World::place_of(ActorId actor) const { return state_->place_of(actor); }
CarryRules World::carry_rules(ActorId actor) const { return state_->carry_rules(actor); }
Weight World::load(ActorId actor) const { return state_->load(actor); }
Burden World::burden(ActorId actor) const { return state_->burden(actor); }
Fraction World::speed(ActorId actor) const { return speed_of(load(actor), carry_rules(actor)); }

Count World::count(Spot spot, ThingId thing) const { return state_->count(spot, thing); }
std::vector<Pile> World::piles(Spot spot) const { return state_->piles(spot); }
std::vector<Pile> World::piles() const { return state_->piles(); }

bool World::is_on(ScaleId scale) const { return state_->is_on(scale); }
bool World::is_open(DoorId door) const { return state_->is_open(door); }
bool World::is_free(PlaceId place) const { return obstacle_at(*state_, place) == Reason::none; }
std::int64_t World::value(VarId var) const { return state_->value(var); }
std::int64_t World::value(SignalId signal) const { return state_->value(signal); }
// clang-format on

}  // namespace steelyard
