#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "steelyard/check/findings.hpp"

namespace steelyard::search {

/// The reasons for an impasse, each below what it is a reason for. It is grown depth first, and then picks
/// the root cause.
class BlameGraph {
public:
    /// How clearly the fatal command caused a reason, from least to most.
    enum class Suspicion : std::uint8_t { none, partial, whole, stranded, reset, latch };

    struct Reason {
        Impasse::Link link;
        Suspicion suspicion = Suspicion::none;
        /// Adds the reasons for this one.
        std::function<void()> look_into{};
    };

    /// Adds a reason for the one that is being looked into, if any. `make` is called only if the key is new.
    void add(const std::string& key, const std::function<Reason()>& make) {
        const auto [entry, is_new] = index_.emplace(key, nodes_.size());
        if (is_new) nodes_.push_back({make(), current_});
        if (current_ && entry->second != *current_) nodes_[*current_].has_reasons = true;
    }

    /// Looks into every reason that has been added, and into those that they add.
    void grow() {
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

    /// Marks that later reasons were not met on the way back from the goal.
    void end_goal_reasons() { goal_reasons_ = nodes_.size(); }

    /// Lists the root cause first, and then what each link is a reason for.
    [[nodiscard]] std::vector<Impasse::Link> chain() const {
        std::vector<Impasse::Link> links;
        if (order_.empty()) return links;
        for (std::optional<std::size_t> at = root(); at; at = nodes_[*at].parent) {
            links.push_back(nodes_[*at].reason.link);
        }
        return links;
    }

private:
    struct Node {
        Reason reason;
        std::optional<std::size_t> parent;
        bool has_reasons = false;
    };

    /// Picks the first reason that the fatal command clearly caused, or else the first that has no reason of
    /// its own. Where reasons only go round in a circle, as for a key behind its own door, it picks the one
    /// that closes the first circle.
    [[nodiscard]] std::size_t root() const {
        std::vector<bool> is_parent(nodes_.size());
        for (const Node& node : nodes_) {
            if (node.parent) is_parent[*node.parent] = true;
        }
        return *std::ranges::max_element(order_, {}, [&](std::size_t index) {
            const Node& node = nodes_[index];
            const bool is_suspect = node.reason.suspicion != Suspicion::none;
            return std::tuple{is_suspect, index < goal_reasons_, node.reason.suspicion,
                              is_suspect || !node.has_reasons, is_suspect || !is_parent[index]};
        });
    }

    std::vector<Node> nodes_;
    std::map<std::string, std::size_t> index_;
    /// The nodes in the order in which they were looked into.
    std::vector<std::size_t> order_;
    std::optional<std::size_t> current_;
    std::size_t goal_reasons_ = SIZE_MAX;
};

}  // namespace steelyard::search
