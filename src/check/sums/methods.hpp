#pragma once

#include <optional>
#include <span>

#include "steelyard/check/sums.hpp"

// The two ways to count subsets. Each takes weights in rising order, none over the band's top, and a band
// within 0 and their total.
namespace steelyard::sums {

/// A count, with all from 2^53 up as that. A double holds every smaller whole number exactly, and rounding
/// never brings a sum or product that is larger back below it. So these saturate at no cost, in vector
/// registers too.
using Tally = double;

[[nodiscard]] inline Sums sums_of(Tally tally) {
    const bool is_exact = tally <= static_cast<Tally>(Sums::largest_count);
    return {is_exact ? static_cast<std::uint64_t>(tally) : Sums::largest_count, is_exact};
}

/// Counts the ways to make each sum up to the band's top. Time is that many steps for each weight.
[[nodiscard]] Sums by_table(std::span<const Weight> weights, Band band);

/// Lists the different sums of each half of the weights, and pairs them. None if that would take more steps.
[[nodiscard]] std::optional<Sums> by_halves(std::span<const Weight> weights, Band band,
                                            std::uint64_t most_steps);

}  // namespace steelyard::sums
