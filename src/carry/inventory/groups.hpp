#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "steelyard/base/id.hpp"

namespace steelyard {

/// The bag is the first node, the equipment slots are next, and all others are stacks.
using NodeId = Id<struct NodeTag>;

/// Nodes grouped by a key, in one vector that is sorted by key. The owner keeps each group in an order of its
/// own. Once it has grown it allocates nothing, and it copies fast.
class Groups {
public:
    struct Pair {
        std::uint32_t key = 0;
        NodeId member{};
    };
    /// Valid until the next change.
    using Group = std::span<const Pair>;

    explicit Groups(std::pmr::memory_resource* memory) : pairs_(memory) {}

    [[nodiscard]] Group all() const { return pairs_; }
    /// An empty group still points to where its members would go.
    [[nodiscard]] Group of(std::uint32_t key) const {
        const auto found = std::ranges::equal_range(all(), key, {}, &Pair::key);
        return {found.begin(), found.end()};
    }
    /// Gives some of the pairs, to be put in another order.
    [[nodiscard]] std::span<Pair> edit(Group part) {
        return {pairs_.data() + offset_of(part.data()), part.size()};
    }

    void insert(const Pair* before, Pair pair) { pairs_.insert(pairs_.begin() + offset_of(before), pair); }
    void erase(const Pair* pair) { pairs_.erase(pairs_.begin() + offset_of(pair)); }
    void append(Pair pair) { insert(pairs_.data() + pairs_.size(), pair); }
    void clear() { pairs_.clear(); }

private:
    [[nodiscard]] std::ptrdiff_t offset_of(const Pair* pair) const { return pair - pairs_.data(); }

    std::pmr::vector<Pair> pairs_;
};

}  // namespace steelyard
