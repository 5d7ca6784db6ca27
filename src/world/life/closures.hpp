#pragma once

#include <memory_resource>
#include <vector>

#include "minds/view.hpp"
#include "world/life/destinations.hpp"
#include "world/world_state.hpp"

namespace steelyard {

[[nodiscard]] inline minds::View view_of(const WorldState& state) {
    return {state.store(), state.life().minds, CastData::of(state.room().cast())};
}

/// Keeps track of the places and doors that characters cannot pass for now, and of which routes that touches.
/// Each destination has a stamp: a sum over where it is, and over all that is shut within range of it. So a
/// distance field is good for just as long as its stamp is the same, whatever was rewound meanwhile.
class RouteInvalidation {
public:
    explicit RouteInvalidation(std::pmr::memory_resource* memory) : disturbed_(memory) {}

    [[nodiscard]] static bool is_shut(const WorldState& state, PlaceId place);
    [[nodiscard]] static std::int64_t stamp_of(const WorldState& state, minds::Destination destination) {
        const auto own = [&](minds::Destination one) {
            return static_cast<std::uint64_t>(
                state.store().get(state.life().stamp, index_of(state.data(), one)));
        };
        // A stock's own stamp is a sum over the cells that have its thing.
        return static_cast<std::int64_t>(own(destination) +
                                         (destination.stock ? own({{}, destination.landmark}) : 0));
    }
    /// Works out an object's stamp afresh.
    static void stamp(WorldState& state, ObjectId object);

    // Each notes what `refresh` is to look at.
    void disturb(PlaceId place) { disturbed_.push_back(place.index()); }
    void disturb(const RoomData& room, DoorId door);
    void disturb_all(const WorldState& state);
    /// For a room that has settled.
    void refresh(WorldState& state);

private:
    static void refresh_stocks(WorldState& state, PlaceId place);

    /// The places, and then the doors that have two ends.
    std::pmr::vector<std::uint64_t> disturbed_;
};

}  // namespace steelyard
