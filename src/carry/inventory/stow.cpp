// Chooses the pockets for things that may go `anywhere`.

#include "carry/inventory/transfer_plan.hpp"

namespace steelyard {
namespace {

/// Offers the things to one place after another. Each is judged by `fit`, as if the game had named it.
class Stower {
public:
    Stower(const InventoryState& state, StackTree& to, StackTree* from, const TransferPlan& plan,
           Placed& placed)
        : state_(state),
          to_(to),
          from_(from),
          plan_(plan),
          item_(to.items()[plan.goods.item]),
          placed_(placed) {
        plan_.only_opens = true;
    }

    void stow() {
        for (const bool is_named : {true, false}) {
            top_up(is_named);
            if (!is_named) offer_to(the_bag);
            for (const bool is_worn : {true, false}) fill_containers(is_named, is_worn);
        }
        if (placed_.left == 0) placed_.limit = Limit::none;
        if (from_ != nullptr && !plan_.source) draw(*from_, plan_.goods.item, placed_.moved);
    }

private:
    /// `is_named` chooses the pockets whose filter names the item, or else all the others.
    void top_up(bool is_named) {
        // No stack comes or goes until all the things are placed, so the list stays valid.
        const Groups::Group stacks = to_.stacks_of(plan_.goods.item);
        for (std::size_t at = 0; at < stacks.size() && placed_.left > 0; ++at) {
            const NodeId stack = stacks[at].member;
            if (!to_.has_room_for(stack, plan_.goods.item, plan_.data)) continue;
            if (names(*to_.inside(to_[stack].parent), item_) == is_named) offer_to(stack);
        }
    }

    void fill_containers(bool is_named, bool is_worn) {
        for (const ItemId kind : to_.catalog().containers) {
            // A new stack moves the list, so it is looked up again each time.
            for (std::size_t at = 0; placed_.left > 0 && at < to_.stacks_of(kind).size(); ++at) {
                const NodeId container = to_.stacks_of(kind)[at].member;
                if (names(*to_.inside(container), item_) != is_named) break;
                if (to_.is_equipment(to_[container].parent) == is_worn) offer_to(container);
            }
        }
    }

    void offer_to(NodeId target) {
        if (placed_.left == 0) return;
        plan_.goods.count = placed_.left;
        const auto step = plan_.aimed_at(to_, target);
        if (!step || step->pocket == plan_.own_pocket) return;
        const Placed part = fit(state_, to_, *step);
        step->carry_out(to_, plan_.source ? from_ : nullptr, part.moved);
        placed_.moved += part.moved;
        placed_.left -= part.moved;
        if (!placed_.stack) placed_.stack = part.stack;
        if (part.limit == Limit::weight) placed_.limit = Limit::weight;
    }

    const InventoryState& state_;
    StackTree& to_;
    StackTree* from_;
    TransferPlan plan_;
    const Item& item_;
    Placed& placed_;
};

}  // namespace

Placed stow(const InventoryState& state, StackTree& to, StackTree* from, const TransferPlan& plan) {
    Placed placed{{0, plan.goods.count, Limit::slots}};
    Stower(state, to, from, plan, placed).stow();
    return placed;
}

}  // namespace steelyard
