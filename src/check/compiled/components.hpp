#pragma once

#include <cstdint>
#include <vector>

namespace steelyard::search::symbolic {

/// For each vertex of a graph, the vertices that it leads to.
using Graph = std::vector<std::vector<std::uint32_t>>;

/// Gives each vertex the number of its strongly connected component. An edge never leads to a component with
/// a higher number.
[[nodiscard]] std::vector<std::uint32_t> strong_components(const Graph& graph);

}  // namespace steelyard::search::symbolic
