#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "check/compiled/novelty_search.hpp"
#include "check/summaries/puzzles.hpp"

namespace steelyard::search::symbolic {

/// The ways from one of a puzzle's ports to another that begin with a reset. So each can be taken whatever
/// the hidden variables are. They are found by a `NoveltySearch`, and some may be missing.
class Crossings {
public:
    /// The room and the puzzle must outlive it.
    Crossings(CompiledRoom& room, const Puzzle& puzzle);
    Crossings(const Crossings&) = delete;
    Crossings& operator=(const Crossings&) = delete;

    /// Each crossing as one transition, which sets every visible variable.
    [[nodiscard]] const std::vector<Transition>& transitions() const { return transitions_; }
    /// The room's own transitions that one of those stands for.
    [[nodiscard]] Path path_of(std::size_t index);

    /// Where a reset and a walk to the nearest port lead from a state, if they can be made.
    [[nodiscard]] std::optional<State> way_out(State state) const;
    /// Whether it can prove that a port can be reached from every state of the interior.
    [[nodiscard]] bool has_way_out() const;

private:
    /// What a search has come to first, for each port and each set of visible values.
    struct Arrival {
        std::size_t number;
        StandId port;
        Assignments visible;
    };

    struct Exploration {
        State root;
        NoveltySearch search;
        std::vector<Arrival> arrivals{};
    };

    struct Origin {
        /// It leads to the exploration's root.
        Path lead;
        Exploration* exploration;
        std::size_t arrival;
    };

    /// A state for each set of values of the lasting variables.
    [[nodiscard]] std::vector<State> states_at(StandId stand) const;
    void add_crossings(State state);
    [[nodiscard]] Exploration& explore(const State& root);
    /// Where the player can get within so many inner transitions to one of `safe`.
    [[nodiscard]] Function escapes(StandId stand, const std::set<StandId>& safe, int steps) const;

    CompiledRoom& room_;
    const Puzzle& puzzle_;
    std::vector<bool> is_inner_;
    /// By stand, whether its status is the interior's; and whether it reads only visible variables.
    std::vector<bool> is_quiet_;
    std::vector<bool> is_known_;
    NoveltySearch::Scope scope_;
    std::deque<Exploration> explorations_;
    std::vector<Transition> transitions_;
    std::vector<Origin> origins_;
};

}  // namespace steelyard::search::symbolic
