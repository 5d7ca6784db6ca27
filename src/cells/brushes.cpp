#include "cells/brushes.hpp"

#include <utility>

#include "steelyard/base/saturating.hpp"

namespace steelyard::cells {
namespace {

/// A cell, and how much more it can take or give.
struct Opening {
    std::pair<Count, std::uint64_t> order;
    Cell cell;
    Count room;
};

/// Shares an amount out as evenly as the cells' room allows, and returns how much that came to. What does not
/// divide goes to the first in `order`.
Count share_out(std::vector<Opening> openings, Count amount, const std::function<void(Cell, Count)>& give) {
    std::ranges::sort(openings, {}, [](const Opening& one) { return std::pair{one.room, one.order}; });
    Count left = std::max<Count>(0, amount);
    Count cells = std::ssize(openings);
    for (const Opening& opening : openings) {
        if (left == 0) break;
        const Count share = std::min(opening.room, ((left - 1) / cells--) + 1);
        give(opening.cell, share);
        left -= share;
    }
    return std::max<Count>(0, amount) - left;
}

}  // namespace

void paint(Board& board, CellRect area, Code code, Count depth) {
    board.for_each_cell(area, [&](Cell cell) { board.put_new(cell, code, depth, code_of(Cause::painted)); });
}

Count pour(Board& board, std::span<const CellRect> areas, Code code, Count amount, const Chance& chance) {
    const bool is_from_above = board.table.is_from_above();
    std::vector<Opening> openings;
    for (const CellRect area : code != board.table.air ? areas : std::span<const CellRect>{}) {
        board.for_each_cell(area, [&](Cell cell) {
            if (board.code_at(cell) != board.table.air && board.code_at(cell) != code) return;
            const Count room = (is_from_above ? CellRules::deepest : 1) - board.depth_at(cell);
            if (room > 0) openings.push_back({{is_from_above ? 0 : -cell.y, chance.draw(cell)}, cell, room});
        });
    }
    return share_out(std::move(openings), amount, [&](Cell cell, Count share) {
        board.put_new(cell, code, board.depth_at(cell) + share, code_of(Cause::painted));
    });
}

Count drain(Board& board, std::span<const CellRect> areas, Code code, Count amount, const Chance& chance) {
    std::vector<Opening> openings;
    for (const CellRect area : areas) {
        board.for_each_cell(area, [&](Cell cell) {
            if (board.code_at(cell) != code || board.depth_at(cell) == 0) return;
            openings.push_back(
                {{board.table.is_from_above() ? 0 : cell.y, chance.draw(cell)}, cell, board.depth_at(cell)});
        });
    }
    return share_out(std::move(openings), amount, [&](Cell cell, Count share) {
        board.put(cell, code, board.depth_at(cell) - share, code_of(Cause::painted));
    });
}

void heat(Board& board, CellRect area, Millidegrees change) {
    constexpr Millidegrees widest = (hottest - coldest) * one_degree;
    change = std::clamp(change, -widest, widest);
    board.for_each_cell(area,
                        [&](Cell cell) { board.set_temperature(cell, board.temperature_at(cell) + change); });
}

void set_temperature(Board& board, CellRect area, Millidegrees temperature) {
    board.for_each_cell(area, [&](Cell cell) { board.set_temperature(cell, temperature); });
}

Count count(const Board& board, CellRect area, Code code) {
    Count sum = 0;
    board.for_each_cell(area, [&](Cell cell) {
        if (board.code_at(cell) == code) sum += std::max<Count>(1, board.depth_at(cell));
    });
    return sum;
}

CellTotals totals(const Board& board, CellRect area) {
    CellTotals sum;
    board.for_each_cell(area, [&](Cell cell) {
        sum.weight = saturating::add(sum.weight,
                                     board.table.traits[board.code_at(cell)].weight * board.depth_at(cell));
        sum.heat += board.temperature_at(cell);
    });
    return sum;
}

}  // namespace steelyard::cells
