#include "content/tiled/library.hpp"

#include <fmt/core.h>

#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

Gid gid_in(const Json& object, const char* key) {
    return unflipped(static_cast<Gid>(number_in(object, key)));
}

/// Along one axis, for an alignment such as "bottomleft".
double anchor_of(std::string_view alignment, std::string_view low, std::string_view high) {
    if (alignment.find(low) != std::string_view::npos) return 0;
    return alignment.find(high) != std::string_view::npos ? 1 : 0.5;
}

}  // namespace

void Marks::add(const Json& marked) {
    // Tiled 1.9 alone writes an object's class as "class". A layer's "type" is Tiled's own.
    for (const char* key : {"type", "class"}) {
        const std::string given = lower_case(trimmed(marked.value(key, "")));
        if (!given.empty()) kind = given;
    }
    for (const Json& property : list_in(marked, "properties")) {
        properties[std::string(trimmed(property.value("name", "")))] = property;
    }
}

bool Marks::is(std::string_view word) const {
    const auto found = properties.find(std::string(word));
    if (found == properties.end()) return kind == word;
    const Json& value = found->second.at("value");
    return value == true || value == "true";
}

const Json& Library::open(const std::filesystem::path& path, std::string_view what) {
    const std::filesystem::path plain = path.lexically_normal();
    const auto known = files_.find(plain);
    return known != files_.end() ? known->second
                                 : files_.emplace(plain, open_document(plain, what)).first->second;
}

std::vector<std::string> Library::files() const {
    std::vector<std::string> names;
    names.reserve(files_.size());
    for (const auto& [path, document] : files_) names.push_back(path.string());
    return names;
}

const Library::Tile& Library::tile_in(const Json& tileset, const std::filesystem::path& folder, Gid gid) {
    const Gid id = gid - gid_in(tileset, "firstgid");
    if (const auto known = tiles_.find({&tileset, id}); known != tiles_.end()) return known->second;
    const std::string source = tileset.value("source", "");
    const Json& whole = source.empty() ? tileset : open(folder / source, "tileset");
    Tile tile{{}, whole.value("objectalignment", "unspecified")};
    if (tile.alignment == "unspecified") tile.alignment = "bottomleft";
    for (const Json& described : list_in(whole, "tiles")) {
        if (number_in(described, "id") == id) tile.marks.add(described);
    }
    return tiles_[{&tileset, id}] = std::move(tile);
}

const Library::Tile& Library::tile_of_map(Gid gid) {
    const Json* owner = nullptr;
    for (const Json& tileset : list_in(map_, "tilesets")) {
        const Gid first = gid_in(tileset, "firstgid");
        if (first <= gid && (owner == nullptr || first > gid_in(*owner, "firstgid"))) owner = &tileset;
    }
    if (owner == nullptr) throw Fault(fmt::format("the tile {} is in none of the map's tilesets", gid));
    return tile_in(*owner, folder_, gid);
}

const Marks& Library::marks_of(Gid gid) {
    return tile_of_map(unflipped(gid)).marks;
}

Object Library::resolve(const Json& object) {
    Object whole{Json::object(), {}};
    const Tile* tile = gid_in(object, "gid") != 0 ? &tile_of_map(gid_in(object, "gid")) : nullptr;
    if (const std::string source = object.value("template", ""); !source.empty()) {
        const std::filesystem::path path = folder_ / source;
        const Json& file = open(path, "template");
        whole.shape = file.at("object");
        const Gid gid = gid_in(whole.shape, "gid");
        if (tile == nullptr && gid != 0) tile = &tile_in(file.at("tileset"), path.parent_path(), gid);
    }
    if (tile != nullptr) {
        whole.marks = tile->marks;
        whole.anchor_x = anchor_of(tile->alignment, "left", "right");
        whole.anchor_y = anchor_of(tile->alignment, "top", "bottom");
    }
    whole.marks.add(whole.shape);
    whole.marks.add(object);
    whole.shape.update(object);
    return whole;
}

}  // namespace steelyard::content::tiled
