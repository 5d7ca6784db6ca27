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

    /// How many of them are actions.
    [[nodiscard]] std::int64_t actions() const;
};

/// Things that satisfy a scale together. If it has no top, there is nothing to spare that a player could
/// leave off. On a balance, the mirror image is the same combination.
struct Combination {
    struct Part {
        bool is_on_right = false;
        ThingId thing{};  ///< None for the player's body.
        Count count = 1;

        friend constexpr auto operator<=>(const Part&, const Part&) = default;
    };

    std::vector<Part> parts;  ///< Sorted.

    friend bool operator==(const Combination&, const Combination&) = default;
};

/// The combinations that satisfy a scale, or one reading of a weigh-in.
struct ScaleAnswers {
    struct Answer {
        Combination combination;
        /// Whether any play puts it on the scale while that counts. None if the search was cut short.
        std::optional<bool> is_reached{};
    };

    ScaleId scale;
    std::size_t step = 0;  ///< Of a weigh-in, from 0.
    ScaleRule rule{};
    std::vector<Answer> answers{};
    bool is_whole = true;  ///< False if there were too many to list or to look for.
};

/// Why there is no win from some state.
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
            walls,     ///< No way leads to `place`, whatever is open. `name` or `barrier` may be a one-way.
            pit,       ///< The way to `place` is through a pit, at `barrier`.
            block,     ///< The way to `place` is through `barrier`, where a block is always in the way.
            stranded,  ///< A thing that is wanted lies at `place`, which is out of reach.
            reset,     ///< The reset at `place` cannot be used. If it has a name, that block is at `barrier`.
        };

        struct Value {
            std::string term;
            std::int64_t value = 0;
            /// It is a var that is too low, and can go no higher.
            bool is_capped = false;
            /// It is one of those that make the expression false, and would have to rise.
            bool is_too_low = false;
        };

        Kind kind = Kind::door;
        std::string name;  ///< Of the door, action, signal, scale or thing.
        std::string expression;
        /// Of its terms, at the moment when it comes closest. None for an action that is out of reach.
        std::vector<Value> values{};
        bool holds_elsewhere = false;
        /// Or else it holds only for a moment, while a command takes its time.
        bool holds_briefly = false;
        /// The player never gets to where it counts. Of an `after`, its scale's weight is never right.
        bool is_out_of_reach = false;
        PlaceId place{};
        PlaceId barrier{};
    };

    /// A scale that never turns on.
    struct Shortfall {
        enum class Blame : std::uint8_t {
            sums,     ///< No combination of the things that there are satisfies it.
            reach,    ///< One does, but no play puts it there while the scale counts.
            unknown,  ///< There were too many to try.
        };

        ScaleId scale;
        ScaleRule rule{};  ///< Of a weigh-in, that of the first reading that it never gets.
        ScaleLoad closest{};
        Blame blame = Blame::unknown;
        /// With `reach`, one that would do. Otherwise, all that there is to choose from.
        Combination things{};
        /// Those that there are, and that its pans do not take.
        std::vector<ThingId> refused{};
    };

    /// One of the obstacles, or one of the shortfalls.
    struct Link {
        bool is_shortfall = false;
        std::size_t index = 0;

        friend constexpr bool operator==(const Link&, const Link&) = default;
    };

    bool reaches_goal = true;  ///< The goal's place, that is, if it has one.
    /// If not: the first place on the shortest way there that the player never stands on. None if there is no
    /// way, even through every door, block and pit.
    PlaceId barrier{};
    std::vector<PlaceId> unreached_areas{};
    /// Those that are there, and that no command moves.
    std::vector<ThingId> unmoved{};
    std::vector<Obstacle> obstacles{};
    std::vector<Shortfall> shortfalls{};
    /// The goal's place is reached and its `when` holds, but never both. The obstacles and shortfalls are
    /// then of just the states in which `when` holds.
    bool is_given_when = false;
    /// False if the search was cut short. "Never" then means "not in the states that were seen".
    bool is_whole = true;
    /// The root cause, and then what follows from it, toward the goal. Each is a reason for the next. Empty
    /// only if there are no obstacles.
    std::vector<Link> chain{};
};

/// One way to get stuck.
struct Softlock {
    /// What the fatal command does. It is `waiting` too for any command that only takes too long.
    enum class Cause : std::uint8_t { destroyed, pushed, put, taken, walked, action, reset, waiting };

    Cause cause = Cause::destroyed;
    /// The name of its thing, door or action, if it has one.
    std::string subject;
    Trace trace;
    /// What the fatal command destroys, and where that was.
    std::vector<Pile> destroyed{};
    /// From the end of the trace.
    Impasse impasse{};
};

/// An expectation that does not hold, and the shortest play that shows it.
struct Violation {
    enum class Kind : std::uint8_t { never, required, min_actions, unique };

    Kind kind = Kind::never;
    std::string expression;  ///< As written, for `never` and `required`; for `unique`, the scale's name.
    std::int64_t min_actions = 0;  ///< For `min_actions`.
    Trace trace;
    /// For `unique`: the first two that can be reached, with the trace to the second; or none at all.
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
    };

    Kind kind = Kind::dead_end;
    /// The name of what it is about, if anything has one.
    std::string subject;
    /// Of the other things, scales or rooms that play a part.
    std::vector<std::string> names{};
    std::optional<Trace> trace{};
    /// Of a `dead_end` or a `destructible`. A room that cannot be won without its reset has none.
    std::optional<Softlock> dead_end{};
};

/// One of the parts whose product is the number of states.
struct Multiplier {
    enum class Kind : std::uint8_t { things, var, clock };

    Kind kind = Kind::things;
    /// Several, if they are alike and the search counts them as one.
    std::vector<std::string> names;
    /// How many arrangements or values were seen. There may be more.
    std::uint64_t values = 0;
    /// Of things, the most that were seen at once.
    Count most = 0;
};

/// Each gives the name above, which for a warning is also what a room silences it by.
[[nodiscard]] std::string_view to_string(Warning::Kind kind);
[[nodiscard]] std::string_view to_string(Softlock::Cause cause);

}  // namespace steelyard
