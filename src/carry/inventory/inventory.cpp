#include "steelyard/carry/inventory.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "carry/inventory/transfer_plan.hpp"
#include "carry/slots.hpp"

namespace steelyard {
namespace {

Result<Frame, std::string> frame_for(const Catalog& catalog, InventoryRules rules) {
    if (!rules.carry.valid()) {
        return failure(
            "the capacity must be 0 or more, hard_limit_percent 100 or more, and min_speed_percent 1 to 100");
    }
    if (rules.slots < 0) return failure("the number of slots cannot be negative");
    Frame frame{catalog, std::move(rules), {}};
    frame.pockets.add({.slots = frame.rules.slots});
    std::set<std::string_view> named;
    for (const EquipmentSlot& slot : frame.rules.equipment) {
        const Container inside{.slots = slot.size, .accepts = slot.accepts};
        std::optional<std::string> flaw = CatalogData::of(catalog).validate(inside);
        if (slot.size < 1 || slot.size > largest_equipment_slot) flaw = "must have a size from 1 to 1000";
        if (slot.name.empty() || !named.insert(slot.name).second) flaw = "needs a name of its own";
        if (flaw) return failure("the equipment slot '" + slot.name + "' " + *flaw);
        frame.pockets.add(inside);
        if (slot.is_hand) frame.hands += slot.size;
    }
    return frame;
}

/// `from` is null for new things.
Result<Placed, CarryError> previewed(const InventoryState& state, const InventoryState* from,
                                     const Result<TransferPlan, CarryError>& plan) {
    if (!plan) return failure(plan.error());
    if (plan->pocket) return fit(state, state.tree, *plan);
    // What fits in each pocket depends on what went into those before it.
    StackTree to = state.tree;
    if (from == nullptr || from == &state) return stow(state, to, from != nullptr ? &to : nullptr, *plan);
    StackTree other = from->tree;
    return stow(state, to, &other, *plan);
}

Result<Placed, CarryError> taken(InventoryState& state, InventoryState* from,
                                 const Result<TransferPlan, CarryError>& plan) {
    if (!plan) return failure(plan.error());
    StackTree* const source = from != nullptr ? &from->tree : nullptr;
    const Placed placed =
        plan->pocket ? fit(state, state.tree, *plan) : stow(state, state.tree, source, *plan);
    if (plan->pocket) plan->carry_out(state.tree, source, placed.moved);
    state.settle();
    if (from != nullptr) from->settle();
    return placed;
}

Result<NodeId, CarryError> unique_stack(const StackTree& tree, StackId id) {
    const NodeId stack = tree.find(id);
    if (!stack) return failure(CarryError::not_carried);
    if (!tree.item_of(stack).is_unique) return failure(CarryError::not_unique);
    return stack;
}

}  // namespace

Result<Inventory, std::string> Inventory::create(const Catalog& catalog, InventoryRules rules,
                                                 std::pmr::memory_resource* memory) {
    auto frame = frame_for(catalog, std::move(rules));
    if (!frame) return failure(frame.error());
    StackTree tree(std::make_shared<const Frame>(std::move(*frame)), memory);
    return Inventory(std::make_unique<InventoryState>(std::move(tree)));
}

Inventory::Inventory(std::unique_ptr<InventoryState> state) : state_(std::move(state)) {}

Inventory::Inventory(const Inventory& other)
    : state_(std::make_unique<InventoryState>(other.state_->tree, other.state_->capacity,
                                              other.state_->modifiers)) {}

Inventory& Inventory::operator=(const Inventory& other) {
    if (this != &other) *this = Inventory(other);
    return *this;
}

Inventory::Inventory(Inventory&& other) noexcept = default;
Inventory& Inventory::operator=(Inventory&& other) noexcept = default;
Inventory::~Inventory() = default;

Result<Placed, CarryError> Inventory::take(ItemId item, Count count, Destination into) {
    return taken(*state_, nullptr, TransferPlan::of(state_->tree, item, count, into));
}

Result<Placed, CarryError> Inventory::take(const Specimen& specimen, Destination into) {
    ItemData own;
    return taken(*state_, nullptr, TransferPlan::of(state_->tree, specimen, into, own));
}

Result<Placed, CarryError> Inventory::take(Inventory& from, const Lot& lot) {
    return taken(*state_, from.state_.get(), TransferPlan::of(state_->tree, from.state_->tree, lot));
}

Result<Placed, CarryError> Inventory::preview(ItemId item, Count count, Destination into) const {
    return previewed(*state_, nullptr, TransferPlan::of(state_->tree, item, count, into));
}

Result<Placed, CarryError> Inventory::preview(const Specimen& specimen, Destination into) const {
    ItemData own;
    return previewed(*state_, nullptr, TransferPlan::of(state_->tree, specimen, into, own));
}

Result<Placed, CarryError> Inventory::preview(const Inventory& from, const Lot& lot) const {
    return previewed(*state_, from.state_.get(), TransferPlan::of(state_->tree, from.state_->tree, lot));
}

Result<Placed, CarryError> Inventory::move(StackId stack, Count count, Destination into) {
    return take(*this, {stack, count, into});
}

Result<Placed, CarryError> Inventory::split(StackId stack, Count count) {
    const Stack whole = this->stack(stack).value_or(Stack{});
    if (whole.id && count >= whole.count) return failure(CarryError::bad_count);
    return move(stack, count, whole.in);
}

Result<Placed, CarryError> Inventory::merge(StackId stack, StackId onto) {
    const NodeId target = state_->tree.find(onto);
    if (target && state_->tree.inside(target) != nullptr) return failure(CarryError::no_merge);
    return move(stack, no_limit, onto);
}

Result<void, CarryError> Inventory::sort(SortOrder order, Pocket pocket) {
    StackTree& tree = state_->tree;
    const NodeId node = tree.find(pocket);
    if (!node || tree.inside(node) == nullptr) return failure(CarryError::no_pocket);
    tree.sort(node, order);
    state_->settle();
    return {};
}

Result<void, CarryError> Inventory::put(ItemId item, Count count) {
    StackTree& tree = state_->tree;
    if (count < 1) return failure(CarryError::bad_count);
    if (!tree.items().contains(item)) return failure(CarryError::bad_item);
    if (const NodeId stack = only_stack(tree, item)) return put(tree.handle_of(stack), count);
    if (!is_enough(tree.count(item), count)) return failure(CarryError::not_carried);
    if (!tree.are_all_alike(item)) return failure(CarryError::needs_stack);
    draw(tree, item, std::min(count, tree.count(item)));
    state_->settle();
    return {};
}

Result<void, CarryError> Inventory::put(StackId stack, Count count) {
    StackTree& tree = state_->tree;
    if (count < 1) return failure(CarryError::bad_count);
    const NodeId node = tree.find(stack);
    if (!node || !is_enough(tree[node].count, count)) return failure(CarryError::not_carried);
    if (!tree.stacks_in(node).empty()) return failure(CarryError::not_empty);
    tree.add_count(node, -std::min(count, tree[node].count));
    state_->settle();
    return {};
}

Result<void, CarryError> Inventory::set_weight(StackId stack, Weight weight) {
    if (!is_weight_of_one(weight)) return failure(CarryError::bad_rules);
    return unique_stack(state_->tree, stack).map([&](NodeId node) {
        state_->tree.set_weight(node, weight);
        state_->settle();
    });
}

Result<void, CarryError> Inventory::set_state(StackId stack, std::int64_t state) {
    return unique_stack(state_->tree, stack).map([&](NodeId node) {
        state_->tree.set_state(node, state);
        state_->settle();
    });
}

Result<void, CarryError> Inventory::set_data(StackId stack, const Datum& datum) {
    const NodeId node = state_->tree.find(stack);
    if (!node) return failure(CarryError::not_carried);
    const DataView before = state_->tree.data_of(node);
    ItemData changed(before.begin(), before.end());
    if (!add_data(changed, {&datum, 1})) return failure(CarryError::bad_data);
    state_->tree.set_data(node, changed);
    state_->settle();
    return {};
}

Result<void, CarryError> Inventory::remove_data(StackId stack, std::string_view name) {
    const NodeId node = state_->tree.find(stack);
    if (!node) return failure(CarryError::not_carried);
    ItemData kept;
    for (const Datum& datum : state_->tree.data_of(node)) {
        if (datum.name != name) kept.emplace_back() = datum;
    }
    state_->tree.set_data(node, kept);
    state_->settle();
    return {};
}

void Inventory::set_capacity(Weight capacity) {
    state_->capacity = std::max<Weight>(0, capacity);
    state_->settle();
}

Result<void, CarryError> Inventory::set_modifier(Modifier modifier) {
    if (!is_sound(modifier)) return failure(CarryError::bad_rules);
    std::vector<Modifier>& all = state_->modifiers;
    const auto at = std::ranges::lower_bound(all, modifier.name, {}, &Modifier::name);
    if (at != all.end() && at->name == modifier.name) {
        *at = std::move(modifier);
    } else {
        all.insert(at, std::move(modifier));
    }
    state_->settle_modifiers();
    return {};
}

void Inventory::remove_modifier(std::string_view name) {
    std::vector<Modifier>& all = state_->modifiers;
    if (const auto at = std::ranges::find(all, name, &Modifier::name); at != all.end()) all.erase(at);
    state_->settle_modifiers();
}

void Inventory::advance(Millis time) {
    for (Modifier& modifier : state_->modifiers) {
        if (modifier.time_left != no_limit) modifier.time_left -= std::max<Millis>(0, time);
        if (modifier.time_left <= 0) state_->events.emplace_back(ModifierEnded{modifier.name});
    }
    const auto has_ended = [](const Modifier& modifier) { return modifier.time_left <= 0; };
    if (std::erase_if(state_->modifiers, has_ended) > 0) state_->settle_modifiers();
}

void Inventory::clear_events() {
    state_->events.clear();
}

}  // namespace steelyard
