#pragma once

#include <optional>
#include <vector>

#include "carry/inventory/stack_tree.hpp"

namespace steelyard {

/// What an `Inventory` holds.
struct InventoryState {
    /// It starts settled, with no events.
    explicit InventoryState(StackTree stacks, std::optional<Weight> set_capacity = {},
                            std::vector<Modifier> active = {});

    [[nodiscard]] Weight base_capacity() const {
        return capacity.value_or(tree.frame()->rules.carry.capacity);
    }
    /// Each returns what the value would be if the gear gave this bonus. The pocket is one of `stacks`, which
    /// may be a copy of the tree that has other containers.
    [[nodiscard]] CarryRules rules_with(const Bonus& gear) const;
    [[nodiscard]] Count slots_of(const StackTree& stacks, NodeId pocket, const Bonus& gear) const;

    /// Call this after every change. It keeps the bag's stacks within its slots, updates the cached members,
    /// and raises the events.
    void settle();
    /// Call this instead of `settle` after changing `modifiers`.
    void settle_modifiers();

    StackTree tree;
    /// The base capacity, if the game has set one.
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
