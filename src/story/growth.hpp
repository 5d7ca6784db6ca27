#pragma once

#include <vector>

#include "story/view.hpp"

// Growth stands still while a character is gone: the tickets of its `is_growth` events are paused.
namespace steelyard::story {

/// Whether an event must wait for its character to come back.
[[nodiscard]] bool stands_still(const View& view, StoryEventId event, ActorId lead);

/// Pauses a character's growth if it is gone, and resumes it if it is not.
void follow_presence(Store& store, const View& view, ActorId actor);

/// Has a character take on the form that it starts in, as soon as it is on stage.
void begin_growth(Store& store, const View& view, ActorId actor);

/// Restarts the time that a character's form lasts, after a patch or an older save left nothing pending.
void restart_growth(Store& store, const View& view, ActorId actor);

[[nodiscard]] bool is_growing(const View& view, ActorId actor);
/// The events with which a character would begin to grow now. There is one for each form that it has.
[[nodiscard]] std::vector<StoryEventId> beginnings_for(const View& view, ActorId actor);

}  // namespace steelyard::story
