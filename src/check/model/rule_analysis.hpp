#pragma once

#include "world/access.hpp"
#include "world/room_data.hpp"

namespace steelyard::search {

/// What all of a room's rules and expectations read and write, and which mechanics they use. Reductions
/// decide from this, and never look at terms or effects themselves.
struct RuleAnalysis {
    explicit RuleAnalysis(const RoomData& room);

    /// Whether an engine that lists these mechanics can take the room.
    [[nodiscard]] bool uses_only(Mechanics accepted) const { return mechanics.is_within(accepted); }

    Access reads;
    Access writes;
    Mechanics mechanics;
    /// The instructions in all of its expressions.
    std::size_t code_size = 0;
};

}  // namespace steelyard::search
