#pragma once

#include <set>

#include "check/compiled/compiled_room.hpp"

namespace steelyard::search::symbolic {

using Conditions = std::set<Function>;

/// For each stand, those of the conditions that are proved to hold whenever the player is there. It supposes
/// all, and then gives up each that some transition may break (Flanagan and Leino, 2001).
[[nodiscard]] Table<StandId, Conditions> invariants_of(CompiledRoom& room, const Conditions& all);

}  // namespace steelyard::search::symbolic
