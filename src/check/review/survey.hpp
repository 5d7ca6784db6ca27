#pragma once

#include <optional>
#include <span>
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

/// A world that is proved to have no win, and why as far as that is known.
struct Stalemate {
    World world;
    FatalChanges changes{};
    Impasse impasse{.is_whole = false};
    /// How many places the search that gave the impasse got to.
    std::ptrdiff_t places = 0;
};

/// Explains one by a search by states, which may be cut short.
void explain_by_states(Stalemate& stalemate, CheckOptions options);

/// Explains in turn those that are not yet whole, until the budget for compiled engines is spent. The root
/// must lead to each of them.
void explain_by_compiling(const World& root, std::span<Stalemate> all, ReviewBudget budget);

/// Does both for a single world.
[[nodiscard]] Impasse impasse_from(const World& root, const ReviewBudget& budget);

/// The few parts of a state that take the most values among those that a search has held, the largest first.
[[nodiscard]] std::vector<Multiplier> multipliers_among(const Model& model, const StateTable& states);

}  // namespace steelyard::search
