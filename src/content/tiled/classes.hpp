#pragma once

#include <array>
#include <string_view>

#include "content/tiled/map.hpp"

// Steelyard's classes and properties count only in some places. Anywhere else they would drop part of a room
// without a word, and have another room proved than was meant.
namespace steelyard::content::tiled {

/// Properties of the map or its goal that need no table's name before them.
inline constexpr std::array<std::string_view, 3> keys_of_goal{"when", "lose", "reach"};
inline constexpr std::array<std::string_view, 6> keys_of_expect{"never",       "requires", "min_actions",
                                                                "allow_stuck", "unique",   "silence"};

/// Whether it matters where an object of a room's class lies.
[[nodiscard]] bool has_cells(const PlacedObject& object);

/// Throws for a layer's property that can only be meant for the map.
void refuse_expectations(const Marks& marks, const UnreadNames& unread);

/// For an object of none of the `room_classes`. Throws if it looks meant for the room, and else notes what it
/// has that is not read.
void leave_object_to_game(const PlacedObject& object, Library& library);

/// The same for all painted tiles. One that has a room's class, itself or from its layer or tileset, is an
/// error unless an object of that class is there too.
void leave_tiles_to_game(const Map& map, Library& library);

}  // namespace steelyard::content::tiled
