#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>

#include "steelyard/base/result.hpp"

namespace steelyard {

/// From 0 at the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// How many times as costly a cell is as plain floor. A step costs its length times the mean of its two
/// cells.
using Terrain = std::uint8_t;

struct GridData;

/// A map to find routes on. All outside it is wall. Const calls are safe from any number of threads.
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

    /// The cells are row by row; with none, all are floor. Fails with what is wrong, in English.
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
    /// Whether there is a route. It takes no search.
    [[nodiscard]] bool connects(Cell from, Cell to) const;

    /// False, with no change, if a cell is outside or a terrain too rough. A call that opens or closes any
    /// cell goes over all the rows once, so make a tick's edits together.
    bool edit(std::span<const Edit> edits);
    bool edit(std::initializer_list<Edit> edits) { return edit(std::span(edits)); }

private:
    friend struct GridData;
    explicit Grid(std::unique_ptr<GridData> data);

    std::unique_ptr<GridData> data_;
};

}  // namespace steelyard
