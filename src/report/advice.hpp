#pragma once

#include <string>
#include <vector>

#include "report/finding.hpp"

// Explains an undecided room: the limit that was reached, what multiplies the states, and what might help.
namespace steelyard::report {

[[nodiscard]] std::string limit_sentence(SearchLimits::Kind kind, const CheckedRoom& checked);
/// As in "Time ran out after 5 seconds".
[[nodiscard]] std::string timeout_text(Seconds limit);
[[nodiscard]] Remark remark_on(const Room& room, const Multiplier& multiplier);
/// Any TOML in it is between backticks, and loads in place of the key that it names, in the entry that the
/// remark points at.
[[nodiscard]] std::vector<Remark> advice_for(const CheckedRoom& checked);

}  // namespace steelyard::report
