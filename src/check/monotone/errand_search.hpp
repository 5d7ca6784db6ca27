#pragma once

#include <optional>

#include "check/monotone/gatherer.hpp"

namespace steelyard::search::symbolic {

/// Finds a path from a state to a target of the errand, or proves that there is none. It tries first the
/// states that have made the most progress.
[[nodiscard]] std::optional<Path> run_errand(const Monotony& monotony, const Errand& errand,
                                             const State& from);

/// Finds a path from the start to a state that can neither win nor lose, or proves that there is none. The
/// errand's targets must be the states in which the room has ended, and it may make a gain at once only where
/// that hides no softlock.
[[nodiscard]] std::optional<Path> find_stuck_state(const Monotony& monotony, const Errand& errand);

}  // namespace steelyard::search::symbolic
