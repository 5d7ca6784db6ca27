#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "check/moves/expander.hpp"
#include "check/search/state_table.hpp"

namespace steelyard::search {

/// Expands a run of states against a table that is not changed meanwhile, so that several threads can share
/// the work. The run is cut into slices, whose reports do not depend on which thread made them.
class ExpansionWorkers {
public:
    using Test = std::function<bool(const PackedState&)>;
    /// `Expander::add_walks` or `Expander::add_actions`.
    using Moves = void (Expander::*)(Successors&);

    struct Report {
        /// The successors that the table lacked, in order, with their keys end to end.
        std::vector<Successor> unseen;
        std::vector<Word> keys;
        /// The states with a move to one that is won or lost, or to one with a lower number.
        std::vector<StateId> backtrackers;
        std::uint64_t moves = 0;
    };

    static constexpr std::size_t most_states = 16'384;

    /// All that it is given must outlive it.
    ExpansionWorkers(const Model& model, const MoveRules& rules, const StateTable& states,
                     std::size_t threads);
    ExpansionWorkers(const ExpansionWorkers&) = delete;
    ExpansionWorkers& operator=(const ExpansionWorkers&) = delete;
    ~ExpansionWorkers();

    /// A report for each slice. None if any state needs care: it passes the test, outgrows its key, or has
    /// too many moves to hold.
    [[nodiscard]] std::span<const Report> explore(std::span<const StateId> run, Moves moves,
                                                  const Test& needs_care);

private:
    class ExpansionWorker;

    const Model& model_;
    const MoveRules& rules_;
    const StateTable& states_;
    std::size_t threads_;
    std::vector<std::unique_ptr<ExpansionWorker>> workers_;
    std::vector<Report> reports_;
};

}  // namespace steelyard::search
