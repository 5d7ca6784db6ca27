#include "content/tiled/classes.hpp"

#include <set>
#include <tuple>

#include <fmt/core.h>

#include "content/spelling.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {

void refuse_stray_object(const PlacedObject& object) {
    static constexpr std::array telltale_keys{"weight", "open", "equals", "at_least", "pan"};
    const auto& [kind, properties] = object.marks;
    const auto* const key = std::ranges::find_if(
        telltale_keys, [&](const char* one) { return object.marks.properties.contains(one); });
    if (kind.empty() && key != telltale_keys.end()) {
        throw Fault(
            fmt::format("it has a property {} but no class; give it one, such as 'thing', 'door' or 'scale'",
                        quote(*key)));
    }
    const auto meant = nearest_word(kind, room_classes);
    if (meant && (key != telltale_keys.end() || kind == std::string(*meant) + "s")) {
        throw Fault(fmt::format("a room has no class {}; did you mean {}?", quote(kind), quote(*meant)));
    }
}

void refuse_painted_classes(const Map& map, Library& library) {
    std::set<std::tuple<std::string_view, std::int64_t, std::int64_t>> placed;
    for (const PlacedObject& object : map.objects) {
        if (!is_of_room(object.marks)) continue;
        for (const auto [x, y] : object.origin.blame([&] { return map.cells_of(object); })) {
            placed.emplace(object.marks.kind, x, y);
        }
    }
    for (const TileLayer& layer : map.layers) {
        if (layer.is_walls) continue;
        layer.for_each_tile([&](Cell cell, Gid gid) {
            const Marks& marks = library.marks_of(gid);
            if (!is_of_room(marks) || placed.contains({marks.kind, cell.x, cell.y})) return;
            throw Fault(
                fmt::format("the tile at {},{} has the class {}, which counts only on an object layer; put "
                            "such an object there",
                            cell.x, cell.y, quote(marks.kind)));
        });
    }
}

}  // namespace steelyard::content::tiled
