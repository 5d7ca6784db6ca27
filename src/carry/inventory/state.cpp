#include "carry/inventory/state.hpp"

#include <utility>

#include "carry/slots.hpp"

namespace steelyard {

InventoryState::InventoryState(StackTree stacks, std::optional<Weight> set_capacity,
                               std::vector<Modifier> active)
    : tree(std::move(stacks)), capacity(set_capacity), modifiers(std::move(active)), events(tree.memory()) {
    settle_modifiers();
    events.clear();
}

CarryRules InventoryState::rules_with(const Bonus& gear) const {
    CarryRules base = tree.frame()->rules.carry;
    base.capacity = base_capacity();
    return with_bonus(base, gear.plus(modifiers_bonus));
}

Count InventoryState::slots_of(const StackTree& stacks, NodeId pocket, const Bonus& gear) const {
    const Count slots = stacks.inside(pocket)->slots;
    return pocket == the_bag ? slots_with_bonus(slots, gear.plus(modifiers_bonus)) : slots;
}

void InventoryState::settle() {
    if (tree.frame()->rules.slots != no_limit) {
        tree.pull_in(the_bag, slots_of(tree, the_bag, tree.gear_bonus()));
    }
    if (tree.frame()->rules.reports_contents) tree.report(events);
    rules = rules_with(tree.gear_bonus());
    const Burden now = burden_of(tree.load(), rules);
    if (now != burden) events.emplace_back(BurdenChanged{{}, std::exchange(burden, now), now});
}

void InventoryState::settle_modifiers() {
    modifiers_bonus = {};
    for (const Modifier& modifier : modifiers) modifiers_bonus = modifiers_bonus.plus(modifier.bonus);
    settle();
}

}  // namespace steelyard
