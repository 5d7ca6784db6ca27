#pragma once

#include "check/engines/compiled_engine.hpp"
#include "check/engines/state_space.hpp"

namespace steelyard::search::symbolic {

/// Visits states of a set that between them show all that an explanation asks of it: each stand, each
/// condition that holds where it matters, each reading of each scale, and each value of each variable. The
/// set must hold all that its states lead to.
void for_each_sample(StateSpace& space, StateSet set, const CompiledEngine::Observer& visit);

}  // namespace steelyard::search::symbolic
