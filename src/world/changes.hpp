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
template <RoomView S>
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

/// The outcome of a `set` or an `add` is brought within the range of its var.
template <RoomState S>
void assign_var(S& state, VarId var, std::int64_t outcome) {
    const VarDefinition& limits = state.data().vars[var];
    set_var(state, var, std::clamp(outcome, limits.min, limits.max));
}

/// Why one of an action's effects cannot be made.
template <RoomView S>
[[nodiscard]] Reason objection_to_effect(const S& state, ActorId actor, const ActionDefinition& action,
                                         const Effect& effect) {
    switch (effect.kind) {
        case Effect::Kind::weigh:
        case Effect::Kind::set:
        case Effect::Kind::add:
        case Effect::Kind::destroy: break;
        case Effect::Kind::spend:
            return state.count(Spot::with(actor), effect.thing) < effect.count ? Reason::absent
                                                                               : Reason::none;
        case Effect::Kind::spawn: {
            Count left = state.total(effect.thing);
            for (const Effect& cost : action.all(Effect::Kind::spend)) {
                left -= cost.thing == effect.thing ? cost.count : 0;
            }
            return left + effect.made() > state.data().ceiling[effect.thing] ? Reason::surplus : Reason::none;
        }
        case Effect::Kind::go: return state.is_blocked(effect.place) ? Reason::blocked : Reason::none;
    }
    return Reason::none;
}

/// Why the actor, standing at `place`, cannot do the action.
template <RoomView S>
[[nodiscard]] Reason objection_to_action(const S& state, ActorId actor, PlaceId place,
                                         const ActionDefinition& action) {
    if (!state.data().within(action.at, place)) return Reason::distance;
    if (!holds(state, action.condition, actor)) return Reason::condition;
    for (const Effect& effect : action.effects) {
        const Reason objection = objection_to_effect(state, actor, action, effect);
        if (objection != Reason::none) return objection;
    }
    return Reason::none;
}

template <RoomState S>
void make_effect(S& state, ActorId actor, const Effect& effect, std::int64_t value) {
    switch (effect.kind) {
        case Effect::Kind::weigh: {
            const ScaleDefinition& scale = state.data().scales[effect.scale];
            set_var(state, scale.progress, progress_after_weighing(state, scale));
            break;
        }
        case Effect::Kind::set:
        case Effect::Kind::add: {
            const VarId var{effect.target.first};
            assign_var(state, var, effect.outcome(state.value(var), value));
            break;
        }
        case Effect::Kind::spend:
            if (effect.count > 0) {
                move_things(state, effect.thing, Spot::with(actor), Spot::nowhere(), effect.count);
            }
            break;
        case Effect::Kind::destroy:
            state.for_each_carried(actor, [&](ThingId thing, Count count) {
                if (!effect.destroys(thing, state.data().things[thing].is_kept)) return;
                move_things(state, thing, Spot::with(actor), Spot::nowhere(), count);
            });
            break;
        case Effect::Kind::spawn:
            move_things(state, effect.thing, Spot::nowhere(),
                        effect.place ? Spot::on(effect.place) : Spot::with(actor), effect.made());
            break;
        case Effect::Kind::go: move_actor(state, actor, effect.place); break;
    }
}

template <RoomState S>
void do_action(S& state, ActorId actor, const ActionDefinition& action) {
    const std::span<std::int64_t> values = state.scratch();
    const std::span<const Effect> effects = action.effects;
    for (std::size_t at = 0; at < effects.size(); ++at) {
        values[at] = evaluate(state, effects[at].value, actor);
    }
    for (std::size_t at = 0; at < effects.size(); ++at) make_effect(state, actor, effects[at], values[at]);
}

}  // namespace steelyard
