#include "world/definition.hpp"

#include <utility>

#include "steelyard/base/saturating.hpp"

namespace steelyard {
namespace {

std::size_t cell_index(int x, int y, int width) {
    return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width)) + static_cast<std::size_t>(x);
}

std::int64_t cells_in_range(const RoomDefinition& room) {
    const std::int64_t across = (2 * room.cast.settings.range) + 1;
    return room.is_map()
               ? std::min<std::int64_t>(across, room.width) * std::min<std::int64_t>(across, room.height)
               : std::ssize(room.places);
}

}  // namespace

bool is_key(std::string_view text) {
    const auto is_blank_or_control = [](char byte) {
        return static_cast<std::uint8_t>(byte) <= ' ' || byte == '\x7F';
    };
    return !text.empty() && text.size() <= Command::longest_key &&
           std::ranges::none_of(text, is_blank_or_control);
}

ActionDefinition action_for(const production::Recipes& recipes, RecipeId id) {
    const production::RecipeDefinition& recipe = recipes[id];
    ActionDefinition action{
        .name = recipe.name, .takes = recipe.time, .station_of = recipe.station.empty() ? RecipeId{} : id};
    for (const auto [thing, count] : recipe.inputs) {
        action.effects.push_back({.kind = Effect::Kind::spend, .thing = thing, .count = count});
    }
    for (const auto [thing, count] : recipe.outputs) {
        action.effects.push_back({.kind = Effect::Kind::spawn, .thing = thing, .count = count});
    }
    return action;
}

std::string RoomDefinition::name_in(Noun table, std::uint32_t index) const {
    std::string found;
    const auto look_in = [&]<class RowId, class Row>(const Table<RowId, Row>& rows) {
        if (noun_of(RowId{}) == table) found = rows[RowId{index}].name;
    };
    const auto look_in_each = [&](const auto&... tables) { (look_in(tables), ...); };
    look_in_each(sites, things, pans, scales, signals, vars, cast.needs, cast.traits, cast.templates,
                 cast.kinds, cast.offers, cast.stats, cast.relations, cast.memories, cast.situations,
                 story.marks, story.events, factory.machines, factory.belts);
    if (matter && table == noun_of(MaterialId{})) found = matter->rules.materials[index].name;
    return found;
}

bool CellsDefinition::touches_walls() const {
    const auto makes_wall = [](const std::optional<PhaseChange>& change) {
        return change && change->into == "wall";
    };
    const auto changes = [&](const Material& material) {
        return makes_wall(material.heated) || makes_wall(material.cooled) ||
               (material.name == "wall" && (material.heated || material.cooled));
    };
    const auto reacts = [](const Reaction& reaction) {
        const auto of_one = [](const std::string& before, const std::string& after) {
            return !after.empty() && (before == "wall") != (after == "wall");
        };
        return of_one(reaction.first, reaction.first_becomes) ||
               of_one(reaction.second, reaction.second_becomes);
    };
    return std::ranges::any_of(rules.materials, changes) || std::ranges::any_of(rules.reactions, reacts) ||
           (rules.weather && rules.weather->rain == "wall") ||
           std::ranges::count(deposits, the_wall, &CellDeposit::material) > 0 ||
           std::ranges::count(sources, the_wall, &CellSource::pours) > 0 ||
           std::ranges::count(sources, the_wall, &CellSource::drains) > 0;
}

PlaceId RoomDefinition::cell(int x, int y) const {
    const bool inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside ? cells[cell_index(x, y, width)] : PlaceId{};
}

std::size_t RoomDefinition::own_actions() const {
    const auto is_own = [](const ActionDefinition& action) { return !action.is_trigger; };
    return static_cast<std::size_t>(std::ranges::partition_point(actions, is_own) - actions.begin());
}

std::size_t RoomDefinition::trigger_places() const {
    std::size_t count = 0;
    for (const ActionDefinition& action : actions) {
        if (action.is_trigger && action.at && count <= max_trigger_places) {
            count += sites[action.at].places.size();
        }
    }
    return count;
}

std::int64_t RoomDefinition::field_cells() const {
    const std::int64_t all = is_map() ? std::int64_t{width} * height : std::ssize(places);
    return (std::ssize(objects) * cells_in_range(*this)) + (std::ssize(landmarks) * all);
}

std::size_t RoomDefinition::most_objects() const {
    const std::int64_t more = std::max<std::int64_t>(0, max_field_cells - field_cells()) /
                              std::max<std::int64_t>(1, cells_in_range(*this));
    return std::min(minds::CastDefinition::most_objects, objects.size() + static_cast<std::size_t>(more));
}

void RoomDefinition::for_each_world_effect(
    const std::function<void(const minds::WorldEffect&)>& visit) const {
    cast.for_each_step([&](const minds::Step& step) { std::ranges::for_each(step.world_effects, visit); });
    for (const story::StoryEvent& event : story.events) std::ranges::for_each(event.world_effects, visit);
}

bool RoomDefinition::changes_population() const {
    bool does = false;
    for_each_world_effect(
        [&](const minds::WorldEffect& effect) { does = does || effect.changes_population(); });
    return does;
}

void RoomDefinition::begin_map(int columns, int rows) {
    width = columns;
    height = rows;
    cells.assign(cell_index(0, rows, columns), PlaceId{});
}

PlaceId RoomDefinition::add_cell(int x, int y) {
    PlaceDefinition place;
    place.name = std::to_string(x) + "," + std::to_string(y);
    if (const ZoneRoom* room = zone_room_at(PlaceId{places.size()})) {
        place.name = room->name + "." + std::to_string(x) + "," + std::to_string(y - room->top);
    }
    place.x = x;
    place.y = y;
    const PlaceId id = places.add(std::move(place));
    cells[cell_index(x, y, width)] = id;

    const auto link = [&](PlaceId other, Direction there, Direction back) {
        if (!other) return;
        places[id].neighbours[static_cast<std::size_t>(there)] = other;
        places[other].neighbours[static_cast<std::size_t>(back)] = id;
    };
    link(cell(x, y - 1), Direction::north, Direction::south);
    link(cell(x - 1, y), Direction::west, Direction::east);
    return id;
}

const ZoneRoom* RoomDefinition::zone_room_at(PlaceId place) const {
    const auto next = std::ranges::upper_bound(zone_rooms, place, {}, &ZoneRoom::first);
    return next != zone_rooms.begin() ? &*std::prev(next) : nullptr;
}

Table<ThingId, const ZoneRoom*> RoomDefinition::homes() const {
    Table<ThingId, const ZoneRoom*> home(things.size());
    std::vector<bool> is_met(things.size());
    std::fill_n(is_met.begin(), zone_things, true);
    const auto comes_from = [&](ThingId thing, PlaceId place) {
        const ZoneRoom* const room = place ? zone_room_at(place) : nullptr;
        home[thing] = !is_met[thing.index()] || home[thing] == room ? room : nullptr;
        is_met[thing.index()] = true;
    };
    for (const auto& [spot, thing, count] : start) {
        comes_from(thing, spot.place ? spot.place : actors[spot.carrier].start);
    }
    for (const Allowance& allowance : allowances) comes_from(allowance.thing, actors[allowance.actor].start);
    for (const ActionDefinition& action : actions) {
        const PlaceId done_at = action.at ? sites[action.at].places.front() : PlaceId{};
        for (const Effect& spawn : action.all(Effect::Kind::spawn)) {
            comes_from(spawn.thing, spawn.place ? spawn.place : done_at);
        }
    }
    return home;
}

const Allowance* RoomDefinition::allowance(ActorId actor, ThingId thing) const {
    const auto found = std::ranges::find_if(
        allowances, [&](const Allowance& one) { return one.actor == actor && one.thing == thing; });
    return found != allowances.end() ? &*found : nullptr;
}

std::int64_t RoomDefinition::starts() const {
    std::int64_t product = 1;
    for (const Allowance& allowance : allowances) {
        product = saturating::multiply(product, allowance.most - allowance.least + 1);
    }
    return product;
}

Table<ThingId, Count> RoomDefinition::starting_totals() const {
    Table<ThingId, Count> totals(things.size());
    for (const Pile& pile : start) totals[pile.thing] += pile.count;
    return totals;
}

Table<ThingId, Count> RoomDefinition::ceilings() const {
    Table<ThingId, Count> totals = starting_totals();
    for (const auto& [actor, thing, least, most] : allowances) totals[thing] += most - least;
    Table<ThingId, Count> most = totals;
    const auto can_be_made = [&](ThingId thing) { most[thing] = totals[thing] + max_count; };
    for (const ActionDefinition& action : actions) {
        for (const Effect& spawn : action.all(Effect::Kind::spawn)) can_be_made(spawn.thing);
    }
    for_each_world_effect([&](const minds::WorldEffect& effect) {
        if (effect.kind == minds::WorldEffect::Kind::make) can_be_made(ThingId{effect.subject});
    });
    for (const Spoilage& rule : spoilage) {
        if (rule.into) can_be_made(rule.into);
    }
    // Whatever a factory puts down is new to the room.
    if (!factory.empty()) std::ranges::for_each(things.ids(), can_be_made);
    return most;
}

ThingId RoomDefinition::first_too_heavy(const Table<ThingId, Count>& counts) const {
    Weight total = 0;
    for (const ActorDefinition& actor : actors) total += actor.weight;
    for (const ThingId thing : things.ids()) {
        total = saturating::add(total, saturating::multiply(things[thing].weight, counts[thing]));
        if (total > max_total_weight) return thing;
    }
    return {};
}

}  // namespace steelyard
