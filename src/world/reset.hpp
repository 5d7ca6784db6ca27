#pragma once

#include <algorithm>

#include "world/changes.hpp"

// A reset. In a zone it is of one room alone: of its pits, and of the things that come from nowhere else.
namespace steelyard {

/// Why a reset of the room that an actor stands in would do it harm.
[[nodiscard]] inline Reason harm_of_reset(const RoomData& room, PlaceId place) {
    if (room.places[place].kind == Place::Kind::pit) return Reason::pit;
    const auto lying = std::ranges::equal_range(room.start, Spot::on(place), {}, &Pile::spot);
    const auto is_block = [&](const Pile& pile) { return room.things[pile.thing].is_block; };
    return room.is_map() && std::ranges::any_of(lying, is_block) ? Reason::blocked : Reason::none;
}

/// Why an actor who stands at `place` cannot reset the room.
[[nodiscard]] inline Reason objection_to_reset(const RoomData& room, PlaceId place) {
    if (!room.can_reset) return Reason::forbidden;
    return room.within(room.reset_at, place) ? harm_of_reset(room, place) : Reason::distance;
}

/// Whether coming from one place to another resets the zone's room that the second is in.
[[nodiscard]] inline bool resets_on_entry(const RoomData& room, PlaceId from, PlaceId to) {
    if (!room.has_rooms_that_reset) return false;
    const ZoneRoom* const entered = room.zone_room_at(to);
    return entered->resets_on_entry && entered != room.zone_room_at(from) &&
           harm_of_reset(room, to) == Reason::none;
}

template <RoomState S>
void clear_zone_room(S& state, const ZoneRoom& cleared) {
    const RoomData& room = state.data();
    for (const ThingId thing : room.things.ids()) {
        if (room.home[thing] != &cleared) continue;
        while (const auto pile = state.first_pile_of(thing)) {
            move_things(state, thing, pile->spot, Spot::nowhere(), pile->count);
        }
    }
    for (const PlaceId pit : room.fillable_pits) {
        if (room.zone_room_at(pit) != &cleared || !state.is_filled(pit)) continue;
        state.set_filled(pit, false);
        for (const ThingId thing : room.things.ids()) {
            if (const Count count = state.count(Spot::on(pit), thing); count > 0) {
                deliver(state, thing, Spot::on(pit), pit, count);
            }
        }
    }
}

/// Resets one room of a zone, or everything if `only` is null.
template <RoomState S>
void reset_things(S& state, const ZoneRoom* only = nullptr) {
    const RoomData& room = state.data();
    const auto is_reset = [&](ThingId thing) { return only == nullptr || room.home[thing] == only; };
    const auto put_back = [&](ThingId thing, Spot spot, Count count) {
        if (count > 0 && is_reset(thing)) move_things(state, thing, Spot::nowhere(), spot, count);
    };
    state.as_a_reset([&] {
        only != nullptr ? clear_zone_room(state, *only) : state.remove_all_things();
        for (const auto& [spot, thing, count] : room.start) put_back(thing, spot, count);
        for (const auto& [actor, thing, least, most] : room.allowances) {
            put_back(thing, Spot::with(actor), state.brought(actor, thing));
        }
    });
    for (const auto [var, thing] : room.records) {
        if (is_reset(thing)) set_var(state, var, room.vars[var].start);
    }
    wake_all(state);
}

}  // namespace steelyard
