#pragma once

#include <compare>
#include <cstdint>

namespace steelyard {

/// An unsigned 128-bit number, for exact ratios of large weights. Not every target has `__int128`.
struct Wide {
    std::uint64_t high = 0;
    std::uint64_t low = 0;

    /// Neither factor may be negative.
    [[nodiscard]] static Wide product(std::int64_t a, std::int64_t b);
    [[nodiscard]] static constexpr Wide of(std::int64_t value) {
        return {0, static_cast<std::uint64_t>(value)};
    }

    /// The value, or the largest `int64_t` if that is less.
    [[nodiscard]] constexpr std::int64_t clamped() const {
        return *this > of(INT64_MAX) ? INT64_MAX : static_cast<std::int64_t>(low);
    }

    friend constexpr auto operator<=>(const Wide&, const Wide&) = default;
};

struct WideDivision {
    Wide quotient;
    Wide remainder;
};

/// The divisor must be above 0 and below 2^127.
[[nodiscard]] WideDivision divide(Wide dividend, Wide divisor);

}  // namespace steelyard
