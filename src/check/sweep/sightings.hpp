#pragma once

#include <optional>

#include "check/review/sighting.hpp"
#include "check/sweep/contexts.hpp"

namespace steelyard::search {

/// All that satisfies a scale at the root, or once any state in `arrived` has settled. That set has a bit for
/// each arrangement in each context, with a word's contexts side by side. It gives nothing if there are too
/// many, and may throw `TooWide` or `LimitReached`.
[[nodiscard]] std::optional<Sightings> sightings_among(const Model& model, const World& root,
                                                       const Arrangements& arrangements,
                                                       const Contexts& contexts, ConstBits arrived,
                                                       SearchMeter& meter);

}  // namespace steelyard::search
