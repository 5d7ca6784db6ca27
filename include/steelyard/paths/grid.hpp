#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>

#include "steelyard/base/result.hpp"

namespace steelyard {

/// A position on a grid. {0, 0} is the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// A cell's cost, as a multiple of plain floor's: from 1 to `Grid::roughest`, or 0 for a wall. A step costs
/// its length times the mean of its two cells.
using Terrain = std::uint8_t;

struct GridData;

/// A map to find routes on. Everything outside it is wall. Const calls are safe from any number of threads.
class Grid {
public:
    static constexpr int longest_side = 2048;
    static constexpr Terrain wall = 0;
    static constexpr Terrain floor = 1;
    static constexpr Terrain roughest = 64;

    enum class Steps : std::uint8_t {
        four,
        eight,  ///< A diagonal step needs both of the cells beside it to be open, so it cuts no corner.
    };

    struct Edit {
        Cell cell;
        Terrain terrain = wall;
    };

    /// `cells` lists the terrain row by row. If it is empty, every cell is floor. Fails with an English
    /// message if a size or a terrain is invalid.
    [[nodiscard]] static Result<Grid, std::string> create(int width, int height, Steps steps,
                                                          std::span<const Terrain> cells = {});

    Grid(const Grid& other);
    Grid& operator=(const Grid& other);
    Grid(Grid&& other) noexcept;
    Grid& operator=(Grid&& other) noexcept;
    ~Grid();

    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    [[nodiscard]] Terrain terrain(Cell cell) const;
    /// Whether there is a route. This is a lookup, not a search.
    [[nodiscard]] bool connects(Cell from, Cell to) const;

    /// Returns false, and changes nothing, if a cell is outside the grid or a terrain is above `roughest`. A
    /// call that adds or removes a wall scans every row once, so batch a tick's edits.
    bool edit(std::span<const Edit> edits);
    bool edit(std::initializer_list<Edit> edits) { return edit(std::span(edits)); }

private:
    friend struct GridData;
    explicit Grid(std::unique_ptr<GridData> data);

    std::unique_ptr<GridData> data_;
};

}  // namespace steelyard
