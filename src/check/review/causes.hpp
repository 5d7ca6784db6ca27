#pragma once

#include <vector>

#include "check/start.hpp"
#include "steelyard/check/check.hpp"

namespace steelyard::search {

/// A search for causes ends when it finds one more than this.
inline constexpr std::size_t most_causes = 20;

/// What the fatal command of a trace from a new world does. The impasse is left empty.
[[nodiscard]] Softlock cause_of(const Room& room, Trace trace);

/// Adds the nearest softlock of each cause that is not there yet, from a start that can be won. Commands that
/// do the same to the same thing, door or action are one cause, and so is all that only lets time pass. With
/// `nearest_is_given`, the first one there is from this start, and may be put down to time. False if it was
/// cut short.
[[nodiscard]] bool find_causes(const Start& start, CheckOptions& options, std::vector<Softlock>& found,
                               bool nearest_is_given = false);

}  // namespace steelyard::search
