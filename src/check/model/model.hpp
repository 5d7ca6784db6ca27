#pragma once

#include <exception>

#include "check/model/floors.hpp"
#include "check/model/layout.hpp"
#include "check/model/place_classes.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::search {

/// A spawn needed more `Headroom`. The search starts again with a wider key.
struct Outgrown : std::exception {
    explicit Outgrown(ThingId which) : thing(which) {}

    ThingId thing;
};

/// Everything about a room that a search works out once.
struct Model {
    /// For searches from this world's state. Its room must outlive the model.
    Model(const World& world, const Headroom& headroom, AlikeThings alike = AlikeThings::merged);

    [[nodiscard]] Slot slot_of(ThingClassId kind, Spot spot) const {
        if (spot.carrier) return carried;
        return spot.place ? floors.place_for(kind, spot.place).index() + 1 : gone;
    }

    [[nodiscard]] Spot spot_of(Slot slot) const {
        return slot == carried ? Spot::with(the_player) : Spot::on(PlaceId{slot - 1});
    }

    const RoomData& room;
    RuleAnalysis rules;
    /// With no bonus in them.
    CarryRules carry;
    Stock stock;
    ThingClasses kinds;
    PlaceClasses place_classes;
    Floors floors;
    PlaceBits places;
    Layout layout;
    Slot carried;
    /// What a move counts for against `SearchLimits::moves`.
    std::uint64_t cost_of_move;
};

}  // namespace steelyard::search
