#include "scales/scale_set_state.hpp"

#include <algorithm>
#include <utility>

namespace steelyard {

ScaleSet::State::State(std::shared_ptr<const Circuit> compiled)
    : circuit(std::move(compiled)),
      platforms(circuit->scales.size()),
      signals(circuit->signals.size()),
      inputs(circuit->signals.size()) {
    for (const ScaleId id : platforms.ids()) platforms[id].still_for = circuit->scales[id].settle_time;
    evaluate();
    events.clear();
}

void ScaleSet::State::advance(Millis time) {
    const bool has_changed = scene.take_change();
    if (has_changed) reseat();
    for (const ScaleId id : platforms.ids()) {
        if (has_changed) load(id);
        Platform& platform = platforms[id];
        const bool is_in_motion = std::ranges::any_of(
            platform.live, [&](const Portion& portion) { return scene.find(portion.entity)->is_moving; });
        const ScaleLoad before = load_of(platform.settled);
        // The things that set a latch may still be on their way off, and must not set it again after a reset.
        if (is_resetting && circuit->scales[id].rule.latch) {
            platform = {.live = platform.live, .wants_step_off = platform.wants_step_off, .on = platform.on};
        }
        platform.wait(circuit->scales[id], std::max<Millis>(0, time), is_in_motion);
        if (const ScaleLoad now = load_of(platform.settled); now != before) {
            events.emplace_back(ScaleRead{id, now});
        }
    }
    evaluate();
}

void ScaleSet::State::reseat() {
    const Seating before = std::exchange(seating, Seating::of(scene, *circuit, seating.seats));
    for (const PanEntry& entry : seating.entries) {
        const PanEntry* const earlier = before.find(entry.entity);
        const bool is_known = earlier != nullptr && earlier->is_refused && earlier->pan == entry.pan;
        if (entry.is_refused && !is_known) events.emplace_back(ThingRefused{entry.pan, entry.entity});
    }
}

void ScaleSet::State::load(ScaleId id) {
    using Avatar = ScaleSetup::Avatar;
    const Circuit::Gauge& scale = circuit->scales[id];
    Portions portions;
    bool wants_step_off = false;
    for (const PanEntry& entry : seating.entries) {
        if ((entry.pan != scale.left && entry.pan != scale.right) || entry.is_refused) continue;
        const Weighable& thing = scene.find(entry.entity)->description;
        wants_step_off = wants_step_off || (thing.is_avatar && scale.avatar == Avatar::steps_off);
        const bool counts = thing.is_avatar
                                ? scale.avatar == Avatar::body || scale.avatar == Avatar::body_and_load
                                : (thing.kinds & scale.counts) != 0;
        if (!counts) continue;
        const Weight weight =
            entry.weight + (thing.is_avatar && scale.avatar == Avatar::body ? 0 : entry.load);
        portions.push_back(
            {entry.entity, weight, entry.pan == scale.right, thing.is_hidden || scale.hides_weights});
    }
    platforms[id].take_on(std::move(portions));
    if (std::exchange(platforms[id].wants_step_off, wants_step_off) != wants_step_off) {
        events.emplace_back(StepOffChanged{id, wants_step_off});
    }
}

std::int64_t ScaleSet::State::value_of(const Expression& expression) const {
    return expression.evaluate([this](Term term) -> std::int64_t {
        if (term.kind == Circuit::signal_value) return signals[SignalId{term.first}];
        const ScaleId id{term.first};
        if (term.kind == Circuit::scale_on) return platforms[id].on ? 1 : 0;
        const ScaleLoad load = load_of(platforms[id].settled);
        return term.kind == Circuit::scale_reading ? load.reading()
                                                   : level_of(circuit->scales[id].rule, load).whole_percent();
    });
}

void ScaleSet::State::evaluate() {
    for (const Term node : circuit->order) {
        if (node.kind == Circuit::scale_on) {
            const ScaleId id{node.first};
            const Circuit::Gauge& scale = circuit->scales[id];
            Platform& platform = platforms[id];
            const bool on = scale.rule.output(load_of(platform.settled), platform.on && !is_resetting,
                                              value_of(scale.enabled) != 0);
            if (std::exchange(platform.on, on) != on) events.emplace_back(ScaleChanged{id, on});
        } else {
            const SignalId id{node.first};
            const std::optional<Expression>& expression = circuit->signals[id].value;
            const std::int64_t value = expression ? value_of(*expression) : inputs[id];
            if (std::exchange(signals[id], value) != value) events.emplace_back(SignalChanged{id, value});
        }
    }
    is_resetting = false;
}

}  // namespace steelyard
