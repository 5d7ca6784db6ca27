#include "scales/gauge.hpp"

#include <algorithm>

#include "base/wide.hpp"

namespace steelyard {
namespace {

/// part / whole, at most 1. Both are 0 or more.
Fraction share_of(Weight part, Weight whole) {
    if (part >= whole) return {Fraction::parts_in_one};
    return {divide(Wide::product(part, Fraction::parts_in_one), Wide::of(whole)).quotient.clamped()};
}

}  // namespace

Weight target_of(const ScaleRule& rule) {
    return rule.band.high == no_limit ? rule.band.low : (rule.band.low + rule.band.high) / 2;
}

Fraction level_of(const ScaleRule& rule, ScaleLoad load) {
    if (rule.kind != ScaleRule::Kind::balance) return share_of(load.left, target_of(rule));
    const auto [lighter, heavier] = std::minmax(load.left, load.right);
    return heavier > 0 ? share_of(lighter, heavier) : Fraction{};
}

ScaleReading::Zone zone_of(const ScaleRule& rule, ScaleLoad load) {
    using Zone = ScaleReading::Zone;
    if (rule.output(load, false)) return Zone::met;
    if (rule.band.contains(load.reading())) return Zone::under;
    const bool is_near = level_of(rule, load) >= Fraction::from_percent(75);
    if (load.reading() < rule.band.low) return is_near ? Zone::near : Zone::under;
    return is_near && rule.kind == ScaleRule::Kind::balance ? Zone::near : Zone::over;
}

Fraction tilt_of(const ScaleRule& rule, ScaleLoad load, std::optional<Weight> full_tilt) {
    const Weight target = target_of(rule);
    const Weight imbalance = load.reading() - target;
    const Fraction size =
        share_of(std::max(imbalance, -imbalance), full_tilt.value_or(target > 0 ? target : 10));
    return {imbalance < 0 ? -size.parts : size.parts};
}

}  // namespace steelyard
