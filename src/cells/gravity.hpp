#pragma once

#include "cells/board.hpp"
#include "cells/chance.hpp"

namespace steelyard::cells {

/// Falling and sliding. The rows go from the bottom up, so a whole column follows its lowest grain in one
/// tick. The grid is cut into upright strips, and every other strip is swept at a time. Chance picks which
/// go first, and the side that each row tries first, so that no side is favoured.
class Gravity {
public:
    explicit Gravity(const Board& board);

    /// It leaves the cells that it has moved marked as moving.
    void run(Board& board, Seed seed, Tick tick);
    /// Takes those marks away.
    void finish(Board& board) const;

private:
    void sweep(Board& board, int strip, const Chance& chance);
    /// A chunk in which something moved may now have any material of those around it.
    void spread_materials(Board& board);

    ChunkSet awake_;
    ChunkSet moved_;
    /// The chunks that each strip has changed, which may be just outside it.
    std::vector<ChunkSet> moved_by_strip_;
    std::vector<MaterialSet> near_;
};

}  // namespace steelyard::cells
