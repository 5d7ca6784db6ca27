#pragma once

#include <functional>
#include <optional>

#include "check/model/model.hpp"
#include "check/search_meter.hpp"

namespace steelyard::search {

using Task = std::function<void(const Model&, SearchMeter&)>;

/// Runs searches from a world, and takes the moves that they try off the options' limit. Returns the limit
/// that ended them, if one did. The task may be run several times, so it must start afresh each time.
std::optional<SearchLimits::Kind> attempt(const World& root, CheckOptions& options, const Task& task,
                                          AlikeThings alike = AlikeThings::merged);

}  // namespace steelyard::search
