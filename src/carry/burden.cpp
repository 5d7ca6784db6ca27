#include "steelyard/carry/burden.hpp"

#include <cassert>

#include "base/wide.hpp"
#include "carry/weight_limit.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard {
namespace {

/// The hard limit minus the capacity. It can take more than 64 bits.
Wide overload_range(const CarryRules& rules) {
    assert(rules.valid());
    return divide(Wide::product(rules.capacity, rules.hard_limit_percent - 100), Wide::of(100)).quotient;
}

}  // namespace

Weight hard_limit(const CarryRules& rules) {
    return saturating::add(rules.capacity, overload_range(rules).clamped());
}

Burden burden_of(Weight load, const CarryRules& rules) {
    if (load <= rules.capacity) return Burden::light;
    return load >= hard_limit(rules) ? Burden::full : Burden::burdened;
}

std::int64_t overload_penalty(Weight load, const CarryRules& rules, std::int64_t at_limit,
                              Rounding rounding) {
    const Burden burden = burden_of(load, rules);
    if (burden == Burden::light) return 0;
    if (burden == Burden::full) return at_limit;
    const auto [quotient, remainder] =
        divide(Wide::product(at_limit, load - rules.capacity), overload_range(rules));
    return quotient.clamped() + (rounding == Rounding::up && remainder != Wide{} ? 1 : 0);
}

Fraction speed_of(Weight load, const CarryRules& rules) {
    const std::int64_t loss_at_limit = Fraction::from_percent(100 - rules.min_speed_percent).parts;
    return {Fraction::parts_in_one - overload_penalty(load, rules, loss_at_limit, Rounding::up)};
}

}  // namespace steelyard
