#pragma once

#include "world/definition.hpp"

namespace steelyard::search {

/// Visits every term of every expression in a room. The reductions rest on this being all that a rule can
/// read.
template <class Visitor>
void for_each_term_in_room(const RoomDefinition& room, const Visitor& visit) {
    for (const ScaleDefinition& scale : room.scales) {
        if (scale.after) for_each_term(*scale.after, visit);
    }
    for (const SignalDefinition& signal : room.signals) for_each_term(signal.value, visit);
    for (const DoorDefinition& door : room.doors) for_each_term(door.open, visit);
    for (const ActionDefinition& action : room.actions) {
        for_each_term(action.condition, visit);
        for (const auto& assignment : action.set) for_each_term(assignment.value, visit);
    }
    if (room.goal.when) for_each_term(room.goal.when->expression, visit);
    if (room.goal.lose) for_each_term(room.goal.lose->expression, visit);
    for (const Condition& never : room.expect.never) for_each_term(never.expression, visit);
    for (const Condition& required : room.expect.required) for_each_term(required.expression, visit);
}

}  // namespace steelyard::search
