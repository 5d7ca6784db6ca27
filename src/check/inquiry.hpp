#pragma once

#include "rules/expression.hpp"
#include "steelyard/check/check.hpp"

// The questions of a verdict. Each search stops as soon as its own are answered, and the moves that it tried
// are taken off the options' limit.
namespace steelyard::search {

/// The solution, the softlock and the violations but those of `unique`. The root must be a start of the room.
[[nodiscard]] CheckResult answer_all(const World& root, CheckOptions& options);

/// A win in the fewest actions; with `avoid`, through the states in which that is false.
[[nodiscard]] Hint solve(const World& root, CheckOptions& options, const Expression* avoid = nullptr);

}  // namespace steelyard::search
