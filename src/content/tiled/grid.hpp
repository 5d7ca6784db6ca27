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

    /// As a room's `map`.
    [[nodiscard]] const std::string& text() const { return text_; }
    /// Each as "x,y", less the walls. Throws if that leaves none.
    [[nodiscard]] std::vector<std::string> floor_among(const std::vector<Cell>& cells) const;

private:
    void draw(const Map& map, Library& library);
    /// By offset, whether no wall parts a cell from one of these.
    [[nodiscard]] std::vector<bool> reached_from(std::vector<Cell> open) const;
    void widen_if_open(const Map& map, Library& library, const std::vector<Cell>& used);
    /// None outside the map.
    [[nodiscard]] std::optional<std::size_t> offset_of(Cell cell) const;

    Box box_;
    std::string text_;
};

}  // namespace steelyard::content::tiled
