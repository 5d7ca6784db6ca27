#pragma once

#include <cstdint>

namespace steelyard {

/// Weighted choice: the first of the entries whose weight covers the ticket that `bits` stand for, or `end`
/// if none has any weight. With a total below 2^50, no ticket is favoured by more than a part in 16,000.
template <class Entries, class WeightOf>
[[nodiscard]] auto draw_by_weight(Entries& entries, const WeightOf& weight_of, std::uint64_t bits) {
    std::int64_t total = 0;
    for (const auto& entry : entries) total += weight_of(entry);
    if (total == 0) return entries.end();
    auto ticket = static_cast<std::int64_t>(bits % static_cast<std::uint64_t>(total));
    auto drawn = entries.begin();
    for (; ticket >= weight_of(*drawn); ++drawn) ticket -= weight_of(*drawn);
    return drawn;
}

}  // namespace steelyard
