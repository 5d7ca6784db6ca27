#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"
#include "world/time.hpp"

namespace steelyard {
namespace {

Reason objection_to_passage(const WorldState& state, PlaceId from, PlaceId to) {
    Reason reason = Reason::distance;
    for (const RoomData::Passage passage : state.data().passages_from(from)) {
        if (passage.to != to) continue;
        if (!passage.door || state.is_open(passage.door)) return Reason::none;
        reason = Reason::closed;
    }
    return reason;
}

}  // namespace

void arrive(WorldState& state, ActorId actor, PlaceId place) {
    const Reason obstacle = lasting_obstacle_at(state, place);
    if (obstacle == Reason::none || obstacle == Reason::closed) move_actor(state, actor, place);
}

Plan plan_walk(const WorldState& state, const Command& command) {
    if (command.to.is_own_place()) return refusal(Reason::syntax);
    const PlaceId from = state.place_of(command.actor);
    const RoomData& room = state.data();
    const bool is_by_exit =
        !room.zone_rooms.empty() && !command.to.direction && room.places.contains(command.to.place);
    const auto to = is_by_exit ? command.to.place : locate(room, from, command.to);
    if (!to) return refusal(to.error());

    Reason reason = obstacle_at(state, *to);
    if (reason == Reason::none && command.to.place) reason = objection_to_passage(state, from, *to);
    if (reason == Reason::none && command.to.direction && !room.lets_through(from, *command.to.direction)) {
        reason = Reason::one_way;
    }
    if (reason != Reason::none) return refusal(reason);
    return {.step = *to, .ticks = room.time ? ticks_to_walk(state, command.actor, *to, *room.time) : 0};
}

}  // namespace steelyard
