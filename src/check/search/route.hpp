#pragma once

#include <span>
#include <vector>

#include "check/moves/expander.hpp"

namespace steelyard::search {

/// A state on a path, and where the move that leads to it is made.
struct Waypoint {
    std::vector<Word> key;
    PlaceId stand{};  ///< If this is null, the move is made wherever is nearest.
};

/// The search counts actions alone, so its path may cross a room twice where once would do. This finds the
/// way to the same state with the fewest steps, by the same actions in any order. The last `fixed` moves stay
/// last. Empty if there are too many ways to try. The rules must be `for_trace`.
[[nodiscard]] std::vector<Waypoint> shortest_route(const Model& model, const MoveRules& rules, PlaceId start,
                                                   std::span<const ConstBits> path, std::size_t fixed);

}  // namespace steelyard::search
