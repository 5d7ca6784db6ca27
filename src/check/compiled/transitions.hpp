#pragma once

#include <tuple>

#include "check/compiled/rule_functions.hpp"
#include "check/moves/successors.hpp"

namespace steelyard::search::symbolic {

using TransitionId = Id<struct TransitionTag>;

/// One command from one stand, with the settling and the time that follow it.
struct Transition {
    /// Its places stand for all that are like them. A reset's `target` is a place in the room that it resets.
    Move move;
    StandId from;
    StandId to;
    /// It can be made where this is not 0, if the room is still being played.
    Function guard = Function::one;
    Assignments change{};

    /// Transitions that do the same to the same thing, or go the same way, are one cause of any harm.
    using Cause = std::tuple<Command::Verb, ThingId, ActionId, StandId, StandId>;

    [[nodiscard]] bool is_action() const { return Command{move.verb}.is_action(); }
    [[nodiscard]] Cause cause() const {
        const bool walks = move.verb == Command::Verb::walk;
        return {move.verb, move.thing, move.action, walks ? from : StandId{}, walks ? to : StandId{}};
    }
};

/// Lists every transition of a room but restarts, in order of `from`. It restates the world's rules of
/// walking and reach, and how each change is stored. It throws `NotCompilable`.
[[nodiscard]] Table<TransitionId, Transition> transitions_of(RuleFunctions& rules, SearchMeter& meter,
                                                             bool allow_reset);

}  // namespace steelyard::search::symbolic
