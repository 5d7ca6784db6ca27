#pragma once

#include <algorithm>
#include <cstdint>

#include "steelyard/carry/burden.hpp"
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

/// What a container's contents add to its weight.
[[nodiscard]] constexpr Weight counted(Weight contents, std::int64_t percent) {
    return (contents / 100 * percent) + (((contents % 100 * percent) + 99) / 100);
}

enum class Rounding : std::uint8_t { down, up };

/// A penalty that rises in a straight line from 0 at the capacity to `at_limit` at the limit, and no further.
[[nodiscard]] std::int64_t overload_penalty(Weight load, const CarryRules& rules, std::int64_t at_limit,
                                            Rounding rounding);

}  // namespace steelyard
