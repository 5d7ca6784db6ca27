#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "steelyard/base/units.hpp"
#include "steelyard/story/events.hpp"

// What a story shows: the choices that wait for the player, and why things happened.
namespace steelyard {

/// An event that waits for the player. Answer with `Command::choose(option.event, prompt.roles[0])`.
struct Prompt {
    struct Option {
        StoryEventId event{};
        std::string label{};
        bool is_open = false;  ///< Whether it can be chosen now.
    };

    /// A null id marks the one prompt that lists the standing options, such as the steps of procedures.
    StoryEventId event{};
    Casting roles{};
    std::string text{};  ///< Its numbers are those from when the prompt was raised.
    /// The tick at which the prompt runs out, if it has a time limit.
    std::optional<Tick> deadline{};
    std::vector<Option> options{};
};

/// Explains why a story event happened, or why it does not.
struct Account {
    /// One step in a chain of causes: either a hook or an event.
    struct Link {
        HookId hook{};
        StoryEventId event{};
        Tick tick = 0;
    };

    /// Whether an event can happen, and if not, why not.
    enum class Standing : std::uint8_t {
        fits,
        spent,         ///< It is marked `once`, and has already happened.
        cooling,       ///< Its cooldown is not over.
        gone,          ///< One of its characters has gone.
        waiting,       ///< Its prompt is already waiting for the player.
        unlucky,       ///< Its `chance` roll failed.
        uncast,        ///< Nobody was found for a role.
        condition,     ///< A condition is false.
        weightless,    ///< Its weight is 0 or less.
        unobtainable,  ///< It asks for what the player could not bring in time.
        empty_handed,  ///< The player is not beside the requester with the requested things.
        searching,     ///< The search for characters to fill its roles has not finished.
    };

    /// A condition as it was written, and the value of each term in it.
    struct Condition {
        std::string expression{};
        bool holds = false;
        std::vector<std::pair<std::string, std::int64_t>> values{};
    };

    /// Each role's name, and its character.
    using Roles = std::vector<std::pair<std::string, ActorId>>;

    struct Verdict {
        StoryEventId event{};
        Standing standing = Standing::fits;
        std::int64_t weight = 0;
        Roles roles{};
        std::vector<Condition> conditions{};
    };

    static constexpr std::size_t longest_chain = 12;

    StoryEventId event{};
    /// When the event last happened, with whom, and what led to it. All are empty if it never has.
    std::optional<Tick> tick{};
    Roles roles{};
    std::vector<Link> chain{};
    /// The tick at which it next comes due, if it is pending as a follow-up.
    std::optional<Tick> due{};
    std::vector<Verdict> verdicts{};  ///< `World::why` and `Replay::why` say which events get a verdict.
    /// True if the start of `chain` is missing; a complete chain starts with a hook. Only the last
    /// `longest_chain` links are kept, and only those after any link that a content patch has removed.
    bool is_chain_cut = false;
};

/// Returns the enumerator's name, such as "cooling".
[[nodiscard]] std::string_view to_string(Account::Standing standing);

}  // namespace steelyard
