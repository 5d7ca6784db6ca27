#pragma once

#include <vector>

#include "story/event_matcher.hpp"

// What a story shows of itself.
namespace steelyard::story {

/// The waiting prompts, oldest first. A last one holds the options that are always there.
[[nodiscard]] std::vector<Prompt> prompts_for(const View& view, ActorId chooser);

/// Another event, whose long search for roles holds this one back now. None if there is no such search.
[[nodiscard]] StoryEventId search_awaited_by(const View& view, StoryEventId event);

/// The answer to `World::why`.
[[nodiscard]] Account account_of(const View& view, StoryEventId event, ActorId who, ActorId chooser);

}  // namespace steelyard::story
