#pragma once

#include <vector>

#include "content/tiled/map.hpp"

// Which cells a map's objects and tiles are in. Each follows where Tiled draws it.
namespace steelyard::content::tiled {

/// The cells whose centres an object covers. One that is less than a tile across or down counts as a tile so,
/// about its centre. Throws for an object that has no one place.
[[nodiscard]] std::vector<Cell> cells_of(const Map& map, const PlacedObject& object);
[[nodiscard]] Cell centre_of(const Map& map, const PlacedObject& object);

/// A painted tile is one cell, however large its picture. That is the cell where its layer's offset puts it,
/// unless its tileset's offset takes the picture off that cell's centre: then it is the nearest that it
/// covers.
[[nodiscard]] Cell cell_of(const Map& map, const TileLayer& layer, Cell painted, const Tile& tile, Gid gid);

/// Throws for a layer whose tiles have no one place.
void check_fits_grid(const Map& map, const TileLayer& layer);

}  // namespace steelyard::content::tiled
