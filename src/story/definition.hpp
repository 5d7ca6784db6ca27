#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "minds/definition.hpp"
#include "steelyard/story/events.hpp"
#include "story/role_plan.hpp"

namespace steelyard {

// clang-format off
constexpr Noun noun_of(HookId /*id*/) { return "hook"; }
constexpr Noun noun_of(StoryEventId /*id*/) { return "event"; }
// clang-format on

}  // namespace steelyard

// All that a story is at run time: hooks, and events. The loader makes these of cards, requests and the rest.
namespace steelyard::story {

/// A yes or no that only the story can see, such as a machine's hidden fault.
using MarkId = Id<struct MarkTag>;

constexpr Noun noun_of(MarkId /*id*/) {
    return "mark";
}

/// The most events, with all that the loader makes; and the most hooks, marks and points of a curve.
inline constexpr std::size_t most_entries = 16'384;
inline constexpr std::int64_t most_tension = 1'000'000;
inline constexpr Range any_tension{-most_tension, most_tension};

/// Which of several events that fit will happen.
enum class Pick : std::uint8_t {
    all,
    first,
    random,      ///< By weight.
    least_seen,  ///< By weight, quartered for each time that it has been seen more than another.
    tension,     ///< By weight, among those that leave the tension nearest its curve.
    player,
};

struct Hook {
    enum class Cue : std::uint8_t {
        host,
        player,  ///< Its events are options that are always there.
        start,
        pulse,
        when,
        finished,  ///< OfferId
        accepted,  ///< OfferId
        refused,   ///< OfferId
        heard,     ///< MemoryId
        created,   ///< TemplateId
    };

    std::string name;
    Cue cue = Cue::host;
    std::vector<std::string> roles{};
    Pick pick = Pick::all;
    std::uint32_t subject = 0;
    /// A pulse comes at `offset`, and `every` so many ticks from then on.
    Tick every = 1;
    Tick offset = 0;
    bool is_for_each = false;  ///< A pulse or a start then comes once for each character.
    bool waits = false;        ///< A pulse is then passed over while any event waits for the player.
    /// For `when`, what must turn true. For `Pick::tension`, the tension now.
    Expression watched{};
    /// The tension that is wanted at even steps through each period.
    std::vector<std::int64_t> curve{};
    Tick period = 1;
};

void describe(Hook& hook, AnyVisitor auto& v) {
    v.name(hook.name);
    v.choice(hook.cue, Hook::Cue::created);
    v.list(hook.roles, most_roles);
    v.choice(hook.pick, Pick::tension);
    v.ordinal(hook.subject);
    v.number(hook.every, minds::some_span, {"every", "It is a pulse.", Key::span});
    v.number(hook.offset, minds::any_span, {"at", "The tick of the first pulse.", Key::span});
    v.flag(hook.is_for_each, {"each", "It sounds for each character."});
    v.flag(hook.waits, {"waits", "A pulse is passed over while a prompt waits."});
    v.expression(hook.watched);
    v.numbers(hook.curve, any_tension, most_entries);
    v.number(hook.period, minds::some_span);
    v.require(hook.pick != Pick::tension || !hook.curve.empty(), "has no curve");
}

/// A condition that can explain itself.
struct Test {
    std::string text;
    Expression expression{};
    /// Each of its terms as it was written.
    std::vector<std::string> terms{};
    /// It can be shown once so many roles are cast.
    std::uint32_t roles = 0;
};

void describe(Test& test, AnyVisitor auto& v) {
    v.text(test.text);
    v.expression(test.expression);
    v.list(test.terms);
    v.ordinal(test.roles);
    std::size_t terms = 0;
    for_each_term(test.expression, [&](Term /*term*/) { ++terms; });
    v.require(terms == test.terms.size(), "has a condition whose terms lack their words");
}

struct Role {
    std::string name;
    TemplateId pattern{};
    /// The role goes to whoever fits and has the highest value of this, or else to anyone who fits.
    std::optional<Expression> best{};
    bool may_be_gone = false;
};

void describe(Role& role, AnyVisitor auto& v) {
    v.text(role.name);
    v.id_or_none(role.pattern);
    v.optional(role.best);
    v.flag(role.may_be_gone);
}

struct FollowUp {
    StoryEventId event{};
    /// For each role that it is given, the role that played it before.
    std::vector<std::uint32_t> roles{};
    Tick soonest = 0;
    Tick latest = 0;
};

void describe(FollowUp& next, AnyVisitor auto& v) {
    v.id(next.event);
    v.list(next.roles, most_roles, [&](std::uint32_t& role) { v.ordinal(role, most_roles - 1); });
    v.number(next.soonest, minds::any_span);
    v.number(next.latest, {next.soonest, minds::longest_span});
}

/// A number of one of the host's things, to be brought to the character in the first role.
struct Errand {
    std::uint32_t thing = 0;
    Count count = 1;
};

void describe(Errand& errand, AnyVisitor auto& v) {
    v.index(errand.thing, "thing");
    v.number(errand.count, {1, Effect::max_count});
}

struct StoryEvent {
    std::string name;
    HookId hook{};
    /// The first `given` come with its hook or from the event before. The rest are searched for.
    std::vector<Role> roles{};
    std::uint32_t given = 0;
    std::vector<Test> tests{};
    std::int64_t chance = 100;
    Expression weight{1};
    std::int64_t tension = 0;
    /// These two count for each character, if it is given one.
    Tick cooldown = 0;
    bool is_once = false;
    /// The first of the variants that share those, and of which only one can wait for a character at a time.
    StoryEventId family{};

    Text text{};
    std::vector<Effect> effects{};
    std::vector<FollowUp> follow_ups{};
    /// This happens if the event is due, or waiting, and cannot go on.
    std::optional<FollowUp> instead{};

    /// Each is given all of this one's roles.
    std::vector<StoryEventId> options{};
    Pick pick = Pick::player;
    Tick within = 0;  ///< With 0, it waits for ever.
    std::optional<FollowUp> otherwise{};
    /// It happens only if the player could do this `within` the time.
    std::optional<Errand> asks_for{};

    // As an option for the player.
    Text label{};
    Tick takes = 0;
    std::optional<Errand> hands_over{};

    /// While its first character is gone, it does not lapse, and the time until it is due stands still.
    bool is_growth = false;
    std::vector<minds::WorldEffect> world_effects{};

    [[nodiscard]] bool prompts() const { return pick == Pick::player && !options.empty(); }
};

void describe(StoryEvent& event, AnyVisitor auto& v) {
    v.name(event.name);
    v.id_or_none(event.hook);
    v.list(event.roles, most_roles);
    v.ordinal(event.given, static_cast<std::uint32_t>(event.roles.size()));
    v.list(event.tests);
    v.number(event.chance, any_percent, {"chance", "In percent."});
    v.expression(event.weight, {"weight", "Its share of a draw."});
    v.number(event.tension, any_tension);
    v.number(event.cooldown, minds::any_span, {"cooldown", "How long it rests.", Key::span});
    v.flag(event.is_once, {"once", "It happens once."});
    v.id(event.family);
    v(event.text);
    v.list(event.effects);
    v.list(event.follow_ups);
    v.optional(event.instead);
    v.list(event.options);
    v.choice(event.pick, Pick::player);
    v.require(event.pick != Pick::tension, "picks an option by tension");
    v.number(event.within, minds::any_span);
    v.optional(event.otherwise);
    v.optional(event.asks_for);
    v(event.label);
    v.number(event.takes, {0, most_tension}, {"takes", "How long an option takes.", Key::span});
    v.optional(event.hands_over);
    if (v.version() >= 6) v.flag(event.is_growth);
    describe_world_effects(event.world_effects, v);
}

struct Mark {
    std::string name;
};

void describe(Mark& mark, AnyVisitor auto& v) {
    v.name(mark.name);
}

/// A var of the host's that ends a run when it is empty or full.
struct Meter {
    std::uint32_t var = 0;
    Text empty{};
    Text full{};
};

void describe(Meter& meter, AnyVisitor auto& v) {
    v.index(meter.var, "var");
    v(meter.empty);
    v(meter.full);
}

/// A story as plain data. It is validated with the room that holds it.
struct StoryDefinition {
    /// The events that one can lead to at once. Any more wait for the next tick.
    static constexpr Count longest_cascade = 256;
    /// The largest weight of an event in a draw.
    static constexpr std::int64_t heaviest = Expression::max_literal;

    /// Gives an event's conditions to its first option, which allows it.
    void test_again_on_consent(StoryEventId event);

    Table<HookId, Hook> hooks;
    Table<StoryEventId, StoryEvent> events;
    Table<MarkId, Mark> marks;
    std::vector<Meter> meters;
    Budget budget{.per_tick = 2000};
};

/// Works out for a story of cooked version 5 what the loader now writes down.
void upgrade_to_version_6(StoryDefinition& story);
/// Whether each option belongs to one event, and comes after it.
[[nodiscard]] bool options_form_a_tree(const StoryDefinition& story);

void describe(StoryDefinition& story, AnyVisitor auto& v) {
    v.allow({.characters = true, .story = true});
    v.table(story.hooks, most_entries);
    v.table(story.events, most_entries);
    v.table(story.marks, most_entries);
    v.list(story.meters);
    v(story.budget);
    if (v.version() < 6) upgrade_to_version_6(story);
}

/// The tables that are worked out from a story once.
struct StoryIndex {
    StoryIndex() = default;
    StoryIndex(const StoryDefinition& story, const minds::CastDefinition& cast);

    [[nodiscard]] bool begins_growth(HookId hook) const {
        return !beginnings.empty() && std::ranges::count(events_on[hook], beginnings.front()) > 0;
    }

    Table<HookId, std::vector<StoryEventId>> events_on;
    /// Those that are looked at on every tick, and those that wait on characters.
    std::vector<HookId> polled;
    std::vector<HookId> listening;
    /// What an event's draws start from. It goes by name, so that a patch shifts none.
    Table<StoryEventId, std::uint64_t> salt;
    Table<StoryEventId, RolePlan> plans;
    /// The event that each is an option of, if any.
    Table<StoryEventId, StoryEventId> parent;
    /// The variants of each family, under its first.
    Table<StoryEventId, std::vector<StoryEventId>> variants;
    /// Those that ask for a thing, and those that start a character's growth.
    std::vector<StoryEventId> requests;
    std::vector<StoryEventId> beginnings;
};

}  // namespace steelyard::story
