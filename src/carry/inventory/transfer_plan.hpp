#pragma once

#include "carry/inventory/state.hpp"

namespace steelyard {

/// A validated request to move things into a pocket, with its ids resolved. `fit` says how many of them fit.
/// The plan is valid until either tree changes.
struct TransferPlan {
    /// These plan a pickup from the game's world.
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, ItemId item, Count count,
                                                             Pocket into);
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, const Specimen& specimen,
                                                             Pocket into);
    /// Plans to move as much of the lot as exists. `to` and `from` may be the same tree.
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, const StackTree& from,
                                                             const Lot& lot);

    [[nodiscard]] bool is_split(const StackTree& to) const {
        return pocket == own_pocket && goods.count < to[source].count;
    }
    /// Whether the transfer can add to that stack.
    [[nodiscard]] bool tops_up(const StackTree& to, NodeId stack) const;
    /// Whether the source stack would move whole, and so keep its id.
    [[nodiscard]] bool keeps_its_stack(const StackTree& to, Count moved) const;
    /// The free room in the stacks that can be topped up, and the first of those stacks.
    [[nodiscard]] Count spare(const StackTree& to) const;
    [[nodiscard]] NodeId first_to_top_up(const StackTree& to) const;

    /// Moves `moved` things, ignoring all limits. `from` is null for a pickup from the game's world.
    void carry_out(StackTree& to, StackTree* from, Count moved) const;

    StackTree::Goods goods{};
    /// The weight of one thing, with its contents.
    Weight weight = 0;
    /// How many stacks one thing makes up, with its contents.
    Count stacks = 1;
    /// The stack that they come from, if they come from just one.
    NodeId source{};
    /// The pocket that they come from, if it is in the same tree.
    NodeId own_pocket{};
    NodeId pocket{};
    /// The stack to merge into, or null.
    NodeId onto{};
};

/// Returns how much of a plan can be carried out with nothing growing past its limit.
[[nodiscard]] Placed fit(const InventoryState& state, const TransferPlan& plan);

/// Tests an all-or-nothing request. `no_limit` asks for all, and needs at least one.
[[nodiscard]] constexpr bool is_enough(Count there, Count asked) {
    return there >= (asked == no_limit ? 1 : asked);
}

/// The stack that a lot names, or its item's only stack. It is null if there is no single one.
[[nodiscard]] NodeId only_stack(const StackTree& tree, const Lot& lot);

/// Destroys `count` things, which must exist. Partial stacks go first, and worn ones last.
void draw(StackTree& tree, ItemId item, Count count);

}  // namespace steelyard
