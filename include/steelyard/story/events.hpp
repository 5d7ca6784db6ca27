#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "steelyard/minds/ids.hpp"

// A story's ids, and the events that a world raises as the story runs.
namespace steelyard {

/// An event of a story. Options, cards, beats, requests, forms and the steps of procedures are events too.
using StoryEventId = Id<struct StoryEventTag>;
/// A trigger: an occasion on which story events may fire.
using HookId = Id<struct HookTag>;

/// A story event has happened. Pass this to `World::text_of` for its text.
struct StoryEventFired {
    StoryEventId event;
    Casting roles;
    /// The numbers that its text shows, as they were just after its effects.
    std::vector<std::int64_t> values{};
    /// What its roles were called, if any of them has been added or renamed in play. It may be gone by now.
    std::vector<std::string> names{};
};

/// A follow-up event came due and could not happen, or a prompt ended with no option chosen.
struct StoryEventLapsed {
    StoryEventId event;
    Casting roles;
};

}  // namespace steelyard
