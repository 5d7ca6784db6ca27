#pragma once

#include <functional>

#include "check/engines/state_space.hpp"

namespace steelyard::search::symbolic {

/// Visits states of a set that between them show all that an explanation asks of it: each stand, each
/// condition that holds where it matters, each reading of each scale, and each value of each variable.
void for_each_sample(StateSpace& space, StateSet set, const std::function<void(const State&)>& visit);

}  // namespace steelyard::search::symbolic
