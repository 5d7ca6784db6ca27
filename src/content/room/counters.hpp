#pragma once

#include <cstdint>

#include "world/definition.hpp"

// A var or a stat with no `max` is a counter if anything can take it above 1, and otherwise a flag.
namespace steelyard::content {

/// The `max` of one that has none written, until every rule has been read.
inline constexpr std::int64_t unwritten_max = RoomDefinition::max_number + 1;

/// Gives each of those its `max`.
void settle_counters(RoomDefinition& room);
void settle_counters(minds::CastDefinition& cast);

}  // namespace steelyard::content
