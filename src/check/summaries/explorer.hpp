#pragma once

#include <vector>

#include "check/compiled/novelty_search.hpp"
#include "check/summaries/puzzles.hpp"
#include "check/summaries/summary_cache.hpp"

namespace steelyard::search::symbolic {

/// Finds where a player can come out of a puzzle, and with which visible values. It uses a `NoveltySearch`,
/// so it may miss some.
class Explorer {
public:
    struct Arrival {
        StandId port;
        Assignments visible;
        /// See `NoveltySearch::changes_to`.
        Path changes;
    };

    /// All must outlive it. The scope must keep to the puzzle's inner transitions.
    Explorer(CompiledRoom& room, const Puzzle& puzzle, const NoveltySearch::Scope& scope,
             SummaryCache& cache);

    /// The root must have the start's values in all but the puzzle's own variables.
    [[nodiscard]] std::vector<Arrival> arrivals_from(const State& root);

private:
    [[nodiscard]] SummaryCache::Numbers description() const;
    [[nodiscard]] SummaryCache::Exploration explore(const State& root);

    CompiledRoom& room_;
    const Puzzle& puzzle_;
    const NoveltySearch::Scope& scope_;
    /// The puzzle's own, sorted. The cache knows each by its place here.
    std::vector<Level> levels_;
    std::vector<StandId> stands_;
    Path transitions_;
    SummaryCache::Explorations& known_;
};

}  // namespace steelyard::search::symbolic
