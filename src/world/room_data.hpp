#pragma once

#include <vector>

#include "steelyard/world/command.hpp"
#include "world/definition.hpp"
#include "world/wiring.hpp"

namespace steelyard {

/// What a `Room` holds: its definition, and the tables worked out from that once.
struct RoomData : RoomDefinition {
    /// A way out of a place in areas: between a floor and its pan, which needs no door, or through a door.
    struct Passage {
        PlaceId to;
        DoorId door;
    };

    explicit RoomData(RoomDefinition definition);

    [[nodiscard]] static Room make(RoomDefinition definition);
    [[nodiscard]] static Room share(std::shared_ptr<const RoomData> data) { return Room(std::move(data)); }
    [[nodiscard]] static const RoomData& of(const Room& room) { return *room.data_; }

    [[nodiscard]] bool has_bonuses() const { return !gear.empty() || !modifiers.empty(); }

    /// Why a thing cannot be put or pushed onto a place, whatever the state.
    [[nodiscard]] Reason objection(PlaceId place, ThingId thing) const;

    /// Where a thing ends up when it is put or pushed onto a place.
    [[nodiscard]] Spot landing(PlaceId place) const {
        return places[place].kind == Place::Kind::pit ? Spot::nowhere() : Spot::on(place);
    }

    Wiring wiring;
    Table<ThingId, Count> ceiling;
    /// The things that are worn.
    std::vector<ThingId> gear;
    /// In areas, by place.
    Table<PlaceId, std::vector<Passage>> passages;
    /// In areas, by an area's floor: that floor, and the area's pans and pits.
    Table<PlaceId, std::vector<PlaceId>> area_places;
};

}  // namespace steelyard
