#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "content/tiled/tiles.hpp"

namespace steelyard::content::tiled {

/// What a designer has said of an object, a tile or a layer.
struct Marks {
    /// Adds what one of those has, over what is here.
    void add(const Json& marked);
    /// Whether it has that class, or a property of that name which is true.
    [[nodiscard]] bool is(std::string_view word) const;

    /// Its class, in lower case.
    std::string kind;
    /// Each has a "value", and may have a "type".
    std::map<std::string, Json> properties;
};

/// An object with all that it takes from its template and its tile.
struct Object {
    Json shape;
    Marks marks;
    /// The point of its box that its position gives, from 0 to 1 across and down.
    double anchor_x = 0;
    double anchor_y = 0;
};

/// The tilesets and templates of one map. A file is opened when it is first needed, and once.
class Library {
public:
    /// The map must outlive the library.
    Library(const Json& map, std::filesystem::path folder) : map_(map), folder_(std::move(folder)) {}

    [[nodiscard]] const Marks& marks_of(Gid gid);
    [[nodiscard]] Object resolve(const Json& object);

    /// Those that have been opened.
    [[nodiscard]] std::vector<std::string> files() const;

private:
    struct Tile {
        Marks marks;
        std::string alignment;
    };

    const Json& open(const std::filesystem::path& path, std::string_view what);
    /// `tileset` is an entry of a map or a template, which is in that folder.
    const Tile& tile_in(const Json& tileset, const std::filesystem::path& folder, Gid gid);
    const Tile& tile_of_map(Gid gid);

    const Json& map_;
    std::filesystem::path folder_;
    std::map<std::filesystem::path, Json> files_;
    std::map<std::pair<const Json*, Gid>, Tile> tiles_;
};

}  // namespace steelyard::content::tiled
