#pragma once

#include <vector>

#include "check/model/model.hpp"
#include "check/search/state_table.hpp"

namespace steelyard::search {

/// The few parts of a state that take the most values among those that a search has held, the largest first.
[[nodiscard]] std::vector<Multiplier> multipliers_among(const Model& model, const StateTable& states);

}  // namespace steelyard::search
