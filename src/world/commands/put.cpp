#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {

Plan plan_put(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.things.contains(command.thing)) return refusal(Reason::unknown);
    if (command.amount < 1) return refusal(Reason::amount);
    const Spot carried = Spot::with(command.actor);
    if (state.count(carried, command.thing) < command.amount) return refusal(Reason::absent);
    if (room.things[command.thing].keep) return refusal(Reason::keep);

    const auto to = reach(state, command.actor, command.to);
    if (!to) return refusal(to.error());
    if (const Reason reason = room.objection(*to, command.thing); reason != Reason::none) {
        return refusal(reason);
    }
    return {.outcome = {.ok = true, .moved = command.amount},
            .transfer = {command.thing, command.amount, carried, room.landing(*to)}};
}

}  // namespace steelyard
