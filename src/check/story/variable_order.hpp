#pragma once

#include <cstddef>
#include <set>
#include <vector>

#include "check/search_meter.hpp"

namespace steelyard::search::quest {

/// Orders the items from 0 to below `count`, so that those of a group lie close together. That keeps decision
/// diagrams small. It keeps joining the two clusters whose tie is strongest for their size, so a side quest
/// comes together before a counter that all share can pull it apart.
[[nodiscard]] std::vector<std::size_t> clustered_order(std::size_t count,
                                                       const std::set<std::set<std::size_t>>& groups,
                                                       SearchMeter& meter);

}  // namespace steelyard::search::quest
