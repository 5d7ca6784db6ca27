#include "world/changes.hpp"
#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {
namespace {

Result<PlaceId, Reason> reach_or_throw(const WorldState& state, const Command& command) {
    const auto at_hand = reach(state, command.actor, command.to);
    const PlaceId target = command.to.place;
    if (at_hand || command.to.direction || !std::ranges::binary_search(state.data().throw_targets, target)) {
        return at_hand;
    }
    const Reason objection = objection_to_throw(state, state.place_of(command.actor), target, command.thing);
    if (objection != Reason::none) return failure(objection);
    return target;
}

}  // namespace

Plan plan_put(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.things.contains(command.thing)) return refusal(Reason::unknown);
    if (command.amount < 1) return refusal(Reason::amount);
    const Spot carried = Spot::with(command.actor);
    if (state.count(carried, command.thing) < command.amount) return refusal(Reason::absent);
    if (room.things[command.thing].is_kept) return refusal(Reason::keep);

    const auto to = reach_or_throw(state, command);
    if (!to) return refusal(to.error());
    if (const Reason reason = room.objection(*to, command.thing); reason != Reason::none) {
        return refusal(reason);
    }
    return {.outcome = {.ok = true, .moved = command.amount},
            .transfer = {command.thing, command.amount, carried,
                         Spot::on(resting_place(state, command.thing, *to))}};
}

}  // namespace steelyard
