#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {
namespace {

Reason objection_to_passage(const WorldState& state, PlaceId from, PlaceId to) {
    Reason reason = Reason::distance;
    for (const RoomData::Passage passage : state.data().passages[from]) {
        if (passage.to != to) continue;
        if (!passage.door || state.is_open(passage.door)) return Reason::none;
        reason = Reason::closed;
    }
    return reason;
}

}  // namespace

Plan plan_walk(const WorldState& state, const Command& command) {
    if (command.to.is_own_place()) return refusal(Reason::syntax);
    const PlaceId from = state.place_of(command.actor);
    const auto to = locate(state.data(), from, command.to);
    if (!to) return refusal(to.error());

    Reason reason = obstacle_at(state, *to);
    if (reason == Reason::none && !state.data().is_map()) reason = objection_to_passage(state, from, *to);
    return reason == Reason::none ? Plan{.step = *to} : refusal(reason);
}

}  // namespace steelyard
