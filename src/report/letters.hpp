#pragma once

#include "base/table.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard::report {

/// What stands for each thing on a map: the label that the map has for it, or else a letter of its name,
/// which for a block is a capital. In a zone, the things of the room that `place` is in choose first.
[[nodiscard]] Table<ThingId, char> letters_for(const Room& room, PlaceId place);

}  // namespace steelyard::report
