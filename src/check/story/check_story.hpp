#pragma once

#include "steelyard/check/check.hpp"

namespace steelyard::search::quest {

/// This is `check`, for a world.
[[nodiscard]] CheckResult check_story(const Room& room, const CheckOptions& options);

/// This is `find_hint`, for a world whose player is not busy.
[[nodiscard]] Hint hint_in_story(const World& world, const CheckOptions& options);

}  // namespace steelyard::search::quest
