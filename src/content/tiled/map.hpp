#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/tiled/library.hpp"
#include "content/toml/table_writer.hpp"

namespace steelyard::content::tiled {

/// What a message is about, as in "layer 'Things', object 7 'crate'".
struct Subject {
    std::string text;
    Location location = 0;

    /// Runs part of the reading, and adds this subject to the message of any error in it.
    template <class Work>
    auto blame(const Work& work) const {  // NOLINT(modernize-use-nodiscard): much work returns nothing.
        try {
            return work();
        } catch (const Fault& fault) {
            throw Fault(text + ": " + fault.what(), fault.location.value_or(location));
        } catch (const TableError& error) {
            throw Fault(text + ": " + error.what(), location);
        } catch (const Json::exception&) {
            throw Fault(text + ": it is not as Tiled writes one", location);
        }
    }
};

/// What a layer and the groups around it say of all that is on it.
struct Surface {
    /// In pixels.
    Point offset{};
    /// Whether it scrolls at another speed than the map, and so has no one place on it.
    bool has_parallax = false;
    std::optional<bool> is_wall{};
    /// The class of the innermost of them that has one of the `room_classes`.
    std::string room_class{};
};

struct TileLayer {
    Subject subject;
    std::string name;
    Surface surface;
    std::vector<Chunk> chunks{};

    /// Calls `visit(cell, gid)` for each tile, with its flips and before any offset. Any error is blamed on
    /// this layer.
    void for_each_tile(const auto& visit) const {
        subject.blame([&] {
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

    /// The tile's own setting counts first, then the layer's, and then the tileset's.
    [[nodiscard]] bool is_wall(const Tile& tile) const {
        return tile.marks.is_wall.value_or(
            surface.is_wall.value_or(tile.tileset->marks.is_wall.value_or(false)));
    }
};

struct PlacedObject : Object {
    /// A room's objects, and texts, are walls only if they say so themselves.
    [[nodiscard]] bool is_wall() const;

    std::int64_t id = 0;
    Subject subject;
    Surface surface;
};

/// Throws unless the document is an orthogonal map.
void check_orientation(const Json& document);

/// An orthogonal map with its groups flattened, its tiles decoded and its objects resolved. Throws `Fault`.
struct Map {
    /// The document and the library must be of one map.
    Map(const Json& document, Library& library);

    bool is_infinite = false;
    /// Empty for an infinite map.
    Box box;
    Point tile_size;
    Marks marks;
    Subject subject;
    std::vector<TileLayer> layers;
    std::vector<PlacedObject> objects;
    /// In pixels, where the cell 0,0 starts. The walls are the grid, so it is the offset of the least shifted
    /// layer that has any.
    Point grid_offset;

private:
    void add_layers(const Json& group, const Surface& around, Library& library, std::int64_t& tile_count);
    void find_grid_offset(Library& library);
};

}  // namespace steelyard::content::tiled
