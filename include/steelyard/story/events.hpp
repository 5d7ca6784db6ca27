#pragma once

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
};

/// A follow-up fell due and could not happen, or a prompt ended with no option chosen.
struct StoryEventLapsed {
    StoryEventId event;
    Casting roles;
};

}  // namespace steelyard
