// The part of `StackTree` that decides the positions and the order of stacks.

#include <algorithm>
#include <array>
#include <utility>

#include "base/compact_sort.hpp"
#include "carry/inventory/stack_tree.hpp"

namespace steelyard {
namespace {

/// Where a stack comes in a sort. Every sort uses this one type, so that there is one copy of the code.
struct StackRank {
    std::array<std::int64_t, 2> first{};
    DataView data{};
    std::array<std::int64_t, 2> last{};

    friend std::weak_ordering operator<=>(const StackRank& left, const StackRank& right) {
        if (left.first != right.first) {
            return left.first < right.first ? std::weak_ordering::less : std::weak_ordering::greater;
        }
        const int order = compare_data(left.data, right.data);
        if (order != 0 || left.last == right.last) return order <=> 0;
        return left.last < right.last ? std::weak_ordering::less : std::weak_ordering::greater;
    }
    friend bool operator==(const StackRank& left, const StackRank& right) {
        return std::is_eq(left <=> right);
    }
};

using StackRanker = StackRank (*)(const StackTree& tree, NodeId stack);

void sort_stacks(std::span<Groups::Pair> pairs, const StackTree& tree, StackRanker rank_of) {
    compact_sort(pairs, [&](const Groups::Pair& pair) { return rank_of(tree, pair.member); });
}

/// Of stacks with the same key, those that could merge come together, the largest first.
StackRank rank_with_key(const StackTree& tree, NodeId stack, std::int64_t key) {
    const StackTree::Node& node = tree[stack];
    return {{key, node.item.index()}, tree.data_of(stack), {-node.count, node.position}};
}

StackRanker ranker_for(SortOrder order) {
    switch (order) {
        case SortOrder::catalog: break;
        case SortOrder::name:
            return [](const StackTree& tree, NodeId stack) {
                return rank_with_key(tree, stack, tree.catalog().name_ranks[tree[stack].item]);
            };
        case SortOrder::weight:
            return [](const StackTree& tree, NodeId stack) {
                return rank_with_key(tree, stack, -tree[stack].count * tree.weight_of_one(stack));
            };
    }
    return [](const StackTree& tree, NodeId stack) { return rank_with_key(tree, stack, 0); };
}

}  // namespace

const Groups::Pair* StackTree::entry_at(NodeId pocket, Count position) const {
    const Groups::Group all = by_pocket_.all();
    return std::to_address(std::ranges::partition_point(all, [&](const Groups::Pair& pair) {
        return pair.key == pocket.index() ? std::cmp_less((*this)[pair.member].position, position)
                                          : pair.key < pocket.index();
    }));
}

NodeId StackTree::stack_at(NodeId pocket, Count position) const {
    const Groups::Pair* const entry = entry_at(pocket, position);
    const bool is_there = entry != std::to_address(by_pocket_.all().end()) && entry->key == pocket.index() &&
                          std::cmp_equal((*this)[entry->member].position, position);
    return is_there ? entry->member : NodeId{};
}

Count StackTree::positions_spanned(Groups::Group stacks) const {
    return stacks.empty() ? 0 : Count{(*this)[stacks.back().member].position} + 1;
}

Count StackTree::first_gap(Groups::Group stacks) const {
    if (positions_spanned(stacks) == std::ssize(stacks)) return std::ssize(stacks);
    // Before the first gap, each stack's position is its index.
    const auto is_in_line = [&](const Groups::Pair& pair) {
        return std::cmp_equal((*this)[pair.member].position, &pair - stacks.data());
    };
    return std::ranges::partition_point(stacks, is_in_line) - stacks.begin();
}

void StackTree::link(NodeId stack, NodeId pocket, Count position) {
    const Groups::Pair* before = nullptr;
    if (position == any_position) {
        const Groups::Group stacks = by_pocket_.of(pocket.index());
        position = first_gap(stacks);
        before = stacks.data() + position;
    } else {
        before = entry_at(pocket, position);
    }
    at(stack).parent = pocket;
    at(stack).position = static_cast<std::uint32_t>(position);
    by_pocket_.insert(before, {pocket.index(), stack});
}

void StackTree::swap(NodeId first, NodeId second) {
    for (const NodeId stack : {first, second}) {
        note(stack);
        count_in(stack, -1);
    }
    std::swap(by_pocket_.edit(alone(first)).front().member, by_pocket_.edit(alone(second)).front().member);
    std::swap(at(first).parent, at(second).parent);
    std::swap(at(first).position, at(second).position);
    for (const NodeId stack : {first, second}) count_in(stack, 1);
}

void StackTree::pull_in(NodeId pocket, Count slots) {
    for (auto stacks = stacks_in(pocket); positions_spanned(stacks) > slots && first_gap(stacks) < slots;
         stacks = stacks_in(pocket)) {
        relocate(entry_at(pocket, slots)->member, pocket, first_gap(stacks));
    }
}

bool StackTree::merge_neighbours(Groups::Group stacks) {
    bool has_emptied = false;
    NodeId partial;
    for (const auto [key, stack] : stacks) {
        if (partial && has_room_for(partial, (*this)[stack].item, data_of(stack))) {
            const Count room = catalog().stack_sizes[(*this)[stack].item] - (*this)[partial].count;
            const Count poured = std::min(room, (*this)[stack].count);
            // The weight stays in the pocket, so no sum changes.
            note(partial);
            note(stack);
            at(partial).count += poured;
            at(stack).count -= poured;
        }
        if ((*this)[stack].count > 0) {
            partial = stack;
        } else {
            vacate(stack);
            has_emptied = true;
        }
    }
    return has_emptied;
}

void StackTree::sort(NodeId pocket, SortOrder order) {
    sort_stacks(by_pocket_.edit(stacks_in(pocket)), *this, ranker_for(SortOrder::catalog));
    if (merge_neighbours(stacks_in(pocket))) reindex();
    sort_stacks(by_pocket_.edit(stacks_in(pocket)), *this, ranker_for(order));
    std::uint32_t position = 0;
    for (const auto [key, stack] : stacks_in(pocket)) {
        note(stack);
        at(stack).position = position++;
    }
}

void StackTree::reindex() {
    vacant_.clear();
    by_pocket_.clear();
    by_item_.clear();
    for (std::size_t index = nodes_.size(); index-- > frame_->pockets.size();) {
        const Node& node = nodes_[index];
        if (node.item) {
            by_pocket_.append({node.parent.index(), NodeId{index}});
            by_item_.append({node.item.index(), NodeId{index}});
        } else {
            vacant_.emplace_back(index);
        }
    }
    sort_stacks(by_pocket_.edit(by_pocket_.all()), *this, [](const StackTree& tree, NodeId stack) {
        return StackRank{{tree[stack].parent.index(), tree[stack].position}, {}, {stack.index()}};
    });
    sort_stacks(by_item_.edit(by_item_.all()), *this, [](const StackTree& tree, NodeId stack) {
        return StackRank{{tree[stack].item.index(), stack.index()}};
    });
}

}  // namespace steelyard
