#include "world/room_data.hpp"

#include <algorithm>
#include <utility>

namespace steelyard {

RoomData::RoomData(RoomDefinition definition)
    : RoomDefinition(std::move(definition)),
      wiring(*this),
      ceiling(ceilings()),
      decay_of_thing(things.size()),
      decay_of_var(vars.size()) {
    std::erase_if(start, [](const Pile& pile) { return pile.count == 0; });
    std::ranges::sort(start);
    home = homes();
    for (const ThingId thing : things.ids()) {
        if (things[thing].worn_on) gear.push_back(thing);
    }
    for (const DecayId id : decays.ids()) {
        (decays[id].thing ? decay_of_thing[decays[id].thing] : decay_of_var[decays[id].var]) = id;
    }
    list_special_places();
    lay_passages();
    if (life) prepare_for_life();
}

void RoomData::prepare_for_life() {
    cast = CastData::make(living().cast);
    story_index = story::StoryIndex(living().story, living().cast, [](Term term) {
        return kind_of(term) >= TermKind::player_has && kind_of(term) <= TermKind::player_at &&
               !subject_of(term);
    });
    doorways = Table<DoorId, std::vector<PlaceId>>(doors.size());
    entrances = Table<PlaceId, std::vector<Passage>>(passages.size());
    for (const PlaceId id : places.ids()) {
        if (places[id].door) doorways[places[id].door].push_back(id);
        for (const auto [to, door] : passages_from(id)) entrances[to].push_back({id, door});
    }
}

void RoomData::list_special_places() {
    for (const PlaceId id : places.ids()) {
        const Place& place = places[id];
        if (place.pan) pan_places.push_back(id);
        if (place.pan && pans[place.pan].throw_from) throw_targets.push_back(id);
        if (place.fills) fillable_pits.push_back(id);
        if (place.one_way) has_one_way_cells = true;
    }
}

void RoomData::lay_passages() {
    if (is_map() && zone_rooms.empty()) return;
    passages = Table<PlaceId, std::vector<Passage>>(places.size());
    area_places = Table<PlaceId, std::vector<PlaceId>>(is_map() ? 0 : places.size());
    for (const PlaceId id : area_places.ids()) {
        const Place& place = places[id];
        area_places[place.area].push_back(id);
        if (place.kind != Place::Kind::pan) continue;
        passages[id].push_back({place.area, {}});
        passages[place.area].push_back({id, {}});
    }
    for (const DoorId id : doors.ids()) {
        const DoorDefinition& door = doors[id];
        if (door.from) passages[door.from].push_back({door.to, id});
        if (door.from && door.is_two_way) passages[door.to].push_back({door.from, id});
    }
}

Room RoomData::make(RoomDefinition definition) {
    return share(std::make_shared<const RoomData>(std::move(definition)));
}

}  // namespace steelyard
