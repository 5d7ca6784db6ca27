#pragma once

#include <algorithm>

#include "world/logic.hpp"

// The changes that commands are made of, each beside the test that must pass first. A change cannot fail.
// It wakes the gates that it affects; settle the room once the command's changes are all made.
namespace steelyard {

template <RoomState S>
void move_actor(S& state, ActorId actor, PlaceId place) {
    state.set_place(actor, place);
    wake(state, state.data().wiring.of_place);
}

/// Keeps loads, hands and pans in step with a change in what a spot holds.
template <RoomState S>
void weigh_in(S& state, Spot spot, Weight weight, Count bulky_things) {
    const RoomData& room = state.data();
    if (spot.carrier) {
        state.add_load(spot.carrier, weight, bulky_things);
        wake(state, room.wiring.of_load);
    } else if (const PanId pan = spot.place ? room.places[spot.place].pan : PanId{}) {
        state.add_pan_weight(pan, weight);
        wake(state, room.wiring.of_pan[pan]);
    }
}

/// The same, for a pile that has come into being.
template <RoomState S>
void weigh_in(S& state, const Pile& pile) {
    weigh_in(state, pile.spot, weight_of(state, pile.thing) * pile.count,
             state.data().things[pile.thing].is_bulky ? pile.count : 0);
}

template <RoomState S>
void move_things(S& state, ThingId thing, Spot from, Spot to, Count count) {
    const RoomData& room = state.data();
    state.shift(thing, from, to, count);
    const Weight weight = weight_of(state, thing) * count;
    const Count bulky_things = room.things[thing].is_bulky ? count : 0;
    weigh_in(state, from, -weight, -bulky_things);
    weigh_in(state, to, weight, bulky_things);
    wake(state, room.wiring.of_thing[thing]);
    // All of a thing share one weight, so only when the last is gone can the next be new.
    if (const DecayId decay = decay_of(state, thing); decay && state.total(thing) == 0) {
        state.set_phase(decay, 0);
        state.set_lost(decay, 0);
    }
}

/// Puts or pushes things onto a place, which may be a pit.
template <RoomState S>
void deliver(S& state, ThingId thing, Spot from, PlaceId place, Count count) {
    const RoomData& room = state.data();
    const bool falls = is_pit(state, place);
    move_things(state, thing, from, falls ? Spot::nowhere() : Spot::on(place), count);
    if (falls && room.places[place].fills && room.things[thing].is_block) {
        state.set_filled(place, true);
        wake(state, room.wiring.of_pits);
    }
}

/// Why an actor at `stand` cannot throw a thing onto a pan's place, though the pan might accept it.
template <RoomState S>
[[nodiscard]] Reason objection_to_throw(const S& state, PlaceId stand, PlaceId target, ThingId thing) {
    const RoomData& room = state.data();
    const PanDefinition& pan = room.pans[room.places[target].pan];
    if (!pan.throw_from || !room.within(pan.throw_from, stand)) return Reason::distance;
    if (state.is_blocked(target)) return Reason::blocked;
    return weight_of(state, thing) > pan.throw_limit ? Reason::heavy : Reason::none;
}

template <RoomState S>
void set_var(S& state, VarId var, std::int64_t value) {
    const RoomData& room = state.data();
    if (const DecayId decay = room.decay_of_var[var]) state.set_phase(decay, 0);
    if (value == state.value(var)) return;
    state.set(var, value);
    wake(state, room.wiring.of_var[var]);
}

/// Why the actor, standing at `place`, cannot do the action.
template <RoomState S>
[[nodiscard]] Reason objection_to_action(const S& state, ActorId actor, PlaceId place,
                                         const ActionDefinition& action) {
    const RoomData& room = state.data();
    if (!room.within(action.at, place)) return Reason::distance;
    if (!holds(state, action.condition, actor)) return Reason::condition;
    for (const auto [thing, count] : action.spend) {
        if (state.count(Spot::with(actor), thing) < count) return Reason::absent;
    }
    for (const auto& spawn : action.spawn) {
        const auto cost = std::ranges::find(action.spend, spawn.thing, &ActionDefinition::Cost::thing);
        const Count spent = cost != action.spend.end() ? cost->count : 0;
        if (state.total(spawn.thing) - spent >= room.ceiling[spawn.thing]) return Reason::surplus;
    }
    return action.go && state.is_blocked(action.go) ? Reason::blocked : Reason::none;
}

template <RoomState S>
void do_action(S& state, ActorId actor, const ActionDefinition& action) {
    const RoomData& room = state.data();
    const std::span<std::int64_t> values = state.scratch();
    for (const auto& [var, value] : action.set) {
        values[var.index()] =
            std::clamp(evaluate(state, value, actor), room.vars[var].min, room.vars[var].max);
    }
    if (action.weigh) {
        const ScaleDefinition& scale = room.scales[action.weigh];
        set_var(state, scale.progress, progress_after_weighing(state, scale));
    }
    for (const auto& [var, value] : action.set) set_var(state, var, values[var.index()]);
    for (const auto [thing, count] : action.spend) {
        if (count > 0) move_things(state, thing, Spot::with(actor), Spot::nowhere(), count);
    }
    for (const auto [thing, place] : action.spawn) {
        move_things(state, thing, Spot::nowhere(), place ? Spot::on(place) : Spot::with(actor), 1);
    }
    if (action.go) move_actor(state, actor, action.go);
}

}  // namespace steelyard
