#pragma once

#include <cstdint>

#include "steelyard/carry/burden.hpp"

namespace steelyard {

enum class Rounding : std::uint8_t { down, up };

/// A penalty that rises in a straight line from 0 at the capacity to `at_limit` at the limit, and no further.
[[nodiscard]] std::int64_t overload_penalty(Weight load, const CarryRules& rules, std::int64_t at_limit,
                                            Rounding rounding);

}  // namespace steelyard
