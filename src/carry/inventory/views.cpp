#include <algorithm>
#include <utility>

#include "carry/apportion.hpp"
#include "carry/inventory/state.hpp"
#include "carry/weight_limit.hpp"

namespace steelyard {
namespace {

Stack view_of(const StackTree& tree, NodeId stack) {
    const StackTree::Node& node = tree[stack];
    return {.id = tree.handle_of(stack),
            .item = node.item,
            .count = node.count,
            .in = tree.pocket_of(node.parent),
            .depth = tree.depth_in(node.parent),
            .each = node.each,
            .contents = node.contents,
            .weight = node.count * tree.weight_of_one(stack),
            .state = node.state,
            .position = node.position};
}

void list_all_in(const StackTree& tree, NodeId pocket, std::vector<Stack>& list) {
    for (const auto [key, stack] : tree.stacks_in(pocket)) {
        list.push_back(view_of(tree, stack));
        list_all_in(tree, stack, list);
    }
}

}  // namespace

// clang-format off
Weight Inventory::load() const { return state_->tree.load(); }
const CarryRules& Inventory::rules() const { return state_->rules; }
Burden Inventory::burden() const { return state_->burden; }
Fraction Inventory::speed() const { return speed_of(load(), rules()); }
const Catalog& Inventory::catalog() const { return state_->tree.frame()->catalog; }
Count Inventory::count(ItemId item) const { return state_->tree.count(item); }
std::span<const Modifier> Inventory::modifiers() const { return state_->modifiers; }
std::span<const CarryEvent> Inventory::events() const { return state_->events; }
// clang-format on

Count Inventory::slots(Pocket pocket) const {
    const StackTree& tree = state_->tree;
    const NodeId node = tree.find(pocket);
    return node && tree.inside(node) != nullptr ? state_->slots_of(tree, node, tree.gear_bonus()) : 0;
}

Count Inventory::slots_used(Pocket pocket) const {
    return std::ssize(state_->tree.stacks_in(state_->tree.find(pocket)));
}

Count Inventory::free_hands() const {
    return room_left(state_->tree.hands_used(), state_->tree.frame()->hands);
}

SlotId Inventory::find_slot(std::string_view name) const {
    const std::vector<EquipmentSlot>& slots = state_->tree.frame()->rules.equipment;
    const auto found = std::ranges::find(slots, name, &EquipmentSlot::name);
    return found != slots.end() ? SlotId{static_cast<std::size_t>(found - slots.begin())} : SlotId{};
}

StackId Inventory::find(ItemId item) const {
    const auto stacks = state_->tree.stacks_of(item);
    return stacks.empty() ? StackId{} : state_->tree.handle_of(stacks.front().member);
}

std::optional<Stack> Inventory::stack(StackId id) const {
    const NodeId node = state_->tree.find(id);
    return node ? std::optional(view_of(state_->tree, node)) : std::nullopt;
}

std::vector<Stack> Inventory::stacks() const {
    const StackTree& tree = state_->tree;
    std::vector<Stack> list;
    for (const NodeId pocket : tree.frame()->pockets.ids()) {
        if (pocket != the_bag) list_all_in(tree, pocket, list);
    }
    list_all_in(tree, the_bag, list);
    return list;
}

std::vector<Stack> Inventory::stacks(Pocket pocket) const {
    const StackTree& tree = state_->tree;
    std::vector<Stack> list;
    for (const auto [key, stack] : tree.stacks_in(tree.find(pocket))) list.push_back(view_of(tree, stack));
    return list;
}

std::span<const Datum> Inventory::data(StackId stack) const {
    return state_->tree.data_of(state_->tree.find(stack));
}

const Datum::Value* Inventory::data(StackId stack, std::string_view name) const {
    for (const Datum& datum : data(stack)) {
        if (datum.name == name) return &datum.value;
    }
    return nullptr;
}

std::vector<CapacityPart> Inventory::capacity_parts() const {
    const StackTree& tree = state_->tree;
    std::vector<CapacityPart> parts;
    for (const NodeId pocket : tree.frame()->pockets.ids()) {
        for (const auto [key, stack] : tree.stacks_in(pocket == the_bag ? NodeId{} : pocket)) {
            const Item& item = tree.item_of(stack);
            const Bonus bonus = tree.bonus_in(pocket, item);
            if (bonus != Bonus{}) parts.push_back({CapacityPart::Source::gear, item.name, bonus});
        }
    }
    for (const Modifier& modifier : state_->modifiers) {
        parts.push_back({CapacityPart::Source::modifier, modifier.name, modifier.bonus});
    }
    return apportioned(state_->base_capacity(), std::move(parts));
}

}  // namespace steelyard
