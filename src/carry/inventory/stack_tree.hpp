#pragma once

#include <memory>
#include <memory_resource>
#include <span>
#include <vector>

#include "base/table.hpp"
#include "carry/catalog_data.hpp"
#include "carry/inventory/groups.hpp"
#include "carry/item_data.hpp"
#include "carry/weight_limit.hpp"
#include "steelyard/carry/inventory.hpp"

namespace steelyard {

inline constexpr NodeId the_bag{0};

/// What never changes in an inventory.
struct Frame {
    Catalog catalog;
    InventoryRules rules;
    /// The limits of the bag and of the equipment slots.
    Table<NodeId, Container> pockets;
    /// The total size of the equipment slots that are hands.
    Count hands = 0;
};

[[nodiscard]] inline Count hands_for(const Item& item) {
    return item.is_two_handed ? 2 : 1;
}

/// An inventory's stacks, with cached sums that every change updates. It enforces no limit. An equipment slot
/// is a child of the bag that takes no slot, so the bag's contents are the load.
class StackTree {
public:
    /// A number of identical things.
    struct Goods {
        ItemId item{};
        Count count = 0;
        Weight each = 0;
        std::int64_t state = 0;
    };

    struct Node : Goods {
        NodeId parent{};
        std::uint32_t generation = 0;
        Weight contents = 0;
        std::uint32_t position = 0;
        /// Whether the journal already has what the stack was before this call.
        bool is_noted = false;
    };

    /// Starts with one vacant node for each of the generations.
    StackTree(std::shared_ptr<const Frame> frame, std::pmr::memory_resource* memory,
              std::span<const std::uint32_t> generations = {});
    /// The copy lives in the same memory.
    StackTree(const StackTree& other);
    StackTree& operator=(const StackTree& other) = default;
    StackTree(StackTree&& other) = default;
    StackTree& operator=(StackTree&& other) = default;  // NOLINT(performance-noexcept-move-constructor)
    ~StackTree() = default;

    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return frame_; }
    [[nodiscard]] std::pmr::memory_resource* memory() const { return nodes_.get_allocator().resource(); }
    [[nodiscard]] const CatalogData& catalog() const { return CatalogData::of(frame_->catalog); }
    [[nodiscard]] const Table<ItemId, Item>& items() const { return catalog().items; }

    /// Includes the vacant nodes.
    [[nodiscard]] IdRange<NodeId> ids() const { return IdRange<NodeId>(nodes_.size()); }
    [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id.index()]; }
    [[nodiscard]] bool is_stack(NodeId id) const { return !frame_->pockets.contains(id); }
    [[nodiscard]] bool is_equipment(NodeId id) const { return id != the_bag && !is_stack(id); }
    [[nodiscard]] bool is_hand(NodeId id) const {
        return is_equipment(id) && frame_->rules.equipment[id.index() - 1].is_hand;
    }
    [[nodiscard]] const Item& item_of(NodeId stack) const { return items()[(*this)[stack].item]; }
    [[nodiscard]] std::size_t stacks() const {
        return nodes_.size() - frame_->pockets.size() - vacant_.size();
    }

    /// Each returns a null id for an invalid handle.
    [[nodiscard]] NodeId find(StackId id) const;
    [[nodiscard]] NodeId find(const Pocket& pocket) const;
    [[nodiscard]] StackId handle_of(NodeId stack) const;
    [[nodiscard]] Pocket pocket_of(NodeId id) const;
    /// The handle that the next `open` would give its stack.
    [[nodiscard]] StackId next_handle(ItemId item) const;

    /// Each is valid until the next change. A pocket's stacks are in order of position, and an item's in
    /// order of id.
    [[nodiscard]] Groups::Group stacks_in(NodeId pocket) const;
    [[nodiscard]] Groups::Group stacks_of(ItemId item) const { return by_item_.of(item.index()); }
    [[nodiscard]] Groups::Group alone(NodeId stack) const {
        return {entry_at((*this)[stack].parent, (*this)[stack].position), 1};
    }
    /// Returns a null id if the position is free.
    [[nodiscard]] NodeId stack_at(NodeId pocket, Count position) const;
    [[nodiscard]] Count count(ItemId item) const;

    /// The view is valid until that stack is closed or gets other data.
    [[nodiscard]] DataView data_of(NodeId stack) const {
        return stack.index() < data_.size() ? DataView(data_[stack.index()]) : DataView{};
    }
    /// Whether such things could be added to the stack.
    [[nodiscard]] bool has_room_for(NodeId stack, ItemId item, DataView data) const;
    /// Whether it makes no difference which of the item's stacks things are drawn from.
    [[nodiscard]] bool are_all_alike(ItemId item) const;

    /// Returns null for a stack that is not a container, and for a vacant node.
    [[nodiscard]] const Container* inside(NodeId id) const;
    /// The weight of one thing in a stack, with its contents.
    [[nodiscard]] Weight weight_of_one(NodeId stack) const;
    /// How many containers surround the things in a pocket.
    [[nodiscard]] std::size_t depth_in(NodeId pocket) const;
    /// Whether the inner node is the outer one, or somewhere in it.
    [[nodiscard]] bool is_within(NodeId inner, NodeId outer) const;
    /// The bonus that one such item would give in that pocket.
    [[nodiscard]] Bonus bonus_in(NodeId pocket, const Item& item) const;
    [[nodiscard]] const Bonus& gear_bonus() const { return gear_bonus_; }
    [[nodiscard]] Weight load() const { return nodes_.front().contents; }
    [[nodiscard]] Count hands_used() const;

    /// Makes a stack in the first vacant node. A position that is given must be free.
    NodeId open(NodeId pocket, const Goods& goods, DataView data, Count position);
    /// Destroys a stack with all that is in it.
    void close(NodeId stack);
    void relocate(NodeId stack, NodeId pocket, Count position);
    /// Neither stack may be within the other.
    void swap(NodeId first, NodeId second);
    /// A stack that this leaves empty is closed.
    void add_count(NodeId stack, Count change);
    void set_weight(NodeId stack, Weight each);
    void set_state(NodeId stack, std::int64_t state);
    void set_data(NodeId stack, DataView data);
    /// Moves the stacks that lie beyond a pocket's slots to free positions within them, while there are any.
    void pull_in(NodeId pocket, Count slots);
    void sort(NodeId pocket, SortOrder order);

    /// Makes a stack in a vacant node, and leaves the indexes out of date. After the last, call `reindex`.
    void fill(NodeId stack, const Node& node, DataView data);
    void reindex();

    /// Adds an event for each stack that differs from what it was at the last report.
    void report(std::pmr::vector<CarryEvent>& events);

private:
    Node& at(NodeId id) { return nodes_[id.index()]; }
    [[nodiscard]] StackId handle_of(NodeId node, ItemId item) const;
    /// Adds a stack to the sums of every pocket around it. A `sign` of -1 subtracts it.
    void count_in(NodeId stack, Count sign);
    void store_data(NodeId stack, DataView data);
    /// Makes a node vacant, but changes no sum and no index.
    void vacate(NodeId stack);
    /// Call this before changing a stack. It puts the stack in the journal, if the rules ask for reports.
    void note(NodeId stack) {
        if (frame_->rules.reports_contents && !(*this)[stack].is_noted) add_to_journal(stack);
    }
    void add_to_journal(NodeId stack);
    void note_edit(NodeId stack);

    /// The entry of `by_pocket_` for that position, or the next one if the position is free.
    [[nodiscard]] const Groups::Pair* entry_at(NodeId pocket, Count position) const;
    [[nodiscard]] const Groups::Pair* entry_by_item(NodeId stack) const;
    /// One more than the highest position of a pocket's stacks.
    [[nodiscard]] Count positions_spanned(Groups::Group stacks) const;
    /// The lowest position that none of a pocket's stacks has.
    [[nodiscard]] Count first_gap(Groups::Group stacks) const;
    /// Gives a stack its place, and enters it in `by_pocket_`.
    void link(NodeId stack, NodeId pocket, Count position);
    /// Pours each stack into the one before it, where it can. If that empties any, it returns true and leaves
    /// the indexes out of date.
    [[nodiscard]] bool merge_neighbours(Groups::Group stacks);

    std::shared_ptr<const Frame> frame_;
    std::pmr::vector<Node> nodes_;
    /// Sorted with the lowest last. The lowest is reused first, so a save need not store their order.
    std::pmr::vector<NodeId> vacant_;
    Groups by_pocket_;
    Groups by_item_;
    /// The data of each node, as far as the last that has had any.
    std::vector<ItemData> data_;
    /// The stacks that have been touched since the last report, as they were before.
    std::pmr::vector<ContentsChanged> journal_;
    Bonus gear_bonus_;
};

}  // namespace steelyard
