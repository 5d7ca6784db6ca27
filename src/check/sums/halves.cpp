#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "check/sums/methods.hpp"

namespace steelyard::sums {
namespace {

/// The most sums of one half. At most three such lists, of 128 MiB each, are held at once.
constexpr std::size_t most_sums = std::size_t{1} << 23U;

struct Entry {
    Weight sum;
    Tally ways;
};

/// In rising order of sum.
using Entries = std::vector<Entry>;

/// The different sums up to `top`. Each weight merges the list with a copy that is heavier by it, so nothing
/// is ever sorted. None if it takes more than `steps`, which it counts down.
std::optional<Entries> sums_up_to(std::span<const Weight> weights, Weight top, std::uint64_t& steps) {
    Entries sums{{0, 1}};
    Entries merged;
    for (const Weight weight : weights) {
        const auto fitting = static_cast<std::size_t>(
            std::ranges::upper_bound(sums, top - weight, {}, &Entry::sum) - sums.begin());
        if (sums.size() + fitting > steps) return std::nullopt;
        steps -= sums.size() + fitting;
        merged.clear();
        merged.reserve(std::min(sums.size() + fitting, most_sums + 1));
        std::size_t without = 0;
        for (std::size_t with = 0; with < fitting && merged.size() <= most_sums;) {
            const Entry light = without < sums.size() ? sums[without] : Entry{no_limit, 0};
            const Entry heavy{sums[with].sum + weight, sums[with].ways};
            const bool takes_light = light.sum <= heavy.sum;
            const bool takes_heavy = heavy.sum <= light.sum;
            merged.push_back({std::min(light.sum, heavy.sum),
                              (takes_light ? light.ways : 0) + (takes_heavy ? heavy.ways : 0)});
            without += takes_light ? 1 : 0;
            with += takes_heavy ? 1 : 0;
        }
        if (merged.size() + sums.size() - without > most_sums) return std::nullopt;
        merged.insert(merged.end(), sums.begin() + static_cast<std::ptrdiff_t>(without), sums.end());
        std::swap(sums, merged);
    }
    return sums;
}

struct Pairing {
    Tally ways = 0;
    /// What each half adds up to, in one of the ways.
    std::array<Weight, 2> example{};
};

/// As the first half's sum falls, the window of the second's sums that suit it moves up.
Pairing pair_up(const Entries& first, const Entries& second, Band band) {
    Pairing pairing;
    Tally window = 0;
    auto begin = second.begin();
    auto end = second.begin();
    // A tally that has saturated cannot be subtracted from, but by then the count has saturated too.
    for (auto entry = first.rbegin(); entry != first.rend() && sums_of(pairing.ways).is_count_exact;
         ++entry) {
        for (; begin != second.end() && entry->sum + begin->sum < band.low; ++begin) {
            if (begin < end) window -= begin->ways;
        }
        for (end = std::max(begin, end); end != second.end() && entry->sum + end->sum <= band.high; ++end) {
            window += end->ways;
        }
        if (begin == end) continue;
        if (pairing.ways == 0) pairing.example = {entry->sum, begin->sum};
        pairing.ways += entry->ways * window;
    }
    return pairing;
}

std::optional<Pairing> pairing_of(std::span<const Weight> weights, Band band, std::uint64_t steps) {
    const auto first = sums_up_to(weights.first(weights.size() / 2), band.high, steps);
    const auto second =
        first ? sums_up_to(weights.subspan(weights.size() / 2), band.high, steps) : std::nullopt;
    return first && second ? std::optional(pair_up(*first, *second, band)) : std::nullopt;
}

/// Splits each half's sum between its own halves, down to single weights. `offset` is the first one's index.
void add_subset(std::span<const Weight> weights, std::size_t offset, std::array<Weight, 2> sums,
                std::vector<std::size_t>& subset) {
    const std::size_t middle = weights.size() / 2;
    for (const std::size_t side : {0U, 1U}) {
        const std::span half = side == 0 ? weights.first(middle) : weights.subspan(middle);
        const Weight sum = sums[side];
        if (sum > 0 && half.size() == 1) subset.push_back(offset + (side * middle));
        if (sum == 0 || half.size() == 1) continue;
        // A quarter has no more sums than its half had, so this stays within the limits.
        const Pairing split = pairing_of(half, {sum, sum}, UINT64_MAX).value_or(Pairing{});
        add_subset(half, offset + (side * middle), split.example, subset);
    }
}

}  // namespace

std::optional<Sums> by_halves(std::span<const Weight> weights, Band band, std::uint64_t most_steps) {
    const std::optional<Pairing> pairing = pairing_of(weights, band, most_steps);
    if (!pairing) return std::nullopt;
    Sums sums = sums_of(pairing->ways);
    add_subset(weights, 0, pairing->example, sums.example);
    return sums;
}

}  // namespace steelyard::sums
