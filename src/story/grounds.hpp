#pragma once

#include "story/role_search.hpp"
#include "story/view.hpp"

namespace steelyard::story {

/// A digest of all that a search for an event's roles can read: who is eligible, and each value by which they
/// are compared. While it stays the same, so does the search's answer. It is above 0.
[[nodiscard]] std::int64_t grounds_of(const View& view, StoryEventId event, const Casting& given,
                                      const Candidates& eligible);

}  // namespace steelyard::story
