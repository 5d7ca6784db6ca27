#include "world/systems/cells/tiles.hpp"

#include "cells/brushes.hpp"

namespace steelyard {

std::vector<CellRect> Tiles::of(SiteId site) const {
    std::vector<CellRect> areas;
    for (const PlaceId place : room_.sites[site].places) {
        const CellRect tile = of(place);
        if (!areas.empty() && areas.back().y == tile.y && areas.back().x + areas.back().width == tile.x) {
            areas.back().width += tile.width;
        } else {
            areas.push_back(tile);
        }
    }
    return areas;
}

Degrees Tiles::temperature(const cells::Board& board, std::span<const PlaceId> places) const {
    Millidegrees heat = 0;
    for (const PlaceId place : places) heat += cells::totals(board, of(place)).heat;
    return cells::nearest_degree(heat, std::ssize(places) * scale_ * scale_);
}

Weight Tiles::weight_on(const cells::Board& board, PanId pan) const {
    Weight weight = 0;
    for (const PlaceId place : room_.places_of_pan[pan]) {
        const CellRect tile = of(place);
        board.for_each_cell(tile, [&](Cell cell) {
            const cells::Code code = board.code_at(cell);
            if (!board.table.is_loose(code)) return;
            weight += board.table.traits[code].weight * board.depth_at(cell);
            if (cell.y == tile.y && !board.table.is_from_above()) weight += weight_above(board, cell);
        });
        weight = std::min(weight, RoomDefinition::max_number);
    }
    return weight;
}

Weight Tiles::weight_above(const cells::Board& board, Cell top) const {
    Weight weight = 0;
    for (Cell cell{top.x, top.y - 1}; board.table.is_loose(board.code_at(cell)); --cell.y) {
        // What is on a pan's own tile is counted there.
        const PlaceId place = room_.cell(cell.x / scale_, cell.y / scale_);
        if (!place || room_.places[place].pan) break;
        weight += board.table.traits[board.code_at(cell)].weight;
    }
    return weight;
}

}  // namespace steelyard
