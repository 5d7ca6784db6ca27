#pragma once

#include <optional>
#include <string>

#include "world/design_notes.hpp"

namespace steelyard {

/// The first way in which a room is not what the world and the checker take for granted. It is safe on any
/// content. The loaders report the same faults with their positions, and never make a room that has one.
[[nodiscard]] std::optional<std::string> validate(const RoomContent& room);

}  // namespace steelyard
