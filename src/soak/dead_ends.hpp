#pragma once

#include "steelyard/world/world.hpp"

namespace steelyard::soak {

/// Whether it is certain that a world that is still being played can never be won, and never be lost. It is
/// sure only where the goal rests on vars that nothing which can still happen will change, and otherwise says
/// no. The room must have `life`.
[[nodiscard]] bool is_at_a_dead_end(const World& world);

}  // namespace steelyard::soak
