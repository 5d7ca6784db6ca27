#include "content/tiled/library.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <fmt/format.h>

#include "content/file.hpp"
#include "content/text.hpp"

namespace steelyard::content::tiled {
namespace {

Gid gid_in(const Json& object, const char* key) {
    return unflipped(static_cast<Gid>(number_in(object, key)));
}

Point anchor_in(const Json& tileset) {
    const std::string_view alignment = word_in(tileset, "objectalignment",
                                               {"unspecified", "topleft", "top", "topright", "left", "center",
                                                "right", "bottomleft", "bottom", "bottomright"});
    if (alignment == "unspecified") return {0, 1};
    const auto along = [&](std::string_view low, std::string_view high) {
        if (alignment.find(low) != std::string_view::npos) return 0.0;
        return alignment.find(high) != std::string_view::npos ? 1.0 : 0.5;
    };
    return {along("left", "right"), along("top", "bottom")};
}

/// The fallback stands for a width or a height that is missing.
Point size_in(const Json& object, const char* width, const char* height, Point fallback) {
    const Point size{number_in(object, width), number_in(object, height)};
    return {size.x >= 1 ? size.x : fallback.x, size.y >= 1 ? size.y : fallback.y};
}

Picture picture_of(const Json& object, const Tile* tile) {
    Point size{number_in(object, "width"), number_in(object, "height")};
    if (tile == nullptr) {
        if (object.value("point", false)) return {};
        return {{std::min(size.x, 0.0), std::min(size.y, 0.0)}, {std::abs(size.x), std::abs(size.y)}};
    }
    size = {size.x > 0 ? size.x : tile->size.x, size.y > 0 ? size.y : tile->size.y};
    Picture picture = tile->picture_in(size);
    picture.corner.x -= tile->tileset->anchor.x * size.x;
    picture.corner.y -= tile->tileset->anchor.y * size.y;
    return picture;
}

}  // namespace

Picture Tile::picture_in(Point box) const {
    Point scale{box.x / size.x, box.y / size.y};
    if (tileset->keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    const Point drawn{size.x * scale.x, size.y * scale.y};
    return {{((box.x - drawn.x) / 2) + (tileset->offset.x * scale.x),
             ((box.y - drawn.y) / 2) + (tileset->offset.y * scale.y)},
            drawn};
}

Library::Library(const Json& map, std::filesystem::path folder, Documents& documents)
    : map_(map), folder_(std::move(folder)), documents_(documents), project_(map, folder_, documents) {
    const Json& project = project_.document();
    unread_.declare_from(list_in(project, "properties"));
    unread_.declare_from(list_in(map, "properties"));
    if (const Json* members = project_.members_of(text_in(map, "class"), "map")) {
        unread_.declare_from(*members);
    }
    check_keys(map, "map", unread_);
    check_keys(project, "project", unread_);
    check_keys(project_.object_types(), "object types", unread_);

    const Marks marks = marks_.read(std::array{&project}, {"project"});
    for (const auto& [name, property] : *marks.sources.back()) {
        unread_.refuse_typo("property", name, std::array{ignore_property}, location_of(*property));
        if (name != ignore_property) unread_.note(name, location_of(*property));
    }
}

const Json& Library::open(const std::filesystem::path& path, std::string_view kind) {
    const Json& document = documents_.open(path, kind);
    if (checked_.insert(&document).second) check_keys(document, kind, unread_);
    return document;
}

void Library::leave_terrain_to_game(const Json& terrain, std::string_view use) {
    const Marks marks = marks_.read(std::array{&terrain}, {use});
    marks_.leave_to_game(marks);
    if (marks.is_wall == true || marks.is_of_room()) {
        unread_.note("terrain " + text_in(terrain, "name"), location_of(terrain));
    }
}

const Tileset& Library::tileset_of(const Json& entry, const std::filesystem::path& folder) {
    const std::string source = text_in(entry, "source");
    const Json& whole = source.empty() ? entry : open(folder / utf8_path(source), "tileset");
    if (const auto known = tilesets_.find(&whole); known != tilesets_.end()) return known->second;

    const Json offset = whole.value("tileoffset", Json::object());
    Tileset tileset{
        .marks = marks_.read(std::array{&whole}, {"tileset"}),
        .tile_size =
            size_in(whole, "tilewidth", "tileheight", size_in(map_, "tilewidth", "tileheight", {1, 1})),
        .offset = {number_in(offset, "x"), number_in(offset, "y")},
        .anchor = anchor_in(whole),
        .is_drawn_at_grid_size = word_in(whole, "tilerendersize", {"tile", "grid"}) == "grid",
        .keeps_aspect = word_in(whole, "fillmode", {"stretch", "preserve-aspect-fit"}) != "stretch"};
    marks_.leave_to_game(tileset.marks);
    for (const Json& set : list_in(whole, "wangsets")) {
        leave_terrain_to_game(set, "wangset");
        for (const Json& colour : list_in(set, "colors")) leave_terrain_to_game(colour, "wangcolor");
    }
    for (const Json& described : list_in(whole, "tiles")) {
        const auto id = static_cast<Gid>(std::max(0.0, number_in(described, "id")));
        if (!tileset.described.emplace(id, &described).second) {
            throw Fault(fmt::format("the tile {} is given twice", id), location_of(described));
        }
    }
    return tilesets_[&whole] = std::move(tileset);
}

const Tile& Library::tile_in(const Json& entry, const std::filesystem::path& folder, Gid gid) {
    const Tileset& tileset = tileset_of(entry, folder);
    const Gid id = gid - gid_in(entry, "firstgid");
    if (const auto known = tiles_.find({&tileset, id}); known != tiles_.end()) return known->second;

    const auto found = tileset.described.find(id);
    const Json& described = found != tileset.described.end() ? *found->second : empty_object();
    const Point image = size_in(described, "imagewidth", "imageheight", tileset.tile_size);
    Tile tile{&tileset, &described, marks_.read(std::array{&described}, {"tile"}),
              size_in(described, "width", "height", image)};
    // The shapes of Tiled's collision editor make the tile a wall if one of them is.
    if (const auto shapes = described.find("objectgroup"); shapes != described.end()) {
        std::vector<Marks> all{marks_.read(std::array{&*shapes}, {"layer"})};
        for (const Json& shape : list_in(*shapes, "objects")) {
            all.push_back(marks_.read(std::array{&shape}, {"object"}));
        }
        for (const Marks& marks : all) {
            marks_.leave_to_game(marks);
            if (marks.is_of_room() && marks.kind != tile.marks.kind) {
                throw Fault(quote(marks.kind) + " is not a class for a collision shape; give it to the tile",
                            marks.class_location);
            }
            if (!tile.marks.is_wall && marks.is_wall == true) tile.marks.is_wall = true;
        }
    }
    return tiles_[{&tileset, id}] = std::move(tile);
}

const Tile& Library::tile(Gid gid) {
    gid = unflipped(gid);
    if (const auto known = tiles_of_map_.find(gid); known != tiles_of_map_.end()) return *known->second;
    const Json* owner = nullptr;
    for (const Json& tileset : list_in(map_, "tilesets")) {
        const Gid first = gid_in(tileset, "firstgid");
        if (first <= gid && (owner == nullptr || first > gid_in(*owner, "firstgid"))) owner = &tileset;
    }
    if (owner == nullptr) throw Fault(fmt::format("the tile {} is in none of the map's tilesets", gid));
    return *tiles_of_map_.emplace(gid, &tile_in(*owner, folder_, gid)).first->second;
}

Object Library::resolve(const Json& object) {
    std::vector<const Json*> chain{&object};
    const Tile* drawn = gid_in(object, "gid") != 0 ? &tile(gid_in(object, "gid")) : nullptr;
    if (const std::string source = text_in(object, "template"); !source.empty()) {
        const std::filesystem::path path = folder_ / utf8_path(source);
        const Json& file = open(path, "template");
        chain.insert(chain.begin(), &member_in(file, "object"));
        const Gid gid = gid_in(*chain.front(), "gid");
        if (drawn == nullptr && gid != 0) {
            drawn = &tile_in(member_in(file, "tileset"), folder_of(path), gid);
        }
    }

    // As in Tiled, an empty name and a size of 0 do not override a template's.
    Json own = Json::object();
    for (const Json* link : chain) {
        for (const char* key :
             {"name", "width", "height", "rotation", "point", "polygon", "polyline", "text"}) {
            const auto found = link->find(key);
            if (found == link->end() ||
                (std::string_view(key) != "rotation" && (*found == 0 || is_empty_text(*found)))) {
                continue;
            }
            own[key] = found->is_structured() ? Json(true) : *found;
        }
    }
    own[location_key] = location_of(object);
    if (drawn != nullptr) chain.insert(chain.begin(), drawn->description);
    Marks marks = drawn != nullptr ? marks_.read(chain, {"object", "tile"}) : marks_.read(chain, {"object"});
    // A tile can be a wall by its collision shapes. An object of another class does not take that from it.
    if (drawn != nullptr && !marks.is_wall && marks.class_name == drawn->marks.class_name) {
        marks.is_wall = drawn->marks.is_wall;
    }
    Object::Shape shape = own.contains("text") ? Object::Shape::text : Object::Shape::box;
    if (own.contains("polygon") || own.contains("polyline")) shape = Object::Shape::polygon;
    return {std::string(trimmed(text_in(own, "name"))),
            std::move(marks),
            shape,
            {number_in(object, "x"), number_in(object, "y")},
            number_in(own, "rotation"),
            picture_of(own, drawn),
            drawn};
}

}  // namespace steelyard::content::tiled
