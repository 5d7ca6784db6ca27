#pragma once

#include <span>

#include "story/event_matcher.hpp"

namespace steelyard::story {

/// The tension that a director's hook wants now.
[[nodiscard]] std::int64_t tension_wanted(const View& view, const Hook& hook);

/// Turns the weights of events that fit into their tickets in the draw. `hook` is needed for `Pick::tension`.
void handicap(const View& view, Pick pick, const Hook* hook, std::span<Fit> fits);

}  // namespace steelyard::story
