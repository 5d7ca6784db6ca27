#pragma once

#include <vector>

#include "steelyard/carry/bonus.hpp"

namespace steelyard {

/// The base, and then the other parts with their amounts filled in.
[[nodiscard]] std::vector<CapacityPart> apportioned(Weight base, std::vector<CapacityPart> others);

}  // namespace steelyard
