#include "world/validate.hpp"

#include "cells/material_table.hpp"
#include "production/layout.hpp"
#include "rules/validate.hpp"
#include "world/layout_rules.hpp"
#include "world/wiring.hpp"

// The rules that join a room's tables. Each member by itself has been checked already, so every id is sound.
namespace steelyard {
namespace {

using std::ranges::all_of;

bool is_ground(const RoomDefinition& room, PlaceId place) {
    return place && room.places[place].kind != Place::Kind::pit;
}

bool cells_fit(const RoomDefinition& room) {
    std::pair last{0, -1};
    return room.height > 0 && all_of(room.places, [&](const Place& cell) {
               const bool is_in_reading_order =
                   std::exchange(last, {cell.y, cell.x}) < std::pair{cell.y, cell.x};
               return is_in_reading_order && !cell.area && cell.x < room.width && cell.y < room.height;
           });
}

bool areas_fit(const RoomDefinition& room) {
    Table<PanId, Count> places_of(room.pans.size());
    for (const PlaceId id : room.places.ids()) {
        const PlaceDefinition& place = room.places[id];
        if (!is_dotted_name(place.name) || place.door || place.one_way || place.has_moving_floor() ||
            place.x != 0 || place.y != 0) {
            return false;
        }
        if (!place.area || room.places[place.area].kind != Place::Kind::floor) return false;
        if ((place.kind == Place::Kind::floor) != (place.area == id)) return false;
        if (place.pan) ++places_of[place.pan];
    }
    return room.height == 0 && are_distinct(room.places, &PlaceDefinition::name) &&
           all_of(places_of, [](Count places) { return places == 1; });
}

/// A reset of one room relies on its blocks being its own, and on none being pushed to another.
bool zone_fits(const RoomDefinition& room) {
    const std::vector<ZoneRoom>& rooms = room.zone_rooms;
    if (rooms.empty()) return true;
    if (rooms.front().first != PlaceId{0} ||
        std::ranges::adjacent_find(rooms, std::greater_equal{}, &ZoneRoom::first) != rooms.end()) {
        return false;
    }
    const auto stands_apart = [&](const ZoneRoom& one) {
        const int row_before = one.first.index() > 0 ? room.places[PlaceId{one.first.index() - 1}].y : -2;
        return !room.is_map() || (one.top >= row_before + 2 && one.top <= room.places[one.first].y);
    };
    const auto homes = room.homes();
    return all_of(rooms, stands_apart) && all_of(room.start, [&](const Pile& pile) {
               return !room.things[pile.thing].is_block || homes[pile.thing] != nullptr;
           });
}

bool fits(const RoomDefinition& room, const DoorDefinition& door) {
    if (room.is_map() && !door.from) return !door.to;
    return is_ground(room, door.from) && is_ground(room, door.to) && door.from != door.to && !door.wedge &&
           (!room.is_map() || room.zone_room_at(door.from) != room.zone_room_at(door.to));
}

bool fits(const RoomDefinition& room, const ScaleDefinition& scale) {
    return !scale.progress || (room.vars[scale.progress].min == 0 &&
                               room.vars[scale.progress].max == std::ssize(scale.readings));
}

bool fits(const RoomDefinition& room, const ActionDefinition& action) {
    if ((action.station_of || action.is_for_characters) && (!room.is_world || action.is_trigger)) {
        return false;
    }
    return all_of(action.effects, [&](const Effect& effect) {
        const bool can_be_block = effect.kind == Effect::Kind::spawn && effect.place && !room.is_map();
        return (!effect.place || is_ground(room, effect.place)) &&
               (!effect.scale || room.scales[effect.scale].progress) &&
               (!effect.thing || !room.things[effect.thing].is_block || can_be_block);
    });
}

bool fits(const RoomDefinition& room, const Decay& decay) {
    return decay.var ? decay.down_to >= room.vars[decay.var].min
                     : decay.down_to >= 0 && decay.down_to <= room.things[decay.thing].weight;
}

bool fits(const RoomDefinition& room, const SecretWeight& secret) {
    const Thing& thing = room.things[secret.thing];
    return !room.time && room.zone_rooms.empty() && thing.is_hidden &&
           secret.by_case.size() == room.cases() && room.cases() > 1 &&
           room.cases() <= RoomDefinition::max_cases &&
           all_of(secret.by_case, [&](Weight weight) { return weight <= thing.weight; });
}

bool fits(const RoomDefinition& room, const Allowance& allowance) {
    return !room.things[allowance.thing].is_block;
}

bool fits(const RoomDefinition& room, const ObjectDefinition& object) {
    return !object.kind || is_ground(room, object.start);
}

bool fits(const RoomDefinition& room, const production::RecipeDefinition& recipe) {
    const auto is_loose = [&](const ThingCount& some) { return !room.things[some.thing].is_block; };
    return all_of(recipe.inputs, is_loose) && all_of(recipe.outputs, is_loose) &&
           (room.is_world || recipe.station.empty());
}

bool fits(const RoomDefinition& room, const Spoilage& rule) {
    return !room.things[rule.thing].is_block && (!rule.into || !room.things[rule.into].is_block);
}

bool fits(const RoomDefinition& room, const ContainerDefinition& container) {
    return !room.things[container.thing].is_block && std::ranges::is_sorted(container.accepts);
}

bool moves_no_block(const RoomDefinition& room) {
    bool is_so = true;
    room.for_each_world_effect([&](const minds::WorldEffect& effect) {
        is_so = is_so && !(effect.is_about_things() && room.things[ThingId{effect.subject}].is_block);
    });
    return is_so;
}

/// A reset would put back the things that are inside the factory too.
bool factory_fits(const RoomDefinition& room) {
    return room.factory.empty() ||
           (room.is_world && !room.can_reset &&
            are_distinct(production::Layout(room.factory, room.recipes).parts,
                         [](const production::Layout::Part& part) { return std::string_view(part.name); }));
}

bool fits(const RoomDefinition& room, const CellsDefinition& matter) {
    const auto weighs = [&](const CellLeak& leak) {
        return matter.rules.materials[leak.material.index()].weight > 0;
    };
    return room.is_map() && std::max(room.width, room.height) * matter.scale <= CellRules::longest_side &&
           !cells::validate(matter.rules) && !matter.touches_walls() && all_of(matter.leaks, weighs);
}

template <class Rows>
bool all_fit(const RoomDefinition& room, const Rows& rows) {
    return all_of(rows, [&](const auto& row) { return fits(room, row); });
}

bool world_fits(const RoomDefinition& room) {
    return room.time && room.zone_rooms.empty() && room.field_cells() <= RoomDefinition::max_field_cells &&
           are_distinct(room.landmarks, [&](SiteId site) { return room.sites[site].name; }) &&
           (room.players() > 0 || !room.goal.reach) && options_form_a_tree(room.story) &&
           moves_no_block(room) && are_distinct(room.spoilage, &Spoilage::thing) &&
           are_distinct(room.containers, &ContainerDefinition::thing) && all_fit(room, room.objects) &&
           all_fit(room, room.spoilage) && all_fit(room, room.containers);
}

bool decays_fit(const RoomDefinition& room) {
    return all_fit(room, room.decays) &&
           are_distinct(room.decays, [](const Decay& one) { return std::pair{one.thing, one.var}; });
}

bool allowances_fit(const RoomDefinition& room) {
    return all_fit(room, room.allowances) && room.starts() <= RoomDefinition::max_starts &&
           are_distinct(room.allowances,
                        [](const Allowance& one) { return std::pair{one.actor, one.thing}; });
}

}  // namespace

std::optional<std::string> validate(const RoomContent& room) {
    if (auto fault = validate_members(inspect(room))) return fault;
    if (auto fault = validate_links(room.cast)) return fault;
    if (!(room.is_map() ? cells_fit(room) : areas_fit(room))) return "its places do not fit together";
    if (!zone_fits(room)) return "its rooms do not fit together";
    if (!all_fit(room, room.doors)) return "a door has the wrong ends";
    if (!all_fit(room, room.scales) || !all_fit(room, room.actions)) {
        return "a weigh-in or an action does not fit it";
    }
    if (!std::ranges::is_sorted(room.actions, {}, &ActionDefinition::is_trigger) ||
        room.trigger_places() > RoomDefinition::max_trigger_places) {
        return "its triggers do not fit it";
    }
    if (!all_fit(room, room.secrets)) return "its secrets do not fit it";
    if (!decays_fit(room)) return "something that changes with time does not fit it";
    if (!allowances_fit(room)) return "what a player may carry does not fit it";
    if (room.is_world && !world_fits(room)) return "its characters, objects or story do not fit it";
    if (room.matter && !fits(room, *room.matter)) return "its cells do not fit it";
    if (!all_fit(room, room.recipes) || !factory_fits(room)) {
        return "its recipes or its factory do not fit it";
    }
    if (!room.is_world && !room.goal.reach && !room.goal.when) return "it has no goal";
    if (!Wiring::circles(room).empty()) return "its scales and signals depend on each other in a circle";
    if (room.first_too_heavy(room.ceilings())) return "its total weight could pass 2^62";

    Table<ActorId, PlaceId> starts;
    for (const ActorDefinition& actor : room.actors) starts.add(actor.start);
    const auto is_pit = [&](PlaceId place) { return !is_ground(room, place); };
    const std::optional<Misfit> misfit = misfit_of_layout(room, starts, room.start, is_pit);
    return misfit ? std::optional(misfit->text()) : std::nullopt;
}

}  // namespace steelyard
