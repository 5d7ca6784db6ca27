#pragma once

#include <vector>

#include "check/compiled/changes.hpp"
#include "world/arrival.hpp"

namespace steelyard::search::symbolic {

/// Whether an arrival can set off anything at all.
[[nodiscard]] bool is_eventful(const RoomData& room, const Arrival& arrival);

/// Adds what `follow_arrival` does to a transition that has just brought the player somewhere. It gives one
/// transition for each way in which that can end, with a guard that says when. Then settle each.
[[nodiscard]] std::vector<Transition> outcomes_of(Transition transition, const Arrival& arrival,
                                                  RuleFunctions& rules, Changes& changes);

}  // namespace steelyard::search::symbolic
