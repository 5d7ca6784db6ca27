#pragma once

#include "world/definition.hpp"

namespace steelyard::search {

/// Visits every expression in a room. The reductions rest on this being all that a rule can
/// read.
template <class Visitor>
void for_each_expression(const RoomDefinition& room, const Visitor& visit) {
    for (const ScaleDefinition& scale : room.scales) {
        if (scale.after) visit(*scale.after);
    }
    for (const SignalDefinition& signal : room.signals) visit(signal.value);
    for (const DoorDefinition& door : room.doors) visit(door.open);
    for (const ActionDefinition& action : room.actions) {
        visit(action.condition);
        for (const auto& assignment : action.set) visit(assignment.value);
    }
    if (room.goal.when) visit(room.goal.when->expression);
    if (room.goal.lose) visit(room.goal.lose->expression);
    for (const Condition& never : room.expect.never) visit(never.expression);
    for (const Condition& required : room.expect.required) visit(required.expression);
}

template <class Visitor>
void for_each_term_in_room(const RoomDefinition& room, const Visitor& visit) {
    for_each_expression(room, [&](const Expression& expression) { for_each_term(expression, visit); });
}

}  // namespace steelyard::search
