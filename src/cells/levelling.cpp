#include "cells/levelling.hpp"

#include <ranges>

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
            const Classified row = classified(board, column, y);
            is_there = is_there || row.own != 0;
            Bits seeds = row.still & ~visited(board, column, y);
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
    const auto visit_later = [&](Strip strip, bool is_from_beside) {
        const bool is_on_grid =
            strip.column >= 0 && strip.column < board.columns && strip.y >= 0 && strip.y < board.height;
        if (is_on_grid && (strip.cells & ~visited(board, strip.column, strip.y)) != 0) {
            to_visit_.emplace_back(strip, is_from_beside);
        }
    };
    givers_.clear();
    takers_.clear();
    parts_.clear();
    visit_later(seed, false);
    while (!to_visit_.empty()) {
        const auto [strip, is_from_beside] = to_visit_.back();
        const auto [column, y, seeds] = strip;
        to_visit_.pop_back();
        Bits& seen = visited(board, column, y);
        if ((seeds & ~seen) == 0) continue;
        const Classified row = classified(board, column, y);
        if ((seeds & row.own) == 0) continue;
        const Bits resting = row.still & ~unsupported(board, column, y);
        const Strip part{column, y, filled(seeds & (is_from_beside ? row.own : resting) & ~seen, row.own)};
        if (part.cells == 0) continue;
        if (seen == 0) to_clear_.push_back(part);
        seen |= part.cells;

        list_ends(board, part, resting, row.yielding);
        parts_.push_back({column, y, part.cells & resting});
        visit_later({column, y - 1, part.cells & resting}, false);
        visit_later({column, y + 1, part.cells & resting}, false);
        if ((part.cells & first_cell) != 0) visit_later({column - 1, y, last_cell}, true);
        if ((part.cells & last_cell) != 0) visit_later({column + 1, y, first_cell}, true);
    }
}

/// From the side, only the top of each column can give. From above, every cell can give and take.
void Levelling::list_ends(const Board& board, Strip part, Bits resting, Bits open_beside) {
    const int left = part.column * chunk_width;
    const auto list = [&](std::vector<Point>& points, int y, Bits cells) {
        for_each_bit(cells, [&](int x) { points.push_back(point_at(board, {left + x, y})); });
    };
    const auto list_if_open = [&](int x) {
        if (spreader_.displaces(board.code_at({x, part.y}))) takers_.push_back(point_at(board, {x, part.y}));
    };
    list(takers_, part.y, ((part.cells << 1U) | (part.cells >> 1U)) & open_beside);
    if ((part.cells & first_cell) != 0) list_if_open(left - 1);
    if ((part.cells & last_cell) != 0) list_if_open(left + chunk_width);
    if (down_ != 0) {
        const Classified above = classified(board, part.column, part.y - down_);
        list(givers_, part.y, part.cells & resting & ~above.own);
        list(takers_, part.y - down_, part.cells & above.yielding);
        return;
    }
    list(givers_, part.y, part.cells);
    list(takers_, part.y, part.cells);
    for (const int y : {part.y - 1, part.y + 1}) {
        list(takers_, y, part.cells & classified(board, part.column, y).yielding);
    }
}

void Levelling::keep_first(std::vector<Point>& points, std::size_t count, bool is_highest_first) {
    const auto rank_of = [is_highest_first](const Point& point) {
        return std::pair{is_highest_first ? -point.level : point.level, point.draw};
    };
    const auto end = points.begin() + static_cast<std::ptrdiff_t>(std::min(count, points.size()));
    std::ranges::partial_sort(points, end, {}, rank_of);
    // An opening is listed once for each cell of the body that it touches, so up to four times.
    points.erase(std::ranges::unique(points.begin(), end, {}, &Point::draw).begin(), points.end());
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
    }
    down_ != 0 ? pair_by_height(board, highest - lowest, lowest) : pair_by_depth(board);
}

void Levelling::pair_by_depth(const Board& board) {
    keep_first(givers_, takers_.size(), true);
    keep_first(takers_, 4 * givers_.size(), false);
    for (std::size_t pair = 0; pair < std::min(givers_.size(), takers_.size()); ++pair) {
        const Count amount = (givers_[pair].level - takers_[pair].level) / 2;
        if (amount < 1) break;
        plan_move(board, givers_[pair], takers_[pair], amount);
    }
}

void Levelling::pair_by_height(const Board& board, Count height, Count lowest) {
    // There is less pressure higher up, so a wall of water runs out at its foot.
    std::erase_if(takers_, [&](const Point& taker) {
        return static_cast<Count>(taker.draw % static_cast<std::uint64_t>(height)) < taker.level - lowest;
    });
    keep_first(givers_, givers_.size(), true);
    keep_first(takers_, takers_.size(), false);
    widths_.assign(static_cast<std::size_t>(height), 0);
    for (const Strip& part : parts_) {
        const Count row = point_at(board, {0, part.y}).level - lowest - 1;
        if (row >= 0 && row < height) widths_[static_cast<std::size_t>(row)] += std::popcount(part.cells);
    }
    while (!givers_.empty() && !takers_.empty()) pair_through_narrows(board, lowest);
}

/// No more can pass down through a row than the body has cells in it, so a tank empties as fast as its hole
/// allows. This leaves the givers that were held back, and the takers that are above what held them.
void Levelling::pair_through_narrows(const Board& board, Count lowest) {
    const auto row_above = [&](const Point& point) {
        return widths_.begin() + static_cast<std::ptrdiff_t>(point.level - lowest);
    };
    auto taker = takers_.begin();
    auto narrowest = widths_.end();
    auto lowest_full = widths_.end();
    std::size_t held_back = 0;
    // Each move passes through only rows that all those before it did.
    for (const Point giver : givers_) {
        if (taker == takers_.end() || giver.level <= taker->level) break;
        if (narrowest < row_above(*taker) || narrowest >= row_above(giver)) {
            const auto highest_first =
                std::ranges::subrange(row_above(*taker), row_above(giver)) | std::views::reverse;
            narrowest = std::ranges::min_element(highest_first).base() - 1;
        }
        if (*narrowest > taker - takers_.begin()) {
            plan_move(board, giver, *taker++, 1);
        } else {
            givers_[held_back++] = giver;
            lowest_full = std::min(lowest_full, narrowest);
        }
    }
    givers_.resize(held_back);
    if (held_back == 0) return;
    std::for_each(lowest_full, widths_.end(), [used = *lowest_full](int& width) { width -= used; });
    takers_.erase(takers_.begin(), std::find_if(taker, takers_.end(), [&](const Point& one) {
                      return row_above(one) > lowest_full;
                  }));
}

void Levelling::plan_move(const Board& board, const Point& giver, const Point& taker, Count amount) {
    moves_.push_back({giver.draw, giver.cell, taker.cell, spreader_.own, board.code_at(taker.cell), amount});
}

/// Two bodies may have planned to use one cell. The later then waits for another tick.
void Levelling::make(Board& board, const Move& move) {
    if (board.code_at(move.from) != move.giver || board.code_at(move.to) != move.taker) return;
    const CauseCode cause = code_of(Cause::flowed);
    if (!board.table.is_from_above()) {
        board.swap(move.from, move.to, cause);
        return;
    }
    // The two cells' temperatures come closer, as far as what arrives outweighs what was there.
    const Millidegrees difference = board.temperature_at(move.from) - board.temperature_at(move.to);
    const Millidegrees carried = difference * move.amount / (2 * (board.depth_at(move.to) + move.amount));
    board.set_temperature(move.from, board.temperature_at(move.from) - carried);
    board.set_temperature(move.to, board.temperature_at(move.to) + carried);
    board.put(move.from, move.giver, board.depth_at(move.from) - move.amount, cause);
    board.put(move.to, move.giver, board.depth_at(move.to) + move.amount, cause);
}

}  // namespace steelyard::cells
