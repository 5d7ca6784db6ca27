#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "steelyard/check/check.hpp"

namespace steelyard::report {

struct CheckedRoom {
    std::string file;
    std::optional<std::size_t> level;  ///< In a collection.
    Room room;
    CheckResult result;
    /// Files that were written, each after the name of its trace.
    std::vector<std::pair<std::string, std::string>> replays{};
};

/// A few lines for people. Faults always come with their traces.
[[nodiscard]] std::string check_text(const CheckedRoom& checked, const SearchLimits& limits,
                                     bool with_solution);

/// One line that counts the rooms of each verdict.
[[nodiscard]] std::string summary_text(const std::map<Verdict, std::size_t>& verdicts, std::size_t unread);

/// One element of the `rooms` array, on one line.
[[nodiscard]] std::string check_json(const CheckedRoom& checked);

}  // namespace steelyard::report
