#include "world/systems/aging/aging_system.hpp"

#include <algorithm>
#include <utility>

#include "world/changes.hpp"
#include "world/systems/minds/mind_system.hpp"

namespace steelyard {
namespace {

using AgedStack = AgingSystem::AgedStack;

Field of_each_stack(std::string_view name, Noun holder) {
    return sparse_field(name, holder, numbered).lapsing();
}

std::uint32_t holder_of(Spot spot) {
    return spot.carrier ? spot.carrier.index() : spot.place.index();
}

/// Takes up to so many of a thing out of sorted stacks, the oldest first.
std::vector<AgedStack> take_oldest(std::vector<AgedStack>& stacks, ThingId thing, Count count) {
    std::vector<AgedStack> taken;
    for (AgedStack& stack : stacks) {
        if (stack.thing != thing || count == 0) continue;
        taken.push_back({stack.made, thing, std::min(count, stack.count)});
        stack.count -= taken.back().count;
        count -= taken.back().count;
    }
    return taken;
}

/// Adds a new stack of as many as these lack.
void make_up(std::vector<AgedStack>& stacks, AgedStack whole) {
    for (const AgedStack& stack : stacks) whole.count -= stack.count;
    if (whole.count > 0) stacks.push_back(whole);
}

}  // namespace

std::unique_ptr<System> make_aging_system(WorldState& state) {
    return state.data().is_world ? std::make_unique<AgingSystem>(state) : nullptr;
}

AgingSystem::AgingSystem(WorldState& state)
    : System(state),
      lying_{state.store().declare(of_each_stack("lying.made", "place").up_to(owner_limit / 2)),
             state.store().declare(of_each_stack("lying.thing", "place").naming("thing")),
             state.store().declare(of_each_stack("lying.count", "place").up_to(WorldFields::most_of_a_thing)),
             {state.store(), "lying.due", "place", Field::Role::hint}},
      carried_{
          state.store().declare(of_each_stack("carried.made", "actor").up_to(owner_limit / 2)),
          state.store().declare(of_each_stack("carried.thing", "actor").naming("thing")),
          state.store().declare(of_each_stack("carried.count", "actor").up_to(WorldFields::most_of_a_thing)),
          {state.store(), "carried.due", "actor", Field::Role::hint}} {
    if (!state.data().spoilage.empty()) state.observe(*this);
}

void AgingSystem::tick(Phase phase) {
    WorldState& state = this->state();
    if (phase != Phase::prepare || state.data().spoilage.empty() || state.status() != Status::playing) return;
    while (const auto place = lying_.due.pop_due(state.store(), state.tick())) {
        spoil(Spot::on(PlaceId{*place}));
    }
    while (const auto actor = carried_.due.pop_due(state.store(), state.tick())) {
        spoil(Spot::with(ActorId{*actor}));
    }
    state.data().reads(TermKind::player_age_of) ? state.note_system_change() : state.settle_and_announce();
}

void AgingSystem::rebuild_caches() {
    if (state().data().spoilage.empty()) return;
    Spot last = Spot::nowhere();
    for (const Pile& pile : state().piles()) {
        if (std::exchange(last, pile.spot) == pile.spot) continue;
        for (const AgedStack& stack : stacks_in(pile.spot)) schedule(pile.spot, stack);
    }
}

std::optional<std::int64_t> AgingSystem::value_of(Term term, ActorId actor) const {
    if (!is(term, TermKind::player_age_of)) return std::nullopt;
    const std::vector<AgedStack> stacks = stacks_in(Spot::with(actor));
    const auto oldest = std::ranges::find(stacks, ThingId{term.first}, &AgedStack::thing);
    return oldest != stacks.end() ? state().tick() - oldest->made : 0;
}

/// What a patch has added, or has made perishable, is fresh.
void AgingSystem::fit_to_rules(const Save* /*save*/) {
    std::vector<std::pair<Spot, std::vector<AgedStack>>> fitted;
    for (const auto& [spot, thing, count] : state().piles()) {
        if (state().data().spoilage_of[thing] == nullptr) continue;
        if (fitted.empty() || fitted.back().first != spot) fitted.push_back({spot, {}});
        std::vector<AgedStack> saved = stacks_in(spot);
        std::vector<AgedStack> kept = take_oldest(saved, thing, count);
        for (AgedStack& stack : kept) stack.made = std::min(stack.made, state().tick());
        make_up(kept, {state().tick(), thing, count});
        std::ranges::copy(kept, std::back_inserter(fitted.back().second));
    }
    place_changed({});
    for (auto& [spot, stacks] : fitted) set_stacks(spot, std::move(stacks));
}

void AgingSystem::place_changed(PlaceId place) {
    if (place) return;
    for (const Shelf* shelf : {&lying_, &carried_}) {
        for (const FieldId field : {shelf->made, shelf->things, shelf->counts}) state().store().clear(field);
    }
}

void AgingSystem::things_moved(const ThingsMoved& moved) {
    const RoomData& room = state().data();
    if (room.spoilage_of[moved.thing] == nullptr) return;
    std::vector<AgedStack> stacks;
    if (moved.from != Spot::nowhere()) {
        std::vector<AgedStack> left = stacks_in(moved.from);
        stacks = take_oldest(left, moved.thing, moved.count);
        set_stacks(moved.from, std::move(left));
    }
    if (moved.to != Spot::nowhere()) {
        make_up(stacks, {state().tick(), moved.thing, moved.count});
        for (const AgedStack& stack : stacks) schedule(moved.to, stack);
        std::ranges::copy(stacks_in(moved.to), std::back_inserter(stacks));
        set_stacks(moved.to, std::move(stacks));
    }
    if (room.reads(TermKind::player_age_of)) wake(state(), room.wiring.of_systems);
}

std::vector<AgedStack> AgingSystem::stacks_in(Spot spot) const {
    const Store& store = state().store();
    const Shelf& shelf = shelf_of(spot);
    std::vector<AgedStack> stacks;
    store.for_each_item(shelf.counts, holder_of(spot), [&](std::uint32_t position, Count count) {
        const std::uint64_t row = row_of(holder_of(spot), position);
        stacks.push_back(
            {store.get(shelf.made, row), referent<ThingId>(store.get(shelf.things, row)), count});
    });
    return stacks;
}

void AgingSystem::set_stacks(Spot spot, std::vector<AgedStack> stacks) {
    Store& store = state().store();
    const Shelf& shelf = shelf_of(spot);
    std::ranges::sort(stacks);
    for (std::size_t at = 1; at < stacks.size(); ++at) {
        if (stacks[at].made == stacks[at - 1].made && stacks[at].thing == stacks[at - 1].thing) {
            stacks[at].count += std::exchange(stacks[at - 1].count, 0);
        }
    }
    std::erase_if(stacks, [](const AgedStack& stack) { return stack.count == 0; });
    for (std::uint32_t at = 0;
         at < stacks.size() || store.get(shelf.counts, row_of(holder_of(spot), at)) != 0; ++at) {
        const std::uint64_t row = row_of(holder_of(spot), at);
        const AgedStack stack = at < stacks.size() ? stacks[at] : AgedStack{};
        store.set(shelf.made, row, stack.made);
        store.set(shelf.things, row, reference_to(stack.thing));
        store.set(shelf.counts, row, stack.count);
    }
}

void AgingSystem::schedule(Spot spot, const AgedStack& stack) {
    shelf_of(spot).due.schedule(state().store(), stack.made + state().data().spoilage_of[stack.thing]->after,
                                holder_of(spot));
}

void AgingSystem::spoil(Spot spot) {
    WorldState& state = this->state();
    for (const auto& [made, thing, count] : stacks_in(spot)) {
        const Spoilage& rule = *state.data().spoilage_of[thing];
        if (made + rule.after > state.tick()) continue;
        move_things(state, thing, spot, Spot::nowhere(), count);
        const Count become =
            rule.into ? std::min(count, state.data().ceiling[rule.into] - state.total(rule.into)) : 0;
        if (become <= 0) continue;
        // No job would ever put down what its materials have turned into.
        const OfferId offer =
            state.is_character(spot.carrier) ? view_of(state).offer(spot.carrier) : OfferId{};
        const bool is_dropped = offer && std::ranges::count(state.data().cast.offers[offer].fetches(),
                                                            thing.index(), &minds::Step::subject) > 0;
        move_things(state, rule.into, Spot::nowhere(),
                    is_dropped ? Spot::on(state.place_of(spot.carrier)) : spot, become);
    }
}

std::vector<AgedPile> World::ages(Spot spot) const {
    std::vector<AgedPile> piles;
    if (!state_->data().is_world) return piles;
    for (const auto& [made, thing, count] : state_->system<AgingSystem>().stacks_in(spot)) {
        piles.push_back({thing, count, tick() - made});
    }
    return piles;
}

}  // namespace steelyard
