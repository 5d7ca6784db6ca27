#pragma once

#include <span>
#include <vector>

#include "minds/view.hpp"

namespace steelyard::story {

/// Those toward whom one of these relations may differ from its base, and those whom the actor has a memory
/// of. They are in order of id.
[[nodiscard]] std::vector<ActorId> ties_of(const minds::View& view, ActorId actor,
                                           std::span<const RelationId> relations);

}  // namespace steelyard::story
