#pragma once

#include "check/story/story_analysis.hpp"

// Why something cannot happen in a story, as far as its bounds can tell.
namespace steelyard::search::quest {

/// Works back from the goal, through the events that could change what it waits for.
[[nodiscard]] Impasse impasse_in(const StoryAnalysis& analysis, const StoryBounds& bounds);

/// What rules an event out. There is none if the bounds allow it.
[[nodiscard]] std::optional<Impasse::Obstacle> obstacle_to(StoryEventId id, const RoomData& room,
                                                           const StoryBounds& bounds);

/// Names the cause of a trace whose last command leaves the player stuck.
[[nodiscard]] Softlock softlock_of(const StoryAnalysis& analysis, Trace trace, SearchMeter& meter);

}  // namespace steelyard::search::quest
