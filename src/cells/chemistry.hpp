#pragma once

#include "cells/board.hpp"
#include "cells/chance.hpp"

namespace steelyard::cells {

/// Melting, freezing and reactions. The bands are searched side by side, and what they find is then made in
/// order: first the changes that a temperature causes, and then the reactions whose cells are still the same.
class Chemistry {
public:
    explicit Chemistry(const Board& board)
        : found_(static_cast<std::size_t>(board.bands)), searched_(board.columns, board.bands) {}

    void run(Board& board, const ChunkSet& not_calm, Seed seed, Tick tick);

private:
    struct Meeting {
        Cell first;
        Cell second;
        std::uint8_t reaction;
    };
    struct Found {
        std::vector<Cell> not_calm;
        std::vector<Meeting> meetings;
    };

    void choose_chunks(Board& board, const ChunkSet& not_calm);
    void search(Board& board, int column, int band, const Chance& chance, Tick tick);
    /// Returns whether a reaction was possible, and did not happen by chance.
    static bool try_reactions(const Board& board, Cell cell, const Chance& chance, Tick tick, Found& found);
    static void settle(Board& board, Cell cell);
    static void react(Board& board, const Meeting& meeting);

    std::vector<Found> found_;
    ChunkSet searched_;
};

}  // namespace steelyard::cells
