#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "steelyard/base/result.hpp"
#include "steelyard/scales/scale_rule.hpp"

namespace steelyard {

/// The ways to choose among some weights. Two weights of one size are different weights.
struct Sums {
    /// The largest count that every reader of JSON holds exactly.
    static constexpr std::uint64_t largest_count = (std::uint64_t{1} << 53U) - 1;
    static constexpr std::size_t most_weights = 100'000;
    static constexpr Weight heaviest = 1'000'000'000'000;

    std::uint64_t count = 0;
    /// False if there are more than `largest_count`, which the count then is.
    bool is_count_exact = true;
    /// If there is any way, the indices of one, in order.
    std::vector<std::size_t> example{};
};

/// The subsets whose sum is in the band, the empty one included. It fails, with the reason in English, for
/// weights past the limits above or below 0, and where there are both too many weights to split and too large
/// a sum for a table. Any 46 weights can be done.
[[nodiscard]] Result<Sums, std::string> subset_sums(std::span<const Weight> weights, Band band);

/// The ways to put every weight on one of two sides, so that those differ by at most the tolerance. A mirror
/// image is another way. The example is one side.
[[nodiscard]] Result<Sums, std::string> partitions(std::span<const Weight> weights, Weight tolerance = 0);

}  // namespace steelyard
