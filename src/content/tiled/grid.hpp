#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/tiled/map.hpp"

namespace steelyard::content::tiled {

/// A map's walls and floor, as a room has them.
class Grid {
public:
    /// An infinite map is cut to its walls and the cells that are `used`. If one could walk out of that onto
    /// other tiles, it is cut to all its tiles instead.
    Grid(const Map& map, Library& library, const std::vector<Cell>& used);

    /// The text for a room's `map` key.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Writes the cells that are floor as "x,y". It throws if there are none.
    [[nodiscard]] std::vector<std::string> floor_among(const std::vector<Cell>& cells) const;

private:
    void draw(const Map& map, Library& library);
    void widen_if_open(const Map& map, Library& library, const std::vector<Cell>& used);
    /// Gives a cell's offset in the text, or nothing if it is outside the map.
    [[nodiscard]] std::optional<std::size_t> offset_of(Cell cell) const;

    Box box_;
    std::string text_;
};

}  // namespace steelyard::content::tiled
