#include "content/tiled/cells.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "content/limits.hpp"

namespace steelyard::content::tiled {
namespace {

/// Tiled writes positions to a few decimals, so one that is meant to be on a cell's edge may be just short of
/// it.
constexpr double slack = 1e-4;

Cell cell_at(Point point) {
    return {static_cast<std::int64_t>(std::floor(point.x + slack)),
            static_cast<std::int64_t>(std::floor(point.y + slack))};
}

Point minus(Point a, Point b) {
    return {a.x - b.x, a.y - b.y};
}

double cross(Point a, Point b) {
    return (a.x * b.y) - (a.y * b.x);
}

Point in_cells(const Map& map, Point pixels) {
    return {pixels.x / map.tile_size.x, pixels.y / map.tile_size.y};
}

/// In cells.
Point shift_of(const Map& map, const Surface& surface) {
    return in_cells(map, minus(surface.offset, map.grid_offset));
}

void refuse_parallax(const Surface& surface) {
    if (surface.has_parallax) {
        throw Fault("it has a parallax factor other than 1, so where it is depends on the camera");
    }
}

/// Where a point of an object's picture is, in cells. Its coordinates go from 0 to 1.
Point point_of(const Map& map, const PlacedObject& object, Point within) {
    const auto& [corner, size] = object.picture;
    const double across = corner.x + (within.x * size.x);
    const double down = corner.y + (within.y * size.y);
    const double turn = object.rotation * std::numbers::pi / 180;
    const Point point =
        in_cells(map, {object.position.x + (across * std::cos(turn)) - (down * std::sin(turn)),
                       object.position.y + (across * std::sin(turn)) + (down * std::cos(turn))});
    const Point shift = shift_of(map, object.surface);
    return {point.x + shift.x, point.y + shift.y};
}

/// Along one axis and in cells, how far a tile is from where it was painted.
std::int64_t cells_moved(double shift, double picture_start, double picture_size) {
    const double middle = shift + picture_start + (picture_size / 2) - 0.5;
    const double reach = (std::max(picture_size, 1.0) / 2) + slack;
    return static_cast<std::int64_t>(
        std::min(std::max(std::round(shift), std::ceil(middle - reach)), std::floor(middle + reach)));
}

}  // namespace

Cell centre_of(const Map& map, const PlacedObject& object) {
    refuse_parallax(object.surface);
    if (object.shape == Object::Shape::polygon) {
        throw Fault("a polygon or a line has no cells; use a point, a rectangle or a tile");
    }
    return cell_at(point_of(map, object, {0.5, 0.5}));
}

std::vector<Cell> cells_of(const Map& map, const PlacedObject& object) {
    const Cell centre = centre_of(map, object);
    const Point middle = point_of(map, object, {0.5, 0.5});
    const auto at_least_a_tile = [&](Point end, Point if_none) {
        const Point side = minus(point_of(map, object, end), point_of(map, object, {0, 0}));
        const double length = std::hypot(side.x, side.y);
        if (length == 0) return if_none;
        return length < 1 ? Point{side.x / length, side.y / length} : side;
    };
    const Point across = at_least_a_tile({1, 0}, {1, 0});
    const Point down = at_least_a_tile({0, 1}, {0, 1});
    const Point corner = minus(middle, {(across.x + down.x) / 2, (across.y + down.y) / 2});
    const Point reach{(std::abs(across.x) + std::abs(down.x)) / 2,
                      (std::abs(across.y) + std::abs(down.y)) / 2};
    const Cell first = cell_at(minus(middle, reach));
    const Cell last = cell_at({middle.x + reach.x, middle.y + reach.y});
    const Box around{first.x, first.y, last.x + 1, last.y + 1};
    if (std::cmp_greater(std::max(around.width(), around.height()), limits::map_side + 1)) {
        throw Fault("it is larger than a map may be");
    }

    const double area = cross(across, down);
    const auto is_inside = [](double share) { return share >= 0 && share < 1; };
    std::vector<Cell> cells;
    for (std::int64_t y = around.top; y < around.bottom && area > 0; ++y) {
        for (std::int64_t x = around.left; x < around.right; ++x) {
            const Point inward =
                minus({static_cast<double>(x) + 0.5 - slack, static_cast<double>(y) + 0.5 - slack}, corner);
            if (is_inside(cross(inward, down) / area) && is_inside(cross(across, inward) / area)) {
                cells.push_back({x, y});
            }
        }
    }
    return cells.empty() ? std::vector{centre} : cells;
}

Cell cell_of(const Map& map, const TileLayer& layer, Cell painted, const Tile& tile, Gid gid) {
    Point box = tile.tileset->is_drawn_at_grid_size ? map.tile_size : tile.size;
    auto [corner, size] = tile.picture_in(box);
    if (is_flipped_diagonally(gid)) {
        // The picture turns within its box, and the tileset's offset does not turn with it.
        const double turned = ((box.y - size.y) - (box.x - size.x)) / 2;
        corner = {corner.x + turned, corner.y - turned};
        std::swap(size.x, size.y);
        std::swap(box.x, box.y);
    }
    // Its box stands on the bottom left corner of its cell.
    corner = in_cells(map, {corner.x, corner.y + map.tile_size.y - box.y});
    size = in_cells(map, size);
    const Point shift = shift_of(map, layer.surface);
    return {painted.x + cells_moved(shift.x, corner.x, size.x),
            painted.y + cells_moved(shift.y, corner.y, size.y)};
}

void check_fits_grid(const Map& map, const TileLayer& layer) {
    refuse_parallax(layer.surface);
    const auto is_halfway = [](double shift) { return std::abs(shift - std::floor(shift) - 0.5) < slack; };
    if (const Point shift = shift_of(map, layer.surface); is_halfway(shift.x) || is_halfway(shift.y)) {
        throw Fault("its offset puts its walls halfway between the cells of the other walls");
    }
}

}  // namespace steelyard::content::tiled
