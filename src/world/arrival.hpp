#pragma once

#include <algorithm>
#include <optional>

#include "world/movement.hpp"

// What follows when a player comes to a place: a room's reset, triggers, ice and conveyors.
namespace steelyard {

struct Arrival {
    PlaceId from;
    PlaceId to;
    /// On a map, the way that a walker or a slider is going. Whoever pushes, pulls or is sent has none.
    std::optional<Direction> momentum{};
    /// False if a `go` has sent the player there.
    bool is_on_foot = true;

    [[nodiscard]] static Arrival by_walking(const RoomData& room, PlaceId from, PlaceId to) {
        return {from, to, room.places[from].direction_to(to)};
    }
    [[nodiscard]] static Arrival by_sending(PlaceId from, PlaceId to) { return {from, to, {}, false}; }

    /// The trigger must be one of those at `to`. Its condition is not looked at.
    [[nodiscard]] bool sets_off(const RoomData& room, const ActionDefinition& trigger) const {
        if (trigger.doors.empty()) return !room.within(trigger.at, from);
        return is_on_foot && std::ranges::any_of(trigger.doors, [&](DoorId door) {
                   return room.doors[door].leads(from, to);
               });
    }
};

/// Fires the triggers of one arrival, in order, until one sends the player on. Returns whether one did.
template <RoomState S>
bool fire_triggers(S& state, ActorId player, const Arrival& arrival) {
    const RoomData& room = state.data();
    for (const ActionId id : room.triggers_at(arrival.to)) {
        const ActionDefinition& trigger = room.actions[id];
        if (!arrival.sets_off(room, trigger)) continue;
        settle<Settling::on_the_way>(state);
        if (objection_to_action(state, player, arrival.to, trigger) != Reason::none) continue;
        state.announce_trigger(id, player);
        do_action(state, player, trigger);
        if (trigger.goes_to()) return true;
    }
    return false;
}

/// Makes all that follows from an arrival that has just been made, until the player is at rest. Then settle
/// the room.
template <RoomState S>
void follow_arrival(S& state, ActorId player, Arrival arrival) {
    const RoomData& room = state.data();
    for (std::size_t moves = room.most_forced_moves; moves > 0; --moves) {
        const PlaceId here = arrival.to;
        if (resets_on_entry(room, arrival.from, here)) reset_things(state, room.zone_room_at(here));
        if (fire_triggers(state, player, arrival)) {
            arrival = Arrival::by_sending(here, state.place_of(player));
            continue;
        }
        const std::optional<Direction> way = drift_at(room.places[here], arrival.momentum);
        if (!way) return;
        settle<Settling::on_the_way>(state);
        if (objection_to_step(state, here, *way) != Reason::none) return;
        arrival = {here, room.places[here].toward(*way), way};
        move_actor(state, player, arrival.to);
    }
}

}  // namespace steelyard
