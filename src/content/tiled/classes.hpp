#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "content/tiled/map.hpp"

// The classes that a room is made from. All else in a map is the game's, so a slip could drop part of a room
// without a word, and have another room proved than was meant. The likely ones are refused.
namespace steelyard::content::tiled {

/// Those before "scale" have cells.
inline constexpr std::array<std::string_view, 14> room_classes{
    "player", "thing", "pan",     "pit",   "door", "action", "place",
    "goal",   "reset", "one_way", "scale", "var",  "signal", "modifier"};

[[nodiscard]] inline bool is_of_room(const Marks& marks) {
    return std::ranges::find(room_classes, marks.kind) != room_classes.end();
}

/// Throws for an object that looks meant for the room, but whose class is missing or misspelled.
void refuse_stray_object(const PlacedObject& object);

/// Throws for a tile of a room's class that is painted where no object of that class is.
void refuse_painted_classes(const Map& map, Library& library);

}  // namespace steelyard::content::tiled
