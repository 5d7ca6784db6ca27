#pragma once

#include <optional>

#include "check/model/model.hpp"
#include "check/search_meter.hpp"

namespace steelyard::search {

/// Finds a shortest solution with no reset, by A* with a lower bound on pushes. It gives nothing if the goal
/// needs no block, if there is no solution, or past a million states or any limit.
[[nodiscard]] std::optional<Trace> solution_by_best_first(const Model& model, const World& root,
                                                          SearchMeter& meter);

}  // namespace steelyard::search
