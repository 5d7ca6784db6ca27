#pragma once

#include "check/start.hpp"
#include "check/verdict.hpp"

namespace steelyard::search {

/// Adds the causes, the scales' answers and the warnings to the result for this start. None of them changes
/// the verdict. Each question gets `review_moves` of its own.
void review(const Start& start, const CheckOptions& options, Checked& result);

}  // namespace steelyard::search
