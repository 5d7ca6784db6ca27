#pragma once

#include "cells/board.hpp"

namespace steelyard::cells {

/// Falling and sliding. Each tick pairs every other row with the one below it, and the next tick pairs the
/// rest. No two pairs share a cell, so they can be worked on in any order, and no side goes first.
class Gravity {
public:
    explicit Gravity(const Board& board) : moved_(board.columns, board.bands), fell_out_(moved_) {}

    void run(Board& board, Seed seed, Tick tick);

private:
    void run_band(Board& board, int band, Bits chunks, Seed seed, Tick tick);
    /// A chunk in which something moved may now have any material of those around it.
    void spread_materials(Board& board);

    ChunkSet moved_;
    /// The chunks of the next band that each band has changed.
    ChunkSet fell_out_;
    std::vector<MaterialSet> near_;
};

}  // namespace steelyard::cells
