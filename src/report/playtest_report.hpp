#pragma once

#include <set>
#include <string>
#include <vector>

#include "check/playtests.hpp"

namespace steelyard::report {

struct PlaytestReport {
    Room room;
    std::size_t events = 0;
    /// The events that were skipped because they name another room.
    std::size_t other_events = 0;
    std::set<std::string> other_rooms{};
    std::vector<search::ScaleSummary> scales{};
};

[[nodiscard]] std::string playtest_text(const PlaytestReport& report);
[[nodiscard]] std::string playtest_json(const PlaytestReport& report);

}  // namespace steelyard::report
