#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "base/work_queue.hpp"
#include "story/definition.hpp"
#include "world/definition/cells.hpp"
#include "world/definition/logic.hpp"
#include "world/definition/places.hpp"
#include "world/definition/things.hpp"
#include "world/definition/time.hpp"

namespace steelyard {

/// A room as plain data. Call `validate` after filling this in.
struct RoomDefinition {
    /// The largest size of any number in a room, and of a capacity that a host sets.
    static constexpr std::int64_t max_number = Expression::max_literal;
    /// The largest count that can be written, and how many of a thing there can be over those at the start.
    static constexpr Count max_count = Effect::max_count;
    /// All things and bodies together weigh no more, so sums and differences of weights cannot overflow.
    static constexpr Weight max_total_weight = Weight{1} << 62U;
    /// Cells across, and down.
    static constexpr std::size_t max_side = 512;
    /// The most rows in each table that has names, but for modifiers and actors.
    static constexpr std::size_t max_entries = 65'536;
    /// These are fewer, because each command sums them all.
    static constexpr std::size_t max_modifiers = 4096;
    static constexpr std::size_t max_containers = 256;
    static constexpr std::size_t max_actors = 1'000'000;
    /// Pairs of a thing and a spot that has some at the start.
    static constexpr std::size_t max_piles = max_side * max_side;
    /// The different pockets that a player may start with.
    static constexpr std::int64_t max_starts = 4096;
    /// The ways that all of its secrets together can be, and the things that they are about.
    static constexpr std::size_t max_cases = 1024;
    static constexpr std::size_t max_secret_things = 128;
    /// The places of all triggers together.
    static constexpr std::size_t max_trigger_places = 16 * max_side * max_side;
    /// The cells of all the distance fields that there could be at once. Each takes two bytes.
    static constexpr std::int64_t max_field_cells = std::int64_t{1} << 27U;

    std::string name;

    int width = 0;
    int height = 0;
    std::vector<PlaceId> cells;  ///< Row by row. Empty in areas.

    Table<PlaceId, PlaceDefinition> places;  ///< On a map, in reading order.
    Table<SiteId, Site> sites;
    Table<ActorId, ActorDefinition> actors;
    Table<ThingId, Thing> things;
    Table<PanId, PanDefinition> pans;
    Table<ScaleId, ScaleDefinition> scales;
    Table<DoorId, DoorDefinition> doors;
    Table<SignalId, SignalDefinition> signals;
    Table<VarId, VarDefinition> vars;
    Table<ActionId, ActionDefinition> actions;  ///< The triggers come last.
    /// Each has an action too.
    production::Recipes recipes;
    std::vector<ThingRecord> records;
    std::vector<SecretWeight> secrets;
    Table<SlotId, BodyPart> equipment;
    std::vector<ModifierDefinition> modifiers;
    std::vector<Pile> start;
    std::vector<Allowance> allowances;
    std::optional<Durations> time;
    Table<DecayId, Decay> decays;
    Legend legend;
    /// It is empty unless this is a zone.
    std::vector<ZoneRoom> zone_rooms;
    /// The first so many things are the zone's own, which no room's reset puts back.
    std::int64_t zone_things = 0;

    bool can_reset = false;
    SiteId reset_at;  ///< If it is null, a reset can be made anywhere.
    bool can_restart = false;
    /// It is for a zone that this room joins.
    bool resets_on_entry = false;
    Goal goal;
    Budget question_budget;

    /// Whether it can have characters, objects and a story. If not, the rest is empty. A world has `time`.
    bool is_world = false;
    minds::CastDefinition cast;
    /// The templates of the characters at the start, who are the last so many of `actors`.
    std::vector<TemplateId> characters;
    Table<ObjectId, ObjectDefinition> objects;
    Table<minds::LandmarkId, SiteId> landmarks;
    story::StoryDefinition story;
    production::FactoryDefinition factory;
    std::vector<TemplateBody> bodies;
    std::vector<Spoilage> spoilage;
    /// They are in the order in which they are filled.
    std::vector<ContainerDefinition> containers;
    /// This is only for a world with a map. `cells`, above, is that map's places.
    std::optional<CellsDefinition> matter;

    [[nodiscard]] bool is_map() const { return width > 0; }
    [[nodiscard]] Count cells_of_matter() const {
        return matter ? Count{width} * height * matter->scale * matter->scale : 0;
    }
    [[nodiscard]] bool has_story() const { return !story.events.empty(); }
    [[nodiscard]] std::size_t players() const { return actors.size() - characters.size(); }
    [[nodiscard]] bool is_character(ActorId actor) const {
        return actors.contains(actor) && actor.index() >= players();
    }
    /// In how many ways the secret weights can be. It is 1 if there are none.
    [[nodiscard]] std::size_t cases() const { return secrets.empty() ? 1 : secrets.front().by_case.size(); }
    /// How many of `actions` are no triggers.
    [[nodiscard]] std::size_t own_actions() const;
    [[nodiscard]] std::size_t trigger_places() const;
    /// A bound on the cells of all the distance fields that its characters could need.
    [[nodiscard]] std::int64_t field_cells() const;
    /// How many objects there can be at once within that bound.
    [[nodiscard]] std::size_t most_objects() const;
    /// Whether any of its rules creates or removes a character.
    [[nodiscard]] bool changes_population() const;
    /// Visits those of every script, timer and story event.
    void for_each_world_effect(const std::function<void(const minds::WorldEffect&)>& visit) const;
    [[nodiscard]] PlaceId cell(int x, int y) const;

    /// Makes this a map of that size, all wall. Then add its cells, in reading order.
    void begin_map(int columns, int rows);
    PlaceId add_cell(int x, int y);

    /// Null unless this is a zone.
    [[nodiscard]] const ZoneRoom* zone_room_at(PlaceId place) const;
    /// For each thing, the room of a zone that all of it comes from; null if there are several, or none.
    [[nodiscard]] Table<ThingId, const ZoneRoom*> homes() const;

    /// Null if the actor may not bring the thing.
    [[nodiscard]] const Allowance* allowance(ActorId actor, ThingId thing) const;
    /// How many different pockets there are to start with, or more than `max_starts`.
    [[nodiscard]] std::int64_t starts() const;
    /// How many of each thing there are at the start.
    [[nodiscard]] Table<ThingId, Count> starting_totals() const;
    /// How many of each thing there can ever be at once.
    [[nodiscard]] Table<ThingId, Count> ceilings() const;

    /// The first thing with which the bodies and so many of each thing would pass `max_total_weight`.
    [[nodiscard]] ThingId first_too_heavy(const Table<ThingId, Count>& counts) const;

    /// The name of a term's operand, given as `TermInfo` does. It is empty for a noun that has no table here.
    [[nodiscard]] std::string name_in(Noun table, std::uint32_t index) const;

    /// Whether the place is in the site. No site means anywhere.
    [[nodiscard]] bool within(SiteId site, PlaceId place) const {
        return !site || sites[site].contains(place);
    }
};

void describe_basics(RoomDefinition& room, AnyVisitor auto& v) {
    constexpr std::size_t most = RoomDefinition::max_entries;
    constexpr Range side{0, RoomDefinition::max_side};
    v.text(room.name);
    v.coordinate(room.width, side);
    v.coordinate(room.height, side);
    v.uses(room.is_map() ? Mechanic::map : Mechanic::areas, true);
    v.table(room.places, room.is_map() ? SIZE_MAX : 3 * most);
    v.table(room.sites, SIZE_MAX);
    v.table(room.actors, RoomDefinition::max_actors);
    v.require(!room.actors.empty(), "has no player");
    v.uses(Mechanic::several_actors, room.actors.size() > 1);
    v.table(room.things, most);
    v.table(room.pans, most);
    v.table(room.scales, most);
    v.table(room.doors, most);
    // Modifiers and a zone's rooms have signals that nobody wrote. Weigh-ins, locks, chests and triggers have
    // vars.
    v.table(room.signals, (2 * most) + RoomDefinition::max_modifiers);
    v.table(room.vars, 5 * most);
    v.table(room.actions, 5 * most);
    v.list(room.start, RoomDefinition::max_piles);
    v.flag(room.can_reset);
    v.uses(Mechanic::reset, room.can_reset);
    v.id_or_none(room.reset_at);
    v.flag(room.can_restart);
    v.id_or_none(room.goal.reach);
    v.optional(room.goal.when);
    v.optional(room.goal.lose);
}

void describe_extras(RoomDefinition& room, AnyVisitor auto& v) {
    v(room.question_budget);
    v.table(room.equipment, RoomDefinition::max_entries);
    v.list(room.modifiers, RoomDefinition::max_modifiers);
    v.list(room.allowances);
    v.optional(room.time);
    v.table(room.decays, room.time ? SIZE_MAX : 0);
    v(room.legend);
    v.table(room.zone_rooms, "room", RoomDefinition::max_entries);
    v.added("zone.things", Mechanic::logic, room.zone_things > 0,
            [&](MemberVisitor& later) { later.number(room.zone_things, {0, std::ssize(room.things)}); });
    v.added("resets_on_entry", Mechanic::logic, room.resets_on_entry,
            [&](MemberVisitor& later) { later.flag(room.resets_on_entry); });
    v.added("room.records", Mechanic::logic, !room.records.empty(),
            [&](MemberVisitor& later) { later.list(room.records); });
    v.added("room.secrets", Mechanic::secrets, !room.secrets.empty(),
            [&](MemberVisitor& later) { later.list(room.secrets, RoomDefinition::max_secret_things); });
    v.added("room.recipes", Mechanic::spawning, !room.recipes.empty(),
            [&](MemberVisitor& later) { later.table(room.recipes, RoomDefinition::max_entries); });
    v.added("room.factory", Mechanic::production, !room.factory.empty(),
            [&](MemberVisitor& later) { later(room.factory); });
}

void describe_world(RoomDefinition& room, AnyVisitor auto& v) {
    v.flag(room.is_world);
    v.uses(Mechanic::systems, room.is_world);
    if (!room.is_world) return;
    v.added("room.cells", Mechanic::cells, room.matter.has_value(),
            [&](MemberVisitor& later) { later.optional(room.matter); });
    v(room.cast);
    v.list(room.characters, room.actors.size());
    v.table(room.objects, minds::CastDefinition::most_objects);
    v.table(room.landmarks, SIZE_MAX);
    v(room.story);
    v.added("room.bodies", Mechanic::systems, !room.bodies.empty(),
            [&](MemberVisitor& later) { later.list(room.bodies); });
    v.added("room.spoilage", Mechanic::systems, !room.spoilage.empty(),
            [&](MemberVisitor& later) { later.list(room.spoilage); });
    v.added("room.containers", Mechanic::systems, !room.containers.empty(),
            [&](MemberVisitor& later) { later.list(room.containers, RoomDefinition::max_containers); });
}

}  // namespace steelyard
