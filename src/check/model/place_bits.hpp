#pragma once

#include <vector>

#include "base/table.hpp"
#include "check/bits.hpp"
#include "world/room_data.hpp"

namespace steelyard::search {

/// Gives each place a bit, in the order of their ids. On a map, a step east is one bit up and a step south is
/// `stride` bits up; a spare column keeps rows from running into each other.
struct PlaceBits {
    explicit PlaceBits(const RoomData& room);

    Table<PlaceId, std::uint32_t> bit;
    std::vector<PlaceId> place;  ///< By bit.
    std::uint32_t stride = 0;
    std::uint32_t words = 0;
};

}  // namespace steelyard::search
