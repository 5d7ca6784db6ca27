#pragma once

#include <concepts>
#include <cstdint>
#include <string>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// How a game shows weights. For weights in grams, `{"kg", 1000}` and `{"lb", 45'359'237, 100'000}`.
struct DisplayUnit {
    std::string symbol{};
    /// This weight is shown as the number `shown_as`. Each counts as at least 1, and at most 10⁹.
    Weight weight = 1;
    std::int64_t shown_as = 1;
    /// The most that are shown, from 0 to 9. Zeros at the end are left out.
    int decimals = 2;
    char decimal_mark = '.';
};

/// As in "12.5 kg", rounded to the nearest, halves away from 0. What has weight never shows as 0, but as
/// in "<0.01 kg".
[[nodiscard]] std::string to_string(Weight weight, const DisplayUnit& unit);
void to_string(std::floating_point auto weight, const DisplayUnit& unit) = delete;

}  // namespace steelyard
