#pragma once

#include <string>
#include <vector>

#include "steelyard/check/check.hpp"

// The checker's findings in English. None ends with a full stop, and any may quote a user's text.
namespace steelyard::report {

/// As in "medium + large", "2 coin + player" and "large against small + medium".
[[nodiscard]] std::string combination_text(const Room& room, const Combination& combination, bool is_balance);
/// As in "8", "7 to 9", "8 or more" and "level".
[[nodiscard]] std::string target_text(const ScaleRule& rule);
/// As in "5", or on a balance "5 against 3".
[[nodiscard]] std::string load_text(ScaleLoad load, bool is_balance);
/// A combination, and whether it can be reached.
[[nodiscard]] std::string answer_text(const Room& room, const ScaleAnswers& list,
                                      const ScaleAnswers::Answer& answer);
/// The first few, with commas and "and".
[[nodiscard]] std::string listed(const std::vector<std::string>& names);

template <class RowId>
[[nodiscard]] std::vector<std::string> names_of(const Room& room, const std::vector<RowId>& ids) {
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const RowId id : ids) names.push_back(room.name_of(id));
    return names;
}

[[nodiscard]] std::string sentence_for(const Impasse::Obstacle& obstacle);
[[nodiscard]] std::string sentence_for(const Room& room, const Impasse::Shortfall& shortfall);
[[nodiscard]] std::string sentence_for(const Room& room, const Softlock& softlock);
[[nodiscard]] std::string sentence_for(const Room& room, const Violation& violation);
[[nodiscard]] std::string sentence_for(const Room& room, const Warning& warning);
[[nodiscard]] std::string sentence_for(const Room& room, const ScaleAnswers& answers);

/// Of a room that is undecided: the limit that was reached, what each part multiplies the states by, and what
/// might help.
[[nodiscard]] std::string limit_sentence(SearchLimits::Kind kind, const SearchLimits& limits);
[[nodiscard]] std::string sentence_for(const Multiplier& multiplier);
[[nodiscard]] std::vector<std::string> advice_for(const Room& room, const CheckResult& result);

}  // namespace steelyard::report
