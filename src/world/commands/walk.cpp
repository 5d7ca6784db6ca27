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

void finish_arrival(WorldState& state, ActorId actor, const Arrival& arrival) {
    if (state.data().has_arrivals() && !state.is_character(actor)) follow_arrival(state, actor, arrival);
}

void arrive(WorldState& state, ActorId actor, PlaceId place) {
    const PlaceId from = state.place_of(actor);
    const Reason obstacle = objection_to_entering(state, from, place);
    if (obstacle != Reason::none && obstacle != Reason::closed) return;
    move_actor(state, actor, place);
    finish_arrival(state, actor, Arrival::by_walking(state.data(), from, place));
}

Plan plan_walk(const WorldState& state, const Command& command) {
    if (command.to.is_own_place()) return refusal(Reason::syntax);
    const PlaceId from = state.place_of(command.actor);
    const RoomData& room = state.data();
    const bool is_by_exit =
        !room.zone_rooms.empty() && !command.to.direction && room.places.contains(command.to.place);
    const auto to = is_by_exit ? command.to.place : locate(room, from, command.to);
    if (!to) return refusal(to.error());

    Reason reason = command.to.direction ? objection_to_step(state, from, *command.to.direction)
                                         : objection_to_entering(state, from, *to);
    if (reason == Reason::none && command.to.place) reason = objection_to_passage(state, from, *to);
    if (reason != Reason::none) return refusal(reason);
    return {.step = *to, .ticks = room.time ? ticks_to_walk(state, command.actor, *to, *room.time) : 0};
}

}  // namespace steelyard
