#pragma once

#include "minds/flaws.hpp"
#include "story/definition.hpp"

namespace steelyard::story {

struct HostSizes {
    std::size_t things = 0;
    std::size_t vars = 0;
};

/// The first way in which a definition is not what a story takes for granted. It is safe on any definition,
/// given a cast that is sound.
[[nodiscard]] std::optional<std::string> validate(const StoryDefinition& story,
                                                  const minds::CastDefinition& cast,
                                                  const minds::HostChecks& host, HostSizes sizes);

}  // namespace steelyard::story
