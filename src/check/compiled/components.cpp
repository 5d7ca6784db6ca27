#include "check/compiled/components.hpp"

#include <utility>

namespace steelyard::search::symbolic {

/// This is the path-based method, without recursion.
std::vector<std::uint32_t> strong_components(const Graph& graph) {
    constexpr std::uint32_t none = UINT32_MAX;
    std::vector<std::uint32_t> component(graph.size(), none);
    std::vector<std::size_t> place_in_open(graph.size(), SIZE_MAX);
    std::vector<std::uint32_t> open;
    std::vector<std::size_t> roots;
    std::vector<std::pair<std::uint32_t, std::size_t>> path;
    std::uint32_t count = 0;
    const auto meet = [&](std::uint32_t vertex) {
        if (place_in_open[vertex] == SIZE_MAX) {
            roots.push_back(place_in_open[vertex] = open.size());
            open.push_back(vertex);
            path.emplace_back(vertex, 0);
        }
        while (component[vertex] == none && roots.back() > place_in_open[vertex]) roots.pop_back();
    };
    for (std::uint32_t first = 0; first < graph.size(); ++first) {
        for (meet(first); !path.empty();) {
            auto& [vertex, next] = path.back();
            if (next < graph[vertex].size()) {
                meet(graph[vertex][next++]);
                continue;
            }
            if (roots.back() == place_in_open[vertex]) {
                for (; open.size() > roots.back(); open.pop_back()) component[open.back()] = count;
                roots.pop_back();
                ++count;
            }
            path.pop_back();
        }
    }
    return component;
}

}  // namespace steelyard::search::symbolic
