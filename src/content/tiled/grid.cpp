#include "content/tiled/grid.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "content/limits.hpp"

namespace steelyard::content::tiled {
namespace {

template <class Visitor>
void for_each_wall(const Map& map, Library& library, const Visitor& visit) {
    for (const TileLayer& layer : map.layers) {
        layer.for_each_tile([&](Cell cell, Gid gid) {
            if (layer.is_walls || library.marks_of(gid).is("wall")) visit(cell);
        });
    }
    for (const PlacedObject& object : map.objects) {
        if (!object.marks.is("wall")) continue;
        for (const Cell cell : object.origin.blame([&] { return map.cells_of(object); })) visit(cell);
    }
}

}  // namespace

Grid::Grid(const Map& map, Library& library, Box used) : box_(map.box) {
    Box walls;
    for_each_wall(map, library, [&](Cell cell) { walls.include({cell.x, cell.y, cell.x + 1, cell.y + 1}); });
    // Else a map whose walls are on a layer of another name would be checked as an open field.
    if (walls.is_empty() && std::ranges::none_of(map.layers, &TileLayer::is_walls)) {
        throw Fault(
            "this map has no walls; name a tile layer 'walls', or give the wall tiles the class 'wall'");
    }
    if (map.is_infinite) {
        box_ = walls;
        box_.include(used);
    }
    if (std::cmp_greater(std::max(box_.width(), box_.height()), limits::map_side)) {
        throw Fault(
            fmt::format("this map's walls and objects take {0} by {1} tiles, and may take at most {2} by {2}",
                        box_.width(), box_.height(), limits::map_side));
    }
    for (std::int64_t row = 0; row < box_.height(); ++row) {
        text_ += std::string(static_cast<std::size_t>(box_.width()), '.') + '\n';
    }
    for_each_wall(map, library, [&](Cell cell) {
        if (const auto offset = offset_of(cell)) text_[*offset] = '#';
    });
}

std::optional<std::size_t> Grid::offset_of(Cell cell) const {
    if (cell.x < box_.left || cell.x >= box_.right || cell.y < box_.top || cell.y >= box_.bottom) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(((cell.y - box_.top) * (box_.width() + 1)) + cell.x - box_.left);
}

std::vector<std::string> Grid::floor_among(const std::vector<Cell>& cells) const {
    std::vector<std::string> names;
    for (const Cell cell : cells) {
        const auto offset = offset_of(cell);
        if (offset && text_[*offset] == '.') {
            names.push_back(fmt::format("{},{}", cell.x - box_.left, cell.y - box_.top));
        }
    }
    if (!names.empty()) return names;
    const Cell first = cells.front();
    throw Fault(fmt::format("it is {}, at the tile {},{}", offset_of(first) ? "in a wall" : "outside the map",
                            first.x, first.y));
}

}  // namespace steelyard::content::tiled
