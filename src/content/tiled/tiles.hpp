#pragma once

#include <cstdint>
#include <vector>

#include "content/tiled/document.hpp"

namespace steelyard::content::tiled {

/// A tile's number in a map, with how it is flipped in the top four bits. 0 is no tile.
using Gid = std::uint32_t;

[[nodiscard]] constexpr Gid unflipped(Gid gid) {
    return gid & 0x0FFFFFFFU;
}

/// Such a tile is drawn with its width and height exchanged.
[[nodiscard]] constexpr bool is_flipped_diagonally(Gid gid) {
    return (gid & 0x20000000U) != 0;
}

struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;
};

/// Cells, from `left` and `top` up to but not including `right` and `bottom`.
struct Box {
    std::int64_t left = 0;
    std::int64_t top = 0;
    std::int64_t right = 0;
    std::int64_t bottom = 0;

    [[nodiscard]] std::int64_t width() const { return right - left; }
    [[nodiscard]] std::int64_t height() const { return bottom - top; }
    [[nodiscard]] bool is_empty() const { return width() <= 0 || height() <= 0; }
    /// Grows to take in a cell.
    void include(Cell cell);
};

/// A whole tile layer of a finite map, or a piece of one of an infinite map.
struct Chunk {
    Box box;
    /// Row by row.
    std::vector<Gid> tiles{};
};

/// Unpacks a tile layer, never beyond its stated size. It adds that size to the map's count of tiles.
[[nodiscard]] std::vector<Chunk> chunks_of(const Json& layer, bool is_infinite, std::int64_t& tiles_in_map);

}  // namespace steelyard::content::tiled
