#pragma once

#include "cells/board.hpp"
#include "cells/chance.hpp"

namespace steelyard::cells {

/// Liquids and gases find their level. A body is a connected set of one material's cells, in which those that
/// are falling connect only sideways, so a stream does not join a tank to the pool below. Matter goes
/// straight from a body's highest places to its lowest openings, as pressure would push it. So it rises in
/// the far arm of a pipe, and then comes wholly to rest.
class Levelling {
public:
    explicit Levelling(const Board& board)
        : visited_(static_cast<std::size_t>(board.columns) * static_cast<std::size_t>(board.height)) {}

    void run(Board& board, Seed seed, Tick tick);

private:
    /// Some of the cells of one chunk's row.
    struct Strip {
        int column;
        int y;
        Bits cells;
    };
    /// A cell that could give or take. From the side its level is its height, and from above its depth.
    struct Point {
        Count level;
        std::uint64_t draw;
        Cell cell;
    };
    struct Move {
        std::uint64_t draw;
        Cell from;
        Cell to;
        Code giver;
        Code taker;
        Count amount;
    };

    /// Plans the moves of every body that has a cell in a chunk.
    void search(Board& board, int column, int band, const Chance& chance);
    void flood(const Board& board, Strip seed);
    void list_ends(const Board& board, Strip part, Bits resting, Bits open_beside);
    /// Keeps only so many of the points that come first, in order and each once.
    static void keep_first(std::vector<Point>& points, std::size_t count, bool is_highest_first);
    void plan_moves(const Board& board, const Chance& chance);
    void pair_by_depth(const Board& board);
    /// The highest giver is `height` above the lowest taker.
    void pair_by_height(const Board& board, Count height, Count lowest);
    void pair_through_narrows(const Board& board, Count lowest);
    void plan_move(const Board& board, const Point& giver, const Point& taker, Count amount);
    static void make(Board& board, const Move& move);

    [[nodiscard]] Classified classified(const Board& board, int column, int y) const {
        const std::ptrdiff_t start = board.index_of({column * chunk_width, y});
        return board.kernels->classify(&board.codes[start], &board.causes[start], spreader_);
    }
    /// The cells of a strip that the spreader would fall out of.
    [[nodiscard]] Bits unsupported(const Board& board, int column, int y) const {
        return down_ != 0 ? classified(board, column, y + down_).yielding : 0;
    }
    [[nodiscard]] Bits& visited(const Board& board, int column, int y) {
        return visited_[board.chunk_at(column, y)];
    }
    [[nodiscard]] Point point_at(const Board& board, Cell cell) const {
        return {down_ != 0 ? Count{-down_} * cell.y : board.depth_at(cell), 0, cell};
    }

    Spreader spreader_;
    /// The way that it falls: 1, or -1 for a light gas, or 0 from above.
    int down_ = 0;
    std::vector<Bits> visited_;
    std::vector<Strip> to_clear_;
    /// Each has whether it was reached from beside.
    std::vector<std::pair<Strip, bool>> to_visit_;
    /// These are of the body in hand. Its parts have only the cells that are at rest.
    std::vector<Strip> parts_;
    std::vector<int> widths_;
    std::vector<Point> givers_;
    std::vector<Point> takers_;
    std::vector<Move> moves_;
};

}  // namespace steelyard::cells
