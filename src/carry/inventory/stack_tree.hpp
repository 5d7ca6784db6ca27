#pragma once

#include <memory>
#include <memory_resource>
#include <span>
#include <vector>

#include "base/table.hpp"
#include "carry/catalog_data.hpp"
#include "carry/inventory/groups.hpp"
#include "steelyard/carry/inventory.hpp"

namespace steelyard {

/// The bag is the first node, the equipment slots are next, and all others are stacks.
using NodeId = Id<struct NodeTag>;
inline constexpr NodeId the_bag{0};

/// What never changes in an inventory.
struct Frame {
    Catalog catalog;
    InventoryRules rules;
    /// The limits of the bag and of the equipment slots.
    Table<NodeId, Container> pockets;
};

/// What a container's contents add to its weight.
[[nodiscard]] constexpr Weight counted(Weight contents, std::int64_t percent) {
    return (contents / 100 * percent) + (((contents % 100 * percent) + 99) / 100);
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
    [[nodiscard]] const Table<ItemId, Item>& items() const { return CatalogData::of(frame_->catalog).items; }

    /// Includes the vacant nodes.
    [[nodiscard]] IdRange<NodeId> ids() const { return IdRange<NodeId>(nodes_.size()); }
    [[nodiscard]] const Node& operator[](NodeId id) const { return nodes_[id.index()]; }
    [[nodiscard]] bool is_stack(NodeId id) const { return !frame_->pockets.contains(id); }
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

    /// Each is valid until the next change.
    [[nodiscard]] auto stacks_in(NodeId pocket) const { return by_pocket_.of(pocket); }
    [[nodiscard]] auto stacks_of(ItemId item) const { return by_item_.of(item); }
    [[nodiscard]] Count count(ItemId item) const;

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

    /// Makes a stack, in the first vacant node or in the one given.
    NodeId open(NodeId pocket, const Goods& goods, NodeId vacant = {});
    /// Destroys a stack with all that is in it.
    void close(NodeId stack);
    void relocate(NodeId stack, NodeId pocket);
    /// A stack that this leaves empty is closed.
    void add_count(NodeId stack, Count change);
    void set_weight(NodeId stack, Weight each);
    void set_state(NodeId stack, std::int64_t state) { at(stack).state = state; }

private:
    Node& at(NodeId id) { return nodes_[id.index()]; }
    [[nodiscard]] StackId handle_of(NodeId node, ItemId item) const;
    /// Adds a stack to the sums of every pocket around it. A `sign` of -1 subtracts it.
    void count_in(NodeId stack, Count sign);

    std::shared_ptr<const Frame> frame_;
    std::pmr::vector<Node> nodes_;
    /// Sorted with the lowest last. The lowest is reused first, so a save need not store their order.
    std::pmr::vector<NodeId> vacant_;
    Groups<NodeId, NodeId> by_pocket_;
    Groups<ItemId, NodeId> by_item_;
    Bonus gear_bonus_;
};

}  // namespace steelyard
