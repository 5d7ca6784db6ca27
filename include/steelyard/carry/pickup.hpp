#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// What cut a pickup short.
enum class Limit : std::uint8_t {
    none,
    weight,     ///< The carrier's hard limit.
    hands,      ///< Too few hands are free for two-handed gear or beside it, or in a room for a bulky thing.
    slots,      ///< No slot is free, and the stacks that could take more are full.
    container,  ///< The weight that a container may hold.
    filter,     ///< The container or the equipment slot does not accept the item.
};

/// Returns the enumerator's name, such as "slots".
[[nodiscard]] std::string_view to_string(Limit limit);

struct Pickup {
    Count moved = 0;
    Count left = 0;  ///< How many of those requested were left behind.
    Limit limit = Limit::none;

    /// Returns this pickup with at most `most` moved. On a tie, `limit` stays the one that was applied first.
    [[nodiscard]] constexpr Pickup capped(Count most, Limit cause) const {
        return most < moved ? Pickup{most, left + moved - most, cause} : *this;
    }

    friend constexpr bool operator==(const Pickup&, const Pickup&) = default;
};

}  // namespace steelyard
