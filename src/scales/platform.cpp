#include "scales/platform.hpp"

#include <algorithm>
#include <utility>

#include "base/wide.hpp"
#include "scales/hidden_text.hpp"
#include "scales/state_hash.hpp"

namespace steelyard {
namespace {

/// part / whole, at most 1. Both are 0 or more.
Fraction share_of(Weight part, Weight whole) {
    if (part >= whole) return {Fraction::parts_in_one};
    return {divide(Wide::product(part, Fraction::parts_in_one), Wide::of(whole)).quotient.clamped()};
}

ScaleReading::Zone zone_of(const ScaleRule& rule, ScaleLoad load) {
    using Zone = ScaleReading::Zone;
    if (rule.output(load, false)) return Zone::met;
    if (rule.band.contains(load.reading())) return Zone::under;
    const bool is_near = level_of(rule, load) >= Fraction::from_percent(75);
    if (load.reading() < rule.band.low) return is_near ? Zone::near : Zone::under;
    return is_near && rule.kind == ScaleRule::Kind::balance ? Zone::near : Zone::over;
}

Fraction tilt_of(const ScaleSetup& scale, ScaleLoad load) {
    const Weight target = target_of(scale.rule);
    const Weight imbalance = load.reading() - target;
    const Fraction size =
        share_of(std::max(imbalance, -imbalance), scale.full_tilt.value_or(target > 0 ? target : 10));
    return {imbalance < 0 ? -size.parts : size.parts};
}

}  // namespace

ScaleLoad load_of(const Portions& portions) {
    ScaleLoad load;
    for (const Portion& portion : portions) (portion.is_on_right ? load.right : load.left) += portion.weight;
    return load;
}

Weight target_of(const ScaleRule& rule) {
    return rule.band.high == Band::no_top ? rule.band.low : (rule.band.low + rule.band.high) / 2;
}

Fraction level_of(const ScaleRule& rule, ScaleLoad load) {
    if (rule.kind != ScaleRule::Kind::balance) return share_of(load.left, target_of(rule));
    const auto [lighter, heavier] = std::minmax(load.left, load.right);
    return heavier > 0 ? share_of(lighter, heavier) : Fraction{};
}

ScaleReading reading_of(const ScaleSetup& scale, const Portions& portions) {
    const ScaleLoad load = load_of(portions);
    ScaleReading reading{load, zone_of(scale.rule, load), level_of(scale.rule, load), tilt_of(scale, load),
                         scale.rule.text(load)};
    bool hides_any = false;
    for (const auto& [entity, weight, is_on_right, is_hidden] : portions) {
        reading.shares.push_back({entity, is_on_right ? -weight : weight});
        if (is_hidden) reading.shares.back().weight.reset();
        hides_any = hides_any || is_hidden;
        reading.state_hash += state_hash_of(weight, is_on_right);
    }
    if (hides_any) reading.text = hidden_text(scale.rule);
    return reading;
}

void Platform::take_on(Portions now) {
    if (now != live) still_for = 0;
    live = std::move(now);
}

void Platform::wait(const ScaleSetup& scale, Millis time, bool is_in_motion) {
    if (wants_step_off) {
        still_for = restless_for = 0;
        return;
    }
    still_for = is_in_motion ? 0 : std::min(saturating::add(still_for, time), scale.settle_time);
    restless_for = saturating::add(restless_for, time);
    const bool is_out_of_patience = scale.longest_wait && restless_for >= *scale.longest_wait;
    if (still_for < scale.settle_time && !is_out_of_patience) return;
    restless_for = 0;
    settled = live;
}

}  // namespace steelyard
