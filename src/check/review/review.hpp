#pragma once

#include "check/start.hpp"
#include "check/verdict.hpp"

namespace steelyard::search {

/// What players could skip or stumble on says little of a room whose point is that they do not know its
/// weights. So the review of one case of its secrets leaves out the warnings that rest on a play.
enum class ReviewOf : std::uint8_t { whole_room, one_case };

/// Adds the causes, the scales' answers and the warnings to the result for this start. None of them changes
/// the verdict. Each question gets `review_moves` of its own.
void review(const Start& start, const CheckOptions& options, Checked& result, ReviewOf subject);

}  // namespace steelyard::search
