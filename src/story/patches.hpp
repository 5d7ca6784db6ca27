#pragma once

#include <span>

#include "base/snapshot.hpp"
#include "story/outlines.hpp"

namespace steelyard::story {

/// Rewrites a save's story for content that a patch has changed, so that `restore` can then match it by name.
/// Events that are named by their place in a list get the names that they have today, and roles their places.
/// It fails if something is pending that cannot be told among today's entries. It is safe on any save.
[[nodiscard]] Result<void, ReadError> translate(Snapshot& snapshot, Rosters& rosters,
                                                const StoryDefinition& story,
                                                std::span<const Outline> outlines);

}  // namespace steelyard::story
