#pragma once

#include <optional>
#include <vector>

#include "carry/inventory/stack_tree.hpp"

namespace steelyard {

/// What an `Inventory` holds.
struct InventoryState {
    explicit InventoryState(StackTree stacks) : tree(std::move(stacks)), events(tree.memory()) {}

    /// The same carrier with other stacks, and no events.
    [[nodiscard]] InventoryState holding(StackTree stacks) const;

    [[nodiscard]] Weight base_capacity() const {
        return capacity.value_or(tree.frame()->rules.carry.capacity);
    }
    /// Each is as it would be, were the gear's bonus this one.
    [[nodiscard]] CarryRules rules_with(const Bonus& gear) const;
    [[nodiscard]] Count slots_of(NodeId pocket, const Bonus& gear) const;

    /// Ends every change: brings what is below up to date, and raises the event if the burden is another.
    void settle();
    /// The same, after a change of `modifiers`.
    void settle_modifiers();

    StackTree tree;
    /// If the game has set one.
    std::optional<Weight> capacity;
    /// In order of name.
    std::vector<Modifier> modifiers;
    std::pmr::vector<CarryEvent> events;

    Bonus modifiers_bonus;
    CarryRules rules;
    Burden burden = Burden::light;
};

[[nodiscard]] inline bool is_sound(const Modifier& modifier) {
    return !modifier.name.empty() && modifier.bonus.valid() && modifier.time_left > 0;
}

}  // namespace steelyard
