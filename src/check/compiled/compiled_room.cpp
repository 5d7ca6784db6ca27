#include "check/compiled/compiled_room.hpp"

#include <algorithm>
#include <utility>

#include "check/compiled/sectors.hpp"

namespace steelyard::search::symbolic {

bool CompiledRoom::accepts(const Model& model) {
    using enum Mechanic;
    constexpr Mechanics accepted{logic,    carrying,    areas,    map,       spawning,
                                 throwing, pit_filling, bonuses,  bag_slots, decay,
                                 reset,    destroying,  triggers, pulling,   sliding};
    const RoomData& room = model.room;
    // A room's reset would leave such a block where it is, perhaps in a pit or under another.
    const auto is_shared_block = [&](ThingId thing) {
        return room.things[thing].is_block && room.home[thing] == nullptr;
    };
    return model.rules.uses_only(accepted) && (room.zone_rooms.empty() || !room.has_resets() ||
                                               std::ranges::none_of(room.things.ids(), is_shared_block));
}

CompiledRoom::CompiledRoom(const Model& of_root, const World& world, SearchMeter& limits,
                           const CompileOptions& options)
    : model(of_root),
      root(world),
      meter(limits),
      stands(stands_by_wing(model, root.place_of())),
      whereabouts(stands),
      encoding(whereabouts, root, options),
      functions(encoding.domains, meter),
      rules(encoding, functions, meter),
      transitions(transitions_of(rules, meter, options.allow_reset)),
      start(encoding.state_of(root)),
      by_stand_(stands.all.size()) {
    for (const TransitionId id : transitions.ids()) by_stand_[transitions[id].from].push_back(id);
    for (const StandId stand : stands.all.ids()) statuses_.add(rules.status(stand));
}

bool CompiledRoom::changes_anything(const Transition& transition, std::span<const Value> values) const {
    return std::ranges::any_of(transition.change, [&](const auto& assignment) {
        return std::cmp_not_equal(functions.evaluate(assignment.second, values), values[assignment.first]);
    });
}

void CompiledRoom::make(const Transition& transition, State& state, bool clamps) const {
    scratch_.clear();
    for (const auto& [level, function] : transition.change) {
        const std::int64_t value = functions.evaluate(function, state.values);
        const std::int64_t within = std::clamp<std::int64_t>(value, 0, encoding.domains[level] - 1);
        if (within != value && !clamps) throw Overflow{};
        scratch_.push_back(static_cast<Value>(within));
    }
    auto value = scratch_.begin();
    for (const auto& [level, function] : transition.change) state.values[level] = *value++;
    state.stand = transition.to;
}

}  // namespace steelyard::search::symbolic
