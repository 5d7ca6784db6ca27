#pragma once

#include <optional>
#include <vector>

#include "soak/tally.hpp"

namespace steelyard::soak {

/// The terms that decide a choice: without any one of them, the best candidate would not be in the draw. It
/// is empty if there were under two candidates, a current task to beat, or no winner.
[[nodiscard]] std::optional<std::vector<Factor>> decisive_factors(const Cast& cast, const Choice& choice);

}  // namespace steelyard::soak
