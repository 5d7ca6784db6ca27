#pragma once

#include <string>

#include "base/table.hpp"
#include "steelyard/world/world.hpp"

// A story in words. Content's own text is in all of these but the JSON, and is made printable.
namespace steelyard::report {

/// Made printable line by line, so that a text can have paragraphs.
[[nodiscard]] std::string passage(std::string_view text);

/// A bar for each.
[[nodiscard]] std::string meters_text(const World& world);
/// What waits for the player, with the commands that answer it.
[[nodiscard]] std::string prompts_text(const World& world, ActorId you);
/// How often each event that has words has happened, and how many of those never have.
[[nodiscard]] std::string story_summary(const Room& room, const Table<StoryEventId, Count>& firings);

/// As in "its cooldown is not over".
[[nodiscard]] std::string_view reason_for(Account::Standing standing);

struct StoryInquiry {
    World world;  ///< At the tick that was asked about.
    Account account;
    /// If not, the replay does not hold its latest firing, and the verdict is of that tick.
    bool is_as_made = true;
    /// The last time that it fell due and did not fit, or was left unanswered, if that is since it happened.
    std::optional<Tick> lapsed{};
};

[[nodiscard]] std::string account_text(const StoryInquiry& inquiry);
[[nodiscard]] std::string account_json(const StoryInquiry& inquiry);

}  // namespace steelyard::report
