#pragma once

#include <string>
#include <vector>

#include "check/story/story_analysis.hpp"

namespace steelyard::search::quest {

/// The names of the vars, stats and objects' vars that some expression reads, but that start at 0 and that no
/// rule gives another value. One that starts at any other value is taken to be a constant by design.
[[nodiscard]] std::vector<std::string> unset_flags(const StoryAnalysis& analysis);

}  // namespace steelyard::search::quest
