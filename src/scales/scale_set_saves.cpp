#include <algorithm>
#include <utility>

#include "base/envelope.hpp"
#include "base/names.hpp"
#include "scales/scale_set_state.hpp"
#include "scales/stored_scale_set.hpp"

namespace steelyard {
namespace {

using Restored = Result<void, ReadError>;

auto not_a_scene() {
    return failure(malformed(Format::scales, "it holds what no reports could have made"));
}

/// No more than the most entities could weigh.
bool is_within_bounds(const Portions& portions) {
    Weight total = 0;
    for (const Portion& portion : portions) {
        total = saturating::add(total, portion.weight >= 0 ? portion.weight : INT64_MAX);
    }
    return total <= 2 * Weighable::heaviest * static_cast<Weight>(ScaleSet::most_entities);
}

/// Makes the reports again, so that the scene's own checks apply.
Restored restore_scene(const ScaleSetSave& save, const Table<PanId, PanId>& todays_pans, Scene& scene) {
    for (const auto& [id, entity] : save.entities) {
        if (!scene.describe(id, entity.description)) return not_a_scene();
        scene.set_moving(id, entity.is_moving);
    }
    for (const auto& [id, entity] : save.entities) {
        if (!scene.set_tie(id, entity.tie)) return not_a_scene();
    }
    for (Scene::Contact contact : save.contacts) {
        if (contact.pan && !todays_pans.contains(contact.pan)) return not_a_scene();
        if (contact.pan && !todays_pans[contact.pan]) {
            return failure(missing("pan", save.pans[contact.pan.index()]));
        }
        if (contact.pan) contact.pan = todays_pans[contact.pan];
        if (!scene.begin(contact)) return not_a_scene();
    }
    return {};
}

}  // namespace

Bytes ScaleSet::save() const {
    const State& state = *state_;
    const Circuit& circuit = *state.circuit;
    ScaleSetSave save{.entities = {state.scene.entities().begin(), state.scene.entities().end()},
                      .contacts = state.scene.contacts(),
                      .seats = {state.seating.seats.begin(), state.seating.seats.end()},
                      .is_resetting = state.is_resetting};
    for (const PanSetup& pan : circuit.pans) save.pans.push_back(pan.name);
    for (const ScaleId id : circuit.scales.ids()) {
        save.platforms.emplace_back(circuit.scales[id].name, state.platforms[id]);
    }
    for (const SignalId id : circuit.signals.ids()) {
        save.signals.push_back({circuit.signals[id].name, state.signals[id], state.inputs[id]});
    }
    return seal(Format::scales, encoded(save));
}

Restored ScaleSet::restore(ByteView save) {
    const auto read = unsealed<ScaleSetSave>(Format::scales, save);
    if (!read) return failure(read.error());
    auto next = std::make_unique<State>(state_->circuit);
    Table<PanId, PanId> todays_pans;
    for (const std::string& name : read->pans) todays_pans.add(find_pan(name));
    if (auto done = restore_scene(*read, todays_pans, next->scene); !done) return done;

    std::map<EntityId, Seat> seats;
    for (const auto& [root, seat] : read->seats) {
        if (todays_pans.contains(seat.pan)) seats[root] = {todays_pans[seat.pan], seat.slot};
    }
    next->seating = Seating::of(next->scene, *next->circuit, seats);
    for (const auto& [name, platform] : read->platforms) {
        if (!is_within_bounds(platform.live) || !is_within_bounds(platform.settled)) return not_a_scene();
        const ScaleId id = find_scale(name);
        if (!id && platform.on) return failure(missing("scale", name));
        if (id) next->platforms[id] = platform;
    }
    for (const auto& [name, value, input] : read->signals) {
        const SignalId id = find_signal(name);
        if (!id && input != 0) return failure(missing("input", name));
        if (id) std::tie(next->signals[id], next->inputs[id]) = std::pair{value, input};
    }
    next->is_resetting = read->is_resetting;
    state_ = std::move(next);
    return {};
}

}  // namespace steelyard
