#pragma once

#include <vector>

#include "cells/board.hpp"
#include "world/room_data.hpp"

namespace steelyard {

/// Says which cells lie over which places of a map, and reads them by place.
class Tiles {
public:
    Tiles(const RoomData& room, int scale) : room_(room), scale_(scale) {}

    [[nodiscard]] CellRect at(int x, int y) const { return {x * scale_, y * scale_, scale_, scale_}; }
    [[nodiscard]] CellRect of(PlaceId place) const {
        return at(room_.places[place].x, room_.places[place].y);
    }
    /// Neighbours in a row share a rectangle.
    [[nodiscard]] std::vector<CellRect> of(SiteId site) const;

    /// The mean, to the nearest degree.
    [[nodiscard]] Degrees temperature(const cells::Board& board, std::span<const PlaceId> places) const;
    /// The weight of the powders and liquids on a pan's tiles. From the side, that takes in what is heaped on
    /// top of them. It stops at `RoomDefinition::max_number`.
    [[nodiscard]] Weight weight_on(const cells::Board& board, PanId pan) const;

private:
    [[nodiscard]] Weight weight_above(const cells::Board& board, Cell top) const;

    const RoomData& room_;
    int scale_;
};

}  // namespace steelyard
