#pragma once

#include <vector>

#include "steelyard/carry/bonus.hpp"

namespace steelyard {

/// Returns the base part followed by the others, each with its `amount` filled in.
[[nodiscard]] std::vector<CapacityPart> apportioned(Weight base, std::vector<CapacityPart> others);

}  // namespace steelyard
