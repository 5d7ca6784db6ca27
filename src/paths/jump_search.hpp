#pragma once

#include "paths/grid_data.hpp"
#include "paths/trail.hpp"
#include "steelyard/base/work.hpp"

namespace steelyard::paths {

struct Found {
    Cost cost = 0;
    Work work = 0;
};

/// For a grid with one terrain, on which the goal can be reached. Each step is costed as if its terrains
/// added up to 1. From the cell before it in the trail, a cell is reached by a sweep and then a straight
/// line, either of which may be missing. A sweep is diagonal; with four steps, it is north or south.
[[nodiscard]] Found search_by_jumps(const GridData& grid, Cell from, Trail& trail);

}  // namespace steelyard::paths
