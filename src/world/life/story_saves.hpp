#pragma once

#include <optional>

#include "world/saves.hpp"

// What a story needs in order to carry on from a save that a patch, or a later version, has overtaken.
namespace steelyard {

/// Adds the outline of each of the room's events, if it has any.
void add_outlines(Rosters& rosters, const RoomData& room);

/// The save as it must be restored into this room. None if its story and its characters are unchanged.
[[nodiscard]] Result<std::optional<Save>, ReadError> translated(const RoomData& room, const Save& save);

/// For a save that was translated, once it is restored and its caches are built. Each round over characters
/// goes on with just those whom it had not reached, and everyone who has a form is growing.
void carry_story_over(WorldState& state, const Save& save);

}  // namespace steelyard
