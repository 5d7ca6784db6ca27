#pragma once

#include "capi/held.hpp"

namespace steelyard::capi {

[[nodiscard]] Bonus bonus_of(Request& request, const sy_bonus* bonus);
/// The defaults, if there are none.
[[nodiscard]] InventoryRules rules_of(Request& request, const sy_inventory_rules* rules);
[[nodiscard]] sy_capacity_part_list list_of(Results& out, const std::vector<CapacityPart>& parts);

}  // namespace steelyard::capi
