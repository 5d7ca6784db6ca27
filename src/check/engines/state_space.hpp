#pragma once

#include <vector>

#include "check/compiled/compiled_room.hpp"
#include "check/diagrams/saturation.hpp"

namespace steelyard::search::symbolic {

/// Questions about sets of a compiled room's states. Each may throw `LimitReached`.
class StateSpace {
public:
    /// The transitions and the start are the room's, or a summary's. All but the start must outlive it.
    StateSpace(CompiledRoom& compiled, StateSets& shared, const Table<TransitionId, Transition>& all,
               const State& start);

    /// The states of a set in which an expression holds, or in which the room has that status.
    [[nodiscard]] StateSet where(StateSet set, const Expression& condition);
    [[nodiscard]] StateSet where(StateSet set, Status status);
    [[nodiscard]] bool contains(StateSet set, const State& state) const {
        return sets.contains(set, room.encoding.with_position(state));
    }

    /// All that can be reached from the start without leaving `allowed`, including where the room ends. It
    /// throws `Overflow` rather than leave a state out.
    [[nodiscard]] StateSet reachable(StateSet allowed);
    /// The states of `within` from which one of `targets` can be reached.
    [[nodiscard]] StateSet leading_to(StateSet targets, StateSet within);
    /// The same, if the start is one of them. It is quicker where most states can get back to the start.
    [[nodiscard]] StateSet leading_to_start_or(StateSet targets, StateSet within);
    /// The states of `within` from which a transition leads to one of `targets`.
    [[nodiscard]] StateSet sources_of(TransitionId transition, StateSet targets, StateSet within);
    /// A path from the start to one of `targets`, which must be a part of what `reachable` last gave.
    [[nodiscard]] Path path_to(StateSet targets);
    /// Takes a state back by a transition that passes the test to one of `sources`. There must be one.
    TransitionId step_back(std::vector<Value>& state, StateSet sources,
                           const std::function<bool(const Transition&)>& is_wanted);
    /// A saturation of only some of the transitions. Its steps have the indices of their ids.
    [[nodiscard]] Saturation forwards_by(const std::function<bool(const Transition&)>& is_wanted);

    CompiledRoom& room;
    StateSets& sets;
    const Table<TransitionId, Transition>& transitions;
    /// The start, with its position.
    std::vector<Value> origin;

private:
    [[nodiscard]] Relation relation_of(const Transition& transition);
    [[nodiscard]] Saturation backwards_by(const std::function<bool(const Transition&)>& is_wanted);
    void check_overflow(StateSet playing);

    Relations relations_;
    std::vector<Saturation::Step> steps_;
    Saturation forwards_;
    /// The states that `reachable` was allowed to pass through, and those that it did.
    StateSet open_ = StateSet::empty;
    StateSet playing_ = StateSet::empty;
};

}  // namespace steelyard::search::symbolic
