#pragma once

#include <cstdint>
#include <vector>

namespace steelyard {

struct DependencyOrder {
    /// Every node, each after those it needs. Meaningful only when there is no circle.
    std::vector<std::uint32_t> order;
    /// In each, a node needs the next, and the last needs the first. No two share a node.
    std::vector<std::vector<std::uint32_t>> circles;
};

/// `needs[n]` lists the nodes that must come before node `n`. Chains of any length are fine.
[[nodiscard]] DependencyOrder order_by_dependency(const std::vector<std::vector<std::uint32_t>>& needs);

}  // namespace steelyard
