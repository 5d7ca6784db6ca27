#pragma once

#include "carry/inventory/haul.hpp"
#include "carry/inventory/state.hpp"

namespace steelyard {

/// The most of a haul that leaves nothing grown past its limit.
[[nodiscard]] Placed fit(const InventoryState& state, const Haul& haul);

}  // namespace steelyard
