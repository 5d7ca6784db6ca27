#include "steelyard/paths/route_finder.hpp"

#include <algorithm>

#include "paths/jump_search.hpp"

namespace steelyard {
namespace {

/// A*, a cell at a time.
paths::Found search_by_steps(const paths::Ground& ground, Cell from, paths::SearchState& search) {
    search.reach(from, 0, from, 0);
    for (Work work = 1;; ++work) {
        const paths::SearchState::Arrival here = search.take();
        if (here.cell == search.goal()) return {here.cost, work};
        ground.for_each_step(here.cell, [&](paths::Heading heading, Cell next, paths::Cost cost) {
            search.reach(next, here.cost + cost, here.cell, heading);
        });
    }
}

Cell direction_between(Cell from, Cell to) {
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

void extend_to(std::vector<Cell>& corners, Cell cell) {
    if (cell == corners.back()) return;
    if (corners.size() > 1 &&
        direction_between(corners.end()[-2], corners.back()) == direction_between(corners.back(), cell)) {
        corners.pop_back();
    }
    corners.push_back(cell);
}

/// Where the sweep from one jump point toward the next ends.
Cell end_of_sweep(Cell from, Cell to, Grid::Steps steps) {
    if (steps == Grid::Steps::four) return {from.x, to.y};
    const Cell direction = direction_between(from, to);
    const int length = std::min((to.x - from.x) * direction.x, (to.y - from.y) * direction.y);
    return {from.x + (direction.x * length), from.y + (direction.y * length)};
}

}  // namespace

struct RouteFinder::Space {
    paths::SearchState search;
    Route route;
};

RouteFinder::RouteFinder() : space_(std::make_unique<Space>()) {}
RouteFinder::RouteFinder(RouteFinder&& other) noexcept = default;
RouteFinder& RouteFinder::operator=(RouteFinder&& other) noexcept = default;
RouteFinder::~RouteFinder() = default;

const Route& RouteFinder::find(const Grid& grid, Cell from, Cell to) {
    auto& [search, route] = *space_;
    route.corners.clear();
    route.cost = {};
    route.work = 0;
    if (!grid.connects(from, to)) return route;

    const GridData& data = GridData::of(grid);
    const auto [terrain, is_even] = data.smoothest();
    const paths::Cost scale = paths::Cost{2} * terrain;
    search.begin(data.ground, to, data.steps, is_even ? 1 : scale);
    const paths::Found found =
        is_even ? search_by_jumps(data, from, search) : search_by_steps(data.ground, from, search);
    route.cost = paths::in_cells(is_even ? found.cost * scale : found.cost);
    route.work = found.work;

    route.corners.push_back(to);
    for (Cell cell = to; cell != from; cell = search.before(cell)) {
        extend_to(route.corners, end_of_sweep(search.before(cell), cell, data.steps));
        extend_to(route.corners, search.before(cell));
    }
    std::ranges::reverse(route.corners);
    return route;
}

}  // namespace steelyard
