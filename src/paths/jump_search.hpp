#pragma once

#include "paths/grid_data.hpp"
#include "paths/search_state.hpp"
#include "steelyard/base/work.hpp"

namespace steelyard::paths {

struct Found {
    Cost cost = 0;
    Work work = 0;
};

/// Requires a grid with one terrain, and a reachable goal. Each step is costed as if its terrains added up to
/// 1. A cell is reached from its predecessor by a sweep and then a straight line, either of which may be
/// missing. A sweep is diagonal; with four steps, it is north or south.
[[nodiscard]] Found search_by_jumps(const GridData& grid, Cell from, SearchState& search);

}  // namespace steelyard::paths
