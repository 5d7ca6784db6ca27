#pragma once

#include <algorithm>

#include "world/carrying.hpp"

// A room's logic: what its terms mean, and how scales, signals, doors and the goal follow from them.
namespace steelyard {

/// What actors add to a scale by standing on one of its pans.
[[nodiscard]] constexpr Weight weight_of(Crowd crowd, const Scale& scale) {
    return (scale.include_avatar ? crowd.bodies : 0) + (scale.include_load ? crowd.loads : 0);
}

template <RoomView S>
[[nodiscard]] ScaleLoad load_on(const S& state, const Scale& scale) {
    const auto side = [&](PanId pan) {
        return state.pan_weight(pan) + (scale.include_avatar ? weight_of(state.crowd_on(pan), scale) : 0);
    };
    return {side(scale.pan), scale.right_pan ? side(scale.right_pan) : 0};
}

/// The scale's rule; or for a weigh-in, that of the reading which it wants next, or took last.
template <RoomView S>
[[nodiscard]] ScaleRule rule_of(const S& state, const ScaleDefinition& scale) {
    if (!scale.progress) return scale.rule;
    const auto step =
        std::min(static_cast<std::size_t>(state.value(scale.progress)), scale.readings.size() - 1);
    return rule_of_reading(scale, step);
}

template <RoomState S>
void wake(S& state, const Wiring::Readers& readers) {
    for (const GateId gate : readers) state.wake(gate);
}

/// A room as `scales/settling.hpp` wants it. A change wakes the gates that read it.
template <class S>
struct RoomCircuit {
    S& state;

    [[nodiscard]] const ScaleDefinition& scale(ScaleId id) const { return state.data().scales[id]; }
    [[nodiscard]] ScaleRule rule(ScaleId id) const { return rule_of(state, scale(id)); }
    [[nodiscard]] ScaleLoad load(ScaleId id) const { return load_on(state, scale(id)); }
    [[nodiscard]] bool is_on(ScaleId id) const { return state.is_on(id); }
    [[nodiscard]] bool is_enabled(ScaleId id) const;
    [[nodiscard]] static bool is_resetting() { return false; }
    [[nodiscard]] std::optional<bool> verdict_of_weigh_in(ScaleId id) const {
        if (!scale(id).progress) return std::nullopt;
        return state.value(scale(id).progress) == std::ssize(scale(id).readings);
    }
    [[nodiscard]] std::int64_t value(SignalId id) const { return state.value(id); }
    [[nodiscard]] std::int64_t evaluate(SignalId id) const;
    void set(ScaleId id, bool on) const {
        state.set(id, on);
        wake(state, state.data().wiring.of_scale[id]);
    }
    void set(SignalId id, std::int64_t value) const {
        state.set(id, value);
        wake(state, state.data().wiring.of_signal[id]);
    }
};

template <RoomView S>
[[nodiscard]] std::int64_t value_of(const S& state, Term term, ActorId player) {
    const RoomData& room = state.data();
    const auto who = [&] { return subject_of(term) ? subject_of(term) : player; };
    switch (kind_of(term)) {
        case TermKind::scale:
        case TermKind::signal:
        case TermKind::reading:
        case TermKind::level: return value_in_circuit(RoomCircuit<const S>{state}, term);
        case TermKind::var: return state.value(VarId{term.first});
        case TermKind::pan_weight: return state.pan_weight(PanId{term.first});
        case TermKind::site_has: {
            Count lying = 0;
            for (const PlaceId place : room.sites[SiteId{term.second}].places) {
                lying += state.count(Spot::on(place), ThingId{term.first});
            }
            return lying;
        }
        case TermKind::thing_count: return state.total(ThingId{term.first});
        case TermKind::player_has: return state.count(Spot::with(who()), ThingId{term.first});
        case TermKind::player_load: return state.load(who());
        case TermKind::player_speed:
            return speed_of(state.load(who()), carry_rules_of(state, who())).whole_percent();
        case TermKind::player_at: return room.within(SiteId{term.first}, state.place_of(who())) ? 1 : 0;
        case TermKind::thing_weight: return weight_of(state, ThingId{term.first});
        case TermKind::pit_filled:
            return std::ranges::count_if(room.sites[SiteId{term.first}].places, [&](PlaceId place) {
                return room.places[place].fills && state.is_filled(place);
            });
        default: return state.value_in_system(term, who());
    }
}

/// `player` is who that word stands for.
template <RoomView S>
[[nodiscard]] std::int64_t evaluate(const S& state, const Expression& expression,
                                    ActorId player = the_player) {
    return expression.evaluate([&state, player](Term term) { return value_of(state, term, player); });
}

template <RoomView S>
[[nodiscard]] bool holds(const S& state, const Expression& expression, ActorId player = the_player) {
    return evaluate(state, expression, player) != 0;
}

template <RoomView S>
[[nodiscard]] bool is_enabled(const S& state, const ScaleDefinition& scale) {
    return !scale.after || holds(state, *scale.after);
}

/// A weigh-in's progress once its reading is committed. A wrong one starts it again.
template <RoomView S>
[[nodiscard]] std::int64_t progress_after_weighing(const S& state, const ScaleDefinition& scale) {
    const std::int64_t progress = state.value(scale.progress);
    if (progress == std::ssize(scale.readings) || !is_enabled(state, scale)) return progress;
    return rule_of(state, scale).output(load_on(state, scale), false) ? progress + 1 : 0;
}

template <RoomView S>
[[nodiscard]] Status status_of(const S& state) {
    const Goal& goal = state.data().goal;
    const auto is_there = [&](ActorId actor) {
        return state.data().within(goal.reach, state.place_of(actor));
    };
    const bool arrived = !goal.reach || std::ranges::all_of(state.players(), is_there);
    // A world with characters need not have a goal.
    if (arrived && (goal.when ? holds(state, goal.when->expression) : static_cast<bool>(goal.reach))) {
        return Status::won;
    }
    return goal.lose && holds(state, goal.lose->expression) ? Status::lost : Status::playing;
}

template <RoomState S>
void wake_all(S& state) {
    for (const GateId gate : state.data().wiring.gates.ids()) state.wake(gate);
}

template <class S>
bool RoomCircuit<S>::is_enabled(ScaleId id) const {
    return steelyard::is_enabled(state, scale(id));
}

template <class S>
std::int64_t RoomCircuit<S>::evaluate(SignalId id) const {
    return steelyard::evaluate(state, state.data().signals[id].value);
}

template <RoomState S>
void update(S& state, DoorId id) {
    const bool open = holds(state, state.data().doors[id].open);
    if (open != state.is_open(id)) state.set(id, open);
}

/// The goal is judged only once a command and all that it sets off are over.
enum class Settling : std::uint8_t { at_rest, on_the_way };

/// Updates the gates that are awake, in order. That equals a pass over all of them: a gate comes after those
/// it reads, and one whose inputs are unchanged would give the same answer again.
template <Settling when = Settling::at_rest, RoomState S>
void settle(S& state) {
    while (const GateId awake = state.next_awake()) {
        const auto [kind, index] = state.data().wiring.gates[awake];
        switch (kind) {
            case Gate::Kind::scale: update_gate(RoomCircuit<S>{state}, ScaleId{index}); break;
            case Gate::Kind::signal: update_gate(RoomCircuit<S>{state}, SignalId{index}); break;
            case Gate::Kind::door: update(state, DoorId{index}); break;
            case Gate::Kind::goal:
                // It is the last gate.
                if constexpr (when == Settling::on_the_way) return state.wake(awake);
                if (const Status status = status_of(state); status != state.status()) state.set(status);
        }
    }
}

}  // namespace steelyard
