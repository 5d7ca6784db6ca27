#pragma once

#include <vector>

#include "paths/steps.hpp"

namespace steelyard::paths {

/// Each cell's terrain and possible steps, row by row, with a border of walls.
struct Ground {
    Ground(int columns, int rows)
        : width(columns),
          height(rows),
          terrains(static_cast<std::size_t>((columns + 2) * (rows + 2))),
          exits(terrains.size()) {}

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
    /// The cell may be on the border, one step outside the grid.
    [[nodiscard]] std::size_t index_of(Cell cell) const {
        return static_cast<std::uint32_t>(((cell.y + 1) * (width + 2)) + cell.x + 1);
    }
    [[nodiscard]] bool is_open(Cell cell) const { return terrains[index_of(cell)] != Grid::wall; }

    /// Calls `visit(heading, next, cost)`.
    void for_each_step(Cell from, const auto& visit) const {
        const std::size_t index = index_of(from);
        for (Heading heading = 0; heading < offsets.size(); ++heading) {
            if (!has(exits[index], heading)) continue;
            const Cell next = stepped(from, heading);
            visit(heading, next,
                  cost_of_step(heading, std::uint32_t{terrains[index]} + terrains[index_of(next)]));
        }
    }

    int width;
    int height;
    std::vector<Terrain> terrains;
    /// Each cell's `Headings`.
    std::vector<std::uint8_t> exits;
};

}  // namespace steelyard::paths
