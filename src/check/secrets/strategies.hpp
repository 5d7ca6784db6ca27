#pragma once

#include <vector>

#include "check/start.hpp"
#include "steelyard/check/check.hpp"

// Rooms with secret weights. Each case is checked as a room of its own, and then it is asked whether players
// who do not know the case can win.
namespace steelyard::search::secrets {

/// The same room with the weights of one case, and no secrets.
[[nodiscard]] Room room_in_case(const Room& room, std::size_t which);

/// One of each group of cases that differ only in the names of things which are treated alike.
[[nodiscard]] std::vector<std::size_t> distinct_cases(const Room& room);

/// For each case, the lowest seed that draws it.
[[nodiscard]] std::vector<Seed> seeds_of_cases(const Room& room);

/// Gives the result a strategy, with its longest play as the solution; or else a dilemma, or the limit that
/// stopped the search. Every case must be one that can be won by itself. The moves are taken off the limit.
void find_strategy(const Room& room, CheckOptions& options, CheckResult& result);

/// The commands of a sure win, up to the first that can turn out in more than one way. They depend only on
/// what the players have seen.
[[nodiscard]] Hint hint_without_telling(const World& world, const CheckOptions& options);

}  // namespace steelyard::search::secrets
