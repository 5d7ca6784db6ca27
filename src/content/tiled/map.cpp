#include "content/tiled/map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

#include "content/limits.hpp"
#include "content/text.hpp"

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

}  // namespace

Map::Map(const Json& document, Library& library) {
    if (!document.contains("orientation")) throw Fault("this is not a Tiled map: it has no orientation");
    if (const std::string orientation = document.at("orientation"); orientation != "orthogonal") {
        throw Fault("this map is " + quote(orientation) + ", and only an orthogonal one can be a room");
    }
    const Json infinite = document.value("infinite", Json(false));
    is_infinite = infinite == true || infinite == "1";
    tile_size = {number_in(document, "tilewidth"), number_in(document, "tileheight")};
    if (tile_size.x < 1 || tile_size.y < 1) throw Fault("this map's tiles have no size");
    if (!is_infinite) {
        box = {0, 0, static_cast<std::int64_t>(number_in(document, "width")),
               static_cast<std::int64_t>(number_in(document, "height"))};
        if (box.is_empty() || std::cmp_greater(std::max(box.right, box.bottom), limits::map_side)) {
            throw Fault(fmt::format("this map is {0} by {1} tiles, and may be from 1 by 1 to {2} by {2}",
                                    box.right, box.bottom, limits::map_side));
        }
    }
    marks.add(document);
    TileReader reader;
    add_layers(document, {}, library, reader);
}

void Map::add_layers(const Json& group, Point offset, Library& library, TileReader& reader) {
    for (const Json& layer : list_in(group, "layers")) {
        const std::string name = layer.value("name", "");
        const Origin origin{"layer " + quote(name), line_of(layer)};
        const Point moved{offset.x + number_in(layer, "offsetx"), offset.y + number_in(layer, "offsety")};
        add_layers(layer, moved, library, reader);
        if (layer.value("type", "") == "tilelayer") {
            Marks said;
            said.add(layer);
            const std::string plain = lower_case(trimmed(name));
            const bool is_walls = plain == "walls" || plain == "wall" || said.is("walls") || said.is("wall");
            layers.push_back({origin, name, is_walls, moved,
                              origin.blame([&] { return reader.chunks_of(layer, is_infinite); })});
        }
        for (const Json& given : list_in(layer, "objects")) {
            Origin of_object{fmt::format("{}, object {}", origin.text, number_in(given, "id")),
                             line_of(given)};
            Object object = of_object.blame([&] { return library.resolve(given); });
            std::string own_name(trimmed(object.shape.value("name", "")));
            if (!own_name.empty()) of_object.text += " " + quote(own_name);
            objects.push_back({std::move(object), std::move(of_object), std::move(own_name), moved});
        }
    }
}

Point Map::point_of(const PlacedObject& object, Point within) const {
    const Json& shape = object.shape;
    const double across = (within.x - object.anchor_x) * number_in(shape, "width");
    const double down = (within.y - object.anchor_y) * number_in(shape, "height");
    const double turn = number_in(shape, "rotation") * std::numbers::pi / 180;
    // The walls are the grid, wherever their layer is shifted to.
    const auto walls = std::ranges::find_if(layers, &TileLayer::is_walls);
    const Point shift = minus(object.offset, walls != layers.end() ? walls->offset : Point{});
    return {
        (shift.x + number_in(shape, "x") + (across * std::cos(turn)) - (down * std::sin(turn))) / tile_size.x,
        (shift.y + number_in(shape, "y") + (across * std::sin(turn)) + (down * std::cos(turn))) /
            tile_size.y};
}

Cell Map::centre_of(const PlacedObject& object) const {
    if (object.shape.contains("polygon") || object.shape.contains("polyline")) {
        throw Fault("a polygon or a line has no cells; use a point, a rectangle or a tile");
    }
    return cell_at(point_of(object, {0.5, 0.5}));
}

std::vector<Cell> Map::cells_of(const PlacedObject& object) const {
    const Cell centre = centre_of(object);
    const Point middle = point_of(object, {0.5, 0.5});
    const auto at_least_a_tile = [&](Point end, Point if_none) {
        const Point side = minus(point_of(object, end), point_of(object, {0, 0}));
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

}  // namespace steelyard::content::tiled
