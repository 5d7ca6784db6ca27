#pragma once

#include <cstdint>
#include <string_view>

#include "base/field.hpp"
#include "rules/roles.hpp"

// The one table of terms. Rooms, zones, scale sets, casts and stories all resolve, validate and analyse their
// expressions by it.
namespace steelyard {

/// Cooked files hold these numbers, so a new kind goes at the end of its block.
// NOLINTNEXTLINE(readability-enum-initial-value,cert-int09-c)
enum class TermKind : std::uint16_t {
    // A room and its systems evaluate these.
    scale,
    signal,
    var,
    reading,
    pan_weight,
    site_has,
    thing_count,
    player_has,
    player_load,
    player_speed,
    player_at,
    thing_weight,
    pit_filled,
    level,
    machine_made,
    machine_has,
    belt_count,
    player_age_of,
    site_cells,
    site_temperature,
    player_temperature,
    raining,
    weather_temperature,
    // Minds evaluate these.
    need = 256,
    trait,
    object_var,
    broken,
    users,
    tick,
    day,
    hour,
    stat,
    relation,
    memory,
    memory_about,
    situation,
    made_from,
    doing,
    gone,
    beside,
    news,
    object_has,
    characters_counted,
    objects_counted,
    own_draw,
    world_draw,
    // A story evaluates these.
    mark = 512,
    times,
};

/// The first kind of each block is a multiple of this.
inline constexpr std::uint32_t terms_in_a_block = 256;

/// A part of the state that a term can read. `Access` turns it into the ids of a room.
enum class StatePart : std::uint8_t {
    scale_output,
    scale_load,  ///< All that weighs on a scale, and the reading that it waits for.
    signal,
    var,
    pan_weight,
    things_lying,
    things_counted,  ///< How many of a thing there are, in all or with an actor.
    thing_weight,
    load,
    speed,  ///< An actor's load, and all that changes its capacity.
    place,
    pits,
    system,  ///< The fields of one of a world's systems, which evaluates the term.
    clock,
    character,
    object,
    story,
    world,  ///< What minds know of the world as a whole: who is in it, and its seed.
};

/// What an effect may do to a term.
enum class Change : std::uint8_t { none, set, set_or_add };

struct TermInfo {
    /// How it is written. A word in capitals stands for a name: see `resolve_term`.
    std::string_view syntax{};
    StatePart reads{};
    /// The table that `Term::first` indexes, if any.
    Noun first{};
    Change change = Change::none;
    /// The same for `Term::second`. An ACTOR is kept there too: see `subject_of`.
    Noun second{};

    [[nodiscard]] constexpr bool is_about_an_actor() const { return syntax.starts_with("ACTOR."); }
};

/// The syntax is empty for a number that is no kind. A kind that is left out here does not compile.
[[nodiscard]] constexpr TermInfo info_of(TermKind kind) {
    using Part = StatePart;
    using enum Change;
    switch (kind) {
        case TermKind::scale: return {"SCALE", Part::scale_output, "scale"};
        case TermKind::signal: return {"SIGNAL", Part::signal, "signal"};
        case TermKind::var: return {"VAR", Part::var, "var", set_or_add};
        case TermKind::reading: return {"SCALE.reading", Part::scale_load, "scale"};
        case TermKind::pan_weight: return {"PAN.weight", Part::pan_weight, "pan"};
        case TermKind::site_has: return {"PLACE.has(THING)", Part::things_lying, "thing", none, "site"};
        case TermKind::thing_count: return {"THING.count", Part::things_counted, "thing"};
        case TermKind::player_has: return {"ACTOR.has(THING)", Part::things_counted, "thing"};
        case TermKind::player_load: return {"ACTOR.load", Part::load};
        case TermKind::player_speed: return {"ACTOR.speed", Part::speed};
        case TermKind::player_at: return {"ACTOR.at(PLACE)", Part::place, "site"};
        case TermKind::thing_weight: return {"THING.weight", Part::thing_weight, "thing"};
        case TermKind::pit_filled: return {"PIT.filled", Part::pits, "site"};
        case TermKind::level: return {"SCALE.level", Part::scale_load, "scale"};
        case TermKind::machine_made: return {"MACHINE.made", Part::system, "machine"};
        case TermKind::machine_has: return {"MACHINE.has(THING)", Part::system, "thing", none, "machine"};
        case TermKind::belt_count: return {"BELT.count", Part::system, "belt"};
        case TermKind::player_age_of: return {"ACTOR.age_of(THING)", Part::system, "thing"};
        case TermKind::site_cells: return {"TILES.cells(MATERIAL)", Part::system, "material", none, "site"};
        case TermKind::site_temperature: return {"TILES.temperature", Part::system, "site"};
        case TermKind::player_temperature: return {"ACTOR.temperature", Part::system};
        case TermKind::raining: return {"weather.raining", Part::system};
        case TermKind::weather_temperature: return {"weather.temperature", Part::system};

        case TermKind::need: return {"ROLE.NEED", Part::character, "need", set_or_add};
        case TermKind::trait: return {"ROLE.TRAIT", Part::character, "trait"};
        case TermKind::object_var: return {"object.VAR", Part::object, "object var", set_or_add};
        case TermKind::broken: return {"object.broken", Part::object, {}, set_or_add};
        case TermKind::users: return {"object.users", Part::object};
        case TermKind::tick: return {"clock.tick", Part::clock};
        case TermKind::day: return {"clock.day", Part::clock};
        case TermKind::hour: return {"clock.hour", Part::clock};
        case TermKind::stat: return {"ROLE.STAT", Part::character, "stat", set_or_add};
        case TermKind::relation: return {"ROLE.RELATION(ROLE)", Part::character, "relation", set_or_add};
        case TermKind::memory: return {"ROLE.MEMORY", Part::character, "memory", set};
        case TermKind::memory_about: return {"ROLE.MEMORY(ROLE)", Part::character, "memory", set};
        case TermKind::situation: return {"ROLE.SITUATION", Part::character, "situation"};
        case TermKind::made_from: return {"ROLE.is(CHARACTER)", Part::character, "template"};
        case TermKind::doing: return {"ROLE.doing(OFFER)", Part::character, "offer"};
        case TermKind::gone: return {"ROLE.gone", Part::character, {}, set};
        // `Term::first` is 1 if the argument is the player.
        case TermKind::beside: return {"ROLE.beside(ROLE)", Part::character};
        case TermKind::news: return {"ROLE.news(ROLE)", Part::character};
        case TermKind::object_has: return {"object.has(THING)", Part::object, "thing"};
        case TermKind::characters_counted: return {"CHARACTER.count", Part::world, "template"};
        case TermKind::objects_counted: return {"KIND.count", Part::world, "kind"};
        // The parser makes `random(LEAST, MOST)` of these. `Term::first` tells one such call from another.
        case TermKind::own_draw: return {"random.own", Part::character};
        case TermKind::world_draw: return {"random.shared", Part::world};

        case TermKind::mark: return {"PROCEDURE.MARK", Part::story, "mark", set};
        case TermKind::times: return {"EVENT.times", Part::story, "event"};
    }
    return {};
}

[[nodiscard]] constexpr Term make_term(TermKind kind, std::uint32_t first = 0, std::uint32_t second = 0) {
    return {static_cast<std::uint32_t>(kind), first, second};
}

[[nodiscard]] constexpr TermKind kind_of(Term term) {
    return static_cast<TermKind>(without_roles(term).kind);
}

[[nodiscard]] constexpr bool is(Term term, TermKind kind) {
    return kind_of(term) == kind;
}

[[nodiscard]] constexpr TermInfo info_of(Term term) {
    return info_of(kind_of(term));
}

/// Whether a term is in the first block, which minds and stories leave to their host.
[[nodiscard]] constexpr bool is_host_term(Term term) {
    return without_roles(term).kind < terms_in_a_block;
}

/// Whom a term about an ACTOR names. It is null for `player`, which means whoever acts, or else the first.
[[nodiscard]] constexpr ActorId subject_of(Term term) {
    return referent<ActorId>(term.second);
}

}  // namespace steelyard
