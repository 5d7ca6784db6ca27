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
    auto blame(const Work& work) const {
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

    /// The cells whose centres an object covers; or, if there are none, the one that its own centre is in.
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
