#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "report/timed_search.hpp"
#include "steelyard/check/check.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::report {

struct CheckedRoom {
    std::string file;
    std::optional<std::size_t> level;  ///< The level's number, in a collection.
    Room room;
    SearchLimits limits;
    CheckResult result;
    /// The time limit, if it stopped a search. A result that is `interrupted` then ran out of time.
    std::optional<Seconds> timed_out_after{};
    /// Whether `CheckOptions::shortest` was set.
    bool wants_shortest = false;
    /// The replay files that were written, as pairs of a trace's name and a path.
    std::vector<std::pair<std::string, std::string>> replays{};

    /// The file, and the level if there is one.
    [[nodiscard]] std::string label() const;
    /// Whether the time limit is what left the room undecided.
    [[nodiscard]] bool is_undecided_by_time() const {
        return timed_out_after && result.stopped_by == SearchLimits::Kind::interrupted;
    }
};

/// All that one run has checked.
struct CheckedRooms {
    std::vector<CheckedRoom> rooms;
    /// The errors of each room or file that could not be read.
    std::vector<Diagnostics> unread;
    /// Warnings count as faults.
    bool is_strict = false;
};

/// The report for a terminal. Faults and warnings always come with their traces.
[[nodiscard]] std::string check_text(const CheckedRoom& checked, bool with_solution_and_scales);
/// Says what a running check knows, as in "verdict settled; explaining: 59 states, 200 moves".
[[nodiscard]] std::string progress_text(const SearchProgress& progress);
/// One line that counts the rooms of each verdict, and the warnings.
[[nodiscard]] std::string summary_text(const CheckedRooms& all);

// Each is a whole document.
[[nodiscard]] std::string check_json(const CheckedRooms& all);
[[nodiscard]] std::string check_sarif(const CheckedRooms& all);
[[nodiscard]] std::string check_junit(const CheckedRooms& all);
[[nodiscard]] std::string check_html(const CheckedRooms& all);

}  // namespace steelyard::report
