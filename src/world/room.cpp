#include "steelyard/world/room.hpp"

#include <charconv>
#include <utility>

#include "base/names.hpp"
#include "world/room_data.hpp"

namespace steelyard {

Room::Room(std::shared_ptr<const RoomData> data) : data_(std::move(data)) {}

std::string_view Room::room_at(PlaceId place) const {
    const ZoneRoom* const room = data_->zone_room_at(place);
    return room != nullptr ? room->name : std::string_view{};
}

const Legend& Room::legend_at(PlaceId place) const {
    const ZoneRoom* const room = data_->zone_room_at(place);
    return room != nullptr ? room->legend : data_->legend;
}

PlaceId Room::find_place(std::string_view name) const {
    // A large map has too many cells to search.
    const auto number_at = [&](std::size_t start) {
        int number = 0;
        std::from_chars(name.data() + std::min(start, name.size()), name.data() + name.size(), number);
        return number;
    };
    const PlaceId guess = cell(number_at(0), number_at(name.find(',') + 1));
    return guess && name_of(guess) == name ? guess : data_->place_names.find<PlaceId>(name);
}

bool Room::is_goal(PlaceId place) const {
    return data_->goal.reach && data_->sites[data_->goal.reach].contains(place);
}

const Door& Room::door(DoorId id) const {
    return data_->doors[id];
}

Recipe Room::recipe(RecipeId id) const {
    const production::RecipeDefinition& written = data_->recipes[id];
    Recipe named{.name = written.name, .time = written.time, .station = written.station};
    for (const auto [thing, count] : written.inputs) named.inputs.push_back({name_of(thing), count});
    for (const auto [thing, count] : written.outputs) named.outputs.push_back({name_of(thing), count});
    return named;
}

TemplateId Room::template_of(ActorId actor) const {
    return data_->is_character(actor) ? data_->characters[actor.index() - data_->players()] : TemplateId{};
}

const std::string& Room::called(ActorId actor) const {
    if (const TemplateId pattern = template_of(actor)) {
        const std::vector<std::string>& names = data_->cast.templates[pattern].called;
        const std::vector<ActorId>& all = data_->characters_of[pattern];
        const auto nth = static_cast<std::size_t>(std::ranges::lower_bound(all, actor) - all.begin());
        if (nth < names.size()) return names[nth];
    }
    return name_of(actor);
}

// clang-format off
const std::string& Room::name() const { return data_->name; }
bool Room::is_map() const { return data_->is_map(); }
int Room::width() const { return data_->width; }
int Room::height() const { return data_->height; }
PlaceId Room::cell(int x, int y) const { return data_->cell(x, y); }

IdRange<ActionId> Room::actions() const { return IdRange<ActionId>(data_->own_actions()); }
IdRange<ActorId> Room::actors() const { return data_->actors.ids(); }
IdRange<ActorId> Room::players() const { return IdRange<ActorId>(data_->players()); }
IdRange<ObjectId> Room::objects() const { return data_->objects.ids(); }
IdRange<DoorId> Room::doors() const { return data_->doors.ids(); }
IdRange<HookId> Room::hooks() const { return data_->story.hooks.ids(); }
IdRange<PartId> Room::parts() const { return data_->factory_layout.parts.ids(); }
IdRange<PlaceId> Room::places() const { return data_->places.ids(); }
IdRange<RecipeId> Room::recipes() const { return data_->recipes.ids(); }
IdRange<ScaleId> Room::scales() const { return data_->scales.ids(); }
IdRange<SignalId> Room::signals() const { return data_->signals.ids(); }
IdRange<StoryEventId> Room::story_events() const { return data_->story.events.ids(); }
IdRange<ThingId> Room::things() const { return data_->things.ids(); }
IdRange<VarId> Room::vars() const { return data_->vars.ids(); }

const Cast& Room::cast() const { return data_->shared_cast; }
const Place& Room::place(PlaceId id) const { return data_->places[id]; }
const Scale& Room::scale(ScaleId id) const { return data_->scales[id]; }
const Thing& Room::thing(ThingId id) const { return data_->things[id]; }

const std::string& Room::name_of(PlaceId id) const { return data_->places[id].name; }
const std::string& Room::name_of(ActionId id) const { return data_->actions[id].name; }
const std::string& Room::name_of(ActorId id) const { return data_->actors.contains(id) ? data_->actors[id].name : data_->name_of_the_added; }
const std::string& Room::name_of(DoorId id) const { return data_->doors[id].name; }
const std::string& Room::name_of(HookId id) const { return data_->story.hooks[id].name; }
const std::string& Room::name_of(ObjectId id) const { return data_->objects.contains(id) ? data_->objects[id].name : data_->name_of_the_added; }
const std::string& Room::name_of(PanId id) const { return data_->pans[id].name; }
const std::string& Room::name_of(PartId id) const { return data_->factory_layout.parts[id].name; }
const std::string& Room::name_of(RecipeId id) const { return data_->recipes[id].name; }
const std::string& Room::name_of(ScaleId id) const { return data_->scales[id].name; }
const std::string& Room::name_of(SignalId id) const { return data_->signals[id].name; }
const std::string& Room::name_of(SlotId id) const { return data_->equipment[id].name; }
const std::string& Room::name_of(StoryEventId id) const { return data_->story.events[id].name; }
const std::string& Room::name_of(ThingId id) const { return data_->things[id].name; }
const std::string& Room::name_of(VarId id) const { return data_->vars[id].name; }

ActionId Room::find_action(std::string_view name) const {
    const auto id = data_->action_names.find<ActionId>(name);
    return id && !data_->actions[id].is_trigger ? id : ActionId{};
}
ActorId Room::find_actor(std::string_view name) const { return find_by_short_name(data_->actors, name); }
DoorId Room::find_door(std::string_view name) const { return data_->door_names.find<DoorId>(name); }
HookId Room::find_hook(std::string_view name) const { return find_by_short_name(data_->story.hooks, name); }
ObjectId Room::find_object(std::string_view name) const { return find_by_short_name(data_->objects, name); }
PartId Room::find_part(std::string_view name) const { return data_->part_names.find<PartId>(name); }
RecipeId Room::find_recipe(std::string_view name) const { return data_->recipe_names.find<RecipeId>(name); }
ScaleId Room::find_scale(std::string_view name) const { return data_->scale_names.find<ScaleId>(name); }
SignalId Room::find_signal(std::string_view name) const { return data_->signal_names.find<SignalId>(name); }
StoryEventId Room::find_story_event(std::string_view name) const { return find_by_short_name(data_->story.events, name); }
ThingId Room::find_thing(std::string_view name) const { return data_->thing_names.find<ThingId>(name); }
VarId Room::find_var(std::string_view name) const { return data_->var_names.find<VarId>(name); }
// clang-format on

}  // namespace steelyard
