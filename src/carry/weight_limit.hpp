#pragma once

#include <algorithm>

#include "steelyard/carry/pickup.hpp"

namespace steelyard {

/// How much more weight can be picked up. Never below 0, even over the limit.
[[nodiscard]] constexpr Weight room_left(Weight load, Weight limit) {
    return std::max<Weight>(0, limit - load);
}

/// Takes as many as fit in `room`. Weight never stops a weightless thing.
[[nodiscard]] constexpr Pickup pickup_by_weight(Count wanted, Weight each, Weight room) {
    const Pickup all{.moved = wanted};
    if (each == 0) return all;
    // Most pickups are of one thing, which needs no division.
    if (wanted == 1) return each <= room ? all : all.capped(0, Limit::weight);
    return all.capped(room / each, Limit::weight);
}

}  // namespace steelyard
