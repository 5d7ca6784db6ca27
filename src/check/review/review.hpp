#pragma once

#include "check/start.hpp"
#include "steelyard/check/check.hpp"

namespace steelyard::search {

/// Adds to a verdict, which is of this start, all that changes no verdict: its causes, the scales' answers
/// and the warnings. Each question gets `review_moves` of its own.
void review(const Start& start, const CheckOptions& options, CheckResult& result);

}  // namespace steelyard::search
