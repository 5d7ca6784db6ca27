#pragma once

#include "carry/inventory/stack_tree.hpp"

namespace steelyard {

/// A request to bring things into a pocket, with its ids looked up and found to make sense. Whether they fit
/// is for `fit` to say. It is valid until either tree changes.
struct TransferPlan {
    /// New things.
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, ItemId item, Count count,
                                                             Pocket into);
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, const Specimen& specimen,
                                                             Pocket into);
    /// As many of the lot as there are. The trees may be one.
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, const StackTree& from,
                                                             const Lot& lot);

    [[nodiscard]] bool is_split(const StackTree& to) const {
        return pocket == own_pocket && goods.count < to[source].count;
    }
    /// Whether it can add to that stack.
    [[nodiscard]] bool tops_up(const StackTree& to, NodeId stack) const;
    /// Whether so many would move as the stack that they are, which then keeps its id.
    [[nodiscard]] bool keeps_its_stack(const StackTree& to, Count moved) const;
    /// How many more the stacks that it can add to have room for, and the first of those.
    [[nodiscard]] Count spare(const StackTree& to) const;
    [[nodiscard]] NodeId first_to_top_up(const StackTree& to) const;

    /// Moves so many, whatever the limits. `from` is null for new things.
    void carry_out(StackTree& to, StackTree* from, Count moved) const;

    StackTree::Goods goods{};
    /// Of one, with its contents.
    Weight weight = 0;
    /// How many stacks one is, with its contents.
    Count stacks = 1;
    /// The stack that they come from, if they come from just one.
    NodeId source{};
    /// The pocket that they come from, if it is in the same tree.
    NodeId own_pocket{};
    NodeId pocket{};
    /// For a merge.
    NodeId onto{};
};

/// For requests that are all or nothing. `no_limit` asks for all, of which there must be some.
[[nodiscard]] constexpr bool is_enough(Count there, Count asked) {
    return there >= (asked == no_limit ? 1 : asked);
}

/// The stack that a lot names, or the only one that its item has. Otherwise none.
[[nodiscard]] NodeId only_stack(const StackTree& tree, const Lot& lot);

/// Destroys things of which there are at least so many: partial stacks first, and worn ones last.
void draw(StackTree& tree, ItemId item, Count count);

}  // namespace steelyard
