#pragma once

#include <string>
#include <vector>

#include "content/tiled/map.hpp"

namespace steelyard::content::tiled {

/// A map's walls and floor, as a room has them.
class Grid {
public:
    /// An infinite map is cut to its walls and to `used`.
    Grid(const Map& map, Library& library, Box used);

    /// As a room's `map`.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Each as "x,y", less the walls. Throws if that leaves none.
    [[nodiscard]] std::vector<std::string> floor_among(const std::vector<Cell>& cells) const;

private:
    /// None outside the map.
    [[nodiscard]] std::optional<std::size_t> offset_of(Cell cell) const;

    Box box_;
    std::string text_;
};

}  // namespace steelyard::content::tiled
