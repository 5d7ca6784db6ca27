#include "rules/dependency_order.hpp"

#include <algorithm>

namespace steelyard {

DependencyOrder order_by_dependency(const std::vector<std::vector<std::uint32_t>>& needs) {
    enum class Mark : std::uint8_t { unseen, on_path, in_circle, placed };
    std::vector<Mark> marks(needs.size(), Mark::unseen);
    std::vector<std::size_t> needs_seen(needs.size(), 0);
    std::vector<std::uint32_t> path;
    DependencyOrder result;

    const auto visit = [&](std::uint32_t node) {
        if (marks[node] == Mark::unseen) {
            marks[node] = Mark::on_path;
            path.push_back(node);
        } else if (marks[node] == Mark::on_path) {
            const auto start = std::ranges::find(path, node);
            if (std::any_of(start, path.end(), [&](auto n) { return marks[n] == Mark::in_circle; })) return;
            for (const auto n : result.circles.emplace_back(start, path.end())) marks[n] = Mark::in_circle;
        }
    };

    for (std::uint32_t root = 0; root < needs.size(); ++root) {
        visit(root);
        while (!path.empty()) {
            const std::uint32_t node = path.back();
            if (needs_seen[node] < needs[node].size()) {
                visit(needs[node][needs_seen[node]++]);
            } else {
                marks[node] = Mark::placed;
                result.order.push_back(node);
                path.pop_back();
            }
        }
    }
    return result;
}

}  // namespace steelyard
