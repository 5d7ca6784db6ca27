#pragma once

#include <memory>
#include <vector>

#include "steelyard/base/work.hpp"
#include "steelyard/paths/grid.hpp"

namespace steelyard {

struct Route {
    /// The start, each cell where it turns, and the end. Between two it runs straight or diagonally. Empty if
    /// there is no route.
    std::vector<Cell> corners;
    /// In cells of plain floor, rounded down.
    Fraction cost{};
    /// What finding it took, in cells and lines looked at.
    Work work = 0;

    explicit operator bool() const { return !corners.empty(); }
};

/// Finds the cheapest routes. The same grid and ends give the same route and the same work on every machine,
/// whatever was asked before. It holds only space to work in, so use one for each thread and keep it.
///
///     RouteFinder finder;
///     if (const Route& route = finder.find(grid, {2, 3}, {40, 7})) follow(route.corners);
class RouteFinder {
public:
    RouteFinder();
    RouteFinder(const RouteFinder&) = delete;
    RouteFinder& operator=(const RouteFinder&) = delete;
    RouteFinder(RouteFinder&& other) noexcept;
    RouteFinder& operator=(RouteFinder&& other) noexcept;
    ~RouteFinder();

    /// Valid until the next call. Once warm, it allocates nothing.
    [[nodiscard]] const Route& find(const Grid& grid, Cell from, Cell to);

private:
    struct Space;
    std::unique_ptr<Space> space_;
};

}  // namespace steelyard
