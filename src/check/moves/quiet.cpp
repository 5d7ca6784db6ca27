#include "check/moves/quiet.hpp"

namespace steelyard::search {
namespace {

/// Whether only its own load can change its output, when things move and no other gate does.
bool reads_just_its_load(const RoomData& room, const ScaleDefinition& scale) {
    return !scale.after || reads_of(room, *scale.after).pans.empty();
}

}  // namespace

Quiet::Quiet(const Model& model) : room_(model.room), readers_(room_.pans.size()) {
    const Wiring& wiring = room_.wiring;
    for (const ThingId thing : room_.things.ids()) {
        weights_.add(wiring.of_thing[thing].empty() ? room_.things[thing].weight : is_read);
    }
    for (const ScaleId id : room_.scales.ids()) {
        const ScaleDefinition& scale = room_.scales[id];
        gauges_.add({scale.rule, scale.pan, scale.right_pan});
        if (!scale.progress) watched_.push_back(id);
    }
    std::vector<bool> is_loud(room_.pans.size());
    for (const PanId pan : room_.pans.ids()) {
        for (const GateId reader : wiring.of_pan[pan]) {
            const auto [kind, index] = wiring.gates[reader];
            const ScaleId scale{index};
            if (kind != Gate::Kind::scale || !reads_just_its_load(room_, room_.scales[scale])) {
                is_loud[pan.index()] = true;
            } else if (!room_.scales[scale].progress) {
                // A weigh-in's output follows its commits, not its load.
                readers_[pan].push_back(scale);
            }
        }
    }
    ends_.push_back({.is_loud = !wiring.of_load.empty()});
    for (const Place& place : room_.places) {
        ends_.push_back({place.pan, place.kind == Place::Kind::pit || place.door ||
                                        (place.pan && is_loud[place.pan.index()])});
    }
}

}  // namespace steelyard::search
