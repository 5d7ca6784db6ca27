#pragma once

#include <vector>

#include "content/tiled/map.hpp"

// Which cells a map's objects and tiles are in. Each follows where Tiled draws it.
namespace steelyard::content::tiled {

/// Lists the cells whose centres an object covers. An object that is smaller than a tile counts as one tile
/// across or down, about its centre. It throws for an object that has no fixed position.
[[nodiscard]] std::vector<Cell> cells_of(const Map& map, const PlacedObject& object);
[[nodiscard]] Cell centre_of(const Map& map, const PlacedObject& object);

/// Gives the one cell that a painted tile occupies, however large its picture is. That is where its layer's
/// offset puts it. If its tileset's offset moves the picture off that cell's centre, it is the nearest cell
/// that the picture covers.
[[nodiscard]] Cell cell_of(const Map& map, const TileLayer& layer, Cell painted, const Tile& tile, Gid gid);

/// Throws if a layer's tiles have no fixed cells, because of parallax or an offset of half a cell.
void check_fits_grid(const Map& map, const TileLayer& layer);

}  // namespace steelyard::content::tiled
