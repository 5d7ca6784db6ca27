#pragma once

#include <optional>

#include "world/reset.hpp"

// What stops an actor or a thing from moving, and where ice and conveyors take a thing.
namespace steelyard {

/// Why a place would not be free if nobody stood in it. No place is a wall.
template <RoomView S>
[[nodiscard]] Reason lasting_obstacle_at(const S& state, PlaceId place) {
    if (!place || state.is_walled(place)) return Reason::wall;
    if (is_pit(state, place)) return Reason::pit;
    if (state.is_blocked(place)) return Reason::blocked;
    const DoorId door = state.data().places[place].door;
    return door && !state.is_open(door) && state.is_bare(place) ? Reason::closed : Reason::none;
}

/// Why a place is not free, if it is not.
template <RoomView S>
[[nodiscard]] Reason obstacle_at(const S& state, PlaceId place) {
    const Reason reason = lasting_obstacle_at(state, place);
    return reason == Reason::closed && state.occupants(place) > 0 ? Reason::none : reason;
}

/// Why a walk cannot end at a place. A block is no obstacle if coming there puts it back.
template <RoomView S>
[[nodiscard]] Reason objection_to_entering(const S& state, PlaceId from, PlaceId to) {
    const Reason reason = obstacle_at(state, to);
    return reason == Reason::blocked && resets_on_entry(state.data(), from, to) ? Reason::none : reason;
}

/// Why an actor cannot take one step on a map.
template <RoomView S>
[[nodiscard]] Reason objection_to_step(const S& state, PlaceId from, Direction direction) {
    const Reason reason = obstacle_at(state, state.data().places[from].toward(direction));
    return reason == Reason::none && !state.data().lets_through(from, direction) ? Reason::one_way : reason;
}

/// Why a thing cannot move one cell on, though that cell might accept it. It may fall into a pit.
template <RoomView S>
[[nodiscard]] Reason objection_to_shift(const S& state, ThingId thing, PlaceId from, Direction direction) {
    const RoomData& room = state.data();
    const PlaceId to = room.places[from].toward(direction);
    if (to && room.things[thing].is_block && state.occupants(to) > 0) return Reason::blocked;
    const Reason reason = obstacle_at(state, to);
    if (reason != Reason::none && reason != Reason::pit) return reason;
    return room.lets_through(from, direction) ? Reason::none : Reason::one_way;
}

/// Why an actor at `stand` cannot step in a direction with the block that is behind it.
template <RoomView S>
[[nodiscard]] Reason objection_to_pull(const S& state, PlaceId stand, Direction direction, ThingId block) {
    const RoomData& room = state.data();
    if (!room.things[block].is_pullable) return Reason::forbidden;
    if (const Reason reason = objection_to_step(state, stand, direction); reason != Reason::none) {
        return reason;
    }
    if (state.occupants(stand) > 1) return Reason::blocked;
    const PlaceId behind = room.places[stand].toward(opposite(direction));
    return room.lets_through(behind, direction) ? room.objection(stand, block) : Reason::one_way;
}

/// The way that the floor moves what has come onto a place. Ice moves only what has a `momentum`.
[[nodiscard]] inline std::optional<Direction> drift_at(const Place& place,
                                                       std::optional<Direction> momentum) {
    return place.is_ice ? momentum : place.conveyor;
}

/// Where a thing that is put or pushed onto a place stops, which may be in a pit. Ask before anything has
/// moved.
template <RoomView S>
[[nodiscard]] PlaceId resting_place(const S& state, ThingId thing, PlaceId place,
                                    std::optional<Direction> momentum = {}) {
    const RoomData& room = state.data();
    for (std::size_t moves = room.most_forced_moves; moves > 0; --moves) {
        const std::optional<Direction> way = drift_at(room.places[place], momentum);
        if (!way || is_pit(state, place) || objection_to_shift(state, thing, place, *way) != Reason::none) {
            break;
        }
        const PlaceId next = room.places[place].toward(*way);
        if (room.objection(next, thing) != Reason::none) break;
        place = next;
        if (room.things[thing].is_block) momentum = way;
    }
    return place;
}

}  // namespace steelyard
