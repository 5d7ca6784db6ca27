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

    /// None for the one prompt of options that are always there, such as the steps of procedures.
    StoryEventId event{};
    Casting roles{};
    std::string text{};  ///< With the values that it had when it was put.
    std::optional<Tick> deadline{};
    std::vector<Option> options{};
};

/// Why an event happened, or does not.
struct Account {
    /// A hook or an event.
    struct Link {
        HookId hook{};
        StoryEventId event{};
        Tick tick = 0;
    };

    enum class Standing : std::uint8_t {
        fits,
        spent,         ///< It happens `once`, and has.
        cooling,       ///< Its cooldown is not over.
        gone,          ///< One of its characters has gone.
        waiting,       ///< It waits for the player already.
        unlucky,       ///< Its `chance` did not come up.
        uncast,        ///< Nobody was found for a role.
        condition,     ///< A condition is false.
        weightless,    ///< Its weight is 0 or less.
        unobtainable,  ///< It asks for what the player could not bring in time.
        empty_handed,  ///< The player is not beside the asker with what was asked for.
        searching,     ///< The search for its roles is a long one, and is not finished.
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
    /// When it last happened, with whom, and what led to that.
    std::optional<Tick> tick{};
    Roles roles{};
    std::vector<Link> chain{};
    /// When it next falls due, if it is pending as a follow-up.
    std::optional<Tick> due{};
    std::vector<Verdict> verdicts{};  ///< `World::why` and `Replay::why` each say on which events.
    /// Otherwise the chain starts with a hook. It is cut to its last `longest_chain` links, and after any
    /// link that a patch has removed.
    bool is_chain_cut = false;
};

/// As one word: its name above.
[[nodiscard]] std::string_view to_string(Account::Standing standing);

}  // namespace steelyard
