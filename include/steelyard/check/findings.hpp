#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/world/command.hpp"

// What a check can find, and why. These are ids and numbers, so that a game or an editor can word them
// itself.
namespace steelyard {

/// Commands that a world accepts one after another, walks included.
struct Trace {
    std::vector<Command> commands;
    /// The index of the command that does the harm, if one does.
    std::optional<std::size_t> fatal{};
    /// Whether it is proven that no trace of its kind has fewer actions. In a large game it may not be, and
    /// then the trace only has no action that could be left out.
    bool is_shortest = true;
    /// The seed of the world to play it in. It is 0 unless the trace rests on a story's draws or on secret
    /// weights.
    Seed seed{};

    /// Counts the commands for which `Command::is_action` is true.
    [[nodiscard]] std::int64_t actions() const;
};

/// A set of things that together satisfy a scale. If the scale has no upper limit, the set is minimal: a
/// player could leave nothing out. On a balance, a mirror image counts as the same combination.
struct Combination {
    struct Part {
        bool is_on_right = false;
        ThingId thing{};  ///< A null id stands for the player's body.
        Count count = 1;
        ActorId player{};  ///< In a room for several players, whose body it is.

        friend constexpr auto operator<=>(const Part&, const Part&) = default;
    };

    std::vector<Part> parts;  ///< These are sorted.

    friend bool operator==(const Combination&, const Combination&) = default;
};

/// The combinations that satisfy a scale, or one reading of a weigh-in.
struct ScaleAnswers {
    struct Answer {
        Combination combination;
        /// Whether a player can get it onto the scale while the scale is enabled. It is empty if the search
        /// was cut short.
        std::optional<bool> is_reached{};
    };

    ScaleId scale;
    std::size_t step = 0;  ///< For a weigh-in, the index of the reading, from 0.
    ScaleRule rule{};
    std::vector<Answer> answers{};
    bool is_whole = true;  ///< False if there were too many to list or to look for.
};

/// Explains why the room cannot be won from some state.
struct Impasse {
    /// An expression that never holds where it would help, or something else that is in the way.
    struct Obstacle {
        enum class Kind : std::uint8_t {
            door,
            goal,
            action,
            signal,
            after,
            lose,
            latch,
            /// No route leads to `place`, even with every door open. `name` may be a one-way door, or
            /// `barrier` a one-way cell.
            walls,
            pit,       ///< The way to `place` is through a pit, at `barrier`.
            block,     ///< The way to `place` is through `barrier`, where a block is always in the way.
            stranded,  ///< A thing that is needed lies at `place`, which is out of reach.
            /// The reset at `place` cannot be used. If `name` is set, that block is in the way at `barrier`.
            reset,
            event,        ///< A story's event, whose condition `expression` never holds.
            spent,        ///< A story's event that happens only once, and has happened.
            untriggered,  ///< A story's event that no hook or other event will set off.
            /// The way to `place` is through `barrier`, where the player cannot stop. That is ice or a
            /// conveyor, unless `name` is a trigger there.
            moved_on,
        };

        struct Value {
            std::string term;
            std::int64_t value = 0;
            /// The term is a var that is too low even at its `max`.
            bool is_capped = false;
            /// The term helps to make the expression false, and would have to rise.
            bool is_too_low = false;
        };

        Kind kind = Kind::door;
        std::string name;  ///< The name of the door, action, signal, scale, thing or event.
        std::string expression;
        /// The values of the expression's terms when it comes closest to holding. It is empty for an action
        /// that is out of reach.
        std::vector<Value> values{};
        /// The expression does hold, but only while the player is somewhere else.
        bool holds_elsewhere = false;
        /// The expression holds only for a moment, while a command takes its time.
        bool holds_briefly = false;
        /// The player never reaches the place where it matters. For an `after`, this means that the scale
        /// never has the right weight. For a story's goal, it means that no one term is to blame.
        bool is_out_of_reach = false;
        PlaceId place{};
        PlaceId barrier{};
    };

    /// A scale that never turns on.
    struct Shortfall {
        enum class Blame : std::uint8_t {
            sums,     ///< No combination of the room's things satisfies the scale.
            reach,    ///< A combination does, but cannot be put there while the scale is enabled.
            unknown,  ///< There were too many combinations to try.
        };

        ScaleId scale;
        ScaleRule rule{};  ///< For a weigh-in, this is the rule of the first reading that is never given.
        /// The load that came closest to satisfying the rule.
        ScaleLoad closest{};
        Blame blame = Blame::unknown;
        /// If `blame` is `reach`, a combination that would work. Otherwise, all the things that are
        /// available.
        Combination things{};
        /// The things in the room that the scale's pans do not accept.
        std::vector<ThingId> refused{};
    };

    /// An index into `obstacles` or `shortfalls`.
    struct Link {
        bool is_shortfall = false;
        std::size_t index = 0;

        friend constexpr bool operator==(const Link&, const Link&) = default;
    };

    bool reaches_goal = true;  ///< False if the goal has a place and the player never reaches it.
    /// If the goal is not reached, the first place on the shortest route to it that the player never stands
    /// on. It is null if there is no route, even through every door, block and pit.
    PlaceId barrier{};
    std::vector<PlaceId> unreached_areas{};
    /// The things that are present but that no command ever moves.
    std::vector<ThingId> unmoved{};
    std::vector<Obstacle> obstacles{};
    std::vector<Shortfall> shortfalls{};
    /// The goal's place is reached and its `when` holds, but never at the same time. The obstacles and
    /// shortfalls then describe only the states in which `when` holds.
    bool is_given_when = false;
    /// False if the search was cut short. "Never" then means "not in the states that were seen".
    bool is_whole = true;
    /// The chain of causes, from the root cause toward the goal. Each link explains the next. It is empty
    /// only if there are no obstacles.
    std::vector<Link> chain{};
    /// If several players never are all at the goal's place: the most who are there at one time. The
    /// obstacles then describe only those times, and only the other players.
    std::optional<std::int64_t> most_at_goal{};
    /// Those of several players who never reach the goal's place.
    std::vector<ActorId> stranded{};
};

/// One way to get stuck.
struct Softlock {
    /// What the fatal command does. A command that does harm only by taking too long counts as `waiting`.
    enum class Cause : std::uint8_t {
        destroyed,
        pushed,
        put,
        taken,
        walked,
        action,
        reset,
        waiting,
        pulled,
        triggered
    };

    Cause cause = Cause::destroyed;
    /// The name of the thing, door, action, trigger, event or hook involved, if there is one.
    std::string subject;
    Trace trace;
    /// What the fatal command destroys, and where that was.
    std::vector<Pile> destroyed{};
    /// Why the room cannot be won from the end of the trace.
    Impasse impasse{};
};

/// An expectation that does not hold, and a play that shows it.
struct Violation {
    enum class Kind : std::uint8_t { never, required, min_actions, unique };

    Kind kind = Kind::never;
    /// For `never` and `required`, the expression as written. For `unique`, the scale's name.
    std::string expression;
    std::int64_t min_actions = 0;  ///< The expected minimum, for `min_actions`.
    Trace trace;
    /// For `unique`, the first two combinations that can be reached, and `trace` leads to the second. It is
    /// empty if none can be reached.
    std::vector<Combination> combinations{};
};

/// Something that is allowed, but seldom meant.
struct Warning {
    enum class Kind : std::uint8_t {
        dead_end,
        destructible,
        body_weight,
        carried_things,
        starts_on,
        skippable,
        mixed_weights,
        first_scale_hidden,
        no_legend,
        mixed_units,
        many_things,
        many_targets,
        unread,
        not_in_zone,
        dead,
        unset,
        first_player,
    };

    Kind kind = Kind::dead_end;
    /// The name of what it is about, if anything has one.
    std::string subject;
    /// The names of the other things, scales or rooms involved.
    std::vector<std::string> names{};
    std::optional<Trace> trace{};
    /// How the player gets stuck, for a `dead_end` or a `destructible`. It is empty if the warning is that
    /// the room cannot be won without its reset.
    std::optional<Softlock> dead_end{};
    /// Why a `dead` event cannot happen, if one thing is to blame.
    std::optional<Impasse::Obstacle> obstacle{};
};

/// How players who do not know a room's secret weights can be sure to win.
struct Strategy {
    /// The cases that are still possible here. Each is given as a seed that draws it.
    std::vector<Seed> cases;
    /// Unless these win, the last of them can turn out in several ways, and may be refused in some.
    std::vector<Command> commands{};
    /// One for each of those ways.
    std::vector<Strategy> branches{};
};

/// Why they cannot be sure to.
struct Dilemma {
    /// A play that tells as many cases apart as it can, at each step.
    Trace trace;
    /// Seeds of two or more cases that look the same after it. No play from there wins in all of them.
    std::vector<Seed> cases;
};

/// A reason why a question about a world is left open, although no limit was reached.
struct Doubt {
    enum class Kind : std::uint8_t {
        /// The answer depends on the term `name`, which is changed by something that is not searched.
        term,
        budget,     ///< More could fall due on one tick than the story's budget allows.
        cascade,    ///< The event `name` could lead to more events at once than a tick allows.
        players,    ///< The world has several players.
        rule,       ///< The world uses a rule that the search of stories has not been taught.
        precision,  ///< The answer depends on finer times or counts than the search can keep.
        seed,       ///< The draws allow a play that would settle it, but no seed was found that gives them.
        no_story,   ///< The world has no story, goal or expectation to prove.
    };

    Kind kind = Kind::term;
    std::string name{};

    friend bool operator==(const Doubt&, const Doubt&) = default;
};

/// One of the factors whose product is the number of states.
struct Multiplier {
    enum class Kind : std::uint8_t { things, var, clock };

    Kind kind = Kind::things;
    /// There are several names if the things are interchangeable, so that the search treats them as one.
    std::vector<std::string> names;
    /// How many arrangements or values were seen. There may be more.
    std::uint64_t values = 0;
    /// For things, the largest count that was seen at one time.
    Count most = 0;
};

/// Each returns the enumerator's name. A room silences a warning by that name.
[[nodiscard]] std::string_view to_string(Warning::Kind kind);
[[nodiscard]] std::string_view to_string(Softlock::Cause cause);

}  // namespace steelyard
