#pragma once

#include <cstdint>
#include <vector>

#include "steelyard/paths/grid.hpp"

namespace steelyard::paths {

/// Which open cells can reach each other. Since no step cuts a corner, that is the same for four steps and
/// eight.
class Regions {
public:
    /// Starts again. Then add each stretch of open cells, in reading order, ending each row.
    void clear();
    void add_stretch(int first_x, int end_x);
    void end_row();
    void finish();

    /// The cell must be open.
    [[nodiscard]] std::uint32_t of(Cell cell) const;

private:
    struct Stretch {
        int first_x;
        int end_x;
        /// An earlier stretch of its region, or itself. Once finished, the first.
        std::uint32_t link;
    };

    std::uint32_t first_of(std::uint32_t stretch);

    std::vector<Stretch> stretches_;
    /// Where each row begins among them.
    std::vector<std::uint32_t> rows_;
    /// The first in the row above that the next one could touch.
    std::uint32_t above_ = 0;
};

}  // namespace steelyard::paths
