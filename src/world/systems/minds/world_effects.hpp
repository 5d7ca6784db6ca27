#pragma once

#include <span>

#include "minds/host.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// Makes the effects of one rule, each with its count. Settle the room afterwards.
void make_world_effects(WorldState& state, std::span<const minds::WorldEffect> effects,
                        std::span<const Count> counts, const minds::Scope& scope);

}  // namespace steelyard
