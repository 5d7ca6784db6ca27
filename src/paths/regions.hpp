#pragma once

#include <cstdint>
#include <vector>

#include "paths/bit_line.hpp"
#include "paths/ground.hpp"

namespace steelyard::paths {

/// Labels connected regions by union-find over runs of open cells. Diagonal steps never change them.
class Regions {
public:
    /// Labels the grid afresh. `stops` has a bit set for every wall, and may have others.
    void rebuild(const Ground& ground, const BitLine& stops);

    /// The cell must be open.
    [[nodiscard]] std::uint32_t of(Cell cell) const;

private:
    struct Run {
        int first_x;
        int end_x;
        /// An earlier run of its region, or itself. After `rebuild`, it is the region's first run.
        std::uint32_t link;
    };

    std::uint32_t root_of(std::uint32_t run);

    std::vector<Run> runs_;
    /// The index in `runs_` of each row's first run.
    std::vector<std::uint32_t> rows_;
};

}  // namespace steelyard::paths
