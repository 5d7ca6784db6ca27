#pragma once

#include "cells/board.hpp"
#include "cells/chance.hpp"

// What a game or a world's rules do to some cells. `CellGrid` says what each does. The rectangles must not
// overlap, and chance decides among cells that are equally good.
namespace steelyard::cells {

void paint(Board& board, CellRect area, Code code, Count depth);
Count pour(Board& board, std::span<const CellRect> areas, Code code, Count amount, const Chance& chance);
Count drain(Board& board, std::span<const CellRect> areas, Code code, Count amount, const Chance& chance);
void heat(Board& board, CellRect area, Millidegrees change);
void set_temperature(Board& board, CellRect area, Millidegrees temperature);

[[nodiscard]] Count count(const Board& board, CellRect area, Code code);
[[nodiscard]] CellTotals totals(const Board& board, CellRect area);

}  // namespace steelyard::cells
