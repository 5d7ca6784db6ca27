#include "check/review/blame_graph.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace steelyard::search {

void BlameGraph::add(const std::string& key, const std::function<Reason()>& make) {
    const auto [entry, is_new] = index_.emplace(key, nodes_.size());
    if (is_new) nodes_.push_back({make(), current_});
    if (current_ && entry->second != *current_) nodes_[*current_].has_reasons = true;
}

void BlameGraph::grow() {
    std::vector<std::size_t> pending;
    for (std::size_t known = order_.size();;) {
        for (std::size_t added = nodes_.size(); added > known;) pending.push_back(--added);
        known = nodes_.size();
        if (pending.empty()) break;
        current_ = order_.emplace_back(pending.back());
        pending.pop_back();
        // It is moved out first, because what it adds may move the nodes.
        if (const auto look_into = std::exchange(nodes_[order_.back()].reason.look_into, {})) look_into();
    }
    current_.reset();
}

/// The first that the fatal command plainly brought about, or else the first that has no reason of its own.
/// Where reasons only go round in a circle, as for a key behind its own door, it is the one that closes the
/// first circle.
std::size_t BlameGraph::root() const {
    std::vector<bool> is_parent(nodes_.size());
    for (const Node& node : nodes_) {
        if (node.parent) is_parent[*node.parent] = true;
    }
    return *std::ranges::max_element(order_, {}, [&](std::size_t index) {
        const Node& node = nodes_[index];
        const bool is_suspect = node.reason.suspicion != Suspicion::none;
        return std::tuple{is_suspect, index < of_the_goal_, node.reason.suspicion,
                          is_suspect || !node.has_reasons, is_suspect || !is_parent[index]};
    });
}

std::vector<Impasse::Link> BlameGraph::chain() const {
    std::vector<Impasse::Link> links;
    if (order_.empty()) return links;
    for (std::optional<std::size_t> at = root(); at; at = nodes_[*at].parent) {
        links.push_back(nodes_[*at].reason.link);
    }
    return links;
}

}  // namespace steelyard::search
