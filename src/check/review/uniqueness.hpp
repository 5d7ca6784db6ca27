#pragma once

#include "steelyard/check/check.hpp"

namespace steelyard::search {

/// Adds the violations of `unique`, or the limit that left it open. Its moves are taken off the options'
/// limit.
void check_uniqueness(const World& root, CheckOptions& options, CheckResult& result);

}  // namespace steelyard::search
