#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// For a capacity, a container's limit, a number of slots or a count: as much as there is.
inline constexpr std::int64_t no_limit = INT64_MAX;

/// What cut a pickup short.
enum class Limit : std::uint8_t {
    none,
    weight,     ///< The carrier's hard limit.
    hands,      ///< In a room, no hand is free for a bulky thing.
    slots,      ///< No slot is free, and the stacks that could take more are full.
    container,  ///< The weight that a container may hold.
    filter,     ///< The container or the equipment slot does not accept the item.
};

/// The limit as one word: its name above.
[[nodiscard]] std::string_view to_string(Limit limit);

struct Pickup {
    Count moved = 0;
    Count left = 0;  ///< Of those asked for.
    Limit limit = Limit::none;

    /// This pickup with at most `most` moved. On a tie the limit that was applied first keeps the blame.
    [[nodiscard]] constexpr Pickup capped(Count most, Limit cause) const {
        return most < moved ? Pickup{most, left + moved - most, cause} : *this;
    }

    friend constexpr bool operator==(const Pickup&, const Pickup&) = default;
};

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
