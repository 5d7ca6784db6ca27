#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "base/work_queue.hpp"
#include "carry/slots.hpp"
#include "steelyard/carry/burden.hpp"
#include "steelyard/world/command.hpp"
#include "steelyard/world/room.hpp"
#include "story/definition.hpp"

namespace steelyard {

/// A place as a designer writes it, which may stand for several: a label's cells, or an area with its pans.
using SiteId = Id<struct SiteTag>;
using DecayId = Id<struct DecayTag>;

// clang-format off
constexpr Noun noun_of(ActionId /*id*/) { return "action"; }
constexpr Noun noun_of(DecayId /*id*/) { return "decay"; }
constexpr Noun noun_of(DoorId /*id*/) { return "door"; }
constexpr Noun noun_of(PanId /*id*/) { return "pan"; }
constexpr Noun noun_of(SignalId /*id*/) { return "signal"; }
constexpr Noun noun_of(SiteId /*id*/) { return "site"; }
constexpr Noun noun_of(SlotId /*id*/) { return "equipment slot"; }
constexpr Noun noun_of(VarId /*id*/) { return "var"; }
// clang-format on

/// The longest that a command, a door or a step of a decay can take.
inline constexpr Tick longest_duration = 10'000;
inline constexpr Range any_duration{1, longest_duration};
inline constexpr Range any_count{0, Effect::max_count};

struct Site {
    std::string name;
    std::vector<PlaceId> places;  ///< Sorted.

    [[nodiscard]] bool contains(PlaceId place) const { return std::ranges::binary_search(places, place); }
};

void describe(Site& site, AnyVisitor auto& v) {
    v.text(site.name);
    v.list(site.places);
    v.require(!site.places.empty() && is_strictly_sorted(site.places),
              "has no places, or has them out of order");
}

struct PlaceDefinition : Place {
    std::string name;
    /// On a map, by direction; no place for a wall.
    std::array<PlaceId, all_directions.size()> neighbours{};

    [[nodiscard]] PlaceId toward(Direction direction) const {
        return neighbours[static_cast<std::size_t>(direction)];
    }
};

/// A cell has no name until its map is laid out, which also links it to its neighbours.
void describe(PlaceDefinition& place, AnyVisitor auto& v) {
    v.text(place.name);
    v.choice(place.kind, Place::Kind::doorway);
    v.id(place.pan, place.kind == Place::Kind::pan);
    v.id(place.door, place.kind == Place::Kind::doorway);
    v.id_or_none(place.area);
    v.coordinate(place.x, not_negative);
    v.coordinate(place.y, not_negative);
    v.flag(place.fills);
    v.optional(place.one_way, [&](Direction& way) { v.choice(way, Direction::west); });
    v.require((!place.pan || place.kind == Place::Kind::pan) &&
                  (!place.door || place.kind == Place::Kind::doorway) &&
                  (!place.fills || place.kind == Place::Kind::pit),
              "is of two kinds");
    v.uses(Mechanic::pit_filling, place.fills);
}

struct ActorDefinition {
    std::string name;
    PlaceId start{};
    Weight weight = 0;
    CarryRules carry{};
    Count hands = 1;
    Count slots = no_limit;
};

void describe(ActorDefinition& actor, AnyVisitor auto& v) {
    v.name(actor.name);
    v.id(actor.start);
    v.number(actor.weight, not_negative, {"weight", "The weight of the body."});
    v.number(actor.carry.capacity, not_negative, {"capacity", "The load that is carried at full speed."});
    v.number(actor.carry.hard_limit_percent, {.low = 100},
             {"hard_limit_percent", "The most that can be picked up, in percent of the capacity."});
    v.number(actor.carry.min_speed_percent, {1, 100},
             {"min_speed_percent", "The lowest speed, however heavy the load."});
    v.number(actor.hands, not_negative, {"hands", "How many bulky things can be carried."});
    v.number(actor.slots, any_limit, {"slots", "How many stacks the bag holds."});
    v.uses(Mechanic::bag_slots, actor.slots != no_limit);
}

void describe(Bonus& bonus, AnyVisitor auto& v) {
    v.number(bonus.capacity, any_number, {"capacity", "This is added to the capacity."});
    v.number(bonus.capacity_percent, any_number,
             {"capacity_percent", "This is added to the capacity, in percent."});
    v.number(bonus.slots, any_number, {"slots", "This is added to the bag's slots."});
}

void describe(Thing& thing, AnyVisitor auto& v) {
    v.name(thing.name);
    v.number(thing.weight, not_negative, {"weight", "The weight of one.", Key::required});
    v.flag(thing.is_bulky, {"bulky", "Each one that is carried needs a hand."});
    v.flag(thing.is_kept, {"keep", "Once it is carried, it cannot be put down."});
    v.flag(thing.is_block, {"push", "It is a block, which is pushed and never carried."});
    v.text(thing.label, {"label", "Any text, for the game to show."});
    v.number(thing.max_stack, {1, Effect::max_count, no_limit}, {"stack", "How many share a slot."});
    v.id_or_none(thing.worn_on);
    v.subtable({"bonus"}, [&](MemberVisitor& table) { table(thing.bonus); });
    v.number(thing.size, not_negative, {"size", "Its size, for pans that have a max_size."});
    v.flag(thing.is_hidden, {"hidden", "Players are not shown its weight."});
    v.require(!thing.is_block || (!thing.is_bulky && !thing.is_kept && !thing.worn_on),
              "is a block that is carried");
    v.uses(Mechanic::bonuses, static_cast<bool>(thing.worn_on));
}

/// An equipment slot, which every actor has.
struct BodyPart {
    std::string name;
    Count size = 1;
};

void describe(BodyPart& part, AnyVisitor auto& v) {
    v.name(part.name);
    v.number(part.size, {1, largest_equipment_slot});
}

/// A bonus that an actor has while a signal, which bears the modifier's name, is not 0.
struct ModifierDefinition {
    SignalId signal{};
    ActorId actor{};
    Bonus bonus{};
};

void describe(ModifierDefinition& modifier, AnyVisitor auto& v) {
    v.id(modifier.signal);
    v.id(modifier.actor);
    v(modifier.bonus);
    v.uses(Mechanic::bonuses, true);
}

struct PanDefinition {
    std::string name;
    /// Sorted. Without a list it accepts everything.
    std::optional<std::vector<ThingId>> accepts{};
    std::int64_t max_size = no_limit;
    /// Where things can be thrown onto it from, if anywhere. It is then a single place.
    SiteId throw_from{};
    Weight throw_limit = no_limit;
};

void describe(PanDefinition& pan, AnyVisitor auto& v) {
    v.name(pan.name);
    v.optional(pan.accepts, [&](std::vector<ThingId>& things) {
        v.list(things);
        v.require(std::ranges::is_sorted(things), "lists its things out of order");
    });
    v.number(pan.max_size, any_limit, {"max_size", "The largest size of thing that it takes."});
    v.id_or_none(pan.throw_from);
    v.number(pan.throw_limit, any_limit, {"throw_limit", "The heaviest thing that can be thrown onto it."});
    v.uses(Mechanic::throwing, static_cast<bool>(pan.throw_from));
}

struct ScaleDefinition : Scale {
    std::optional<Expression> after;
    /// A weigh-in counts its readings so far in this var.
    VarId progress{};
};

void describe(ScaleDefinition& scale, AnyVisitor auto& v) {
    // `ScaleRule::valid` judges the rule's numbers together.
    constexpr Range of_the_rule{INT64_MIN, INT64_MAX};
    ScaleRule& rule = scale.rule;
    v.name(scale.name);
    v.choice(rule.kind, ScaleRule::Kind::reference);
    for (Weight* number : {&rule.band.low, &rule.band.high}) v.number(*number, of_the_rule);
    v.number(rule.hysteresis, not_negative,
             {"hysteresis", "While it is on, its band is wider by this much."});
    v.number(rule.min_total, of_the_rule);
    v.flag(rule.latch, {"latch", "Once it is on, it stays on."});
    v.require(rule.valid(Expression::max_literal), "has a rule that is not valid");
    v.id(scale.pan);
    v.id_or_none(scale.right_pan);
    v.require((rule.kind == ScaleRule::Kind::balance) == static_cast<bool>(scale.right_pan) &&
                  scale.right_pan != scale.pan,
              "has the wrong pans");
    v.flag(scale.include_avatar, {"include_avatar", "A player who stands on the pan counts."});
    v.flag(scale.include_load, {"include_load", "What that player carries counts too."});
    v.require(scale.include_avatar || !scale.include_load, "weighs a load without its carrier");
    v.optional(scale.after);
    v.flag(scale.hides_weights, {"hidden", "Players are not shown what anything on it weighs."});
    v.numbers(scale.readings, not_negative);
    v.id_or_none(scale.progress);
    v.require(scale.progress ? !scale.readings.empty() && !rule.remembers() && rule.band.high >= 0 &&
                                   rule.band.high <= Expression::max_literal
                             : scale.readings.empty(),
              "is a weigh-in only in part");
}

/// That of one reading of a weigh-in, from 0.
[[nodiscard]] inline ScaleRule rule_of_reading(const Scale& scale, std::size_t step) {
    return ScaleRule::equals(scale.readings[step], scale.rule.band.high);
}

struct DoorDefinition : Door {
    Expression open{1};
    bool wedge = false;  ///< On a map.
    Tick length = 0;     ///< The ticks that it takes at full speed; with 0, those of any other step.
};

void describe(DoorDefinition& door, AnyVisitor auto& v) {
    v.name(door.name);
    v.expression(door.open);
    v.id_or_none(door.from);
    v.id_or_none(door.to);
    v.flag(door.is_two_way);
    v.flag(door.wedge, {"wedge", "Things can be put in the doorway."});
    v.number(door.length, {1, longest_duration, 0}, {"length", "The ticks that it takes at full speed."});
}

struct SignalDefinition {
    std::string name;
    Expression value{};
};

void describe(SignalDefinition& signal, AnyVisitor auto& v) {
    v.name(signal.name);
    v.expression(signal.value);
}

/// Whether the text can be a question's key: one word, of a length that is allowed.
[[nodiscard]] bool is_key(std::string_view text);

struct ActionDefinition {
    std::string name;
    SiteId at{};  ///< If it is null, the action can be done anywhere.
    Expression condition{1};
    std::vector<Effect> effects{};  ///< Sorted by kind.
    std::string ask{};  ///< The key of a question for the host, if any. No rule can read the answer.
    Tick takes = 1;

    [[nodiscard]] std::span<const Effect> all(Effect::Kind kind) const { return effects_of(effects, kind); }
    /// Its effects that set a var or add to one.
    [[nodiscard]] std::span<const Effect> assignments() const {
        return {all(Effect::Kind::set).begin(), all(Effect::Kind::add).end()};
    }
    /// Whether it spends, or spawns, a thing.
    [[nodiscard]] bool has(Effect::Kind kind, ThingId thing) const {
        return std::ranges::count(all(kind), thing, &Effect::thing) > 0;
    }
    /// The weigh-in whose reading it commits, if any.
    [[nodiscard]] ScaleId weighs() const {
        return all(Effect::Kind::weigh).empty() ? ScaleId{} : effects.front().scale;
    }
    /// The place that it moves the actor to, if any.
    [[nodiscard]] PlaceId goes_to() const {
        return all(Effect::Kind::go).empty() ? PlaceId{} : effects.back().place;
    }
};

void describe(ActionDefinition& action, AnyVisitor auto& v) {
    using enum Effect::Kind;
    v.name(action.name);
    v.id_or_none(action.at);
    v.expression(action.condition, {"if", "It can be done only while this holds."});
    for (const Effect::Kind kind : {spend, spawn, set, go}) describe_effects(action.effects, kind, v);
    v.text(action.ask, {"ask", "The key of a question for the host."});
    v.require(action.ask.empty() || is_key(action.ask), "asks with a key that is not valid");
    describe_effects(action.effects, weigh, v);
    v.number(action.takes, any_duration, {"takes", "The ticks that it takes."});
    v.added("action.add", Mechanic::logic, !action.all(add).empty(),
            [&](MemberVisitor& later) { describe_effects(action.effects, add, later); });
}

/// The ticks that commands take, in a room where time matters. A walk's are at full speed.
struct Durations {
    Tick walk = 1;
    Tick push = 1;
    Tick take = 1;
    Tick put = 1;
    Tick reset = 1;

    friend constexpr bool operator==(const Durations&, const Durations&) = default;
};

void describe(Durations& time, AnyVisitor auto& v) {
    v.number(time.walk, any_duration, {"walk", "The ticks that a step takes at full speed."});
    v.number(time.push, any_duration, {"push", "The ticks that a push takes."});
    v.number(time.take, any_duration, {"take", "The ticks that picking something up takes."});
    v.number(time.put, any_duration, {"put", "The ticks that putting something down takes."});
    v.number(time.reset, any_duration, {"reset", "The ticks that a reset takes."});
}

/// A thing's weight, or else a var, that falls with time.
struct Decay {
    ThingId thing{};
    VarId var{};
    std::int64_t amount = 1;
    Tick every = 1;
    std::int64_t down_to = 0;
    Expression condition{1};
};

void describe(Decay& decay, AnyVisitor auto& v) {
    v.id_or_none(decay.thing);
    v.id_or_none(decay.var);
    v.number(decay.amount, {.low = 1}, {"amount", "How much it falls at each step."});
    v.number(decay.every, any_duration, {"every", "The ticks between steps."});
    v.number(decay.down_to, any_number);
    v.expression(decay.condition, {"while", "It falls only while this holds."});
    v.require(static_cast<bool>(decay.thing) != static_cast<bool>(decay.var), "is of no single thing or var");
    v.uses(Mechanic::decay, true);
}

/// One thing that an actor may bring into the room, up to so many more than `start` gives it.
struct Allowance {
    ActorId actor{};
    ThingId thing{};
    Count least = 0;  ///< These are in `start`.
    Count most = 0;
};

void describe(Allowance& allowance, AnyVisitor auto& v) {
    v.id(allowance.actor);
    v.id(allowance.thing);
    v.number(allowance.least, any_count);
    v.number(allowance.most, {allowance.least, Effect::max_count});
}

void describe(Pile& pile, AnyVisitor auto& v) {
    v.id_or_none(pile.spot.place);
    v.id(pile.spot.carrier, !pile.spot.place);
    v.require(!pile.spot.place || !pile.spot.carrier, "has a pile in two spots");
    v.id(pile.thing);
    v.number(pile.count, any_count);
}

void describe(Legend& legend, AnyVisitor auto& v) {
    v.text(legend.unit);
    v.list(legend.things);
}

/// One of the rooms that a zone was made from. Its places run from `first` to the next room's.
struct ZoneRoom {
    std::string name;
    PlaceId first{};
    int top = 0;  ///< On a map, its first row. A row of wall parts it from the room before.
    Legend legend{};
};

void describe(ZoneRoom& room, AnyVisitor auto& v) {
    v.name(room.name);
    v.id(room.first);
    v.coordinate(room.top, any_number);
    v(room.legend);
}

/// An expression that is shown to people as it was written.
struct Condition {
    std::string text;
    Expression expression{};
};

void describe(Condition& condition, AnyVisitor auto& v) {
    v.text(condition.text);
    v.expression(condition.expression);
}

struct Goal {
    SiteId reach;
    std::optional<Condition> when;
    std::optional<Condition> lose;
};

struct ObjectDefinition {
    std::string name;
    /// With neither, the id is free at the start.
    KindId kind{};
    PlaceId start{};
};

void describe(ObjectDefinition& object, AnyVisitor auto& v) {
    v.name(object.name);
    v.id_or_none(object.kind);
    v.id(object.start, static_cast<bool>(object.kind));
    v.require(object.kind || !object.start, "has a place and no kind");
}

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
    /// The most rows in each table that has names, but for actors.
    static constexpr std::size_t max_entries = 4096;
    static constexpr std::size_t max_actors = 1'000'000;
    /// Pairs of a thing and a spot that has some at the start.
    static constexpr std::size_t max_piles = max_side * max_side;
    /// The different pockets that a player may start with.
    static constexpr std::int64_t max_starts = 4096;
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
    Table<ActionId, ActionDefinition> actions;
    Table<SlotId, BodyPart> equipment;
    std::vector<ModifierDefinition> modifiers;
    std::vector<Pile> start;
    std::vector<Allowance> allowances;
    std::optional<Durations> time;
    Table<DecayId, Decay> decays;
    Legend legend;
    /// It is empty unless this is a zone.
    std::vector<ZoneRoom> zone_rooms;

    bool can_reset = false;
    SiteId reset_at;  ///< If it is null, a reset can be made anywhere.
    bool can_restart = false;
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

    [[nodiscard]] bool is_map() const { return width > 0; }
    [[nodiscard]] bool has_story() const { return !story.events.empty(); }
    [[nodiscard]] std::size_t players() const { return actors.size() - characters.size(); }
    [[nodiscard]] bool is_character(ActorId actor) const {
        return actors.contains(actor) && actor.index() >= players();
    }
    /// A bound on the cells of all the distance fields that its characters could need.
    [[nodiscard]] std::int64_t field_cells() const;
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
    // Each modifier has a signal that nobody wrote, and each weigh-in a var.
    v.table(room.signals, 2 * most);
    v.table(room.vars, 2 * most);
    v.table(room.actions, most);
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
    v.list(room.modifiers, RoomDefinition::max_entries);
    v.list(room.allowances);
    v.optional(room.time);
    v.table(room.decays, room.time ? SIZE_MAX : 0);
    v(room.legend);
    v.table(room.zone_rooms, "room", RoomDefinition::max_entries);
}

void describe_world(RoomDefinition& room, AnyVisitor auto& v) {
    v.flag(room.is_world);
    v.uses(Mechanic::systems, room.is_world);
    if (!room.is_world) return;
    v(room.cast);
    v.list(room.characters, room.actors.size());
    v.table(room.objects, minds::CastDefinition::most_objects);
    v.table(room.landmarks, SIZE_MAX);
    v(room.story);
}

}  // namespace steelyard
