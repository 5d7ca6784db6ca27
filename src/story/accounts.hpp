#pragma once

#include <vector>

#include "story/judge.hpp"

// What a story shows of itself.
namespace steelyard::story {

/// The oldest first, and last the one of options that are always there.
[[nodiscard]] std::vector<Prompt> prompts_for(const View& view, ActorId chooser);

/// Of the event's latest firing, with no verdicts.
[[nodiscard]] Account history_of(const View& view, StoryEventId event);

}  // namespace steelyard::story
