#include "world/systems/production/production_system.hpp"

#include "production/explain.hpp"
#include "production/saves.hpp"
#include "world/changes.hpp"
#include "world/saves.hpp"

namespace steelyard {
namespace {

/// The room settles after each thing, as after a command, so a scale sees every load that it passes through.
class WorldFactoryHost final : public production::FactoryHost {
public:
    explicit WorldFactoryHost(WorldState& state) : state_(state) {}

    void take(PlaceId place, ThingId thing) override {
        move_things(state_, thing, Spot::on(place), Spot::nowhere(), 1);
        state_.settle_and_announce();
    }
    void put(PlaceId place, ThingId thing) override {
        if (is_pit(state_, place)) return;
        move_things(state_, thing, Spot::nowhere(), Spot::on(place), 1);
        state_.settle_and_announce();
    }
    void batch_made(production::MachineId machine, RecipeId recipe) override {
        state_.events().emplace_back(BatchMade{production::Layout::part_of(machine), recipe});
    }

private:
    WorldState& state_;
};

}  // namespace

ThingId WorldFactoryQueries::first_thing_on(PlaceId place, std::uint32_t from_thing) const {
    auto pile = state_.first_pile(Spot::on(place), from_thing);
    while (pile && state_.data().things[pile->thing].is_block) {
        pile = state_.first_pile(Spot::on(place), pile->thing.index() + 1);
    }
    return pile ? pile->thing : ThingId{};
}

WorldFactoryQueries::Acceptance WorldFactoryQueries::acceptance_of(PlaceId place, ThingId thing) const {
    const RoomData& room = state_.data();
    if (room.things[thing].is_block || room.objection(place, thing) != Reason::none) return Acceptance::never;
    if (is_pit(state_, place)) return Acceptance::now;
    const bool is_free = !state_.is_blocked(place) && !state_.is_walled(place);
    return is_free && state_.total(thing) < room.ceiling[thing] ? Acceptance::now : Acceptance::not_yet;
}

bool WorldFactoryQueries::holds(const Expression& condition) const {
    return steelyard::holds(state_, condition);
}

std::unique_ptr<System> make_production_system(WorldState& state) {
    return state.data().factory.empty() ? nullptr : std::make_unique<ProductionSystem>(state);
}

ProductionSystem::ProductionSystem(WorldState& state)
    : System(state), layout_(state.data().factory_layout), fields_(state.store(), layout_), queries_(state) {
    state.observe(*this);
}

void ProductionSystem::start() {
    production::note_shapes(state().store(), fields_, layout_);
    rebuild_caches();
}

void ProductionSystem::tick(Phase phase) {
    if (phase != Phase::prepare || state().status() != Status::playing) return;
    WorldFactoryHost host(state());
    is_running_ = true;
    const auto [turns, changes] = production::Factory(state().store(), view()).tick(host);
    is_running_ = false;
    count_tick(work_, turns);
    if (changes > 0) state().note_system_change();
}

void ProductionSystem::rebuild_caches() {
    production::Factory(state().store(), view()).wake_all();
}

void ProductionSystem::place_changed(PlaceId place) {
    if (is_running_) return;
    production::Factory parts(state().store(), view());
    place ? parts.wake_takers_of(place) : parts.wake_all();
}

std::optional<std::int64_t> ProductionSystem::value_of(Term term, ActorId /*actor*/) const {
    using production::BeltId;
    using production::MachineId;
    const production::FactoryView now = view();
    switch (kind_of(term)) {
        case TermKind::machine_made: return now.store.get(fields_.made, MachineId{term.first});
        case TermKind::machine_has:
            return now.count(fields_.inputs, MachineId{term.second}, ThingId{term.first}) +
                   now.count(fields_.outputs, MachineId{term.second}, ThingId{term.first});
        case TermKind::belt_count:
            return now.lane(BeltId{term.first}, Lane::left).size() +
                   now.lane(BeltId{term.first}, Lane::right).size();
        default: return std::nullopt;
    }
}

void ProductionSystem::add_rosters(Rosters& rosters) const {
    production::add_rosters(rosters, layout_);
}

Result<void, ReadError> ProductionSystem::before_restore(const Save& save, std::optional<Save>& rewritten) {
    auto snapshot = production::with_todays_belts((rewritten ? *rewritten : save).named(), layout_,
                                                  roster_of("thing", state().data().things));
    if (!snapshot) return failure(snapshot.error());
    if (std::optional<Snapshot>& changed = *snapshot) {
        if (!rewritten) rewritten = save;
        rewritten->snapshot = std::move(*changed);
    }
    return {};
}

void ProductionSystem::fit_to_rules(const Save* /*save*/) {
    production::fit_to_layout(state().store(), view(), state().data().things.size());
}

PartView World::part(PartId part) const {
    return production::view_of_part(state_->system<ProductionSystem>().view(), part);
}

std::vector<PartView> World::why_part(PartId part) const {
    return production::explain(state_->system<ProductionSystem>().view(), part);
}

std::vector<BeltItem> World::items_on(PartId belt) const {
    return production::items_on(state_->system<ProductionSystem>().view(), belt);
}

}  // namespace steelyard
