#include "content/tiled/grid.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/tiled/cells.hpp"

namespace steelyard::content::tiled {
namespace {

std::array<Cell, 4> cells_beside(Cell cell) {
    return {{{cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}}};
}

template <class Visitor>
void for_each_wall(const Map& map, Library& library, const Visitor& visit) {
    for (const TileLayer& layer : map.layers) {
        layer.for_each_tile([&](Cell cell, Gid gid) {
            const Tile& tile = library.tile(gid);
            if (!layer.is_wall(tile)) return;
            check_fits_grid(map, layer);
            visit(cell_of(map, layer, cell, tile, gid));
        });
    }
    std::size_t covered = 0;
    for (const PlacedObject& object : map.objects) {
        if (!object.is_wall()) continue;
        const std::vector<Cell> cells = object.subject.blame([&] { return cells_of(map, object); });
        covered += cells.size();
        if (covered > limits::tiles) {
            throw Fault(fmt::format("a map's wall objects may cover at most {} cells in all", limits::tiles));
        }
        for (const Cell cell : cells) visit(cell);
    }
}

}  // namespace

Grid::Grid(const Map& map, Library& library, const std::vector<Cell>& used) : box_(map.box) {
    Box walls;
    for_each_wall(map, library, [&](Cell cell) { walls.include(cell); });
    // Else a map whose walls are on a layer of another name would be checked as an open field.
    const auto is_of_walls = [](const TileLayer& layer) { return layer.surface.is_wall == true; };
    if (walls.is_empty() && std::ranges::none_of(map.layers, is_of_walls)) {
        throw Fault(
            "this map has no walls; name a tile layer 'walls', or give the wall tiles the class 'wall'");
    }
    if (map.is_infinite) {
        box_ = walls;
        for (const Cell cell : used) box_.include(cell);
    }
    draw(map, library);
    if (map.is_infinite) widen_if_open(map, library, used);
}

void Grid::draw(const Map& map, Library& library) {
    if (std::cmp_greater(std::max(box_.width(), box_.height()), limits::map_side)) {
        throw Fault(fmt::format(
            "this map's walls, floor and objects take {0} by {1} tiles, and may take at most {2} by {2}",
            box_.width(), box_.height(), limits::map_side));
    }
    text_.clear();
    for (std::int64_t row = 0; row < box_.height(); ++row) {
        text_ += std::string(static_cast<std::size_t>(box_.width()), '.') + '\n';
    }
    for_each_wall(map, library, [&](Cell cell) {
        if (const auto offset = offset_of(cell)) text_[*offset] = '#';
    });
}

void Grid::widen_if_open(const Map& map, Library& library, const std::vector<Cell>& used) {
    // For each offset in the text, this says whether its cell can be walked to from one that is used.
    std::vector<bool> reached(text_.size());
    for (std::vector<Cell> open = used; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        const auto offset = offset_of(cell);
        if (!offset || text_[*offset] != '.' || reached[*offset]) continue;
        reached[*offset] = true;
        for (const Cell next : cells_beside(cell)) open.push_back(next);
    }
    const auto is_reached = [&](Cell cell) {
        const auto offset = offset_of(cell);
        return offset && reached[*offset];
    };
    Box painted = box_;
    bool is_open = false;
    for (const TileLayer& layer : map.layers) {
        if (layer.surface.has_parallax) continue;
        layer.for_each_tile([&](Cell own, Gid gid) {
            const Cell cell = cell_of(map, layer, own, library.tile(gid), gid);
            painted.include(cell);
            is_open = is_open || (!offset_of(cell) && std::ranges::any_of(cells_beside(cell), is_reached));
        });
    }
    if (!is_open) return;
    box_ = painted;
    draw(map, library);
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
