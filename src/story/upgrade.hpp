#pragma once

#include "story/definition.hpp"

namespace steelyard::story {

/// Fills in what cooked rooms before version 6 did not hold: which events are growth, and the conditions that
/// consent tests again. It knows them by the names that the loader gave. It is safe on any definition.
void upgrade_to_version_6(StoryDefinition& story);

}  // namespace steelyard::story
