#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report/check_report.hpp"
#include "world/sources.hpp"

namespace steelyard::report {

/// A sentence, and where in the files it points.
struct Remark {
    std::string text;
    /// Null if there is no such place. It points into the room.
    const Origin* origin = nullptr;

    /// The text with its line number, and with its file's name if that is not `file`.
    [[nodiscard]] std::string text_within(const std::string& file) const;
};

/// One thing to tell a designer, as every report shows it. It points into the checked room.
struct Finding {
    enum class Level : std::uint8_t { fault, undecided, warning, note };

    Level level = Level::fault;
    /// A verdict, an expectation's key, a warning's name, "cut_short" or "unproven".
    std::string rule;
    Remark headline;
    const Trace* trace = nullptr;
    /// The explanation, and for an undecided room what to try.
    std::vector<Remark> reasons{};
    /// The trace ends where the player is stuck, and the reasons are from there.
    bool ends_stuck = false;
    /// For a warning, the name that silences just this one.
    std::string silence{};
    /// Tells it from other findings of the same rule. It is stable across edits elsewhere in the room.
    std::string subject{};
};

/// Lists faults first, then an undecided result, warnings and notes.
[[nodiscard]] std::vector<Finding> findings_of(const CheckedRoom& checked);

// Each returns the place in the files that a finding is about, or null if the room has no sources.
[[nodiscard]] const Origin* origin_of(const Room& room, const Violation& violation);
[[nodiscard]] const Origin* origin_of(const Room& room, const Softlock& softlock);
[[nodiscard]] const Origin* origin_of(const Room& room, const Warning& warning);
/// Looks up a name or a key of `Sources`. It falls back to the goal, and then to the room.
[[nodiscard]] const Origin* origin_of(const Room& room, std::string_view key);

/// The key of `[expect]`.
[[nodiscard]] std::string_view key_of(Violation::Kind kind);

/// Plain text, with `indent` before each line. Line feeds are its only control characters.
[[nodiscard]] std::string finding_text(const CheckedRoom& checked, const Finding& finding,
                                       std::string_view indent);
/// As in "solved in 4 actions, 59 states".
[[nodiscard]] std::string figures_text(const CheckResult& result);
/// It calls the solution a shortest one only if that is proven.
[[nodiscard]] std::string solution_heading(const Trace& solution);
/// Which start the result is about, if there are several.
[[nodiscard]] std::string start_text(const Room& room, const CheckResult& result);

}  // namespace steelyard::report
