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

/// The state as `scales/settling.hpp` wants it.
struct ScaleSet::State::Settling {
    State& state;

    [[nodiscard]] const ScaleRule& rule(ScaleId id) const { return state.circuit->scales[id].rule; }
    [[nodiscard]] ScaleLoad load(ScaleId id) const { return load_of(state.platforms[id].settled); }
    [[nodiscard]] bool is_on(ScaleId id) const { return state.platforms[id].on; }
    [[nodiscard]] bool is_enabled(ScaleId id) const {
        return evaluate(state.circuit->scales[id].enabled) != 0;
    }
    [[nodiscard]] bool is_resetting() const { return state.is_resetting; }
    [[nodiscard]] static std::optional<bool> verdict_of_weigh_in(ScaleId /*id*/) { return std::nullopt; }
    [[nodiscard]] std::int64_t value(SignalId id) const { return state.signals[id]; }
    [[nodiscard]] std::int64_t evaluate(SignalId id) const {
        const std::optional<Expression>& expression = state.circuit->signals[id].value;
        return expression ? evaluate(*expression) : state.inputs[id];
    }
    [[nodiscard]] std::int64_t evaluate(const Expression& expression) const {
        return expression.evaluate([this](Term term) { return value_in_circuit(*this, term); });
    }
    void set(ScaleId id, bool on) const {
        state.events.emplace_back(ScaleChanged{id, state.platforms[id].on = on});
    }
    void set(SignalId id, std::int64_t value) const {
        state.events.emplace_back(SignalChanged{id, state.signals[id] = value});
    }
};

void ScaleSet::State::evaluate() {
    for (const auto [kind, index] : circuit->order) {
        kind == Gate::Kind::scale ? update_gate(Settling{*this}, ScaleId{index})
                                  : update_gate(Settling{*this}, SignalId{index});
    }
    is_resetting = false;
}

}  // namespace steelyard
