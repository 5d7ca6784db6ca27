#pragma once

#include <optional>
#include <utility>

#include "world/systems/routes/route_system.hpp"

// The strides that characters plan with. A length is 1 on a map, and ticks at full speed in areas.
namespace steelyard {

/// Calls `visit(next, length)` for each stride from a place.
void for_each_stride_from(const WorldState& state, PlaceId place, const auto& visit) {
    const RoomData& room = state.data();
    const auto& routes = state.system<RouteSystem>();
    for (const Direction direction : all_directions) {
        const PlaceId next = room.places[place].toward(direction);
        if (next && !routes.is_shut(next) && room.lets_through(place, direction)) visit(next, 1);
    }
    for (const auto [next, door] : room.passages_from(place)) {
        if ((!door || state.is_open(door)) && !routes.is_shut(next)) visit(next, room.ticks_through(door));
    }
}

/// The same for the strides that end at a place. One may start from a shut place, for whoever is in it.
void for_each_stride_to(const WorldState& state, PlaceId place, const auto& visit) {
    const RoomData& room = state.data();
    if (state.system<RouteSystem>().is_shut(place)) return;
    for (const Direction direction : all_directions) {
        const PlaceId before = room.places[place].toward(direction);
        if (before && room.lets_through(before, opposite(direction))) visit(before, 1);
    }
    for (const auto [before, door] :
         room.is_map() ? std::span<const RoomData::Passage>{} : room.entrances[place]) {
        if (!door || state.is_open(door)) visit(before, room.ticks_through(door));
    }
}

/// A stride along a shortest route, given each place's distance from the goal if it is known. Of those that
/// are as short, `variety` picks one.
[[nodiscard]] std::pair<Where, PlaceId> stride_toward(const WorldState& state, PlaceId place,
                                                      std::uint32_t variety, const auto& distance_from) {
    const RoomData& room = state.data();
    const std::optional<std::int64_t> here = distance_from(place);
    const auto leads_on = [&](PlaceId next, std::int64_t length) {
        const std::optional<std::int64_t> there = distance_from(next);
        return there && *there + length == here && !state.system<RouteSystem>().is_shut(next);
    };
    for (std::size_t turn = 0; turn < all_directions.size(); ++turn) {
        const Direction direction = all_directions[(variety + turn) % all_directions.size()];
        const PlaceId next = room.places[place].toward(direction);
        if (next && leads_on(next, 1) && room.lets_through(place, direction)) return {direction, next};
    }
    for (const auto [next, door] : room.passages_from(place)) {
        if ((!door || state.is_open(door)) && leads_on(next, room.ticks_through(door))) return {next, next};
    }
    return {};
}

}  // namespace steelyard
