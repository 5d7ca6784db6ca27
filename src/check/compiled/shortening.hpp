#pragma once

#include <functional>

#include "check/compiled/compiled_room.hpp"

namespace steelyard::search::symbolic {

/// What a path is for.
struct Aim {
    /// Whether a path may end with this transition, in this state.
    std::function<bool(const Transition& last, const State&)> is_met;
    /// If this is set, a path may go on only from the states for which it is true.
    std::function<bool(const State&)> may_pass{};
};

/// Shortens a path that meets an aim, until no action can be left out, with or without those that depend on
/// it. It takes a pile at once where it can, ends as soon as the aim is met, and takes the shortest walk to
/// each action.
[[nodiscard]] Path shortened(const CompiledRoom& room, Path path, const Aim& aim);

}  // namespace steelyard::search::symbolic
