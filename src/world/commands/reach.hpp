#pragma once

#include "steelyard/base/result.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// Why a place is not free, if it is not. No place is a wall.
[[nodiscard]] Reason obstacle_at(const WorldState& state, PlaceId place);
/// The same, as if nobody stood in it.
[[nodiscard]] Reason lasting_obstacle_at(const WorldState& state, PlaceId place);

/// The place that `where` means to an actor at `from`, however far that is.
[[nodiscard]] Result<PlaceId, Reason> locate(const RoomData& room, PlaceId from, Where where);

/// The place that `where` means, if the actor can handle things there: it is within reach, and free or a pit.
[[nodiscard]] Result<PlaceId, Reason> reach(const WorldState& state, ActorId actor, Where where);

}  // namespace steelyard
