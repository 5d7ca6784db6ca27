#pragma once

#include <string>

#include "base/table.hpp"
#include "steelyard/world/world.hpp"

// A story in words. Content's own text is in all of these but the JSON, and is made printable.
namespace steelyard::report {

/// Makes text printable line by line, so that it can have paragraphs.
[[nodiscard]] std::string passage(std::string_view text);

/// Draws a bar for each meter.
[[nodiscard]] std::string meters_text(const World& world);
/// What waits for the player, with the commands that answer it.
[[nodiscard]] std::string prompts_text(const World& world, ActorId you);
/// How often each event that has text has happened, and how many such events never have.
[[nodiscard]] std::string story_summary(const Room& room, const Table<StoryEventId, Count>& firings);

/// As in "its cooldown is not over".
[[nodiscard]] std::string_view reason_for(Account::Standing standing);

struct StoryInquiry {
    World world;  ///< The world at the tick that was asked about.
    Account account;
    /// False if the replay lacks the event's latest firing. The verdict is then for the tick asked about.
    bool is_as_made = true;
    /// When it last came due and could not fire, or went unanswered, if that is after it last happened.
    std::optional<Tick> lapsed{};
};

[[nodiscard]] std::string account_text(const StoryInquiry& inquiry);
[[nodiscard]] std::string account_json(const StoryInquiry& inquiry);

}  // namespace steelyard::report
