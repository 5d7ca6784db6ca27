#pragma once

#include "steelyard/base/result.hpp"
#include "world/movement.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// The place that `where` means to an actor at `from`, however far that is.
[[nodiscard]] Result<PlaceId, Reason> locate(const RoomData& room, PlaceId from, Where where);

/// The place that `where` means, if the actor can handle things there: it is within reach, and free or a pit.
[[nodiscard]] Result<PlaceId, Reason> reach(const WorldState& state, ActorId actor, Where where);

}  // namespace steelyard
