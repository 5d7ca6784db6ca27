#pragma once

#include "check/review/causes.hpp"
#include "check/review/coverage.hpp"

namespace steelyard::search {

/// A world from which there is no win, and how it was searched.
struct FailedSearch {
    const World& root;
    bool allow_reset = true;
    /// Whether the search saw every state.
    bool is_whole = true;
    /// Empty unless a fatal command led there.
    FatalChanges changes{};
};

/// Works back from the goal through whatever it waits for and never gets, and then from the other doors at
/// the edge of what was reached.
/// `given_when` covers only the states in which the goal's `when` holds.
[[nodiscard]] Impasse diagnose(const Model& model, const Coverage& all, const Coverage& given_when,
                               const FailedSearch& search);

/// The same for several players who are never all at the goal's place. `left` has seen only the states in
/// which the most are there, and only the places of the others.
[[nodiscard]] Impasse diagnose_those_left(const Model& model, const Coverage& all, const Coverage& left,
                                          const FailedSearch& search);

}  // namespace steelyard::search
