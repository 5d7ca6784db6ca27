#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "steelyard/check/check.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::report {

struct CheckedRoom {
    std::string file;
    std::optional<std::size_t> level;  ///< The level's number, in a collection.
    Room room;
    SearchLimits limits;
    CheckResult result;
    /// The replay files that were written, as pairs of a trace's name and a path.
    std::vector<std::pair<std::string, std::string>> replays{};

    /// The file, and the level if there is one.
    [[nodiscard]] std::string label() const;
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
/// One line that counts the rooms of each verdict, and the warnings.
[[nodiscard]] std::string summary_text(const CheckedRooms& all);

// Each is a whole document.
[[nodiscard]] std::string check_json(const CheckedRooms& all);
[[nodiscard]] std::string check_sarif(const CheckedRooms& all);
[[nodiscard]] std::string check_junit(const CheckedRooms& all);
[[nodiscard]] std::string check_html(const CheckedRooms& all);

}  // namespace steelyard::report
