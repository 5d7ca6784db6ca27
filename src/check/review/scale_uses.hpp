#pragma once

#include "base/table.hpp"
#include "check/model/rule_analysis.hpp"

// What a room's rules do with its scales, as far as that can be told without a search.
namespace steelyard::search {

struct ScaleUse {
    bool helps = false;    ///< Some door, action or goal wants it on.
    bool hinders = false;  ///< Some rule wants it off, or it has a part in a `lose` or a `never`.
    bool is_read = false;  ///< Some rule reads the weight on it.
    /// It is read, and no rule or expectation asks whether it is on, so its target plays no part.
    bool is_only_read = false;

    /// Whether it is there to be turned on. One that nothing refers to has no other use.
    [[nodiscard]] bool is_puzzle() const { return helps || (!hinders && !is_read); }
};

[[nodiscard]] Table<ScaleId, ScaleUse> uses_of_scales(const RoomData& room);

/// True only if no play can win while the scale stays off: the goal needs it, or every way there does.
[[nodiscard]] bool is_plainly_needed(const RoomData& room, const RuleAnalysis& rules, ScaleId scale);

}  // namespace steelyard::search
