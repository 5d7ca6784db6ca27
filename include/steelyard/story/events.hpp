#pragma once

#include <cstdint>
#include <vector>

#include "steelyard/minds/ids.hpp"

// A story's ids, and what a world raises as it is told.
namespace steelyard {

/// An event of a story. Options, cards, beats, requests, forms and the steps of procedures are events too.
using StoryEventId = Id<struct StoryEventTag>;
/// An occasion for events.
using HookId = Id<struct HookTag>;

/// `World::text_of` has its words.
struct StoryEventFired {
    StoryEventId event;
    Casting roles;
    /// The numbers in its text, as they were just after its own effects.
    std::vector<std::int64_t> values{};
};

/// A follow-up fell due and could not happen, or a prompt ended with no option chosen.
struct StoryEventLapsed {
    StoryEventId event;
    Casting roles;
};

}  // namespace steelyard
