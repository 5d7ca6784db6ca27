#include "world/room_data.hpp"

#include <algorithm>
#include <utility>

#include "base/compact_sort.hpp"
#include "world/design_notes.hpp"

namespace steelyard {

RoomData::RoomData(RoomDefinition definition, std::shared_ptr<const DesignNotes> design_notes)
    : RoomDefinition(std::move(definition)),
      notes(std::move(design_notes)),
      wiring(*this),
      ceiling(ceilings()),
      decay_of_thing(things.size()),
      decay_of_var(vars.size()) {
    std::erase_if(start, [](const Pile& pile) { return pile.count == 0; });
    compact_sort(start);
    home = homes();
    if (!is_map() || !zone_rooms.empty()) place_names = NameLookup(places);
    for (const ThingId thing : things.ids()) {
        if (things[thing].worn_on) gear.push_back(thing);
    }
    for (const SecretWeight& secret : secrets) secret_of_thing_[secret.thing] = &secret;
    for (const DecayId id : decays.ids()) {
        (decays[id].thing ? decay_of_thing[decays[id].thing] : decay_of_var[decays[id].var]) = id;
    }
    for_each_expression(with_expectations(*this), [this](const Expression& expression) {
        for_each_term(expression, [this](Term term) { terms_.insert(kind_of(term)); });
    });
    list_special_places();
    list_what_arrivals_set_off();
    lay_passages();
    for (const ActionDefinition& action : actions) {
        most_effects = std::max(most_effects, action.effects.size());
    }
    if (is_world) prepare_world();
}

void RoomData::prepare_world() {
    shared_cast = CastData::make(cast);
    story_index = story::StoryIndex(story, cast);
    characters_of = Table<TemplateId, std::vector<ActorId>>(cast.templates.size());
    for (std::size_t at = 0; at < characters.size(); ++at) {
        characters_of[characters[at]].emplace_back(players() + at);
    }
    for (const std::vector<ActorId>& made : characters_of) {
        body_of_template.add(&actors[made.empty() ? the_player : made.front()]);
    }
    for (const TemplateBody& row : bodies) body_of_template[row.made_from] = &row.body;
    spoilage_of = Table<ThingId, const Spoilage*>(things.size());
    for (const Spoilage& rule : spoilage) spoilage_of[rule.thing] = &rule;
    for (const Thing& thing : things) is_stowable.add(thing.is_bulky || thing.worn_on ? 0 : 1);
    for (const ContainerDefinition& container : containers) is_stowable[container.thing] = 0;
    if (matter) materials = std::make_unique<const cells::MaterialTable>(matter->rules);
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
        if (place.pan) places_of_pan[place.pan].push_back(id);
        if (place.pan && pans[place.pan].throw_from) throw_targets.push_back(id);
        if (place.fills) fillable_pits.push_back(id);
        if (place.one_way) has_one_way_cells = true;
    }
}

void RoomData::list_what_arrivals_set_off() {
    for (ActionId id{own_actions()}; actions.contains(id); id = ActionId{id.index() + 1}) {
        triggers_.rows().resize(places.size());
        for (const PlaceId place : sites[actions[id].at].places) triggers_[place].push_back(id);
    }
    has_rooms_that_reset = std::ranges::any_of(zone_rooms, &ZoneRoom::resets_on_entry);
    if (has_rooms_that_reset || !triggers_.empty() ||
        std::ranges::any_of(places, &PlaceDefinition::has_moving_floor)) {
        most_forced_moves = (all_directions.size() * places.size()) + actions.size() + 1;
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

Room RoomData::make(RoomContent content) {
    auto design_notes = std::make_shared<const DesignNotes>(std::move(static_cast<DesignNotes&>(content)));
    return share(std::make_shared<const RoomData>(std::move(static_cast<RoomDefinition&>(content)),
                                                  std::move(design_notes)));
}

Description with_expectations(const RoomData& room) {
    return [&room](MemberVisitor& v) {
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
        describe(const_cast<RoomData&>(room), const_cast<Expectations&>(room.notes->expect), v);
    };
}

}  // namespace steelyard
