#include "steelyard/check/sums.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "check/sums/methods.hpp"

namespace steelyard {
namespace {

/// 256 MiB, and several seconds.
constexpr Weight largest_table = Weight{1} << 25U;
constexpr Weight most_table_steps = 20'000'000'000;
constexpr std::uint64_t most_merge_steps = 200'000'000;
/// About how many steps of a table one step of a merge costs.
constexpr Weight cost_of_merging = 16;

std::optional<std::string> objection_to(std::span<const Weight> weights) {
    if (weights.size() > Sums::most_weights) {
        return fmt::format("there may be at most {} weights", Sums::most_weights);
    }
    for (const Weight weight : weights) {
        if (weight < 0 || weight > Sums::heaviest) {
            return fmt::format("a weight must be from 0 to 10^12, and {} is not", weight);
        }
    }
    return std::nullopt;
}

/// By the cheaper method. The halves' cost depends on how many sums are alike, so they are tried with a part
/// of what the table would cost.
std::optional<Sums> count(std::span<const Weight> weights, Band band) {
    const Weight table_steps = saturating::multiply(std::ssize(weights), band.high + 1);
    if (band.high >= largest_table || table_steps > most_table_steps) {
        return sums::by_halves(weights, band, most_merge_steps);
    }
    const auto halves =
        sums::by_halves(weights, band, static_cast<std::uint64_t>(table_steps / cost_of_merging / 32));
    return halves ? halves : sums::by_table(weights, band);
}

}  // namespace

Result<Sums, std::string> subset_sums(std::span<const Weight> weights, Band band) {
    if (auto objection = objection_to(weights)) return failure(std::move(*objection));
    const Weight total = std::reduce(weights.begin(), weights.end());
    band = {std::max<Weight>(band.low, 0), std::min(band.high, total)};
    if (band.low > band.high) return Sums{};
    // What is left out of a subset is a subset too, and may be the lighter.
    const bool counts_rest = total - band.low < band.high;
    if (counts_rest) band = {total - band.high, total - band.low};

    std::vector<std::size_t> order;
    Weight unit = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (weights[index] > band.high) continue;
        order.push_back(index);
        unit = std::gcd(unit, weights[index]);
    }
    unit = std::max<Weight>(unit, 1);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return weights[index]; });
    std::vector<Weight> reduced(order.size());
    std::ranges::transform(order, reduced.begin(), [&](std::size_t index) { return weights[index] / unit; });
    band = {(band.low + unit - 1) / unit,
            std::min(band.high / unit, std::reduce(reduced.begin(), reduced.end()))};
    if (band.low > band.high) return Sums{};

    std::optional<Sums> sums = count(reduced, band);
    if (!sums) {
        return failure(fmt::format(
            "{} weights with sums this large are too many to count; use at most 46, or a coarser unit",
            weights.size()));
    }
    std::vector<bool> is_chosen(weights.size(), counts_rest);
    for (const std::size_t index : std::exchange(sums->example, {})) is_chosen[order[index]] = !counts_rest;
    for (std::size_t index = 0; index < weights.size() && sums->count > 0; ++index) {
        if (is_chosen[index]) sums->example.push_back(index);
    }
    return std::move(*sums);
}

Result<Sums, std::string> partitions(std::span<const Weight> weights, Weight tolerance) {
    if (auto objection = objection_to(weights)) return failure(std::move(*objection));
    const Weight total = std::reduce(weights.begin(), weights.end());
    if (tolerance < 0) return Sums{};
    const Weight gap = std::min(tolerance, total);
    return subset_sums(weights, {(total - gap + 1) / 2, (total + gap) / 2});
}

}  // namespace steelyard
