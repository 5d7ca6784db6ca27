#pragma once

#include "carry/inventory/state.hpp"
#include "carry/inventory/transfer_plan.hpp"

namespace steelyard {

/// The most of a plan that leaves nothing grown past its limit.
[[nodiscard]] Placed fit(const InventoryState& state, const TransferPlan& plan);

}  // namespace steelyard
