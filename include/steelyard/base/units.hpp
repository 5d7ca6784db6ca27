#pragma once

#include <compare>
#include <cstdint>

namespace steelyard {

/// A weight, as a whole number of a unit that the game chooses, such as grams or tenths of a pound.
using Weight = std::int64_t;

/// How many of a thing.
using Count = std::int64_t;

/// A span of game time, in milliseconds.
using Millis = std::int64_t;

/// A count of simulation steps. A world starts at tick 0.
using Tick = std::int64_t;

/// Means "unlimited" or "all" as a capacity, a limit, a count, a time or the top of a band.
inline constexpr std::int64_t no_limit = INT64_MAX;

/// The seed from which all random numbers are derived.
enum class Seed : std::uint64_t {};

/// A moment that a world or a grid of cells can be rewound to.
enum class Checkpoint : std::uint64_t {};

/// The library's fixed-point number. 10,000 parts make 1, so a part is a hundredth of a percent.
struct Fraction {
    static constexpr std::int64_t parts_in_one = 10'000;
    static constexpr std::int64_t parts_in_percent = 100;

    std::int64_t parts = 0;

    [[nodiscard]] static constexpr Fraction from_percent(std::int64_t percent) {
        return {percent * parts_in_percent};
    }

    /// Rounds toward zero.
    [[nodiscard]] constexpr std::int64_t whole_percent() const { return parts / parts_in_percent; }

    friend constexpr auto operator<=>(Fraction, Fraction) = default;
};

}  // namespace steelyard
