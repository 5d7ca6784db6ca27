#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/finding.hpp"

// The words for what a check finds in a story.
namespace steelyard::report {

/// Where an event, a hook or an ending was written. It falls back to the event that it is part of, and then
/// as `origin_of` does.
[[nodiscard]] const Origin* origin_in_story(const Room& room, std::string_view name);

/// As in "ask.burn cannot be undone".
[[nodiscard]] std::string cause_in_story(const Softlock& softlock);
[[nodiscard]] std::string dead_text(const Room& room, const Warning& warning);
[[nodiscard]] Remark remark_on(const Room& room, const Doubt& doubt);

/// What happened in a world during the command that it has just had, but for the choice itself.
[[nodiscard]] std::vector<std::string> news_of(const World& world, const Command& command);
/// The line that comes before a trace which needs a seed.
[[nodiscard]] std::string seed_text(const Trace& trace);
/// A story with no map has nothing to draw.
[[nodiscard]] bool is_worth_drawing(const Room& room);

}  // namespace steelyard::report
