#pragma once

#include <concepts>

#include "steelyard/world/event.hpp"
#include "world/room_data.hpp"

namespace steelyard {

/// The actors who stand on a pan, together.
struct Crowd {
    Weight bodies = 0;
    Weight loads = 0;
};

/// What a room's rules read of its state. The rules are templates over this and `RoomState`, so that the
/// world's journaled tables, the checker's packed bits and its decision diagrams all obey the same code.
template <class S>
concept RoomView = requires(const S& view, ActorId actor, PlaceId place, ThingId thing, Spot spot, PanId pan,
                            VarId var, ScaleId scale, SignalId signal, DoorId door, DecayId decay) {
    // False for storage that is only used for rooms where nothing decays, which then pay nothing for it.
    { S::may_decay } -> std::convertible_to<bool>;
    { view.data() } -> std::same_as<const RoomData&>;

    { view.players() } -> std::same_as<IdRange<ActorId>>;
    { view.body_of(actor) } -> std::same_as<const ActorDefinition&>;
    { view.place_of(actor) } -> std::same_as<PlaceId>;
    // The actor's rules before any bonus.
    { view.base_rules(actor) } -> std::convertible_to<CarryRules>;
    { view.load(actor) } -> std::same_as<Weight>;
    { view.hands_used(actor) } -> std::same_as<Count>;
    { view.crowd_on(pan) } -> std::same_as<Crowd>;

    { view.count(spot, thing) } -> std::same_as<Count>;
    { view.total(thing) } -> std::same_as<Count>;
    view.for_each_carried(actor, [](ThingId /*thing*/, Count /*above_zero*/) {});
    { view.pan_weight(pan) } -> std::same_as<Weight>;
    // Whether a block fills a cell. Never so in areas.
    { view.is_blocked(place) } -> std::same_as<bool>;
    // Whether nothing lies on a doorway.
    { view.is_bare(place) } -> std::same_as<bool>;
    { view.is_walled(place) } -> std::same_as<bool>;
    { view.occupants(place) } -> std::same_as<Count>;
    // The place must be a pit that a block can fill.
    { view.is_filled(place) } -> std::same_as<bool>;
    // The weight that a thing's decay has taken.
    { view.lost(decay) } -> std::same_as<Weight>;

    { view.value(var) } -> std::same_as<std::int64_t>;
    { view.value(signal) } -> std::same_as<std::int64_t>;
    { view.is_on(scale) } -> std::same_as<bool>;
    { view.is_open(door) } -> std::same_as<bool>;
    // A term that is none of the room's own.
    { view.value_in_system(Term{}, actor) } -> std::same_as<std::int64_t>;
};

/// Storage for a room's state, with no rules in it.
template <class S>
concept RoomState =
    RoomView<S> && requires(const S& view, S& state, ActorId actor, PlaceId place, ThingId thing, Spot spot,
                            PanId pan, VarId var, ScaleId scale, SignalId signal, DoorId door, GateId gate,
                            DecayId decay, std::int64_t number) {
        { view.actors() } -> std::same_as<IdRange<ActorId>>;
        state.set_place(actor, place);
        state.add_load(actor, number, number);

        state.shift(thing, spot, spot, number);
        state.add_pan_weight(pan, number);
        { view.first_pile_of(thing) } -> std::same_as<std::optional<Pile>>;
        // How many of a thing an actor has brought, beyond the least that it must.
        { view.brought(actor, thing) } -> std::same_as<Count>;
        state.set_filled(place, true);
        // The ticks that a decay has run since its last step.
        { view.phase(decay) } -> std::same_as<Tick>;
        state.set_phase(decay, number);
        state.set_lost(decay, number);
        // Also empties every pan, load, hand and pit, and sets the decays of things back to 0.
        state.remove_all_things();

        { view.status() } -> std::same_as<Status>;
        state.set(var, number);
        state.set(signal, number);
        state.set(scale, true);
        state.set(door, true);
        state.set(Status::won);
        // Space for the values of an action's effects.
        { state.scratch() } -> std::same_as<std::span<std::int64_t>>;

        // These two are for storage that raises events. The second makes changes, and raises only one for
        // them all.
        state.announce_trigger(ActionId{}, actor);
        state.as_a_reset([] {});

        state.wake(gate);
        // The first gate that is awake, which goes back to sleep; or none.
        { state.next_awake() } -> std::same_as<GateId>;
    };

template <RoomView S>
[[nodiscard]] DecayId decay_of(const S& state, ThingId thing) {
    return S::may_decay ? state.data().decay_of_thing[thing] : DecayId{};
}

/// The weight of one of the thing, after any decay.
template <RoomView S>
[[nodiscard]] Weight weight_of(const S& state, ThingId thing) {
    // The checker's storage is given a room for each case, which has no secrets.
    if constexpr (requires { state.true_case(); }) {
        if (!state.data().secrets.empty()) return state.data().weight_in(state.true_case(), thing);
    }
    const DecayId decay = decay_of(state, thing);
    return state.data().things[thing].weight - (decay ? state.lost(decay) : 0);
}

/// A pit that has been filled counts as floor.
template <RoomView S>
[[nodiscard]] bool is_pit(const S& state, PlaceId id) {
    const Place& place = state.data().places[id];
    return place.kind == Place::Kind::pit && !(place.fills && state.is_filled(id));
}

}  // namespace steelyard
