#pragma once

#include <memory>
#include <vector>

#include "steelyard/base/work.hpp"
#include "steelyard/paths/grid.hpp"

namespace steelyard {

struct Route {
    /// The start, each cell where the route turns, and the end. The route runs straight or diagonally between
    /// them. It is empty if there is no route.
    std::vector<Cell> corners;
    /// The cost, rounded down. A straight step on plain floor costs 1.
    Fraction cost{};
    /// How many cells and lines the search looked at.
    Work work = 0;

    explicit operator bool() const { return !corners.empty(); }
};

/// Finds the cheapest routes. The same grid and endpoints give the same route and the same work on every
/// machine, whatever was asked before. A finder holds only scratch memory, so keep one for each thread and
/// reuse it.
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

    /// The result is valid until the next call. Once the finder's buffers have grown, this allocates nothing.
    [[nodiscard]] const Route& find(const Grid& grid, Cell from, Cell to);

private:
    struct Space;
    std::unique_ptr<Space> space_;
};

}  // namespace steelyard
