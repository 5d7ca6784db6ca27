#pragma once

#include <optional>
#include <vector>

#include "soak/tally.hpp"

namespace steelyard::soak {

/// The terms that decide a choice: without any one of them, the best candidate would not even be in the draw.
/// None for a choice that was not among several, that had a task in hand to beat, or that came to nothing.
[[nodiscard]] std::optional<std::vector<Factor>> decisive_factors(const Cast& cast, const Choice& choice);

}  // namespace steelyard::soak
