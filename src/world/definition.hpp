#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "base/work_queue.hpp"
#include "steelyard/carry/burden.hpp"
#include "steelyard/world/room.hpp"
#include "story/definition.hpp"
#include "world/sources.hpp"
#include "world/terms.hpp"

namespace steelyard {

/// A place as a designer writes it, which may stand for several: a label's cells, or an area with its pans.
using SiteId = Id<struct SiteTag>;

struct Site {
    std::string name;
    std::vector<PlaceId> places;  ///< Sorted.

    [[nodiscard]] bool contains(PlaceId place) const { return std::ranges::binary_search(places, place); }
};

struct PlaceDefinition : Place {
    std::string name;
    /// On a map, by direction; no place for a wall.
    std::array<PlaceId, all_directions.size()> neighbours{};

    [[nodiscard]] PlaceId toward(Direction direction) const {
        return neighbours[static_cast<std::size_t>(direction)];
    }
};

struct ActorDefinition {
    std::string name;
    PlaceId start{};
    Weight weight = 0;
    CarryRules carry{};
    Count hands = 1;
    Count slots = no_limit;
};

/// An equipment slot, which every actor has.
struct BodyPart {
    std::string name;
    Count size = 1;
};

/// A bonus that an actor has while a signal, which bears the modifier's name, is not 0.
struct ModifierDefinition {
    SignalId signal{};
    ActorId actor{};
    Bonus bonus{};
};

struct PanDefinition {
    std::string name;
    /// Sorted. Without a list it accepts everything.
    std::optional<std::vector<ThingId>> accepts{};
    std::int64_t max_size = no_limit;
    /// Where things can be thrown onto it from, if anywhere. It is then a single place.
    SiteId throw_from{};
    Weight throw_limit = no_limit;
};

struct ScaleDefinition : Scale {
    std::optional<Expression> after;
    /// Of a weigh-in: the var that counts its readings so far.
    VarId progress{};
};

/// That of one reading of a weigh-in, from 0.
[[nodiscard]] inline ScaleRule rule_of_reading(const Scale& scale, std::size_t step) {
    return ScaleRule::equals(scale.readings[step], scale.rule.band.high);
}

struct DoorDefinition : Door {
    Expression open{1};
    bool wedge = false;  ///< On a map.
    Tick length = 0;     ///< The ticks that it takes at full speed; with 0, those of any other step.
};

struct SignalDefinition {
    std::string name;
    Expression value{};
};

struct VarDefinition {
    std::string name;
    std::int64_t start = 0;
    std::int64_t min = 0;
    std::int64_t max = 1;
};

struct ActionDefinition {
    struct Cost {
        ThingId thing{};
        Count count = 0;
    };
    struct Spawn {
        ThingId thing{};
        PlaceId place{};  ///< With none, whoever acts gets it.
    };
    struct Assignment {
        VarId var{};
        Expression value{};
    };

    std::string name;
    SiteId at{};  ///< Anywhere if none.
    Expression condition{1};
    std::vector<Cost> spend{};
    std::vector<Spawn> spawn{};
    std::vector<Assignment> set{};
    PlaceId go{};
    std::string ask{};  ///< The key of a question for the host, if any. No rule can read the answer.
    ScaleId weigh{};    ///< The weigh-in whose reading it commits, if any.
    Tick takes = 1;
};

/// The ticks that commands take, in a room where time matters. A walk's are at full speed.
struct Durations {
    static constexpr Tick longest = 10'000;

    Tick walk = 1;
    Tick push = 1;
    Tick take = 1;
    Tick put = 1;
    Tick reset = 1;

    friend constexpr bool operator==(const Durations&, const Durations&) = default;
};

using DecayId = Id<struct DecayTag>;

/// A thing's weight, or else a var, that falls with time.
struct Decay {
    ThingId thing{};
    VarId var{};
    std::int64_t amount = 1;
    Tick every = 1;
    std::int64_t down_to = 0;
    Expression condition{1};
};

/// One thing that an actor may bring into the room, up to so many more than `start` gives it.
struct Allowance {
    ActorId actor{};
    ThingId thing{};
    Count least = 0;  ///< These are in `start`.
    Count most = 0;
};

/// One of the rooms that a zone was made from. Its places run from `first` to the next room's.
struct ZoneRoom {
    std::string name;
    PlaceId first{};
    int top = 0;  ///< On a map, its first row. A row of wall parts it from the room before.
    Legend legend{};
};

/// An expression that is shown to people as it was written.
struct Condition {
    std::string text;
    Expression expression{};
};

struct Goal {
    SiteId reach;
    std::optional<Condition> when;
    std::optional<Condition> lose;
};

/// What rooms call the checker's warnings, in the order of `Warning::Kind`.
inline constexpr std::array<std::string_view, 14> warning_names{
    "dead_end",      "destructible",       "body_weight", "carried_things", "starts_on",   "skippable",
    "mixed_weights", "first_scale_hidden", "no_legend",   "mixed_units",    "many_things", "many_targets",
    "unread",        "not_in_zone"};

/// A warning that is not wanted: about one name, about all in one room of a zone, or with none about
/// anything.
struct Silence {
    std::string warning;
    std::string subject{};
};

struct Expectations {
    std::vector<Condition> never;
    std::vector<Condition> required;
    std::int64_t min_actions = 0;
    /// Being stuck is no fault where one of these holds.
    std::vector<Condition> allow_stuck{};
    /// Sorted. Exactly one combination of things can be made to satisfy each.
    std::vector<ScaleId> unique{};
    std::vector<Silence> silenced{};
};

struct ObjectDefinition {
    std::string name;
    /// With neither, the id is free at the start.
    KindId kind{};
    PlaceId start{};
};

/// A room's characters, objects and story.
struct LifeDefinition {
    /// In all the distance fields that there could be at once. Each takes two bytes.
    static constexpr std::int64_t most_field_cells = std::int64_t{1} << 27U;

    minds::CastDefinition cast;
    /// Of the last so many actors, in order.
    std::vector<TemplateId> characters;
    Table<ObjectId, ObjectDefinition> objects;
    Table<minds::LandmarkId, SiteId> landmarks;
    story::StoryDefinition story;
};

struct SoakPlan;

/// A room as plain data. Whoever fills it in answers for its having no `validate` it.
struct RoomDefinition {
    /// The largest size of any number in a room, and of a capacity that a host sets.
    static constexpr std::int64_t max_number = Expression::max_literal;
    /// The largest count that can be written, and how many of a thing there can be over those at the start.
    static constexpr Count max_count = 1'000'000;
    /// All things and bodies together weigh no more, so sums and differences of weights cannot overflow.
    static constexpr Weight max_total_weight = Weight{1} << 62U;
    /// Cells across, and down.
    static constexpr std::size_t max_side = 512;
    /// Of things, of scales, and of the entries of each other table that has names, but for actors.
    static constexpr std::size_t max_entries = 4096;
    static constexpr std::size_t max_actors = 1'000'000;
    /// Pairs of a thing and a spot that has some at the start.
    static constexpr std::size_t max_piles = max_side * max_side;
    /// The different pockets that a player may start with.
    static constexpr std::int64_t max_starts = 4096;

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
    /// None unless this is a zone.
    std::vector<ZoneRoom> zone_rooms;

    bool can_reset = false;
    SiteId reset_at;  ///< Anywhere if none.
    bool can_restart = false;
    Goal goal;
    Expectations expect;
    Budget question_budget;
    /// A room that has this has `time` too.
    std::optional<LifeDefinition> life;
    Sources sources;
    /// Of a world that was read from its source. No rule reads it.
    std::shared_ptr<const SoakPlan> soak;

    [[nodiscard]] bool is_map() const { return width > 0; }
    [[nodiscard]] bool has_story() const { return life && !life->story.events.empty(); }
    /// Only for a room that has `life`.
    [[nodiscard]] const LifeDefinition& living() const {
        assert(life);
        return *life;  // NOLINT(bugprone-unchecked-optional-access)
    }
    [[nodiscard]] std::size_t players() const { return actors.size() - (life ? life->characters.size() : 0); }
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

    /// Whether the place is in the site. No site means anywhere.
    [[nodiscard]] bool within(SiteId site, PlaceId place) const {
        return !site || sites[site].contains(place);
    }
};

/// Visits every expression in a room but those of its cast. The checker takes no room that has one, and its
/// reductions rest on this being all that a rule can read.
template <class Visitor>
void for_each_expression(const RoomDefinition& room, const Visitor& visit) {
    for (const ScaleDefinition& scale : room.scales) {
        if (scale.after) visit(*scale.after);
    }
    for (const SignalDefinition& signal : room.signals) visit(signal.value);
    for (const DoorDefinition& door : room.doors) visit(door.open);
    for (const ActionDefinition& action : room.actions) {
        visit(action.condition);
        for (const auto& assignment : action.set) visit(assignment.value);
    }
    if (room.goal.when) visit(room.goal.when->expression);
    if (room.goal.lose) visit(room.goal.lose->expression);
    for (const Condition& never : room.expect.never) visit(never.expression);
    for (const Condition& required : room.expect.required) visit(required.expression);
    for (const Condition& allowed : room.expect.allow_stuck) visit(allowed.expression);
    for (const Decay& decay : room.decays) visit(decay.condition);
}

template <class Visitor>
void for_each_term_in_room(const RoomDefinition& room, const Visitor& visit) {
    for_each_expression(room, [&](const Expression& expression) { for_each_term(expression, visit); });
}

}  // namespace steelyard
