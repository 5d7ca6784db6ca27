#pragma once

#include <concepts>
#include <cstdint>
#include <string>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// How a game shows weights. For weights in grams, `{"kg", 1000}` and `{"lb", 45'359'237, 100'000}`.
struct DisplayUnit {
    std::string symbol{};
    /// `weight` is shown as the number `shown_as`. Each is clamped between 1 and 10⁹.
    Weight weight = 1;
    std::int64_t shown_as = 1;
    /// The most decimal places to show, from 0 to 9. Trailing zeros are left out.
    int decimals = 2;
    char decimal_mark = '.';
};

/// Formats a weight, as in "12.5 kg". It rounds to the nearest, with halves away from 0. A weight that would
/// round to 0 is shown as in "<0.01 kg".
[[nodiscard]] std::string to_string(Weight weight, const DisplayUnit& unit);
void to_string(std::floating_point auto weight, const DisplayUnit& unit) = delete;

}  // namespace steelyard
