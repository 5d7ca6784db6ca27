
#include <algorithm>

#include "carry/inventory/transfer_plan.hpp"
#include "carry/slots.hpp"
#include "carry/weight_limit.hpp"

namespace steelyard {
namespace {

/// How much more a pocket's contents may weigh, and the pocket whose limit says so.
struct Headroom {
    Weight weight = 0;
    NodeId set_by{};
};

/// How much contents may grow, if what they add to their container's weight may grow by `outside`.
Weight headroom_within(Weight contents, std::int64_t percent, Weight outside) {
    if (percent == 0) return no_limit;
    const Weight most_counted = saturating::add(counted(contents, percent), outside);
    return saturating::add(saturating::multiply(most_counted / percent, 100),
                           most_counted % percent * 100 / percent) -
           contents;
}

class FitCalculator {
public:
    FitCalculator(const InventoryState& state, const StackTree& tree, const TransferPlan& plan)
        : state_(state),
          tree_(tree),
          plan_(plan),
          item_(tree_.items()[plan.goods.item]),
          gained_(tree_.bonus_in(plan.pocket, item_)) {}

    [[nodiscard]] Placed placed() const {
        const Pickup all{.moved = plan_.goods.count};
        if (plan_.pocket == plan_.own_pocket) {
            // No weight changes pockets, and what is left of a whole stack has that stack's slot.
            const bool stays = !plan_.onto && !plan_.is_split(tree_);
            if (stays) return described(is_beyond_slots() ? all.capped(0, Limit::slots) : all);
            return described(all.capped(room_by_slots(), Limit::slots).capped(room_by_hands(), Limit::hands));
        }
        if (!accepts(*tree_.inside(plan_.pocket), item_)) return described(all.capped(0, Limit::filter));
        if (gained_ == Bonus{}) return largest_fit(all);
        return described(pickup_of_gear(all.moved, plan_.weight, room_by_slots(), [&](Count pieces) {
                             return headroom(plan_.pocket, pieces).weight;
                         }).capped(room_by_hands(), Limit::hands));
    }

private:
    /// A move within an inventory frees room at its source, and a smaller move frees less. So what fits once
    /// n are lifted also bounds every smaller n, and lowering n to it never skips the best answer.
    [[nodiscard]] Placed largest_fit(Pickup pickup) const {
        const Count by_slots = room_by_slots();
        const Count by_hands = room_by_hands();
        NodeId blamed = plan_.pocket;
        for (Count lifted = 0; pickup.moved != lifted && pickup.moved > 0;) {
            lifted = pickup.moved;
            const auto [weight, set_by] = headroom(plan_.pocket, lifted);
            const Count by_weight = pickup_by_weight(lifted, plan_.weight, weight).moved;
            if (by_weight < lifted) blamed = set_by;
            pickup = pickup.capped(by_weight, set_by == the_bag ? Limit::weight : Limit::container)
                         .capped(by_slots, Limit::slots)
                         .capped(by_hands, Limit::hands);
        }
        return described(pickup, blamed);
    }

    [[nodiscard]] Placed described(const Pickup& pickup, NodeId container = {}) const {
        Placed placed{pickup};
        if (pickup.limit == Limit::container) placed.limited_by = tree_.pocket_of(container);
        if (pickup.limit == Limit::slots || pickup.limit == Limit::filter || pickup.limit == Limit::hands) {
            placed.limited_by =
                tree_.pocket_of(plan_.onto && pickup.limit == Limit::slots ? plan_.onto : plan_.pocket);
        }
        if (pickup.moved == 0) return placed;
        const NodeId first =
            plan_.keeps_its_stack(tree_, pickup.moved) ? plan_.source : plan_.first_to_top_up(tree_);
        placed.stack = first ? tree_.handle_of(first) : tree_.next_handle(plan_.goods.item);
        return placed;
    }

    /// The gear's bonus after `moved` things have moved.
    [[nodiscard]] Bonus gear_after(Count moved) const {
        const Bonus lost = plan_.own_pocket ? tree_.bonus_in(plan_.own_pocket, item_) : Bonus{};
        return tree_.gear_bonus().plus(gained_, moved).plus(lost, -moved);
    }

    [[nodiscard]] bool is_beyond_slots() const {
        return plan_.position != any_position &&
               plan_.position >= state_.slots_of(tree_, plan_.pocket, gear_after(1));
    }

    [[nodiscard]] Count room_by_slots() const {
        if (plan_.onto) return plan_.spare(tree_);
        if (is_beyond_slots()) return 0;
        const Count used = std::ssize(tree_.stacks_in(plan_.pocket));
        const auto stacks_left = static_cast<Count>(Inventory::most_stacks - tree_.stacks());
        const Count slots = std::min(state_.slots_of(tree_, plan_.pocket, gear_after(1)),
                                     used + (stacks_left / plan_.stacks));
        const Count room = room_in_slots(slots, used, stack_size_, plan_.spare(tree_));
        return plan_.position == any_position ? room : std::min(room, stack_size_);
    }

    /// Only a new stack needs hands. One that moves whole from another hand brings its own.
    [[nodiscard]] Count room_by_hands() const {
        if (plan_.onto || !tree_.is_hand(plan_.pocket)) return no_limit;
        const bool frees_hands = tree_.is_hand(plan_.own_pocket) &&
                                 plan_.goods.count == tree_[plan_.source].count &&
                                 plan_.goods.count <= stack_size_;
        const Count stacks =
            (room_left(tree_.hands_used(), tree_.frame()->hands) / hands_for(item_)) + (frees_hands ? 1 : 0);
        return room_in_slots(stacks, 0, stack_size_, plan_.spare(tree_));
    }

    /// The headroom of the target pocket, or of one around it, after `lifted` things leave their source.
    [[nodiscard]] Headroom headroom(NodeId pocket, Count lifted) const {
        const Container& inside = *tree_.inside(pocket);
        const Weight contents = tree_[pocket].contents;
        Headroom found{room_left(contents, inside.limit), pocket};
        if (pocket == the_bag) {
            // Part way through a request, the load may come back to what it was at the start.
            const Weight limit = hard_limit(state_.rules_with(gear_after(lifted)));
            found.weight = room_left(contents, std::max(limit, state_.tree.load()));
        } else {
            const Headroom outside = headroom(tree_[pocket].parent, lifted);
            const Weight allowed = headroom_within(contents, inside.contents_percent, outside.weight);
            if (allowed <= found.weight) found = {allowed, outside.set_by};
        }
        if (pocket == common_pocket_) found.weight = saturating::add(found.weight, weight_lifted(lifted));
        return found;
    }

    /// The innermost pocket that holds both ends of a move. Pockets around it see only the net change.
    [[nodiscard]] NodeId find_common_pocket() const {
        NodeId pocket = plan_.own_pocket;
        while (pocket && !tree_.is_within(plan_.pocket, pocket)) pocket = tree_[pocket].parent;
        return pocket;
    }

    /// How much lighter the common pocket's contents are after `lifted` things leave their source.
    [[nodiscard]] Weight weight_lifted(Count lifted) const {
        Weight less = lifted * plan_.weight;
        for (NodeId pocket = plan_.own_pocket; pocket != common_pocket_; pocket = tree_[pocket].parent) {
            const std::int64_t percent = tree_.inside(pocket)->contents_percent;
            less = counted(tree_[pocket].contents, percent) - counted(tree_[pocket].contents - less, percent);
        }
        return less;
    }

    const InventoryState& state_;
    const StackTree& tree_;
    const TransferPlan& plan_;
    const Item& item_;
    Bonus gained_;
    Count stack_size_ = tree_.catalog().stack_sizes[plan_.goods.item];
    NodeId common_pocket_ = find_common_pocket();
};

}  // namespace

Placed fit(const InventoryState& state, const StackTree& to, const TransferPlan& plan) {
    return FitCalculator(state, to, plan).placed();
}

}  // namespace steelyard
