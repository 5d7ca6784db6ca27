#pragma once

#include <optional>

#include "check/model/model.hpp"
#include "check/search_meter.hpp"

namespace steelyard::search {

/// A shortest solution with no reset, by A* under a `PushBound`. It says nothing if that is of no use, if
/// there is no solution, or past a million states or any limit.
[[nodiscard]] std::optional<Trace> solution_by_best_first(const Model& model, const World& root,
                                                          SearchMeter& meter);

}  // namespace steelyard::search
