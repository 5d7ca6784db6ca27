#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "check/summaries/explorer.hpp"

namespace steelyard::search::symbolic {

/// The ways from one of a puzzle's ports to another that begin with a reset. So each can be taken whatever
/// the hidden variables are. They are found by an `Explorer`, and some may be missing.
class Crossings {
public:
    /// The room and the puzzle must outlive it.
    Crossings(CompiledRoom& room, const Puzzle& puzzle, SummaryCache& cache);
    Crossings(const Crossings&) = delete;
    Crossings& operator=(const Crossings&) = delete;

    /// Each crossing as one transition, which sets every visible variable.
    [[nodiscard]] const std::vector<Transition>& transitions() const { return transitions_; }
    /// The room's own transitions that one of those stands for.
    [[nodiscard]] Path path_of(std::size_t index) const;

    /// Where a reset and a walk to the nearest port lead from a state, if they can be made.
    [[nodiscard]] std::optional<State> way_out(State state) const;
    /// A state for each set of values of the lasting variables.
    [[nodiscard]] std::vector<State> states_at(StandId stand) const;
    /// What a search within the puzzle may do.
    [[nodiscard]] const NoveltySearch::Scope& scope() const { return scope_; }

private:
    struct Exploration {
        State root;
        std::vector<Explorer::Arrival> arrivals;
    };

    struct Origin {
        /// It leads to the exploration's root.
        Path lead;
        const Exploration* exploration;
        std::size_t arrival;
    };

    void add_crossings(State state, Explorer& explorer);

    CompiledRoom& room_;
    const Puzzle& puzzle_;
    NoveltySearch::Scope scope_;
    std::deque<Exploration> explorations_;
    std::vector<Transition> transitions_;
    std::vector<Origin> origins_;
};

}  // namespace steelyard::search::symbolic
