#pragma once

#include <string>
#include <vector>

#include "steelyard/check/check.hpp"

namespace steelyard::report {

/// A line for each action and for each stretch of walking, as in "walk east x3, south".
[[nodiscard]] std::vector<std::string> trace_lines(const Room& room, const Trace& trace);

}  // namespace steelyard::report
