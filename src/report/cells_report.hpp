#pragma once

#include <string>

#include "steelyard/world/world.hpp"

// What `why` and `simulate` say of a world's cells.
namespace steelyard::report {

[[nodiscard]] std::string why_cell_text(const CellView& cells, Cell cell, Tick tick);
[[nodiscard]] std::string why_cell_json(const CellView& cells, Cell cell, Tick tick);
/// One line with how much there is of each material. It is empty for a world with no cells.
[[nodiscard]] std::string cells_summary(const World& world);

}  // namespace steelyard::report
