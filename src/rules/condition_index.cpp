#include "rules/condition_index.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/compact_sort.hpp"
#include "rules/clauses.hpp"

namespace steelyard {

ConditionIndex::ConditionIndex(std::span<const Expression* const> conditions) {
    std::map<Expression, std::uint32_t, CodeOrder> ids;
    std::vector<std::int64_t> uses;
    std::vector<Path> paths;
    for (const Expression* const condition : conditions) {
        Path& path = paths.emplace_back();
        for (const Expression& clause : clauses_of(*condition)) {
            const auto [entry, is_new] = ids.emplace(clause, static_cast<std::uint32_t>(ids.size()));
            if (is_new) {
                clauses_.push_back(clause);
                uses.push_back(0);
            }
            ++uses[entry->second];
            path.push_back(entry->second);
        }
    }
    for (Path& path : paths) {
        compact_sort(path, [&](std::uint32_t clause) { return std::pair{-uses[clause], clause}; });
    }
    plant(paths);
}

ConditionIndex ConditionIndex::plain(std::span<const Expression* const> conditions) {
    ConditionIndex influence_index;
    std::vector<Path> paths;
    for (const Expression* const condition : conditions) {
        paths.push_back({static_cast<std::uint32_t>(paths.size())});
        influence_index.clauses_.push_back(*condition);
    }
    influence_index.plant(paths);
    return influence_index;
}

void ConditionIndex::plant(const std::vector<Path>& paths) {
    std::vector<std::uint32_t> order(paths.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) -> const Path& { return paths[index]; });

    std::vector<std::size_t> open;
    const auto close_down_to = [&](std::size_t depth) {
        for (; open.size() > depth; open.pop_back()) {
            nodes_[open.back()].past = static_cast<std::uint32_t>(nodes_.size());
        }
    };
    for (const std::uint32_t condition : order) {
        const Path& path = paths[condition];
        std::size_t shared = 0;
        while (shared < std::min(open.size(), path.size()) && nodes_[open[shared]].clause == path[shared]) {
            ++shared;
        }
        close_down_to(shared);
        const auto end = static_cast<std::int32_t>(ends_.size());
        for (const std::uint32_t clause : std::span(path).subspan(shared)) {
            open.push_back(nodes_.size());
            nodes_.push_back({clause, 0, end, end});
        }
        ends_.push_back(condition);
        nodes_[open.back()].last_end = end + 1;
    }
    close_down_to(0);
}

}  // namespace steelyard
