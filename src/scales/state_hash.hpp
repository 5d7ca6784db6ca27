#pragma once

#include "base/mix.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// What so many things of one weight add to a scale's state hash. The hash is the sum of these, so it tells
/// which weights lie on which side, whatever their order and whatever the game calls them.
[[nodiscard]] constexpr std::uint64_t state_hash_of(Weight each, bool is_on_right, Count count = 1) {
    if (each == 0) return 0;
    return mix((static_cast<std::uint64_t>(each) * 2) + (is_on_right ? 1 : 0)) *
           static_cast<std::uint64_t>(count);
}

}  // namespace steelyard
