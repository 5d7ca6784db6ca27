#include <algorithm>

#include "world/changes.hpp"
#include "world/commands/commands.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {
namespace {

Reason reason_for(Limit limit) {
    switch (limit) {
        case Limit::weight: return Reason::weight;
        case Limit::hands: return Reason::hands;
        case Limit::slots: return Reason::slots;
        default: return Reason::none;
    }
}

}  // namespace

Plan plan_take(const WorldState& state, const Command& command) {
    const RoomData& room = state.data();
    if (!room.things.contains(command.thing)) return refusal(Reason::unknown);
    if (command.amount < 1) return refusal(Reason::amount);
    const Thing& thing = room.things[command.thing];
    if (thing.is_block) return refusal(Reason::block);

    const auto from = reach(state, command.actor, command.from);
    if (!from) return refusal(from.error());
    const Count found = std::min(command.amount, state.count(Spot::on(*from), command.thing));
    if (found == 0) return refusal(Reason::absent);

    const Pickup pickup = pickup_for(state, command.actor, hard_limit(carry_rules_of(state, command.actor)),
                                     command.thing, found);
    return {.outcome = {pickup.moved > 0, pickup.moved, pickup.left, reason_for(pickup.limit)},
            .transfer = {command.thing, pickup.moved, Spot::on(*from), Spot::with(command.actor)}};
}

}  // namespace steelyard
