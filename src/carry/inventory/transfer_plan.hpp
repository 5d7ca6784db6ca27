#pragma once

#include "carry/inventory/state.hpp"

namespace steelyard {

/// A validated request to move things into a pocket, with its ids resolved. `fit` says how many of them fit.
/// The plan is valid until either tree changes.
struct TransferPlan {
    /// These plan a pickup from the game's world.
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, ItemId item, Count count,
                                                             const Destination& into);
    /// The plan's data is kept in `data`.
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, const Specimen& specimen,
                                                             const Destination& into, ItemData& data);
    /// Plans to move as much of the lot as exists. `to` and `from` may be the same tree.
    [[nodiscard]] static Result<TransferPlan, CarryError> of(const StackTree& to, const StackTree& from,
                                                             const Lot& lot);

    /// Returns this plan with a target: a pocket, or a stack to merge into.
    [[nodiscard]] Result<TransferPlan, CarryError> aimed_at(const StackTree& to, NodeId target,
                                                            Count at = any_position) const;

    [[nodiscard]] bool is_split(const StackTree& to) const {
        return pocket == own_pocket && goods.count < to[source].count;
    }
    /// The stacks that the transfer might add to.
    [[nodiscard]] Groups::Group candidates(const StackTree& to) const;
    /// Whether the transfer can add to that candidate.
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
    /// How many containers deep one thing is, itself included.
    std::size_t depth = 0;
    DataView data{};
    /// The stack that they come from, if they come from just one.
    NodeId source{};
    /// The pocket that they come from, if it is in the same tree.
    NodeId own_pocket{};
    /// It is null for things that may go `anywhere`. Pass such a plan to `stow`.
    NodeId pocket{};
    /// The stack to merge into, or null. If it is only what lies at the position asked for, it may take none.
    NodeId onto{};
    /// The free position for the one new stack, if a position was asked for.
    Count position = any_position;
    /// Whether no stack but `onto` is topped up.
    bool only_opens = false;
};

/// Returns how much of a plan can be carried out with nothing growing past its limit. `to` is the state's
/// tree, or a copy that is part way through a request.
[[nodiscard]] Placed fit(const InventoryState& state, const StackTree& to, const TransferPlan& plan);

/// Moves as many as fit of things that may go `anywhere`. `from` is null for a pickup from the game's world.
[[nodiscard]] Placed stow(const InventoryState& state, StackTree& to, StackTree* from,
                          const TransferPlan& plan);

/// Tests an all-or-nothing request. `no_limit` asks for all, and needs at least one.
[[nodiscard]] constexpr bool is_enough(Count there, Count asked) {
    return there >= (asked == no_limit ? 1 : asked);
}

/// The stack that a lot names, or its item's only stack. It is null if there is no single one.
[[nodiscard]] NodeId only_stack(const StackTree& tree, const Lot& lot);

/// Destroys `count` things, which must exist. Partial stacks go first, and worn ones last.
void draw(StackTree& tree, ItemId item, Count count);

}  // namespace steelyard
