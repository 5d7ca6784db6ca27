#include "check/compiled/compiled_room.hpp"

#include <algorithm>

#include "check/compiled/sectors.hpp"

namespace steelyard::search::symbolic {

bool CompiledRoom::accepts(const Model& model) {
    using enum Mechanic;
    constexpr Mechanics accepted{logic, carrying, areas, map, spawning, throwing, pit_filling, bonuses, bag_slots, decay, reset};
    const RoomData& room = model.room;
    // A room's reset would leave such a block where it is, perhaps in a pit or under another.
    const auto is_shared_block = [&](ThingId thing) { return room.things[thing].is_block && room.home[thing] == nullptr; };
    return model.rules.uses_only(accepted) &&
           (room.zone_rooms.empty() || !room.can_reset || std::ranges::none_of(room.things.ids(), is_shared_block));
}

CompiledRoom::CompiledRoom(const Model& of_root, const World& world, SearchMeter& limits, bool allow_reset, Count headroom)
    : model(of_root),
      root(world),
      meter(limits),
      stands(stands_by_wing(model, root.place_of())),
      whereabouts(stands),
      encoding(whereabouts, root, headroom),
      functions(encoding.domains, meter),
      rules(encoding, functions, meter),
      transitions(transitions_of(rules, meter, allow_reset)),
      start(encoding.state_of(root)),
      by_stand_(stands.all.size()) {
    for (const TransitionId id : transitions.ids()) by_stand_[transitions[id].from].push_back(id);
    for (const StandId stand : stands.all.ids()) statuses_.add(rules.status(stand));
}

void CompiledRoom::make(const Transition& transition, State& state) const {
    scratch_.clear();
    for (const auto [level, function] : transition.change) {
        scratch_.push_back(static_cast<Value>(functions.evaluate(function, state.values)));
    }
    auto value = scratch_.begin();
    for (const auto [level, function] : transition.change) state.values[level] = *value++;
    state.stand = transition.to;
}

}  // namespace steelyard::search::symbolic
