#pragma once

#include <deque>
#include <memory>
#include <memory_resource>
#include <vector>

#include "check/moves/expander.hpp"
#include "check/search/expansion_workers.hpp"
#include "check/search/state_table.hpp"

namespace steelyard::search {

/// Numbers the reachable states in order of the actions that it takes to reach them, a layer at a time. Walks
/// are free, so each layer takes in all that can be walked to before any action is tried from it.
///
/// `visit_next` and `expand` may throw `LimitReached`. The search is then over, but paths can still be read.
class BreadthFirst {
public:
    /// The model, the world and the meter must outlive the search.
    BreadthFirst(const Model& model, const MoveRules& rules, const World& root, SearchMeter& meter);

    /// Between two layers, follows some of the walks that make up the next. Returns false if there are none
    /// to follow. `visit_next` would follow them all, which can take long.
    [[nodiscard]] bool walk_ahead();
    /// Moves on to the next state, and returns it. Null once all have been visited.
    [[nodiscard]] const PackedState* visit_next();
    /// Adds what the actions of the state being visited lead to; its walks were followed as its layer began.
    /// Call it before moving on.
    void expand();
    /// Visits and expands a run of states at once, on the meter's threads, with the same result as one at a
    /// time. False, with nothing visited, if the next are to be visited singly: there are few, or one needs
    /// care.
    [[nodiscard]] bool expand_many(const ExpansionWorkers::Test& needs_care = {});

    [[nodiscard]] StateId current() const { return StateId{visited_ - 1}; }
    [[nodiscard]] const Region& region() const { return expander_->region(); }

    /// A won state that takes the fewest actions, as soon as one is known.
    [[nodiscard]] StateId first_win() const { return first_win_; }

    /// How many states, from the first, have had all their successors numbered.
    [[nodiscard]] std::size_t finished() const { return layer_begin_; }
    /// Whether a finished state is won or lost, or has a move to one that is, or to one with a lower number.
    [[nodiscard]] bool ends_or_turns_back(StateId state) const { return ends_or_turns_back_[state.index()]; }

    [[nodiscard]] const StateTable& states() const { return states_; }
    /// The state before it on a path of the fewest actions; none for the root.
    [[nodiscard]] StateId parent_of(StateId state) const { return parents_[state.index()]; }
    /// The keys along a path of the fewest actions, from the root to the state.
    [[nodiscard]] std::vector<ConstBits> path_to(StateId state) const;

private:
    [[nodiscard]] std::size_t length_of_run(std::size_t waiting) const;
    /// Expands `run_` on the workers. There are no reports if its states must be taken singly.
    [[nodiscard]] std::span<const ExpansionWorkers::Report> run_workers(
        ExpansionWorkers::Moves moves, const ExpansionWorkers::Test& needs_care = {});
    void begin_layer();
    void absorb(const Successors& batch);
    void absorb(const ExpansionWorkers::Report& report);
    void absorb(const Successor& successor, ConstBits key, Word hash);

    const World& root_;
    SearchMeter& meter_;
    std::uint64_t cost_of_move_;
    MoveRules rules_;
    std::unique_ptr<Expander> expander_;
    Successors successors_;

    StateTable states_;
    ExpansionWorkers workers_;
    std::pmr::deque<StateId> parents_;
    std::pmr::vector<bool> ends_or_turns_back_;
    /// New states whose region has an exit that has not yet been followed.
    std::pmr::deque<StateId> walkers_;

    std::vector<StateId> run_;

    std::size_t visited_ = 0;
    /// Up to here, states are visited singly.
    std::size_t careful_end_ = 0;
    std::size_t layer_begin_ = 0;
    std::size_t layer_end_ = 0;
    StateId first_win_;
};

}  // namespace steelyard::search
