#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/wording.hpp"
#include "steelyard/check/check.hpp"

// The checker's findings in English. None ends with a full stop, and any may quote a user's text.
namespace steelyard::report {

/// An expression between backticks, on one line, and cut short if it is very long.
[[nodiscard]] std::string in_ticks(std::string_view expression);
/// The thing's name, or for a body the player's.
[[nodiscard]] std::string name_of(const Room& room, const Combination::Part& part);
/// As in "large" and "2 coin".
[[nodiscard]] std::string part_text(const Room& room, const Combination::Part& part);
/// As in "medium + large", "2 coin + player" and "large against small + medium".
[[nodiscard]] std::string combination_text(const Room& room, const Combination& combination, bool is_balance);
/// As in "8", "7 to 9", "8 or more" and "level".
[[nodiscard]] std::string target_text(const ScaleRule& rule);
/// As in "5", or on a balance "5 against 3".
[[nodiscard]] std::string load_text(ScaleLoad load, bool is_balance);
/// Joins the first few names with commas and "and".
[[nodiscard]] std::string listed(const std::vector<std::string>& names, std::size_t most = 10);

template <class RowId>
[[nodiscard]] std::vector<std::string> names_of(const Room& room, const std::vector<RowId>& ids) {
    return texts_of(ids, [&](RowId id) { return room.name_of(id); });
}

[[nodiscard]] std::string sentence_for(const Room& room, const Softlock& softlock);
[[nodiscard]] std::string sentence_for(const Room& room, const Violation& violation);
[[nodiscard]] std::string sentence_for(const Room& room, const Warning& warning);

}  // namespace steelyard::report
