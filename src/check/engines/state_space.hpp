#pragma once

#include <optional>
#include <vector>

#include "check/compiled/compiled_room.hpp"
#include "check/diagrams/saturation.hpp"

namespace steelyard::search::symbolic {

/// A state that can be reached has a move that takes a variable past its domain. Compile the room again with
/// more headroom.
struct Overflow : std::exception {};

/// Questions about sets of a compiled room's states. Each may throw `LimitReached`.
class StateSpace {
public:
    /// The room must outlive it.
    explicit StateSpace(CompiledRoom& room);

    /// The states of a set in which an expression holds, or in which the room has that status.
    [[nodiscard]] StateSet where(StateSet set, const Expression& condition);
    [[nodiscard]] StateSet where(StateSet set, Status status);
    [[nodiscard]] bool contains(StateSet set, const State& state) const {
        return sets.contains(set, room.encoding.with_position(state));
    }

    /// All that can be reached from a state without leaving `allowed`, including where the room ends. It throws
    /// `Overflow` rather than leave a state out.
    [[nodiscard]] StateSet reachable(const State& from, StateSet allowed);
    /// The states of `within` from which one of `targets` can be reached.
    [[nodiscard]] StateSet leading_to(StateSet targets, StateSet within);
    /// A path from the start to a state of `targets`, which must be a part of `reachable(room.start, allowed)`.
    [[nodiscard]] Path path_to(StateSet targets, StateSet allowed);
    /// A transition that leads to the state from a state of `sources`, and that state.
    [[nodiscard]] std::optional<std::pair<TransitionId, State>> step_into(const State& state, StateSet sources,
                                                                          const std::function<bool(const Transition&)>& is_wanted = {});
    /// A saturation of only some of the transitions. Its steps have the indices of their ids.
    [[nodiscard]] Saturation forwards_by(const std::function<bool(const Transition&)>& is_wanted);

    CompiledRoom& room;
    StateSets sets;

private:
    [[nodiscard]] Relation relation_of(const Transition& transition);
    void check_overflow(StateSet playing);

    Relations relations_;
    std::vector<Saturation::Step> steps_;
    Saturation forwards_;
    std::optional<Saturation> backwards_;
};

}  // namespace steelyard::search::symbolic
