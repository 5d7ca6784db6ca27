#include "world/room_data.hpp"

#include <algorithm>
#include <utility>

namespace steelyard {

RoomData::RoomData(RoomDefinition definition)
    : RoomDefinition(std::move(definition)), wiring(*this), ceiling(ceilings()) {
    std::erase_if(start, [](const Pile& pile) { return pile.count == 0; });
    std::ranges::sort(start);
    for (const ThingId thing : things.ids()) {
        if (things[thing].worn_on) gear.push_back(thing);
    }
    if (is_map()) return;

    passages = Table<PlaceId, std::vector<Passage>>(places.size());
    area_places = Table<PlaceId, std::vector<PlaceId>>(places.size());
    for (const PlaceId id : places.ids()) {
        const Place& place = places[id];
        area_places[place.area].push_back(id);
        if (place.kind != Place::Kind::pan) continue;
        passages[id].push_back({place.area, {}});
        passages[place.area].push_back({id, {}});
    }
    for (const DoorId id : doors.ids()) {
        const DoorDefinition& door = doors[id];
        passages[door.from].push_back({door.to, id});
        if (door.two_way) passages[door.to].push_back({door.from, id});
    }
}

Room RoomData::make(RoomDefinition definition) {
    return share(std::make_shared<const RoomData>(std::move(definition)));
}

Reason RoomData::objection(PlaceId place, ThingId thing) const {
    const Place& target = places[place];
    if (target.pan) {
        const auto& accepted = pans[target.pan].accepts;
        if (accepted && !std::ranges::binary_search(*accepted, thing)) return Reason::accepts;
    }
    if (target.door && !doors[target.door].wedge && !things[thing].block) return Reason::doorway;
    return Reason::none;
}

}  // namespace steelyard
