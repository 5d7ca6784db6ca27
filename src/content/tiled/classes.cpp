#include "content/tiled/classes.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "content/spelling.hpp"
#include "content/text.hpp"
#include "content/tiled/cells.hpp"

namespace steelyard::content::tiled {

void refuse_expectations(const Marks& marks, const UnreadNames& unread) {
    for (const std::string_view key : keys_of_expect) {
        for (const std::string& name : {std::string(key), "expect." + std::string(key)}) {
            if (const Json* property = marks.find(name); property != nullptr && !unread.is_declared(name)) {
                throw Fault(
                    fmt::format("{} counts only on the map or its goal.{}", quote(name), how_to_ignore),
                    location_of(*property));
            }
        }
    }
}

void leave_object_to_game(const PlacedObject& object, Library& library) {
    static constexpr std::array telltale_keys{"weight", "open", "equals", "at_least", "pan"};
    const Marks& marks = object.marks;
    const auto* const key =
        std::ranges::find_if(telltale_keys, [&](const char* one) { return marks.find(one) != nullptr; });
    const bool is_telltale = key != telltale_keys.end();
    if (const auto meant = nearest_word(marks.kind, room_classes);
        meant && is_telltale && !library.unread().is_declared(marks.class_name)) {
        throw Fault(fmt::format("unknown class {}; did you mean {}?{}", quote(marks.class_name),
                                quote(*meant), how_to_ignore));
    }
    library.marks().leave_to_game(marks);
    if (!marks.class_name.empty()) return;
    if (is_telltale) {
        throw Fault(
            fmt::format("it has a property {} but no class; give it one, such as 'thing', 'door' or 'scale'",
                        quote(*key)));
    }
    if (object.is_wall() || object.shape == Object::Shape::text) return;
    std::string around = object.surface.room_class;
    if (object.tile != nullptr && object.tile->tileset->marks.is_of_room()) {
        around = object.tile->tileset->marks.kind;
    }
    if (!around.empty()) {
        throw Fault(fmt::format(
            "it has no class, and does not take {} from its layer or tileset; give it one", quote(around)));
    }
    // Name and Class are side by side in Tiled.
    const std::string name = lower_case(object.name);
    if (is_wall_word(name) || std::ranges::count(room_classes, name) > 0) {
        library.unread().note(object.name, object.subject.location);
    }
}

void leave_tiles_to_game(const Map& map, Library& library) {
    std::set<std::tuple<std::string_view, std::int64_t, std::int64_t>> placed;
    // The tiles whose properties have been read or noted.
    std::set<const Tile*> seen;
    for (const PlacedObject& object : map.objects) {
        if (object.marks.is_of_room()) seen.insert(object.tile);
        if (!object.marks.is_of_room() || !has_cells(object)) continue;
        for (const auto [x, y] : object.subject.blame([&] { return cells_of(map, object); })) {
            placed.emplace(object.marks.kind, x, y);
        }
    }

    for (const TileLayer& layer : map.layers) {
        layer.for_each_tile([&](Cell painted, Gid gid) {
            const Tile& tile = library.tile(gid);
            if (seen.insert(&tile).second) library.marks().leave_to_game(tile.marks);
            const Marks& marks = tile.marks.class_name.empty() ? tile.tileset->marks : tile.marks;
            const std::string& kind = marks.is_of_room() ? marks.kind : layer.surface.room_class;
            if (kind.empty() || tile.marks.is_wall == true) return;
            const auto [x, y] = cell_of(map, layer, painted, tile, gid);
            if (placed.contains({kind, x, y})) return;
            throw Fault(
                fmt::format("the tile at {},{} has the class {}, which counts only on an object; put "
                            "such an object there",
                            x, y, quote(kind)));
        });
    }
}

bool has_cells(const PlacedObject& object) {
    return object.marks.find("at") == nullptr &&
           std::ranges::find(room_classes, object.marks.kind) < std::ranges::find(room_classes, "scale");
}

}  // namespace steelyard::content::tiled
