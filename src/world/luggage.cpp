#include "world/luggage.hpp"

#include <algorithm>

#include "carry/slots.hpp"
#include "world/world_state.hpp"

namespace steelyard {

Luggage::Luggage(const WorldState& state, ActorId actor) : state_(state) {
    state.for_each_carried(actor, [this](ThingId thing, Count count) { things_.push_back({thing, count}); });
}

void Luggage::add(ThingId thing, Count count) {
    auto at = std::ranges::lower_bound(things_, thing, {}, &ThingCount::thing);
    if (at == things_.end() || at->thing != thing) at = things_.insert(at, {thing});
    at->count = std::max<Count>(0, saturating::add(at->count, count));
}

Count Luggage::count_of(ThingId thing) const {
    const auto at = std::ranges::lower_bound(things_, thing, {}, &ThingCount::thing);
    return at != things_.end() && at->thing == thing ? at->count : 0;
}

bool Luggage::accepts(const ContainerDefinition& container, ThingId thing) const {
    return state_.data().is_stowable[thing] != 0 &&
           (container.accepts.empty() || std::ranges::binary_search(container.accepts, thing));
}

bool Luggage::can_stow(ThingId thing) const {
    return std::ranges::any_of(state_.data().containers, [&](const ContainerDefinition& container) {
        return count_of(container.thing) > 0 && accepts(container, thing);
    });
}

std::vector<Count> Luggage::filling(const ContainerDefinition& container,
                                    std::span<const ThingCount> loose) const {
    std::vector<Count> taken;
    Weight contents = 0;
    Count slots_used = 0;
    for (const auto [thing, count] : loose) {
        const Weight each = weight_of(state_, thing);
        const Count max_stack = state_.data().things[thing].max_stack;
        const Pickup pickup =
            pickup_by_weight(accepts(container, thing) ? count : 0, each,
                             room_left(contents, container.limit))
                .capped(room_in_slots(container.slots, slots_used, max_stack, 0), Limit::slots);
        taken.push_back(pickup.moved);
        contents += pickup.moved * each;
        slots_used += stacks_for(pickup.moved, max_stack);
    }
    return taken;
}

Weight Luggage::fill(const ContainerDefinition& container, std::vector<ThingCount>& loose) const {
    Weight relief = 0;
    // While there is enough of everything, each container gets the same as the one before.
    for (Count empty = count_of(container.thing); empty > 0;) {
        const std::vector<Count> taken = filling(container, loose);
        Count alike = empty;
        Weight contents = 0;
        for (std::size_t at = 0; at < loose.size(); ++at) {
            if (taken[at] > 0) alike = std::min(alike, loose[at].count / taken[at]);
            contents += taken[at] * weight_of(state_, loose[at].thing);
        }
        for (std::size_t at = 0; at < loose.size(); ++at) loose[at].count -= alike * taken[at];
        relief = saturating::add(
            relief, saturating::multiply(alike, contents - counted(contents, container.contents_percent)));
        empty -= alike;
    }
    return relief;
}

Luggage::Packed Luggage::packed(ThingId asked_about) const {
    const RoomData& room = state_.data();
    Packed packed;
    std::vector<ThingCount> loose = things_;
    for (const ContainerDefinition& container : room.containers) {
        const bool is_asked_about = container.thing == asked_about;
        if (is_asked_about) packed.contents = loose;
        packed.relief = saturating::add(packed.relief, fill(container, loose));
        for (std::size_t at = 0; is_asked_about && at < loose.size(); ++at) {
            packed.contents[at].count -= loose[at].count;
        }
    }
    std::erase_if(packed.contents, [](const ThingCount& some) { return some.count == 0; });
    for (const auto [thing, count] : things_) {
        packed.load = saturating::add(packed.load, saturating::multiply(count, weight_of(state_, thing)));
    }
    // A sum that has saturated says nothing of what is left after the relief.
    if (packed.load != no_limit) packed.load -= packed.relief;
    for (const auto [thing, count] : loose) {
        if (room.things[thing].worn_on) continue;
        packed.slots_used =
            saturating::add(packed.slots_used, stacks_for(count, room.things[thing].max_stack));
    }
    return packed;
}

Pickup Luggage::pickup(ThingId thing, Count wanted, Weight limit, Count slots) const {
    const Packed before = packed();
    const auto limit_met_by = [&](Count count) {
        Luggage fuller = *this;
        fuller.add(thing, count);
        const Packed after = fuller.packed();
        if (after.load > std::max(limit, before.load)) return Limit::weight;
        return after.slots_used > std::max(slots, before.slots_used) ? Limit::slots : Limit::none;
    };
    const Pickup all{.moved = wanted};
    if (limit_met_by(wanted) == Limit::none) return all;
    Count fitting = 0;
    for (Count too_many = wanted; too_many - fitting > 1;) {
        const Count middle = fitting + ((too_many - fitting) / 2);
        (limit_met_by(middle) == Limit::none ? fitting : too_many) = middle;
    }
    return all.capped(fitting, limit_met_by(fitting + 1));
}

std::vector<Pile> World::contents(ThingId container, ActorId actor) const {
    std::vector<Pile> piles;
    for (const auto [thing, count] : Luggage(*state_, actor).packed(container).contents) {
        piles.push_back({Spot::with(actor), thing, count});
    }
    return piles;
}

}  // namespace steelyard
