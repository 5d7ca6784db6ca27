#pragma once

#include "content/tiled/properties.hpp"

namespace steelyard::content::tiled {

/// The tables of a room's file that a map stands for. Throws `Fault`.
[[nodiscard]] Node room_tables(const Map& map, Library& library, PropertyReader& reader);

}  // namespace steelyard::content::tiled
