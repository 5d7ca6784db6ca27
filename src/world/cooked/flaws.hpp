#pragma once

#include <optional>
#include <string>

#include "world/definition.hpp"

namespace steelyard {

/// The first way in which a definition is not what the world and the checker take for granted. It is safe on
/// any definition. The loaders report the same faults with their positions, and never make a flawed room.
[[nodiscard]] std::optional<std::string> validate(const RoomDefinition& room);

}  // namespace steelyard
