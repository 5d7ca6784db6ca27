#pragma once

#include <algorithm>

#include "carry/slots.hpp"
#include "carry/weight_limit.hpp"
#include "world/luggage.hpp"
#include "world/room_state.hpp"

// What an actor can carry. Gear is worn from the moment it is taken, and a modifier follows a signal, so
// neither has any state of its own.
namespace steelyard {

/// Calls `visit(source, name, bonus)` for the gear that an actor wears, and then its modifiers that hold.
template <RoomView S, class Visitor>
void for_each_bonus(const S& state, ActorId actor, const Visitor& visit) {
    const RoomData& room = state.data();
    for (const ThingId id : room.gear) {
        const Thing& gear = room.things[id];
        const Bonus bonus = Bonus{}.plus(gear.bonus, state.count(Spot::with(actor), id));
        if (bonus != Bonus{}) visit(CapacityPart::Source::gear, gear.name, bonus);
    }
    for (const auto& [signal, whose, bonus] : room.modifiers) {
        if (whose != actor || state.value(signal) == 0) continue;
        visit(CapacityPart::Source::modifier, room.signals[signal].name, bonus);
    }
}

template <RoomView S>
[[nodiscard]] Bonus bonus_of(const S& state, ActorId actor) {
    Bonus sum;
    for_each_bonus(state, actor,
                   [&](auto /*source*/, const auto& /*name*/, const Bonus& bonus) { sum = sum.plus(bonus); });
    return sum;
}

template <RoomView S>
[[nodiscard]] CarryRules carry_rules_of(const S& state, ActorId actor) {
    return with_bonus(state.base_rules(actor), bonus_of(state, actor));
}

template <RoomView S>
[[nodiscard]] Count slots_of(const S& state, ActorId actor) {
    return slots_with_bonus(state.body_of(actor).slots, bonus_of(state, actor));
}

/// An actor's bag. Its stacks are always as few as they can be.
struct Packing {
    Count slots_used = 0;
    /// How many more of one thing fit in the last of its stacks.
    Count spare = 0;
};

template <RoomView S>
[[nodiscard]] Packing packing_of(const S& state, ActorId actor, ThingId wanted = {}) {
    Packing packing;
    state.for_each_carried(actor, [&](ThingId id, Count count) {
        const Thing& thing = state.data().things[id];
        if (thing.worn_on) return;
        packing.slots_used += stacks_for(count, thing.max_stack);
        if (id == wanted) packing.spare = thing.max_stack - 1 - ((count - 1) % thing.max_stack);
    });
    if constexpr (std::same_as<S, WorldState>) {
        if (!state.data().containers.empty()) packing.slots_used = Luggage(state, actor).packed().slots_used;
    }
    return packing;
}

template <RoomView S>
[[nodiscard]] Pickup pickup_to_wear(const S& state, ActorId actor, ThingId thing, Count wanted) {
    const RoomData& room = state.data();
    const Thing& gear = room.things[thing];
    Count worn = 0;
    for (const ThingId id : room.gear) {
        if (room.things[id].worn_on == gear.worn_on) worn += state.count(Spot::with(actor), id);
    }
    const Bonus bonus = bonus_of(state, actor);
    const auto room_with = [&](Count pieces) {
        const CarryRules rules = with_bonus(state.base_rules(actor), bonus.plus(gear.bonus, pieces));
        return room_left(state.load(actor), hard_limit(rules));
    };
    return pickup_of_gear(wanted, weight_of(state, thing), room_left(worn, room.equipment[gear.worn_on].size),
                          room_with);
}

/// How many of `wanted` the actor can pick up, whose hard limit is `limit`. It could pick up fewer, too.
template <RoomView S>
[[nodiscard]] Pickup pickup_for(const S& state, ActorId actor, Weight limit, ThingId id, Count wanted) {
    // Only a world has containers.
    if constexpr (std::same_as<S, WorldState>) {
        if (!state.data().containers.empty()) {
            const Luggage luggage(state, actor);
            if (luggage.can_stow(id)) return luggage.pickup(id, wanted, limit, slots_of(state, actor));
        }
    }
    const Thing& thing = state.data().things[id];
    const ActorDefinition& body = state.body_of(actor);
    Pickup pickup = thing.worn_on
                        ? pickup_to_wear(state, actor, id, wanted)
                        : pickup_by_weight(wanted, weight_of(state, id), room_left(state.load(actor), limit));
    if (thing.is_bulky) pickup = pickup.capped(room_left(state.hands_used(actor), body.hands), Limit::hands);
    if (body.slots == no_limit || thing.worn_on) return pickup;
    const auto [used, spare] = packing_of(state, actor, id);
    return pickup.capped(room_in_slots(slots_of(state, actor), used, thing.max_stack, spare), Limit::slots);
}

}  // namespace steelyard
