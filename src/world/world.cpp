#include "steelyard/world/world.hpp"

#include <utility>

#include "base/envelope.hpp"
#include "carry/apportion.hpp"
#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"
#include "world/logic.hpp"
#include "world/saves.hpp"
#include "world/secrets.hpp"
#include "world/systems/questions/question_system.hpp"
#include "world/ticker.hpp"

namespace steelyard {

namespace {

Result<void, ReadError> replace(World& world, const Room& room, const Save& save) {
    auto next = restored(room, save, WorldState::of(world).memory());
    if (!next) return failure(next.error());
    WorldState::of(*next).store().forget(WorldState::of(world).store());
    WorldState::of(*next).workers = WorldState::of(world).workers;
    world = std::move(*next);
    return {};
}

}  // namespace

World::World(std::unique_ptr<WorldState> state)
    : room_(state->room()), state_(std::move(state)), ticker_(std::make_unique<Ticker>(state_->memory())) {}

World::World(const Room& room, std::pmr::memory_resource* memory) : World(room, Seed{}, memory) {}

World::World(const Room& room, Seed seed, std::pmr::memory_resource* memory)
    : World(std::make_unique<WorldState>(room, memory)) {
    state_->set(seed);
    draw_case(*state_);
    start(*state_);
    state_->settle_and_announce();
    state_->events().clear();
    state_->take_settling_work();
}

World::World(const World& other)
    : World(std::make_unique<WorldState>(*other.state_, std::nullopt, other.state_->memory())) {}

World WorldState::earlier(const World& world, Checkpoint checkpoint) {
    return World(std::make_unique<WorldState>(*world.state_, static_cast<Store::Mark>(checkpoint),
                                              world.state_->memory()));
}

Outcome WorldState::apply(World& world, const Command& command, const std::function<void()>& after_each_tick,
                          const std::function<bool()>& should_stop) {
    return world.ticker_->apply(*world.state_, command, after_each_tick, should_stop);
}

World& World::operator=(const World& other) {
    if (this != &other) *this = World(other);
    return *this;
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

bool World::rewind(Checkpoint checkpoint) {
    const auto mark = static_cast<Store::Mark>(checkpoint);
    if (!state_->store().remembers(mark)) return false;
    state_->store().rewind(mark);
    for (System* system : state_->systems()) system->after_rewind();
    state_->events().clear();
    return true;
}

void World::forget_checkpoints_before(Checkpoint checkpoint) {
    const auto mark = static_cast<Store::Mark>(checkpoint);
    if (state_->store().remembers(mark)) state_->store().forget_before(mark);
}

Bytes World::save() const {
    return seal(Format::save, encoded(Save::of(*this)));
}

Result<void, ReadError> World::restore(ByteView save) {
    const auto read = unsealed<Save>(Format::save, save);
    if (!read) return failure(read.error());
    return replace(*this, room(), *read);
}

Result<void, ReadError> World::reload(const Room& edited) {
    return replace(*this, edited, Save::of(*this));
}

std::optional<std::string> World::answer_to(std::string_view key) const {
    return std::optional<std::string>(state_->system<QuestionSystem>().answer_to(key));
}

Tick World::duration_of(const Command& command) const {
    const Plan planned = plan(*state_, command);
    return planned.outcome.ok ? std::max<Tick>(1, planned.ticks) : 0;
}

std::vector<CapacityPart> World::capacity_parts(ActorId actor) const {
    std::vector<CapacityPart> parts;
    for_each_bonus(*state_, actor,
                   [&](CapacityPart::Source source, const std::string& name, const Bonus& bonus) {
                       parts.push_back({source, name, bonus});
                   });
    return apportioned(state_->base_rules(actor).capacity, std::move(parts));
}

// clang-format off
Outcome World::preview(const Command& command) const { return plan(*state_, command).outcome; }
Outcome World::apply(const Command& command) { return WorldState::apply(*this, command, [] {}); }
std::span<const Outcome> World::step(std::span<const Command> commands) { return ticker_->step(*state_, commands); }
Outcome World::edit(const Command& command) { return Ticker::edit(*state_, command); }
std::span<const Event> World::events() const { return state_->events(); }
std::vector<Command> World::options(ActorId actor) const { return steelyard::options(*state_, actor); }

Checkpoint World::checkpoint() { return Checkpoint{state_->store().mark()}; }
void World::forget_checkpoints() { state_->store().forget(state_->store()); }

void World::set_workers(Workers* workers) { state_->workers = workers; }
Seed World::seed() const { return state_->seed(); }
Tick World::tick() const { return state_->tick(); }
Status World::status() const { return state_->status(); }
std::uint64_t World::hash() const { return state_->store().hash(); }
std::vector<SystemWork> World::profile() const { return ticker_->profile(*state_); }

PlaceId World::place_of(ActorId actor) const { return state_->place_of(actor); }
CarryRules World::carry_rules(ActorId actor) const { return carry_rules_of(*state_, actor); }
Count World::slots(ActorId actor) const { return slots_of(*state_, actor); }
Count World::slots_used(ActorId actor) const { return packing_of(*state_, actor).slots_used; }
Weight World::weight_of(ThingId thing) const { return steelyard::weight_of(*state_, thing); }
Weight World::load(ActorId actor) const { return state_->load(actor); }
Burden World::burden(ActorId actor) const { return state_->burden(actor); }
Fraction World::speed(ActorId actor) const { return speed_of(load(actor), carry_rules(actor)); }

Count World::count(Spot spot, ThingId thing) const { return state_->count(spot, thing); }
std::vector<Pile> World::piles(Spot spot) const { return state_->piles(spot); }
std::vector<Pile> World::piles() const { return state_->piles(); }

bool World::is_on(ScaleId scale) const { return state_->is_on(scale); }
bool World::is_open(DoorId door) const { return state_->is_open(door); }
bool World::is_free(PlaceId place) const { return obstacle_at(*state_, place) == Reason::none; }
bool World::is_walled(PlaceId place) const { return state_->is_walled(place); }
bool World::is_pit(PlaceId place) const { return steelyard::is_pit(*state_, place); }
std::int64_t World::value(VarId var) const { return state_->value(var); }
std::int64_t World::value(SignalId signal) const { return state_->value(signal); }
std::vector<std::string> World::questions() const { return state_->system<QuestionSystem>().keys(); }
// clang-format on

}  // namespace steelyard
