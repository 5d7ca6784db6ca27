#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/table.hpp"
#include "minds/definition.hpp"
#include "steelyard/story/events.hpp"
#include "story/role_plan.hpp"

// All that a story is at run time: hooks, and events. The loader makes these of cards, requests and the rest.
namespace steelyard::story {

/// A yes or no that only the story can see, such as a machine's hidden fault.
using MarkId = Id<struct MarkTag>;

/// Cooked rooms hold these numbers. Any other kind of term is the cast's or the host's.
enum class TermKind : std::uint16_t {
    mark = 512,  ///< MarkId
    times,       ///< StoryEventId
};

[[nodiscard]] constexpr Term make_term(TermKind kind, std::uint32_t index) {
    return {static_cast<std::uint32_t>(kind), index};
}

[[nodiscard]] constexpr bool is(Term term, TermKind kind) {
    return term.kind == make_term(kind, 0).kind;
}

/// Which of several events that fit will happen.
enum class Pick : std::uint8_t {
    all,
    first,
    random,      ///< By weight.
    least_seen,  ///< By weight, quartered for each time that it has been seen more than another.
    tension,     ///< Of those that would leave the tension nearest its curve, one by weight.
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

/// A condition that can explain itself.
struct Test {
    std::string text;
    Expression expression{};
    /// Each of its terms as it was written.
    std::vector<std::string> terms{};
    /// It can be shown once so many roles are cast.
    std::uint32_t roles = 0;
};

struct Role {
    std::string name;
    TemplateId pattern{};
    /// Of those who fit, the one for whom this is highest. Without it, any one.
    std::optional<Expression> best{};
    bool may_be_gone = false;
};

struct FollowUp {
    StoryEventId event{};
    /// For each role that it is given, the role that played it before.
    std::vector<std::uint32_t> roles{};
    Tick soonest = 0;
    Tick latest = 0;
};

/// So many of one of the host's things, for whoever plays the first role.
struct Errand {
    std::uint32_t thing = 0;
    Count count = 1;
};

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
    /// For when it is due, or waiting, and cannot go on.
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

    [[nodiscard]] bool prompts() const { return pick == Pick::player && !options.empty(); }
};

struct Mark {
    std::string name;
};

/// A var of the host's that ends a run when it is empty or full.
struct Meter {
    std::uint32_t var = 0;
    Text empty{};
    Text full{};
};

/// Whoever fills it in answers for its having no `validate` it.
struct StoryDefinition {
    /// Of events, with all that the loader makes; and of hooks and of marks.
    static constexpr std::size_t most_entries = 16'384;
    /// The events that one can lead to at once. Any more wait for the next tick.
    static constexpr Count longest_cascade = 256;
    /// Of a weight, which is as much as any number can be.
    static constexpr std::int64_t heaviest = Expression::max_literal;
    static constexpr std::int64_t most_tension = 1'000'000;

    /// Gives an event's conditions to its first option, which allows it.
    void test_again_on_consent(StoryEventId event);

    Table<HookId, Hook> hooks;
    Table<StoryEventId, StoryEvent> events;
    Table<MarkId, Mark> marks;
    std::vector<Meter> meters;
    Budget budget{.per_tick = 2000};
};

/// The tables that are worked out from a story once.
struct StoryIndex {
    StoryIndex() = default;
    StoryIndex(const StoryDefinition& story, const minds::CastDefinition& cast, ReadsARole hosts_terms);

    [[nodiscard]] bool begins_growth(HookId hook) const {
        return !beginnings.empty() && std::ranges::count(events_on[hook], beginnings.front()) > 0;
    }

    Table<HookId, std::vector<StoryEventId>> events_on;
    /// Those that are looked at on every tick, and those that wait on characters.
    std::vector<HookId> polled;
    std::vector<HookId> listening;
    /// What an event's draws start from. It goes by name, so that a patch shifts none.
    Table<StoryEventId, std::uint64_t> salt;
    ReadsARole reads_a_role = nullptr;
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
