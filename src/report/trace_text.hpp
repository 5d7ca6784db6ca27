#pragma once

#include <string>
#include <vector>

#include "steelyard/check/check.hpp"

namespace steelyard::report {

/// A line for each action and for each stretch of walking, as in "walk east x3, south".
[[nodiscard]] std::vector<std::string> trace_lines(const Room& room, const Trace& trace);

[[nodiscard]] inline bool ends_in_waiting(const Trace& trace) {
    return !trace.commands.empty() && trace.commands.back().verb == Command::Verb::wait;
}

}  // namespace steelyard::report
