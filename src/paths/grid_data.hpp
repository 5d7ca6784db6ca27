#pragma once

#include <array>
#include <utility>

#include "paths/regions.hpp"

namespace steelyard {

/// What a `Grid` holds: its terrain, and the indexes that searches use.
struct GridData {
    /// Every cell starts as a wall.
    GridData(int width, int height, Grid::Steps kind);

    [[nodiscard]] static const GridData& of(const Grid& grid) { return *grid.data_; }

    /// Returns whether the cell opened or closed. If so, `refresh` it and its neighbours, then
    /// `find_regions`.
    bool set(Cell cell, Terrain terrain);
    void refresh(Cell cell);
    void find_regions() { regions.rebuild(ground, stops[paths::east / 2]); }

    /// Returns the cheapest terrain on the grid, and whether every open cell has it.
    [[nodiscard]] std::pair<Terrain, bool> smoothest() const;

    /// How many steps along a straight heading it is to the first cell that is a wall, or that is just past
    /// the end of a wall on either hand. A cheapest route need turn nowhere else on that line.
    template <paths::Heading heading>
    [[nodiscard]] int steps_to_stop(Cell from) const {
        const std::size_t bit = bit_of(from, heading);
        return heading == paths::east || heading == paths::south ? stops[heading / 2].to_next(bit)
                                                                 : stops[heading / 2].to_previous(bit);
    }

    /// North and south go by columns.
    [[nodiscard]] std::size_t bit_of(Cell cell, paths::Heading heading) const {
        if (heading == paths::east || heading == paths::west) return ground.index_of(cell);
        return static_cast<std::uint32_t>(((cell.x + 1) * (ground.height + 2)) + cell.y + 1);
    }

    Grid::Steps steps;
    paths::Ground ground;
    /// For each straight heading, a bit for every cell at which a scan stops.
    std::array<paths::BitLine, 4> stops;
    paths::Regions regions;
    /// How many cells have each terrain.
    std::array<std::int32_t, Grid::roughest + 1> terrain_counts{};
};

}  // namespace steelyard
