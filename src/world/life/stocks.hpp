#pragma once

#include "world/life/destinations.hpp"
#include "world/world_state.hpp"

// Which cells of a place have the thing that a script takes from it. `RouteInvalidation` keeps this up to
// date, and only for places of several cells.
namespace steelyard {

/// In reading order, until `visit` returns false.
template <class Visitor>
void for_each_stocked_cell(const WorldState& state, minds::StockId stock, const Visitor& visit) {
    state.store()
        .rows(state.life().stocked)
        .for_each(row_of(stock.index(), 0), row_of(stock.index() + 1, 0) - 1,
                  [&](Entry entry) { return visit(PlaceId{item_in(entry.row)}); });
}

[[nodiscard]] inline bool is_stocked(const WorldState& state, minds::StockId stock, PlaceId cell) {
    return state.store().get(state.life().stocked, row_of(stock.index(), cell.index())) != 0;
}

/// Whether its cells have so many between them. False for a null stock.
[[nodiscard]] inline bool has_enough(const WorldState& state, minds::StockId stock, Count wanted) {
    if (!stock) return false;
    const ThingId thing{stocks_in(state.data())[stock].thing};
    for_each_stocked_cell(state, stock, [&](PlaceId cell) {
        wanted -= state.count(Spot::on(cell), thing);
        return wanted > 0;
    });
    return wanted <= 0;
}

/// While no cell has the thing, the destination is the whole place.
[[nodiscard]] inline minds::Destination as_stocked(const WorldState& state, minds::Destination destination) {
    if (destination.stock && !has_enough(state, destination.stock, 1)) destination.stock = {};
    return destination;
}

}  // namespace steelyard
