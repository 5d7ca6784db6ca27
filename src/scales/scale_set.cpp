#include <utility>

#include "base/names.hpp"
#include "scales/scale_set_state.hpp"

namespace steelyard {

Result<ScaleSet, std::string> ScaleSet::create(const ScaleSetSetup& setup) {
    auto circuit = Circuit::compile(setup);
    if (!circuit) return failure(std::move(circuit.error()));
    return ScaleSet(std::make_unique<State>(std::make_shared<const Circuit>(std::move(*circuit))));
}

ScaleSet::ScaleSet(std::unique_ptr<State> state) : state_(std::move(state)) {}
ScaleSet::ScaleSet(const ScaleSet& other) : state_(std::make_unique<State>(*other.state_)) {}
ScaleSet::ScaleSet(ScaleSet&& other) noexcept = default;
ScaleSet& ScaleSet::operator=(ScaleSet&& other) noexcept = default;
ScaleSet::~ScaleSet() = default;

ScaleSet& ScaleSet::operator=(const ScaleSet& other) {
    if (this != &other) state_ = std::make_unique<State>(*other.state_);
    return *this;
}

bool ScaleSet::touch(EntityId entity, ColliderId collider, PanId pan) {
    return state_->circuit->pans.contains(pan) && state_->scene.begin({entity, collider, pan});
}

void ScaleSet::leave(EntityId entity, ColliderId collider, PanId pan) {
    state_->scene.end_each([&](const Scene::Contact& contact) {
        return pan && contact == Scene::Contact{entity, collider, pan};
    });
}

void ScaleSet::lift_off(EntityId upper, ColliderId collider, EntityId lower) {
    state_->scene.end_each(
        [&](const Scene::Contact& contact) { return contact == Scene::Contact{upper, collider, {}, lower}; });
}

void ScaleSet::forget_contacts() {
    state_->scene.end_each([](const Scene::Contact& /*contact*/) { return true; });
}

bool ScaleSet::set_input(SignalId signal, std::int64_t value) {
    const bool is_input =
        state_->circuit->signals.contains(signal) && !state_->circuit->signals[signal].value;
    if (is_input) state_->inputs[signal] = value;
    return is_input;
}

std::span<const ScaleEvent> ScaleSet::advance(Millis time) {
    state_->events.clear();
    state_->advance(time);
    return state_->events;
}

ScaleView ScaleSet::view(ScaleId scale) const {
    if (!state_->platforms.contains(scale)) return {};
    const Circuit::Gauge& setup = state_->circuit->scales[scale];
    const Platform& platform = state_->platforms[scale];
    return {reading_of(setup, platform.live),
            reading_of(setup, platform.settled),
            target_of(setup.rule),
            setup.rule.band,
            platform.on,
            platform.still_for < setup.settle_time,
            platform.wants_step_off};
}

PanRefusal ScaleSet::objection(PanId pan, EntityId entity) const {
    const Scene::Entity* const thing = state_->scene.find(entity);
    if (thing == nullptr || !state_->circuit->pans.contains(pan)) return PanRefusal::unknown;
    const PanSetup& setup = state_->circuit->pans[pan];
    if (!accepts(setup, thing->description)) return PanRefusal::not_accepted;
    const PanEntry* const entry = state_->seating.find(entity);
    const bool needs_slot = setup.slots > 0 && !thing->description.is_avatar &&
                            (entry == nullptr || entry->pan != pan || !entry->slot);
    return needs_slot && !next_free_slot(pan) ? PanRefusal::full : PanRefusal::none;
}

std::optional<std::uint32_t> ScaleSet::next_free_slot(PanId pan) const {
    if (!state_->circuit->pans.contains(pan)) return std::nullopt;
    return state_->seating.free_slot(pan, state_->circuit->pans[pan].slots);
}

std::vector<PanEntry> ScaleSet::debug_list() const {
    std::vector<PanEntry> entries = state_->seating.entries;
    for (PanEntry& entry : entries) {
        const Scene::Entity* const entity = state_->scene.find(entry.entity);
        entry.is_moving = entity != nullptr && entity->is_moving;
    }
    return entries;
}

// clang-format off
IdRange<ScaleId> ScaleSet::scales() const { return state_->circuit->scales.ids(); }
const std::string& ScaleSet::name_of(ScaleId scale) const { return state_->circuit->scales[scale].name; }
PanId ScaleSet::find_pan(std::string_view name) const { return find_by_name(state_->circuit->pans, name); }
ScaleId ScaleSet::find_scale(std::string_view name) const { return find_by_name(state_->circuit->scales, name); }
SignalId ScaleSet::find_signal(std::string_view name) const { return find_by_name(state_->circuit->signals, name); }

bool ScaleSet::describe(EntityId entity, const Weighable& description) { return state_->scene.describe(entity, description); }
void ScaleSet::remove(EntityId entity) { state_->scene.remove(entity); }
bool ScaleSet::rest_on(EntityId upper, ColliderId collider, EntityId lower) { return state_->scene.begin({upper, collider, {}, lower}); }
void ScaleSet::forget_contacts(EntityId entity) { state_->scene.end_all_of(entity); }
bool ScaleSet::attach(EntityId child, EntityId parent) { return state_->scene.set_tie(child, Tie{parent, false}); }
bool ScaleSet::hold(EntityId entity, EntityId holder) { return state_->scene.set_tie(entity, Tie{holder, true}); }
void ScaleSet::detach(EntityId entity) { state_->scene.set_tie(entity, std::nullopt); }
bool ScaleSet::set_moving(EntityId entity, bool is_moving) { return state_->scene.set_moving(entity, is_moving); }
void ScaleSet::reset() { state_->is_resetting = true; }

bool ScaleSet::is_on(ScaleId scale) const { return state_->platforms.contains(scale) && state_->platforms[scale].on; }
std::int64_t ScaleSet::value(SignalId signal) const { return state_->signals.contains(signal) ? state_->signals[signal] : 0; }
// clang-format on

}  // namespace steelyard
