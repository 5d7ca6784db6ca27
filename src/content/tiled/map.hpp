#pragma once

#include <string>
#include <vector>

#include "content/tiled/library.hpp"

namespace steelyard::content::tiled {

/// What a message is about, as in "layer 'Things', object 7 'crate'".
struct Origin {
    std::string text;
    std::size_t line = 1;

    /// Runs part of the reading, and says this of any fault in it.
    template <class Work>
    auto blame(const Work& work) const {  // NOLINT(modernize-use-nodiscard): much work returns nothing.
        try {
            return work();
        } catch (const Fault& fault) {
            throw Fault(text + ": " + fault.what(), line);
        } catch (const Json::exception&) {
            throw Fault(text + ": it is not as Tiled writes one", line);
        }
    }
};

struct Point {
    double x = 0;
    double y = 0;
};

struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

struct TileLayer {
    Origin origin;
    std::string name;
    /// Whether every tile of it is a wall.
    bool is_walls = false;
    /// In pixels, with its groups'.
    Point offset{};
    std::vector<Chunk> chunks{};

    /// Calls `visit(cell, gid)` for each tile, with its flips, and says this layer of any fault in that.
    void for_each_tile(const auto& visit) const {
        origin.blame([&] {
            for (const auto& [box, tiles] : chunks) {
                for (std::int64_t index = 0; index < std::ssize(tiles); ++index) {
                    const Gid gid = tiles[static_cast<std::size_t>(index)];
                    if (unflipped(gid) != 0) {
                        visit(Cell{box.left + (index % box.width()), box.top + (index / box.width())}, gid);
                    }
                }
            }
        });
    }
};

struct PlacedObject : Object {
    Origin origin;
    std::string name;
    Point offset{};
};

/// An orthogonal map with its groups flattened, its tiles decoded and its objects resolved. Throws `Fault`.
struct Map {
    /// The document and the library must be of one map.
    Map(const Json& document, Library& library);

    /// The cells whose centres an object covers. One that is less than a tile across or down counts as a tile
    /// so, about its centre.
    [[nodiscard]] std::vector<Cell> cells_of(const PlacedObject& object) const;
    [[nodiscard]] Cell centre_of(const PlacedObject& object) const;

    bool is_infinite = false;
    /// Empty for an infinite map.
    Box box;
    Point tile_size;
    Marks marks;
    std::vector<TileLayer> layers;
    std::vector<PlacedObject> objects;

private:
    void add_layers(const Json& group, Point offset, Library& library, TileReader& reader);
    /// Where a point of an object's box is, in cells. Its coordinates go from 0 to 1.
    [[nodiscard]] Point point_of(const PlacedObject& object, Point within) const;
};

}  // namespace steelyard::content::tiled
