#pragma once

#include "check/compiled/compiled_room.hpp"

namespace steelyard::search::symbolic {

/// Whether it can prove that each move which does not end the room can be taken back by one other. Then the
/// player can always get back to the start, so a room that can be won has no softlock.
[[nodiscard]] bool is_reversible(CompiledRoom& room);

}  // namespace steelyard::search::symbolic
