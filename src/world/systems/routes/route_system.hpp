#pragma once

#include <memory_resource>
#include <utility>
#include <vector>

#include "minds/host.hpp"
#include "world/world_state.hpp"

namespace steelyard {

[[nodiscard]] inline const Table<minds::StockId, minds::Stock>& stocks_in(const RoomData& room) {
    return CastData::of(room.shared_cast).analysis.stocks;
}

/// Keeps track of the places and doors that characters cannot pass for now, and of which routes that
/// invalidates. Each destination has a stamp: a sum over where it is, and over all that is shut within range
/// of it. So a distance field is valid for just as long as its stamp is the same, whatever was rewound
/// meanwhile.
class RouteSystem final : public System {
public:
    static constexpr auto factory = make_route_system;

    explicit RouteSystem(WorldState& state);

    void start() override;
    void rebuild_caches() override;
    void add_rosters(Rosters& rosters) const override;
    void place_changed(PlaceId place) override;
    void door_changed(DoorId door) override;
    void room_settled() override;

    [[nodiscard]] bool is_shut(PlaceId place) const {
        const Place& ground = room_.places[place];
        return (ground.kind == Place::Kind::pit && !ground.fills) || store_.get(shut_, place.index()) != 0;
    }
    [[nodiscard]] std::int64_t stamp_of(minds::Destination destination) const {
        // A stock's own stamp is a sum over the cells that have its thing.
        return static_cast<std::int64_t>(own_stamp(destination) +
                                         (destination.stock ? own_stamp({{}, destination.landmark}) : 0));
    }
    /// The same sum over all that is shut anywhere.
    [[nodiscard]] std::int64_t stamp_of_all() const { return store_.get(whole_stamp_); }
    /// Works out an object's stamp afresh, after it is placed, moved or removed.
    void restamp(ObjectId object);

    /// Whether rebuilding a destination's distance field has been charged to the budget. That is saved, so a
    /// restored world does the same work.
    [[nodiscard]] bool is_paid_for(minds::Destination destination) const {
        // One location has no field, but a `TripPlanner`'s route.
        if (destination.location) return true;
        const auto [field, row] = payment_for(destination);
        return store_.get(field, row) == stamp_of(destination);
    }
    void pay_for(minds::Destination destination);
    void prefetch_payment(ObjectId object) const { store_.prefetch(object_paid_, object); }

    /// Visits the cells of a stock that have its thing, in reading order, until `visit` returns false. Only a
    /// place of several cells has any.
    void for_each_stocked_cell(minds::StockId stock, const auto& visit) const {
        store_.rows(stocked_).for_each(row_of(stock.index(), 0), row_of(stock.index() + 1, 0) - 1,
                                       [&](Entry entry) { return visit(PlaceId{item_in(entry.row)}); });
    }
    [[nodiscard]] bool is_stocked(minds::StockId stock, PlaceId cell) const {
        return store_.get(stocked_, row_of(stock.index(), cell.index())) != 0;
    }
    /// Whether a stock's cells have so many between them. It is false for a null stock.
    [[nodiscard]] bool has_enough(minds::StockId stock, Count wanted) const;
    /// While no cell has the thing, the destination is the whole place.
    [[nodiscard]] minds::Destination as_stocked(minds::Destination destination) const {
        if (destination.stock && !has_enough(destination.stock, 1)) destination.stock = {};
        return destination;
    }

    /// Numbers the destinations: the landmarks, the stocks, and then the objects, of which more may come.
    [[nodiscard]] std::size_t index_of(minds::Destination destination) const {
        const std::size_t landmarks = room_.landmarks.size();
        if (destination.object) return landmarks + stocks_in(room_).size() + destination.object.index();
        return destination.stock ? landmarks + destination.stock.index() : destination.landmark.index();
    }

private:
    using Slot = std::pair<FieldId, std::uint64_t>;

    [[nodiscard]] Slot payment_for(minds::Destination destination) const {
        if (destination.stock) {
            const auto [landmark, thing] = stocks_in(room_)[destination.stock];
            return {stock_paid_, row_of(landmark.index(), thing)};
        }
        if (destination.object) return {object_paid_.field, destination.object.index()};
        return {landmark_paid_.field, destination.landmark.index()};
    }
    [[nodiscard]] Slot stamp_slot(minds::Destination destination) const {
        return destination.object ? Slot{object_stamp_, destination.object.index()}
                                  : Slot{stamp_, index_of(destination)};
    }
    [[nodiscard]] std::uint64_t own_stamp(minds::Destination destination) const {
        const auto [field, row] = stamp_slot(destination);
        return static_cast<std::uint64_t>(store_.get(field, row));
    }
    void add_to_stamp(minds::Destination destination, std::uint64_t share);
    void add_to_stamps(std::uint64_t closure, std::uint64_t share);
    void refresh_stocks(PlaceId place);

    Store& store_;
    const RoomData& room_;
    // The stamp that each destination had when its distance field was last paid for.
    Column<ObjectId> object_paid_;
    Column<minds::LandmarkId> landmark_paid_;
    FieldId stock_paid_;
    // Caches. A closure is a place's index, or the number of places plus the index of a door that has two
    // ends.
    FieldId shut_;  ///< 1 for each closure that is shut.
    FieldId stamp_;
    FieldId object_stamp_;
    FieldId whole_stamp_;
    FieldId stocked_;  ///< 1 for each stock and each cell of it that has its thing.
    /// The closures to look at when the room has settled.
    std::pmr::vector<std::uint64_t> changed_;
};

}  // namespace steelyard
