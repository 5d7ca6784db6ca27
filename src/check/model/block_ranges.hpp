#pragma once

#include <vector>

#include "check/model/thing_classes.hpp"

namespace steelyard::search {

/// For each cell of a map, the blocks that might ever come to it, sorted. Each goes wherever it could if
/// nothing else were in the way. In areas, every list is empty.
[[nodiscard]] Table<PlaceId, std::vector<ThingId>> blocks_by_cell(const RoomData& room,
                                                                  const Inventory& inventory);

}  // namespace steelyard::search
