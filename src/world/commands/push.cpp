#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {
namespace {

Plan slide(const RoomData& room, ThingId block, PlaceId from, PlaceId to, PlaceId step) {
    if (const Reason reason = room.objection(to, block); reason != Reason::none) return refusal(reason);
    return {.transfer = {block, 1, Spot::on(from), Spot::on(to)}, .step = step};
}

Plan push_on_map(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (command.thing || !command.to.direction) return refusal(Reason::syntax);
    const auto from = locate(room, state.place_of(command.actor), command.to);
    if (!from) return refusal(from.error());
    const ThingId block = state.block_on(*from);
    if (!block) return refusal(Reason::absent);

    const auto to = locate(room, *from, command.to);
    if (!to) return refusal(to.error());
    const Reason obstacle = state.is_occupied(*to) ? Reason::blocked : obstacle_at(state, *to);
    if (obstacle != Reason::none && obstacle != Reason::pit) return refusal(obstacle);
    for (const PlaceId left : {state.place_of(command.actor), *from}) {
        if (!room.lets_through(left, *command.to.direction)) return refusal(Reason::one_way);
    }
    return slide(room, block, *from, *to, *from);
}

Plan push_in_area(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!command.from.place || !command.to.place || command.from == command.to) {
        return refusal(Reason::syntax);
    }
    if (!room.things.contains(command.thing)) return refusal(Reason::unknown);
    if (!room.things[command.thing].is_block) return refusal(Reason::loose);

    const auto from = reach(state, command.actor, command.from);
    if (!from) return refusal(from.error());
    const auto to = reach(state, command.actor, command.to);
    if (!to) return refusal(to.error());
    if (state.count(Spot::on(*from), command.thing) == 0) return refusal(Reason::absent);
    return slide(room, command.thing, *from, *to, {});
}

}  // namespace

Plan plan_push(const WorldState& state, const Command& command) {
    return state.data().is_map() ? push_on_map(state, command) : push_in_area(state, command);
}

}  // namespace steelyard
