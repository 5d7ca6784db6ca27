#pragma once

#include <compare>
#include <cstdint>

namespace steelyard {

/// A whole number of the unit that the game chooses: grams, tenths of a pound.
using Weight = std::int64_t;

/// How many of a thing.
using Count = std::int64_t;

/// A span of game time, in milliseconds.
using Millis = std::int64_t;

/// A step of a world's time, from 0.
using Tick = std::int64_t;

/// For a capacity, a limit, a count, a time or the top of a band: as much as there is.
inline constexpr std::int64_t no_limit = INT64_MAX;

/// Where all random numbers start from.
enum class Seed : std::uint64_t {};

/// The library's one fixed-point number. A part is a ten-thousandth: a hundredth of a percent.
struct Fraction {
    static constexpr std::int64_t parts_in_one = 10'000;
    static constexpr std::int64_t parts_in_percent = 100;

    std::int64_t parts = 0;

    [[nodiscard]] static constexpr Fraction from_percent(std::int64_t percent) {
        return {percent * parts_in_percent};
    }

    /// Rounded toward zero.
    [[nodiscard]] constexpr std::int64_t whole_percent() const { return parts / parts_in_percent; }

    friend constexpr auto operator<=>(Fraction, Fraction) = default;
};

}  // namespace steelyard
