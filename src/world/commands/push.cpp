#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {
namespace {

Plan shift(const WorldState& state, ThingId block, PlaceId from, PlaceId to,
           std::optional<Direction> direction) {
    if (const Reason reason = state.data().objection(to, block); reason != Reason::none) {
        return refusal(reason);
    }
    return {.transfer = {block, 1, Spot::on(from), Spot::on(resting_place(state, block, to, direction))},
            .step = direction ? from : PlaceId{}};
}

Plan push_on_map(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (command.thing || !command.to.direction) return refusal(Reason::syntax);
    const auto from = locate(room, state.place_of(command.actor), command.to);
    if (!from) return refusal(from.error());
    const ThingId block = state.block_on(*from);
    if (!block) return refusal(Reason::absent);

    const Direction direction = *command.to.direction;
    const Reason obstacle = objection_to_shift(state, block, *from, direction);
    if (obstacle != Reason::none) return refusal(obstacle);
    if (!room.lets_through(state.place_of(command.actor), direction)) return refusal(Reason::one_way);
    return shift(state, block, *from, room.places[*from].toward(direction), direction);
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
    return shift(state, command.thing, *from, *to, {});
}

}  // namespace

Plan plan_push(const WorldState& state, const Command& command) {
    return state.data().is_map() ? push_on_map(state, command) : push_in_area(state, command);
}

/// The block is held, so it moves one cell on any floor.
Plan plan_pull(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    const PlaceId stand = state.place_of(command.actor);
    if (!command.to.direction) return refusal(Reason::syntax);
    const auto to = locate(room, stand, command.to);
    if (!to) return refusal(to.error());
    const PlaceId behind = room.places[stand].toward(opposite(*command.to.direction));
    const ThingId block = behind ? state.block_on(behind) : ThingId{};
    if (!block) return refusal(Reason::absent);
    const Reason objection = objection_to_pull(state, stand, *command.to.direction, block);
    if (objection != Reason::none) return refusal(objection);
    return {.transfer = {block, 1, Spot::on(behind), Spot::on(stand)}, .step = *to};
}

}  // namespace steelyard
