#include "carry/inventory/transfer_plan.hpp"

#include <algorithm>

namespace steelyard {
namespace {

/// The size of a stack together with its contents.
struct Extent {
    Count stacks = 1;
    /// How many containers deep it is, itself included.
    std::size_t depth = 0;
};

Extent extent_of(const StackTree& tree, NodeId stack) {
    Extent whole;
    for (const auto [pocket, held] : tree.stacks_in(stack)) {
        const Extent part = extent_of(tree, held);
        whole = {whole.stacks + part.stacks, std::max(whole.depth, part.depth)};
    }
    if (tree.inside(stack) != nullptr) ++whole.depth;
    return whole;
}

/// Looks up and validates a plan's target. `depth` is how many containers deep the moved things are.
Result<TransferPlan, CarryError> with_target(TransferPlan plan, const StackTree& to, const Pocket& into,
                                             std::size_t depth) {
    if (plan.goods.count < 1) return failure(CarryError::bad_count);
    plan.pocket = to.find(into);
    if (!plan.pocket) return failure(CarryError::no_pocket);
    if (to.inside(plan.pocket) == nullptr) {
        plan.onto = plan.pocket;
        plan.pocket = to[plan.onto].parent;
        const bool is_itself = plan.own_pocket && plan.onto == plan.source;
        if (is_itself || to[plan.onto].item != plan.goods.item || stack_size(to.item_of(plan.onto)) == 1) {
            return failure(CarryError::no_merge);
        }
    }
    if (plan.own_pocket && to.is_within(plan.pocket, plan.source)) return failure(CarryError::inside_itself);
    if (to.depth_in(plan.pocket) + depth > Inventory::deepest) return failure(CarryError::too_deep);
    return plan;
}

void copy_contents(const StackTree& from, NodeId container, StackTree& to, NodeId copy) {
    for (const auto [pocket, held] : from.stacks_in(container)) {
        copy_contents(from, held, to, to.open(copy, from[held]));
    }
}

}  // namespace

Result<TransferPlan, CarryError> TransferPlan::of(const StackTree& to, ItemId item, Count count,
                                                  Pocket into) {
    if (!to.items().contains(item)) return failure(CarryError::bad_item);
    const Item& kind = to.items()[item];
    return with_target({{item, count, kind.weight}, kind.weight}, to, into, kind.container ? 1 : 0);
}

Result<TransferPlan, CarryError> TransferPlan::of(const StackTree& to, const Specimen& specimen,
                                                  Pocket into) {
    auto plan = of(to, specimen.item, 1, into);
    if (!plan) return plan;
    if (!to.items()[specimen.item].is_unique) return failure(CarryError::not_unique);
    if (specimen.weight != Specimen::catalog_weight) {
        if (!is_weight_of_one(specimen.weight)) return failure(CarryError::bad_rules);
        plan->goods.each = plan->weight = specimen.weight;
    }
    plan->goods.state = specimen.state;
    return plan;
}

Result<TransferPlan, CarryError> TransferPlan::of(const StackTree& to, const StackTree& from,
                                                  const Lot& lot) {
    if (&to.items() != &from.items()) return failure(CarryError::bad_partner);
    const NodeId source = only_stack(from, lot);
    if (const auto* item = std::get_if<ItemId>(&lot.what); item != nullptr && !source) {
        auto plan = of(to, *item, lot.count, lot.into);
        if (!plan) return plan;
        plan->goods.count = std::min(lot.count, from.count(*item));
        if (plan->goods.count == 0) return failure(CarryError::not_carried);
        if (&to == &from || is_individual(to.items()[*item])) return failure(CarryError::needs_stack);
        return plan;
    }
    if (!source) return failure(CarryError::not_carried);
    const Extent extent = extent_of(from, source);
    TransferPlan plan{from[source], from.weight_of_one(source), extent.stacks, source};
    plan.goods.count = std::min(lot.count, plan.goods.count);
    if (&to == &from) plan.own_pocket = from[source].parent;
    return with_target(plan, to, lot.into, extent.depth);
}

bool TransferPlan::tops_up(const StackTree& to, NodeId stack) const {
    if (own_pocket && stack == source) return false;
    const bool is_meant = onto ? stack == onto : to[stack].parent == pocket && !is_split(to);
    return is_meant && to[stack].count < stack_size(to.item_of(stack));
}

bool TransferPlan::keeps_its_stack(const StackTree& to, Count moved) const {
    return own_pocket && moved == to[source].count && !first_to_top_up(to);
}

Count TransferPlan::spare(const StackTree& to) const {
    const Count size = stack_size(to.items()[goods.item]);
    if (size == 1) return 0;
    Count total = 0;
    for (const auto [item, stack] : to.stacks_of(goods.item)) {
        if (tops_up(to, stack)) total += size - to[stack].count;
    }
    return total;
}

NodeId TransferPlan::first_to_top_up(const StackTree& to) const {
    if (stack_size(to.items()[goods.item]) == 1) return {};
    for (const auto [item, stack] : to.stacks_of(goods.item)) {
        if (tops_up(to, stack)) return stack;
    }
    return {};
}

void TransferPlan::carry_out(StackTree& to, StackTree* from, Count moved) const {
    if (moved == 0) return;
    if (keeps_its_stack(to, moved)) {
        to.relocate(source, pocket);
        return;
    }
    const Count size = stack_size(to.items()[goods.item]);
    Count left = moved;
    for (const auto [item, stack] : to.stacks_of(size > 1 ? goods.item : ItemId{})) {
        if (left == 0 || !tops_up(to, stack)) continue;
        const Count added = std::min(left, size - to[stack].count);
        to.add_count(stack, added);
        left -= added;
    }
    for (; left > 0; left -= std::min(left, size)) {
        const NodeId stack = to.open(pocket, {goods.item, std::min(left, size), goods.each, goods.state});
        if (stacks > 1) copy_contents(*from, source, to, stack);
    }
    if (source) {
        from->add_count(source, -moved);
    } else if (from != nullptr) {
        draw(*from, goods.item, moved);
    }
}

NodeId only_stack(const StackTree& tree, const Lot& lot) {
    if (const auto* stack = std::get_if<StackId>(&lot.what)) return tree.find(*stack);
    const auto stacks = tree.stacks_of(*std::get_if<ItemId>(&lot.what));
    return stacks.size() == 1 ? stacks.front().member : NodeId{};
}

void draw(StackTree& tree, ItemId item, Count count) {
    enum class Turn : std::uint8_t { partial, whole, worn };
    const auto turn_of = [&](NodeId stack) {
        const NodeId pocket = tree[stack].parent;
        if (pocket != the_bag && !tree.is_stack(pocket)) return Turn::worn;
        return tree[stack].count < stack_size(tree.items()[item]) ? Turn::partial : Turn::whole;
    };
    for (const Turn turn : {Turn::partial, Turn::whole, Turn::worn}) {
        // Backward, since a stack that is used up leaves the list.
        for (std::size_t at = tree.stacks_of(item).size(); at > 0 && count > 0; --at) {
            const NodeId stack = tree.stacks_of(item)[at - 1].member;
            if (turn_of(stack) != turn) continue;
            const Count drawn = std::min(count, tree[stack].count);
            tree.add_count(stack, -drawn);
            count -= drawn;
        }
    }
}

}  // namespace steelyard
