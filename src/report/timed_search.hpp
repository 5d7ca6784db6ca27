#pragma once

#include <chrono>
#include <optional>

#include "steelyard/check/check.hpp"

// Searches with a limit of wall-clock time. The checker has no clock, so the limit reaches it through
// `CheckOptions::is_interrupted`, and any callback that is already there still stops the search.
namespace steelyard::report {

using Seconds = std::chrono::duration<double>;

struct TimedCheck {
    CheckResult result;
    /// The time limit, if it stopped a search. That may have been after the verdict was settled.
    std::optional<Seconds> timed_out_after;
};

[[nodiscard]] TimedCheck check_within(std::optional<Seconds> limit, const Room& room, CheckOptions options);
[[nodiscard]] Hint hint_within(std::optional<Seconds> limit, const World& world, CheckOptions options);

}  // namespace steelyard::report
