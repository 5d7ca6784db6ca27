#include "steelyard/carry/bonus.hpp"

#include <algorithm>

#include "base/wide.hpp"
#include "carry/apportion.hpp"

namespace steelyard {

CarryRules with_bonus(CarryRules rules, const Bonus& bonus) {
    if (rules.capacity == no_limit) return rules;
    const Weight flat = std::max<Weight>(0, saturating::add(rules.capacity, bonus.capacity));
    const std::int64_t percent = std::max<std::int64_t>(0, saturating::add(100, bonus.capacity_percent));
    rules.capacity = divide(Wide::product(flat, percent), Wide::of(100)).quotient.clamped();
    return rules;
}

std::vector<CapacityPart> apportioned(Weight base, std::vector<CapacityPart> others) {
    // Each part is credited with the change that it makes, so rounding and the floor at 0 lose nothing.
    Bonus so_far;
    const auto credit = [&](CapacityPart& part, const Bonus& share) {
        const Weight before = with_bonus({base}, so_far).capacity;
        so_far = so_far.plus(share);
        part.amount = saturating::add(part.amount, with_bonus({base}, so_far).capacity - before);
    };
    for (CapacityPart& part : others) credit(part, {.capacity = part.bonus.capacity});
    for (CapacityPart& part : others) credit(part, {.capacity_percent = part.bonus.capacity_percent});
    others.insert(others.begin(), {.amount = base});
    return others;
}

}  // namespace steelyard
