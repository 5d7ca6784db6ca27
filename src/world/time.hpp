#pragma once

#include <algorithm>

#include "world/changes.hpp"

// What time does to a room, and how much of it a command takes.
namespace steelyard {

template <RoomView S>
[[nodiscard]] std::int64_t level_of(const S& state, const Decay& decay) {
    return decay.thing ? weight_of(state, decay.thing) : state.value(decay.var);
}

template <RoomView S>
[[nodiscard]] bool is_running(const S& state, const Decay& decay) {
    return level_of(state, decay) > decay.down_to && (!decay.thing || state.total(decay.thing) > 0) &&
           holds(state, decay.condition);
}

/// How far a decay's next step takes it down.
template <RoomView S>
[[nodiscard]] std::int64_t next_fall(const S& state, const Decay& decay) {
    return std::min(decay.amount, level_of(state, decay) - decay.down_to);
}

/// `no_limit` if time changes nothing. It stands still in a room that is won or lost.
template <RoomState S>
[[nodiscard]] Tick ticks_to_next_change(const S& state) {
    const RoomData& room = state.data();
    Tick soonest = no_limit;
    for (const DecayId id : room.decays.ids()) {
        if (is_running(state, room.decays[id])) {
            soonest = std::min(soonest, room.decays[id].every - state.phase(id));
        }
    }
    return state.status() == Status::playing ? soonest : no_limit;
}

template <RoomState S>
void lighten(S& state, DecayId id, Weight loss) {
    const RoomData& room = state.data();
    const ThingId thing = room.decays[id].thing;
    const auto lighten_in = [&](Spot spot) {
        if (const Count count = state.count(spot, thing); count > 0) weigh_in(state, spot, -loss * count, 0);
    };
    for (const ActorId actor : state.actors()) lighten_in(Spot::with(actor));
    for (const PlaceId place : room.pan_places) lighten_in(Spot::on(place));
    state.set_phase(id, 0);
    state.set_lost(id, state.lost(id) + loss);
    wake(state, room.wiring.of_thing[thing]);
}

/// Lets no more than `ticks_to_next_change` pass, in a room that is being played. Then settle it.
template <RoomState S>
void let_decay(S& state, Tick ticks) {
    const RoomData& room = state.data();
    // All conditions are read before anything changes.
    for (const DecayId id : room.decays.ids()) {
        if (is_running(state, room.decays[id])) state.set_phase(id, state.phase(id) + ticks);
    }
    for (const DecayId id : room.decays.ids()) {
        const Decay& decay = room.decays[id];
        if (state.phase(id) < decay.every) continue;
        const std::int64_t fall = next_fall(state, decay);
        decay.thing ? lighten(state, id, fall) : set_var(state, decay.var, level_of(state, decay) - fall);
    }
}

/// The ticks of a walk that would take `length` at full speed, rounded up.
[[nodiscard]] constexpr Tick ticks_at(Fraction speed, Tick length) {
    return ((length * Fraction::parts_in_one) + speed.parts - 1) / speed.parts;
}

/// The ticks of a walk to the next place by the shortest open way, in a room that has `time`.
template <RoomView S>
[[nodiscard]] Tick ticks_to_walk(const S& state, ActorId actor, PlaceId to, const Durations& time) {
    const RoomData& room = state.data();
    Tick length = no_limit;
    for (const auto [end, door] : room.passages_from(state.place_of(actor))) {
        if (end != to || (door && !state.is_open(door))) continue;
        length = std::min(length, room.ticks_through(door));
    }
    const Fraction speed = speed_of(state.load(actor), carry_rules_of(state, actor));
    return ticks_at(speed, length != no_limit ? length : time.walk);
}

/// The ticks of any command but a walk. The host's commands take none of the actor's time.
[[nodiscard]] inline Tick ticks_of(const RoomData& room, Command::Verb verb, ActionId action,
                                   const Durations& time) {
    switch (verb) {
        case Command::Verb::push:
        case Command::Verb::pull: return time.push;
        case Command::Verb::take: return time.take;
        case Command::Verb::put: return time.put;
        case Command::Verb::reset: return time.reset;
        case Command::Verb::act: return room.actions[action].takes;
        default: return 0;
    }
}

}  // namespace steelyard
