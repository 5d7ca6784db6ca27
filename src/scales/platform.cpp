#include "scales/platform.hpp"

#include <algorithm>
#include <utility>

#include "scales/hidden_text.hpp"
#include "scales/state_hash.hpp"

namespace steelyard {

ScaleLoad load_of(const Portions& portions) {
    ScaleLoad load;
    for (const Portion& portion : portions) (portion.is_on_right ? load.right : load.left) += portion.weight;
    return load;
}

ScaleReading reading_of(const ScaleSetup& scale, const Portions& portions) {
    const ScaleLoad load = load_of(portions);
    ScaleReading reading{load, zone_of(scale.rule, load), level_of(scale.rule, load),
                         tilt_of(scale.rule, load, scale.full_tilt), scale.rule.text(load)};
    bool hides_any = false;
    for (const auto& [entity, weight, is_on_right, is_hidden] : portions) {
        reading.shares.push_back({entity, is_on_right ? -weight : weight});
        if (is_hidden) reading.shares.back().weight.reset();
        hides_any = hides_any || is_hidden;
        reading.state_hash += state_hash_of(weight, is_on_right);
    }
    if (hides_any) reading.text = hidden_text(scale.rule, reading.load);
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
