#include "carry/inventory/transfer_plan.hpp"

#include <algorithm>
#include <utility>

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

TransferPlan plan_of_new(const StackTree& to, ItemId item, Count count) {
    const Item& kind = to.items()[item];
    return {{item, count, kind.weight}, kind.weight, 1, kind.container ? 1U : 0U, kind.data};
}

Result<TransferPlan, CarryError> with_target(const TransferPlan& plan, const StackTree& to,
                                             const Destination& into) {
    if (plan.goods.count < 1) return failure(CarryError::bad_count);
    if (into.is_anywhere) return plan;
    return plan.aimed_at(to, to.find(into), into.position);
}

void copy_contents(const StackTree& from, NodeId container, StackTree& to, NodeId copy) {
    for (const auto [pocket, held] : from.stacks_in(container)) {
        copy_contents(from, held, to, to.open(copy, from[held], from.data_of(held), from[held].position));
    }
}

}  // namespace

Result<TransferPlan, CarryError> TransferPlan::aimed_at(const StackTree& to, NodeId target, Count at) const {
    if (!target) return failure(CarryError::no_pocket);
    TransferPlan plan = *this;
    plan.pocket = target;
    if (to.inside(target) == nullptr) {
        if (at != any_position) return failure(CarryError::no_pocket);
        plan.onto = target;
        plan.pocket = to[target].parent;
        const bool is_itself = own_pocket && target == source;
        if (is_itself || to[target].item != goods.item || to.catalog().stack_sizes[goods.item] == 1 ||
            !is_same_data(to.data_of(target), data)) {
            return failure(CarryError::no_merge);
        }
    } else if (at != any_position) {
        if (at < 0 || at >= Count{Inventory::most_stacks}) return failure(CarryError::bad_position);
        plan.only_opens = true;
        const NodeId there = to.stack_at(target, at);
        if (!there) {
            plan.position = at;
        } else if (!own_pocket || there != source) {
            plan.onto = there;
        } else if (plan.is_split(to)) {
            return failure(CarryError::no_merge);
        }
    }
    if (own_pocket && to.is_within(plan.pocket, source)) return failure(CarryError::inside_itself);
    if (to.depth_in(plan.pocket) + depth > Inventory::deepest) return failure(CarryError::too_deep);
    return plan;
}

Result<TransferPlan, CarryError> TransferPlan::of(const StackTree& to, ItemId item, Count count,
                                                  const Destination& into) {
    if (!to.items().contains(item)) return failure(CarryError::bad_item);
    return with_target(plan_of_new(to, item, count), to, into);
}

Result<TransferPlan, CarryError> TransferPlan::of(const StackTree& to, const Specimen& specimen,
                                                  const Destination& into, ItemData& data) {
    if (!to.items().contains(specimen.item)) return failure(CarryError::bad_item);
    TransferPlan plan = plan_of_new(to, specimen.item, specimen.count);
    const bool has_weight = specimen.weight != Specimen::catalog_weight;
    if ((has_weight || specimen.state != 0) && !to.items()[specimen.item].is_unique) {
        return failure(CarryError::not_unique);
    }
    if (has_weight) {
        if (!is_weight_of_one(specimen.weight)) return failure(CarryError::bad_rules);
        plan.goods.each = plan.weight = specimen.weight;
    }
    plan.goods.state = specimen.state;
    if (!add_data(data, plan.data) || !add_data(data, specimen.data)) return failure(CarryError::bad_data);
    plan.data = data;
    return with_target(plan, to, into);
}

Result<TransferPlan, CarryError> TransferPlan::of(const StackTree& to, const StackTree& from,
                                                  const Lot& lot) {
    if (&to.items() != &from.items()) return failure(CarryError::bad_partner);
    const NodeId source = only_stack(from, lot);
    if (const auto* item = std::get_if<ItemId>(&lot.what); item != nullptr && !source) {
        if (!to.items().contains(*item)) return failure(CarryError::bad_item);
        TransferPlan drawn = plan_of_new(to, *item, lot.count);
        if (const auto held = from.stacks_of(*item); !held.empty()) {
            drawn.data = from.data_of(held.front().member);
        }
        auto plan = with_target(drawn, to, lot.into);
        if (!plan) return plan;
        plan->goods.count = std::min(lot.count, from.count(*item));
        if (plan->goods.count == 0) return failure(CarryError::not_carried);
        if (&to == &from || !from.are_all_alike(*item)) return failure(CarryError::needs_stack);
        return plan;
    }
    if (!source) return failure(CarryError::not_carried);
    const Extent extent = extent_of(from, source);
    TransferPlan plan{from[source], from.weight_of_one(source), extent.stacks,
                      extent.depth, from.data_of(source),       source};
    plan.goods.count = std::min(lot.count, plan.goods.count);
    if (&to == &from) plan.own_pocket = from[source].parent;
    return with_target(plan, to, lot.into);
}

Groups::Group TransferPlan::candidates(const StackTree& to) const {
    if (onto) return to.alone(onto);
    const bool has_none = only_opens || to.catalog().stack_sizes[goods.item] == 1 || is_split(to);
    return has_none ? Groups::Group{} : to.stacks_of(goods.item);
}

bool TransferPlan::tops_up(const StackTree& to, NodeId stack) const {
    if (own_pocket && stack == source) return false;
    return to[stack].parent == pocket && to.has_room_for(stack, goods.item, data);
}

bool TransferPlan::keeps_its_stack(const StackTree& to, Count moved) const {
    return own_pocket && moved == to[source].count && !first_to_top_up(to);
}

Count TransferPlan::spare(const StackTree& to) const {
    const Count size = to.catalog().stack_sizes[goods.item];
    Count total = 0;
    for (const auto [key, stack] : candidates(to)) {
        if (tops_up(to, stack)) total += size - to[stack].count;
    }
    return total;
}

NodeId TransferPlan::first_to_top_up(const StackTree& to) const {
    for (const auto [key, stack] : candidates(to)) {
        if (tops_up(to, stack)) return stack;
    }
    return {};
}

void TransferPlan::carry_out(StackTree& to, StackTree* from, Count moved) const {
    if (moved == 0) return;
    if (keeps_its_stack(to, moved)) {
        if (pocket != own_pocket || position != any_position) to.relocate(source, pocket, position);
        return;
    }
    const Count size = to.catalog().stack_sizes[goods.item];
    Count left = moved;
    for (const auto [key, stack] : candidates(to)) {
        if (left == 0 || !tops_up(to, stack)) continue;
        const Count added = std::min(left, size - to[stack].count);
        to.add_count(stack, added);
        left -= added;
    }
    if (pocket == own_pocket && !is_split(to)) {
        // What is left of a whole stack stays where it is.
        moved -= std::exchange(left, 0);
    }
    for (; left > 0; left -= std::min(left, size)) {
        const NodeId stack =
            to.open(pocket, {goods.item, std::min(left, size), goods.each, goods.state}, data, position);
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
        if (tree.is_equipment(tree[stack].parent)) return Turn::worn;
        return tree[stack].count < tree.catalog().stack_sizes[item] ? Turn::partial : Turn::whole;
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
