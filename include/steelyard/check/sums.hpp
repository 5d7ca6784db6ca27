#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "steelyard/base/result.hpp"
#include "steelyard/scales/scale_rule.hpp"

namespace steelyard {

/// The number of ways to choose among some weights. Two equal weights count as different choices.
struct Sums {
    /// The largest count that every reader of JSON holds exactly.
    static constexpr std::uint64_t largest_count = (std::uint64_t{1} << 53U) - 1;
    static constexpr std::size_t most_weights = 100'000;
    static constexpr Weight heaviest = 1'000'000'000'000;

    std::uint64_t count = 0;
    /// False if the true count is above `largest_count`. `count` is then `largest_count`.
    bool is_count_exact = true;
    /// The indices of the weights in one solution, in ascending order, if there is a solution.
    std::vector<std::size_t> example{};
};

/// Counts the subsets whose sum is in the band, the empty subset included. It fails with an English message
/// if a weight is negative or a limit of `Sums` is passed, or if the weights are both too many and too large
/// to count. Any 46 weights can be counted.
[[nodiscard]] Result<Sums, std::string> subset_sums(std::span<const Weight> weights, Band band);

/// Counts the ways to split all the weights between two sides that differ by at most `tolerance`. A mirror
/// image counts separately. The example lists one side.
[[nodiscard]] Result<Sums, std::string> partitions(std::span<const Weight> weights, Weight tolerance = 0);

}  // namespace steelyard
