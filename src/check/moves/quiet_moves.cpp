#include "check/moves/quiet_moves.hpp"

namespace steelyard::search {

bool QuietMoves::accepts(const RuleAnalysis& rules) {
    using enum Mechanic;
    return rules.uses_only({logic, carrying, areas, map, spawning, throwing, pit_filling, bonuses, bag_slots,
                            reset, destroying, triggers, pulling, sliding});
}

QuietMoves::QuietMoves(const Model& model, bool shows_scales)
    : room_(model.room), shows_scales_(shows_scales), readers_(room_.pans.size()) {
    const Wiring& wiring = room_.wiring;
    for (const ThingId thing : room_.things.ids()) {
        weights_.add(wiring.of_thing[thing].empty() ? room_.things[thing].weight : is_read);
    }
    for (const ScaleId id : room_.scales.ids()) {
        const ScaleDefinition& scale = room_.scales[id];
        gauges_.add({scale.rule, scale.pan, scale.right_pan});
        if (!scale.progress) watched_.push_back(id);
    }
    std::vector<bool> is_observed(room_.pans.size());
    for (const PanId pan : room_.pans.ids()) {
        for (const GateId reader : wiring.of_pan[pan]) {
            const auto [kind, index] = wiring.gates[reader];
            const ScaleId scale{index};
            // A scale whose `after` reads a pan can change although its own load does not.
            const auto reads_a_pan = [&](const auto& after) {
                return after && !reads_of(room_, *after).pans.empty();
            };
            if (kind != Gate::Kind::scale || reads_a_pan(room_.scales[scale].after) ||
                (shows_scales && room_.scales[scale].progress)) {
                is_observed[pan.index()] = true;
            } else if (!room_.scales[scale].progress) {
                // A weigh-in's output follows its commits, not its load.
                readers_[pan].push_back(scale);
            }
        }
    }
    ends_.push_back({.is_observed = !wiring.of_load.empty()});
    for (const Place& place : room_.places) {
        ends_.push_back({place.pan, place.kind == Place::Kind::pit || place.door ||
                                        (place.pan && is_observed[place.pan.index()])});
    }
}

}  // namespace steelyard::search
