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

/// Keeps loads, hands and pans in step with a change in how many of a thing are in a spot.
template <RoomState S>
void weigh_in(S& state, const Thing& thing, Spot spot, Count change) {
    const RoomData& room = state.data();
    if (spot.carrier) {
        state.add_load(spot.carrier, thing.weight * change, thing.bulky ? change : 0);
        wake(state, room.wiring.of_load);
    } else if (const PanId pan = spot.place ? room.places[spot.place].pan : PanId{}) {
        state.add_pan_weight(pan, thing.weight * change);
        wake(state, room.wiring.of_pan[pan]);
    }
}

template <RoomState S>
void move_things(S& state, ThingId thing, Spot from, Spot to, Count count) {
    const RoomData& room = state.data();
    state.shift(thing, from, to, count);
    weigh_in(state, room.things[thing], from, -count);
    weigh_in(state, room.things[thing], to, count);
    wake(state, room.wiring.of_thing[thing]);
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
    for (const auto& [var, value] : action.set) {
        if (values[var.index()] == state.value(var)) continue;
        state.set(var, values[var.index()]);
        wake(state, room.wiring.of_var[var]);
    }
    for (const auto [thing, count] : action.spend) {
        if (count > 0) move_things(state, thing, Spot::with(actor), Spot::nowhere(), count);
    }
    for (const auto [thing, place] : action.spawn) {
        move_things(state, thing, Spot::nowhere(), place ? Spot::on(place) : Spot::with(actor), 1);
    }
    if (action.go) move_actor(state, actor, action.go);
}

/// Whether a reset would put a block on top of an actor who stands there.
[[nodiscard]] inline bool reset_buries(const RoomData& room, PlaceId place) {
    const auto lying = std::ranges::equal_range(room.start, Spot::on(place), {}, &Pile::spot);
    return room.is_map() &&
           std::ranges::any_of(lying, [&](const Pile& pile) { return room.things[pile.thing].block; });
}

/// Why an actor who stands at `place` cannot reset the room.
[[nodiscard]] inline Reason objection_to_reset(const RoomData& room, PlaceId place) {
    if (!room.can_reset) return Reason::forbidden;
    if (!room.within(room.reset_at, place)) return Reason::distance;
    return reset_buries(room, place) ? Reason::blocked : Reason::none;
}

template <RoomState S>
void reset_things(S& state) {
    state.remove_all_things();
    for (const Pile& pile : state.data().start) {
        move_things(state, pile.thing, Spot::nowhere(), pile.spot, pile.count);
    }
    wake_all(state);
}

}  // namespace steelyard
