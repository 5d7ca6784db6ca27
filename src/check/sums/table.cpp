#include <algorithm>
#include <numeric>
#include <vector>

#include "check/bits.hpp"
#include "check/sums/methods.hpp"

namespace steelyard::sums {
namespace {

using search::Word;
using search::word_bits;

/// The sum must be one that can be made. The sums so far are a set of bits, so this costs little beside
/// counting.
std::vector<std::size_t> subset_making(std::span<const Weight> weights, std::size_t sum) {
    std::vector<Word> is_made(search::words_for(sum + 1));
    // For each sum, the weight that first made it. The rest of that sum was made before.
    std::vector<std::uint32_t> last_weight(is_made.size() * word_bits);
    is_made[0] = 1;
    for (std::uint32_t index = 0; !search::test(is_made, static_cast<std::uint32_t>(sum)); ++index) {
        const std::size_t words = static_cast<std::size_t>(weights[index]) / word_bits;
        const std::size_t bits = static_cast<std::size_t>(weights[index]) % word_bits;
        for (std::size_t word = is_made.size(); word-- > words;) {
            const Word carried =
                bits > 0 && word > words ? is_made[word - words - 1] >> (word_bits - bits) : 0;
            const std::array fresh{((is_made[word - words] << bits) | carried) & ~is_made[word]};
            is_made[word] |= fresh[0];
            search::for_each_bit(fresh,
                                 [&](std::uint32_t bit) { last_weight[(word * word_bits) + bit] = index; });
        }
    }
    std::vector<std::size_t> subset;
    for (; sum > 0; sum -= static_cast<std::size_t>(weights[subset.back()])) {
        subset.push_back(last_weight[sum]);
    }
    return subset;
}

}  // namespace

Sums by_table(std::span<const Weight> weights, Band band) {
    std::vector<Tally> ways(static_cast<std::size_t>(band.high) + 1);
    ways[0] = 1;
    Weight so_far = 0;
    Weight rest = std::reduce(weights.begin(), weights.end());
    for (const Weight weight : weights) {
        so_far += weight;
        rest -= weight;
        // No sum is above the weights so far, and one that the rest cannot bring up to the band is of no use.
        const Weight lowest = std::max(weight, band.low - rest);
        Tally* const to = ways.data();
        for (Weight sum = std::min(so_far, band.high); sum >= lowest; --sum) to[sum] += to[sum - weight];
    }
    const auto in_band = std::span(ways).subspan(static_cast<std::size_t>(band.low));
    Sums sums = sums_of(std::accumulate(in_band.begin(), in_band.end(), Tally{0}));
    const auto first = std::ranges::find_if(in_band, [](Tally tally) { return tally > 0; });
    const auto sum = static_cast<std::size_t>(band.low + (first - in_band.begin()));
    ways = {};
    if (sums.count > 0) sums.example = subset_making(weights, sum);
    return sums;
}

}  // namespace steelyard::sums
