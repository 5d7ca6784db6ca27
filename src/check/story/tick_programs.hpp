#pragma once

#include "check/story/event_programs.hpp"

namespace steelyard::search::quest {

/// A command that the player or the host may be able to give, and what it does before its tick.
struct StoryMove {
    Command command;
    Program program = Program::refuse;
};

/// What a world does in a tick and for a command, as programs.
struct TickPrograms {
    TickPrograms(const Variables& variables, symbolic::Functions& functions, StoryTerms& terms,
                 Programs& programs);

    Program tick = Program::skip;
    /// The two kinds of tick: one within a period, and one that begins the next.
    Program within_period = Program::skip;
    Program next_period = Program::skip;
    /// A period cannot end while anything is still due in it.
    Function period_may_end = Function::one;
    /// All but waiting.
    std::vector<StoryMove> moves;
};

}  // namespace steelyard::search::quest
