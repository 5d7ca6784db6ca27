#pragma once

#include "cells/board.hpp"

namespace steelyard::cells {

/// Heat passes between neighbours, all by the temperatures that they had before. It works in place, so each
/// band first copies what it needs of the bands beside it.
class Conduction {
public:
    Conduction(const Board& board, std::pmr::memory_resource* memory);

    /// Returns the chunks in which a material may now have to melt, freeze or be brought back to the
    /// temperature that it holds.
    const ChunkSet& run(Board& board);

private:
    void read_borders(const Board& board, int band, Bits chunks);
    void run_band(Board& board, int band, Bits chunks);

    /// Each has one row for each band.
    Plane<std::int32_t> downward_;
    Plane<Heat> next_rows_;
    ChunkSet not_calm_;
};

}  // namespace steelyard::cells
