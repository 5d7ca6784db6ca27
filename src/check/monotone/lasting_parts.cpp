#include "check/monotone/lasting_parts.hpp"

#include <algorithm>
#include <utility>

namespace steelyard::search::symbolic {

LastingParts::LastingParts(CompiledRoom& room)
    : room_(room), functions_(room.functions), writers_(room.encoding.domains.size()) {
    for (const TransitionId id : room.transitions.ids()) {
        for (const auto& [level, function] : room.transitions[id].change) writers_[level].push_back(id);
    }
}

Function LastingParts::of(Function condition) {
    if (const auto known = known_.find(condition); known != known_.end()) return known->second;
    Function part = functions_.both(condition, Function::one);
    for (Function wider = Function::zero; part != wider;) wider = std::exchange(part, narrowed(part));
    return known_[condition] = part;
}

Function LastingParts::narrowed(Function condition) {
    using enum Functions::Operation;
    std::map<TransitionId, Assignments> changes;
    for (const Level level : functions_.support(condition)) {
        room_.meter.spend_steps(writers_[level].size());
        for (const TransitionId id : writers_[level]) {
            const Function value = functions_.apply(maximum, room_.transitions[id].change.at(level), 0);
            changes[id][level] = functions_.apply(minimum, value, room_.encoding.domains[level] - 1);
        }
    }
    std::map<Assignments, Function> outcomes;
    Function part = condition;
    for (const auto& [id, change] : changes) {
        const auto [outcome, is_new] = outcomes.try_emplace(change);
        if (is_new) outcome->second = functions_.after(condition, change);
        if (functions_.implies(part, outcome->second)) continue;
        const Function can_come = is_yet_to_come(room_.transitions[id]);
        const auto is_changed = [&changed = change](Level level) { return changed.contains(level); };
        // What can be done again and again may leave its variables at any value.
        part = can_come == Function::one
                   ? functions_.for_all(is_changed, part)
                   : functions_.both(part, functions_.either(functions_.negation(can_come), outcome->second));
    }
    return part;
}

/// A flag is only ever set to one value.
bool LastingParts::is_flag(Level level) const {
    const Function value = room_.transitions[writers_[level].front()].change.at(level);
    return functions_.is_constant(value) && std::ranges::all_of(writers_[level], [&](TransitionId id) {
               return room_.transitions[id].change.at(level) == value;
           });
}

Function LastingParts::is_yet_to_come(const Transition& transition) {
    for (const auto& [level, value] : transition.change) {
        if (is_flag(level) && functions_.after(transition.guard, {{level, value}}) == Function::zero) {
            return functions_.apply(Functions::Operation::not_equal, room_.rules.variable(level), value);
        }
    }
    return Function::one;
}

}  // namespace steelyard::search::symbolic
