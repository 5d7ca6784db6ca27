#pragma once

#include "check/review/mishap.hpp"
#include "check/review/record.hpp"

namespace steelyard::search {

/// A world from which there is no win, and how it was searched.
struct Predicament {
    const World& root;
    bool allow_reset = true;
    /// Whether the search saw every state.
    bool is_whole = true;
    /// Empty unless a fatal command led there.
    Mishap mishap{};
};

/// Works back from the goal through whatever it waits for and never gets, and then from the other doors at
/// the edge of what was reached.
[[nodiscard]] Impasse diagnose(const Model& model, const Record& record, const Predicament& predicament);

/// The same for the doors that keep the player from the goal's place in just `some` of the states.
[[nodiscard]] Impasse diagnose_way_to_goal(const Model& model, const Record& all, const Record& some,
                                           const Predicament& predicament);

}  // namespace steelyard::search
