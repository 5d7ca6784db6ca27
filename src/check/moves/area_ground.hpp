#pragma once

#include <span>
#include <vector>

#include "check/model/packed_state.hpp"
#include "check/moves/region.hpp"

namespace steelyard::search {

/// The movement kernel for areas. It restates the world's rules of walking and reach, for sets of places at
/// once.
class AreaGround {
public:
    AreaGround(const Model& model, std::pmr::memory_resource* /*memory*/) : model_(model) {}

    /// Finds the region of a player who stands at `from`.
    void survey(const PackedState& position, PlaceId from, Region& region);

    /// The places where things can be handled from somewhere in the region.
    void find_reach(const PackedState& position, const Region& region, Bits reach) const;

    /// The places from which things at `place` are within reach.
    [[nodiscard]] std::span<const PlaceId> stands_for(PlaceId place) const {
        return model_.room.area_places[model_.room.places[place].area];
    }

private:
    const Model& model_;
    std::vector<PlaceId> pending_;
};

}  // namespace steelyard::search
