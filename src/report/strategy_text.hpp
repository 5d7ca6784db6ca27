#pragma once

#include <string>
#include <vector>

#include "report/finding.hpp"
#include "report/json.hpp"

// What is said of a room with secret weights.
namespace steelyard::report {

/// The case that a seed draws, as in "c3 weighs 11".
[[nodiscard]] std::string case_text(const Room& room, Seed seed);

struct StrategyLine {
    std::size_t depth = 0;
    /// As in "If tilt is 1: move c1 to left; do weigh".
    std::string text;
};

[[nodiscard]] std::vector<StrategyLine> strategy_lines(const Room& room, const Strategy& strategy);
[[nodiscard]] std::string strategy_heading(const Room& room);
[[nodiscard]] Json strategy_json(const Room& room, const Strategy& strategy);

/// It points into the dilemma.
[[nodiscard]] Finding finding_of(const Room& room, const Dilemma& dilemma);
[[nodiscard]] Json cases_json(const Room& room, const std::vector<Seed>& cases);

}  // namespace steelyard::report
