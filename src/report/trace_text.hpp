#pragma once

#include <string>
#include <vector>

#include "steelyard/check/check.hpp"

namespace steelyard::report {

/// A command, or a run of them with nothing to note between, as in "walk east x3, south".
struct Step {
    std::string text;
    /// As in "8 / 8" and "gate opens". Hidden weights are shown, since a trace is for the designer.
    std::vector<std::string> effects{};
    bool is_fatal = false;

    /// As in "put large on plate → 8 / 8, gate opens".
    [[nodiscard]] std::string line(bool ends_stuck) const;
};

/// A command as text. Among several players, the first is named too.
[[nodiscard]] std::string order_text(const Room& room, const Command& command);

/// Plays a trace from this world, and describes its steps.
[[nodiscard]] std::vector<Step> steps_of(World world, const Trace& trace);

}  // namespace steelyard::report
