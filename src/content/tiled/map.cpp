#include "content/tiled/map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/text.hpp"
#include "content/tiled/classes.hpp"

namespace steelyard::content::tiled {
namespace {

/// Whether a layer that says nothing else of walls is one by its name.
bool is_named_walls(const Json& layer, UnreadNames& unread) {
    const std::string name(trimmed(text_in(layer, "name")));
    const std::string plain = lower_case(name);
    if (is_wall_word(plain)) return true;
    unread.refuse_typo("layer name", name, std::array{wall_words.back(), wall_words.front()},
                       location_of(layer));
    // "Walls 2" may be more walls, and "Wall torches" may not.
    if (plain.find(wall_words.front()) != std::string::npos) unread.note(name, location_of(layer));
    return false;
}

Surface surface_of(const Json& layer, Surface surface, Library& library) {
    if (!layer.contains("type")) throw Fault("it has no 'type'");
    const std::string_view type = word_in(layer, "type", {"tilelayer", "objectgroup", "group", "imagelayer"});
    const Marks marks = library.marks().read(std::array{&layer}, {"layer"});
    refuse_expectations(marks, library.unread());
    library.marks().leave_to_game(marks);
    if (marks.is_wall) {
        surface.is_wall = marks.is_wall;
    } else if (surface.is_wall != true && is_named_walls(layer, library.unread())) {
        surface.is_wall = true;
    }
    if (type == "imagelayer") {
        if (marks.is_of_room()) throw Fault("an image has no cells; use a tile layer or an object layer");
        if (surface.is_wall == true) {
            throw Fault(
                "an image has no cells, so it cannot be walls; use a tile layer or an object layer, or if it "
                "is only art give it a property 'wall' that is false");
        }
        return surface;
    }
    if (type != "tilelayer" && (number_in(layer, "x") != 0 || number_in(layer, "y") != 0)) {
        throw Fault("its 'x' and 'y' must be 0; move it by its offset");
    }
    surface.offset.x += number_in(layer, "offsetx");
    surface.offset.y += number_in(layer, "offsety");
    if (number_in(layer, "parallaxx", 1) != 1 || number_in(layer, "parallaxy", 1) != 1) {
        surface.has_parallax = true;
    }
    if (marks.is_of_room()) surface.room_class = marks.kind;
    return surface;
}

}  // namespace

bool PlacedObject::is_wall() const {
    if (marks.is_wall || marks.is_of_room() || shape == Shape::text) return marks.is_wall == true;
    return surface.is_wall.value_or(tile != nullptr && tile->tileset->marks.is_wall == true);
}

void check_orientation(const Json& document) {
    if (!document.contains("orientation")) throw Fault("this is not a Tiled map: it has no orientation");
    if (const std::string orientation = text_in(document, "orientation"); orientation != "orthogonal") {
        throw Fault("this map is " + quote(orientation) + ", and only an orthogonal one can be a room");
    }
}

Map::Map(const Json& document, Library& library) : subject{"the map's properties", location_of(document)} {
    const Json infinite = document.value("infinite", Json(false));
    is_infinite = infinite.is_string() ? word_in(document, "infinite", {"0", "1"}) == "1"
                                       : infinite != false && infinite != 0;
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
    marks = subject.blame([&] { return library.marks().read(std::array{&document}, {"map"}); });
    std::int64_t tile_count = 0;
    add_layers(document, {}, library, tile_count);
    find_grid_offset(library);
}

void Map::add_layers(const Json& group, const Surface& around, Library& library, std::int64_t& tile_count) {
    for (const Json& layer : list_in(group, "layers")) {
        const std::string name = text_in(layer, "name");
        const Subject of_layer{"layer " + quote(name), location_of(layer)};
        const Surface surface = of_layer.blame([&] { return surface_of(layer, around, library); });
        add_layers(layer, surface, library, tile_count);
        if (layer.at("type") == "tilelayer" || layer.contains("data") || layer.contains("chunks")) {
            layers.push_back({of_layer, name, surface,
                              of_layer.blame([&] { return chunks_of(layer, is_infinite, tile_count); })});
        }
        for (const Json& given : list_in(layer, "objects")) {
            const auto id = static_cast<std::int64_t>(number_in(given, "id"));
            Subject of_object{fmt::format("{}, object {}", of_layer.text, id), location_of(given)};
            Object object = of_object.blame([&] { return library.resolve(given); });
            if (!object.name.empty()) of_object.text += " " + quote(object.name);
            objects.push_back({std::move(object), id, std::move(of_object), surface});
        }
    }
}

void Map::find_grid_offset(Library& library) {
    std::optional<double> least;
    for (const TileLayer& layer : layers) {
        bool has_walls = layer.surface.is_wall == true;
        layer.for_each_tile(
            [&](Cell /*cell*/, Gid gid) { has_walls = layer.is_wall(library.tile(gid)) || has_walls; });
        const double shift = std::hypot(layer.surface.offset.x, layer.surface.offset.y);
        if (has_walls && (!least || shift < *least)) {
            least = shift;
            grid_offset = layer.surface.offset;
        }
    }
}

}  // namespace steelyard::content::tiled
