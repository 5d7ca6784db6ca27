#include "cells/levelling.hpp"

#include <tuple>

namespace steelyard::cells {
namespace {

constexpr Bits first_cell = 1;
constexpr Bits last_cell = Bits{1} << (chunk_width - 1);

/// Spreads some bits both ways, through those that are open.
Bits filled(Bits seeds, Bits open) {
    Bits rightward = open;
    Bits leftward = open;
    for (unsigned reach = 1; reach < chunk_width; reach *= 2) {
        seeds |= (rightward & (seeds << reach)) | (leftward & (seeds >> reach));
        rightward &= rightward << reach;
        leftward &= leftward >> reach;
    }
    return seeds;
}

}  // namespace

void Levelling::run(Board& board, Seed seed, Tick tick) {
    if (board.table.spreaders.empty()) return;
    const Chance chance(seed, Chance::Purpose::levelling, tick);
    board.activity.to_move().for_each([&](int column, int band) { search(board, column, band, chance); });
    for (const Strip& strip : to_clear_) visited(board, strip.column, strip.y) = 0;
    to_clear_.clear();

    // The order in which bodies are found depends on which chunks are awake, so it must not count.
    std::ranges::sort(moves_, {}, &Move::draw);
    for (const Move& move : moves_) make(board, move);
    moves_.clear();
}

void Levelling::search(Board& board, int column, int band, const Chance& chance) {
    const MaterialTable& table = board.table;
    const CellRect area = board.area_of(column, band);
    MaterialSet& present = board.present[board.chunk_at(column, band)];
    for (const Spreader spreader : table.spreaders) {
        if (!present[table.ids[spreader.own]]) continue;
        spreader_ = spreader;
        down_ = spreader.own > table.air ? 1 : -1;
        if (table.is_from_above()) down_ = 0;
        bool is_there = false;
        for (int y = area.y; y < area.y + area.height; ++y) {
            Bits seeds = classified(board, column, y).own;
            is_there = is_there || seeds != 0;
            seeds &= ~visited(board, column, y);
            if (seeds != 0 && down_ != 0) {
                // A body that is only one row high is level, so only cells that may be of a higher one count.
                const Bits stacked = classified(board, column, y - down_).own | first_cell | last_cell;
                seeds &= stacked & ~unsupported(board, column, y);
            }
            for (; seeds != 0; seeds &= ~visited(board, column, y)) {
                flood(board, {column, y, seeds & (~seeds + 1)});
                plan_moves(board, chance);
            }
        }
        present[table.ids[spreader.own]] = is_there;
    }
}

void Levelling::flood(const Board& board, Strip seed) {
    const auto visit_later = [&](int column, int y, Bits cells) {
        const bool is_on_grid = column >= 0 && column < board.columns && y >= 0 && y < board.height;
        if (is_on_grid && (cells & ~visited(board, column, y)) != 0) to_visit_.push_back({column, y, cells});
    };
    givers_.clear();
    takers_.clear();
    to_visit_.push_back(seed);
    while (!to_visit_.empty()) {
        const auto [column, y, seeds] = to_visit_.back();
        to_visit_.pop_back();
        Bits& seen = visited(board, column, y);
        if ((seeds & ~seen) == 0) continue;
        const Classified row = classified(board, column, y);
        if ((seeds & row.own) == 0) continue;
        const Bits supported = ~unsupported(board, column, y);
        const Bits open = row.own & supported & ~seen;
        const Strip part{column, y, filled(seeds & open, open)};
        if (part.cells == 0) continue;
        if (seen == 0) to_clear_.push_back(part);
        seen |= part.cells;

        list_ends(board, part, row.yielding & supported);
        visit_later(column, y - 1, part.cells);
        visit_later(column, y + 1, part.cells);
        if ((part.cells & first_cell) != 0) visit_later(column - 1, y, last_cell);
        if ((part.cells & last_cell) != 0) visit_later(column + 1, y, first_cell);
    }
}

/// From the side, only the top of each column can give. From above, every cell can give and take.
void Levelling::list_ends(const Board& board, Strip part, Bits open_beside) {
    const int left = part.column * chunk_width;
    const auto list = [&](std::vector<Point>& points, int y, Bits cells) {
        for_each_bit(cells, [&](int x) { points.push_back(point_at(board, {left + x, y})); });
    };
    const auto list_if_open = [&](int x) {
        const bool would_fall = down_ != 0 && spreader_.displaces(board.code_at({x, part.y + down_}));
        if (spreader_.displaces(board.code_at({x, part.y})) && !would_fall) {
            takers_.push_back(point_at(board, {x, part.y}));
        }
    };
    list(takers_, part.y, ((part.cells << 1U) | (part.cells >> 1U)) & open_beside);
    if ((part.cells & first_cell) != 0) list_if_open(left - 1);
    if ((part.cells & last_cell) != 0) list_if_open(left + chunk_width);
    if (down_ != 0) {
        const Classified above = classified(board, part.column, part.y - down_);
        list(givers_, part.y, part.cells & ~above.own);
        list(takers_, part.y - down_, part.cells & above.yielding);
        return;
    }
    list(givers_, part.y, part.cells);
    list(takers_, part.y, part.cells);
    for (const int y : {part.y - 1, part.y + 1}) {
        list(takers_, y, part.cells & classified(board, part.column, y).yielding);
    }
}

/// Pairs the highest giver with the lowest taker, and so on, for as long as that brings the two closer.
void Levelling::plan_moves(const Board& board, const Chance& chance) {
    if (givers_.empty() || takers_.empty()) return;
    const Count least_step = down_ != 0 ? 1 : 2;
    const Count highest = std::ranges::max(givers_, {}, &Point::level).level;
    const Count lowest = std::ranges::min(takers_, {}, &Point::level).level;
    if (highest - lowest < least_step) return;
    std::erase_if(givers_, [&](const Point& giver) { return giver.level - lowest < least_step; });
    std::erase_if(takers_, [&](const Point& taker) { return highest - taker.level < least_step; });
    for (std::vector<Point>* points : {&givers_, &takers_}) {
        for (Point& point : *points) point.draw = chance.draw(point.cell);
        std::ranges::sort(*points, {}, [](const Point& point) { return std::pair{point.level, point.draw}; });
    }
    // An opening is listed once for each cell of the body that it touches.
    takers_.erase(std::ranges::unique(takers_, {}, &Point::draw).begin(), takers_.end());
    for (std::size_t pair = 0; pair < std::min(givers_.size(), takers_.size()); ++pair) {
        const Point& giver = givers_[givers_.size() - 1 - pair];
        const Point& taker = takers_[pair];
        if (giver.level - taker.level < least_step) break;
        moves_.push_back({giver.draw, giver.cell, taker.cell, spreader_.own, board.code_at(taker.cell),
                          (giver.level - taker.level) / 2});
    }
}

/// Two bodies may have planned to use one cell. The later then waits for another tick.
void Levelling::make(Board& board, const Move& move) {
    if (board.code_at(move.from) != move.giver || board.code_at(move.to) != move.taker) return;
    const CauseCode cause = code_of(Cause::flowed);
    if (!board.table.is_from_above()) {
        board.swap(move.from, move.to, cause);
        return;
    }
    board.put(move.from, move.giver, board.depth_at(move.from) - move.amount, cause);
    board.put(move.to, move.giver, board.depth_at(move.to) + move.amount, cause);
}

}  // namespace steelyard::cells
