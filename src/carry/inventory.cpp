#include "steelyard/carry/inventory.hpp"

#include <algorithm>

namespace steelyard {
namespace {

std::string_view item_name(const Inventory::Stack& stack) {
    return stack.item.name;
}

}  // namespace

Result<Inventory, CarryError> Inventory::create(const CarryRules& rules) {
    if (!rules.valid()) return failure(CarryError::bad_rules);
    Inventory inventory;
    inventory.rules_ = rules;
    return inventory;
}

Result<Pickup, CarryError> Inventory::preview(const Item& item, Count count) const {
    const Stack* const held = find(item.name);
    if (item.name.empty() || item.weight < 0 || (held != nullptr && held->item.weight != item.weight)) {
        return failure(CarryError::bad_item);
    }
    if (count < 1) return failure(CarryError::bad_count);
    const Pickup pickup = pickup_by_weight(count, item.weight, room_left(load_, hard_limit(rules_)));
    if (held != nullptr && pickup.moved > INT64_MAX - held->count) return failure(CarryError::bad_count);
    return pickup;
}

Result<Pickup, CarryError> Inventory::take(const Item& item, Count count) {
    auto pickup = preview(item, count);
    if (pickup && pickup->moved > 0) change(item, pickup->moved);
    return pickup;
}

Result<void, CarryError> Inventory::put(std::string_view name, Count count) {
    if (count < 1) return failure(CarryError::bad_count);
    const Stack* const held = find(name);
    if (held == nullptr || held->count < count) return failure(CarryError::not_carried);
    change(held->item, -count);
    return {};
}

void Inventory::set_capacity(Weight capacity) {
    const Burden before = burden();
    rules_.capacity = std::max<Weight>(0, capacity);
    note_change_from(before);
}

Count Inventory::count(std::string_view name) const {
    const Stack* const held = find(name);
    return held != nullptr ? held->count : 0;
}

const Inventory::Stack* Inventory::find(std::string_view name) const {
    const auto at = std::ranges::lower_bound(stacks_, name, {}, item_name);
    return at != stacks_.end() && at->item.name == name ? &*at : nullptr;
}

void Inventory::change(const Item& item, Count by) {
    const Burden before = burden();
    load_ += item.weight * by;
    auto at = std::ranges::lower_bound(stacks_, std::string_view(item.name), {}, item_name);
    if (at == stacks_.end() || at->item.name != item.name) at = stacks_.insert(at, {item, 0});
    at->count += by;
    if (at->count == 0) stacks_.erase(at);
    note_change_from(before);
}

void Inventory::note_change_from(Burden before) {
    if (burden() != before) events_.push_back({before, burden()});
}

}  // namespace steelyard
