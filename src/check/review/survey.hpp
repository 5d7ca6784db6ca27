#pragma once

#include <optional>
#include <vector>

#include "check/review/budget.hpp"
#include "check/review/diagnosis.hpp"
#include "check/search/breadth_first.hpp"

// What the states of a search tell about a room that has no win, or that is too large.
namespace steelyard::search {

/// Explains why there is no win, from all the states that a search with these rules has found. It gives
/// nothing if such a search leaves out states that the explanation needs.
[[nodiscard]] std::optional<Impasse> impasse_among(const Model& model, const MoveRules& rules,
                                                   const World& root, const StateTable& states);

/// Explains why there is no win by a new search, which may be cut short. That there is none must be proven.
[[nodiscard]] Impasse impasse_from(const World& root, ReviewBudget budget, const FatalChanges& changes = {});

/// The few parts of a state that take the most values among those that a search has held, the largest first.
[[nodiscard]] std::vector<Multiplier> multipliers_among(const Model& model, const StateTable& states);

}  // namespace steelyard::search
