#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "world/definition/common.hpp"

// A room's layout: its places, pans and doors, and the rooms of a zone.
namespace steelyard {

struct Site {
    std::string name;
    std::vector<PlaceId> places;  ///< Sorted.

    [[nodiscard]] bool contains(PlaceId place) const { return std::ranges::binary_search(places, place); }
};

void describe(Site& site, AnyVisitor auto& v) {
    v.text(site.name);
    v.list(site.places);
    v.require(!site.places.empty() && is_strictly_sorted(site.places),
              "has no places, or has them out of order");
}

struct PlaceDefinition : Place {
    std::string name;
    /// On a map, by direction; no place for a wall.
    std::array<PlaceId, all_directions.size()> neighbours{};

    [[nodiscard]] PlaceId toward(Direction direction) const {
        return neighbours[static_cast<std::size_t>(direction)];
    }
    /// Nothing unless that is a neighbour.
    [[nodiscard]] std::optional<Direction> direction_to(PlaceId place) const {
        for (const Direction direction : all_directions) {
            if (toward(direction) == place) return direction;
        }
        return std::nullopt;
    }
    [[nodiscard]] bool has_moving_floor() const { return is_ice || conveyor; }
};

/// A cell has no name until its map is laid out, which also links it to its neighbours.
void describe(PlaceDefinition& place, AnyVisitor auto& v) {
    v.text(place.name);
    v.choice(place.kind, Place::Kind::doorway);
    v.id(place.pan, place.kind == Place::Kind::pan);
    v.id(place.door, place.kind == Place::Kind::doorway);
    v.id_or_none(place.area);
    v.coordinate(place.x, not_negative);
    v.coordinate(place.y, not_negative);
    v.flag(place.fills);
    v.optional(place.one_way, [&](Direction& way) { v.choice(way, Direction::west); });
    v.require((!place.pan || place.kind == Place::Kind::pan) &&
                  (!place.door || place.kind == Place::Kind::doorway) &&
                  (!place.fills || place.kind == Place::Kind::pit),
              "is of two kinds");
    v.uses(Mechanic::pit_filling, place.fills);
    v.added("place.floor", Mechanic::sliding, place.has_moving_floor(), [&](MemberVisitor& later) {
        later.flag(place.is_ice);
        later.optional(place.conveyor, [&](Direction& way) { later.choice(way, Direction::west); });
    });
}

struct PanDefinition {
    std::string name;
    /// Sorted. Without a list it accepts everything.
    std::optional<std::vector<ThingId>> accepts{};
    std::int64_t max_size = no_limit;
    /// Where things can be thrown onto it from, if anywhere. It is then a single place.
    SiteId throw_from{};
    Weight throw_limit = no_limit;
};

void describe(PanDefinition& pan, AnyVisitor auto& v) {
    v.name(pan.name);
    v.optional(pan.accepts, [&](std::vector<ThingId>& things) {
        v.list(things);
        v.require(std::ranges::is_sorted(things), "lists its things out of order");
    });
    v.number(pan.max_size, any_limit, {"max_size", "The largest size of thing that it takes."});
    v.id_or_none(pan.throw_from);
    v.number(pan.throw_limit, any_limit, {"throw_limit", "The heaviest thing that can be thrown onto it."});
    v.uses(Mechanic::throwing, static_cast<bool>(pan.throw_from));
}

struct DoorDefinition : Door {
    Expression open{1};
    bool wedge = false;  ///< On a map.
    Tick length = 0;     ///< The ticks that it takes at full speed; with 0, those of any other step.

    /// Whether it has two ends, and leads from one of those places to the other.
    [[nodiscard]] bool leads(PlaceId start, PlaceId end) const {
        return (from == start && to == end) || (is_two_way && from == end && to == start);
    }
};

void describe(DoorDefinition& door, AnyVisitor auto& v) {
    v.name(door.name);
    v.expression(door.open);
    v.id_or_none(door.from);
    v.id_or_none(door.to);
    v.flag(door.is_two_way);
    v.flag(door.wedge, {"wedge", "Things can be put in the doorway."});
    v.number(door.length, {1, longest_duration, 0}, {"length", "The ticks that it takes at full speed."});
}

void describe(Legend& legend, AnyVisitor auto& v) {
    v.text(legend.unit);
    v.list(legend.things);
}

/// One of the rooms that a zone was made from. Its places run from `first` to the next room's.
struct ZoneRoom {
    std::string name;
    PlaceId first{};
    int top = 0;  ///< On a map, its first row. A row of wall parts it from the room before.
    Legend legend{};
    bool resets_on_entry = false;
};

void describe(ZoneRoom& room, AnyVisitor auto& v) {
    v.name(room.name);
    v.id(room.first);
    v.coordinate(room.top, any_number);
    v(room.legend);
    v.added("room.resets_on_entry", Mechanic::triggers, room.resets_on_entry,
            [&](MemberVisitor& later) { later.flag(room.resets_on_entry); });
}

}  // namespace steelyard
