#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "content/tiled/marks.hpp"
#include "content/tiled/tiles.hpp"

namespace steelyard::content::tiled {

struct Point {
    double x = 0;
    double y = 0;
};

/// Where Tiled draws something, in pixels from its position and before it is turned.
struct Picture {
    Point corner{};  ///< The top left one.
    Point size{};
};

/// What a tileset says of all its tiles.
struct Tileset {
    Marks marks;
    Point tile_size{};
    /// In the pixels of a tile's image, so it grows with a tile that is stretched.
    Point offset{};
    /// The point of a tile object's box that its position gives, from 0 to 1 across and down.
    Point anchor{};
    bool is_drawn_at_grid_size = false;
    bool keeps_aspect = false;
    /// The tiles that the tileset describes, by id.
    std::map<Gid, const Json*> described{};
};

struct Tile {
    /// Gives the tile's picture when it is drawn into a box of that size, from the box's top left.
    [[nodiscard]] Picture picture_in(Point box) const;

    const Tileset* tileset = nullptr;
    const Json* description = nullptr;
    Marks marks;
    Point size{};
};

/// An object with all that it takes from its template, its tile and its class.
struct Object {
    enum class Shape : std::uint8_t { box, polygon, text };

    std::string name;
    Marks marks;
    Shape shape = Shape::box;
    Point position{};
    double rotation = 0;  ///< In degrees, clockwise about its position.
    Picture picture{};
    const Tile* tile = nullptr;
};

/// All that a map refers to: its project, tilesets and templates. A tileset or a template is opened when it
/// is first needed.
class Library {
public:
    /// The map is the first of the documents, and is in that folder.
    Library(const Json& map, std::filesystem::path folder, Documents& documents);

    /// The id may include the flip bits.
    [[nodiscard]] const Tile& tile(Gid gid);
    [[nodiscard]] Object resolve(const Json& object);

    [[nodiscard]] const Project& project() const { return project_; }
    [[nodiscard]] UnreadNames& unread() { return unread_; }
    [[nodiscard]] MarksReader& marks() { return marks_; }

private:
    const Json& open(const std::filesystem::path& path, std::string_view kind);
    /// A terrain only helps to paint, and its tiles take nothing from it.
    void leave_terrain_to_game(const Json& terrain, std::string_view use);
    /// For these two, `entry` is a tileset as a map or a template in that folder lists it.
    const Tileset& tileset_of(const Json& entry, const std::filesystem::path& folder);
    const Tile& tile_in(const Json& entry, const std::filesystem::path& folder, Gid gid);

    const Json& map_;
    std::filesystem::path folder_;
    Documents& documents_;
    Project project_;
    UnreadNames unread_;
    MarksReader marks_{project_, unread_};
    std::set<const Json*> checked_;
    std::map<const Json*, Tileset> tilesets_;
    std::map<std::pair<const Tileset*, Gid>, Tile> tiles_;
    std::unordered_map<Gid, const Tile*> tiles_of_map_;
};

}  // namespace steelyard::content::tiled
