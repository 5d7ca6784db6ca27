#pragma once

#include <span>
#include <vector>

#include "check/moves/expander.hpp"

namespace steelyard::search {

/// Turns a path among merged floor cells into one among real cells, with each thing put down near where the
/// last was handled. `exact` is `merged` with its `Floors` apart, and the rules must be `for_trace`.
[[nodiscard]] std::vector<std::vector<Word>> unmerged_path(const Model& merged, const Model& exact,
                                                           const MoveRules& rules, const World& root,
                                                           std::span<const ConstBits> path);

}  // namespace steelyard::search
