#pragma once

#include "check/review/record.hpp"

namespace steelyard::search {

/// How many of each thing there are from the root on, or can be again. The record is of every state.
[[nodiscard]] Table<ThingId, Count> obtainable(const Model& model, const Record& record, bool allow_reset);

/// Whether the sums fail or only the reach, for a scale that was never on.
[[nodiscard]] Impasse::Shortfall shortfall_of(const RoomData& room, ScaleId id, const Record::Reading& best,
                                              const Table<ThingId, Count>& counts);

}  // namespace steelyard::search
