#pragma once

#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "check/diagrams/relations.hpp"
#include "check/diagrams/state_sets.hpp"

namespace steelyard::search::symbolic {

/// Finds all that a list of relations leads to, by saturation (Ciardo, Lüttgen and Siminiceanu, 2001). A
/// relation belongs to the level of its top variable. Each node is closed under the relations of its level
/// and below before any node points to it, so a room whose variables lie together is explored once, however
/// many states the rest of the game has.
class Saturation {
public:
    struct Step {
        Relation relation;
        /// Whether it can usually be taken back on the spot, as putting a crate down can. It affects only
        /// speed.
        bool is_shuffle = false;
    };

    /// All three must outlive it. A step is known by its index in `steps`.
    Saturation(StateSets& sets, const Relations& relations, SearchMeter& meter, std::span<const Step> steps);

    /// The states of `within` that any number of steps lead to from `start`, without ever leaving `within`.
    [[nodiscard]] StateSet closure(StateSet start, StateSet within);
    /// The states of `within` that exactly one step leads to.
    [[nodiscard]] StateSet successors(StateSet set, StateSet within);
    /// The same for one relation, which need not be a step.
    [[nodiscard]] StateSet image(StateSet set, Relation relation, StateSet within);

    /// The steps that lead to a state of `closure(start, within)`, last first. `state` becomes the state of
    /// `start` that they lead from.
    [[nodiscard]] std::vector<std::uint32_t> steps_back(StateSet start, StateSet within,
                                                        std::vector<Value>& state);

private:
    /// An arc of a step's top node.
    struct Move : Relations::Arc {
        std::uint32_t step;
    };

    /// A move that added states to a node.
    struct Gain {
        const Move* move;
        StateSet source;
        StateSet added;
    };

    /// How a node was closed.
    struct History {
        StateSet before;
        std::vector<Gain> gains;
    };

    /// A level's moves, and the node that is being closed there. Closing one recurs only into lower levels.
    struct Workspace {
        /// By the value that they start from, the moves that change no other variable.
        std::vector<std::vector<Move>> walks;
        /// By value, the shuffles that keep that value.
        std::vector<std::vector<Move>> shuffles;
        std::vector<Move> changes;
        bool has_moves = false;

        std::vector<StateSet> children;
        /// For each of `changes`, the child that it was last made from.
        std::vector<StateSet> sources;
        std::vector<Value> queue;
        std::vector<bool> is_queued;
        std::vector<Gain> gains;
    };

    using Call = std::tuple<StateSet, Relation, StateSet>;

    [[nodiscard]] bool only_tests(Relation relation, std::map<Relation, bool>& known) const;
    /// The closure of a set's image. `closed_in` is a set within which `set` is known to be closed, or
    /// `empty`.
    [[nodiscard]] StateSet fire(StateSet set, Relation relation, StateSet within, StateSet closed_in);
    [[nodiscard]] StateSet fire_node(const Call& call, StateSet closed_in, bool keeps_history);
    void add_move(const Move& move, bool is_shuffle, Workspace& work, std::map<Relation, bool>& tests) const;
    void close(Workspace& work, StateSets::Edges within);
    void walk(Workspace& work, StateSets::Edges within);
    /// Returns whether it added any state.
    bool make(const Move& move, Workspace& work, StateSets::Edges within);
    /// Takes `state` from `fire`'s result back to its argument.
    void undo(const Call& call, std::vector<Value>& state, std::vector<std::uint32_t>& steps);
    /// Calls `visit(arc, child)` for each arc of the relation at the set's level that starts from an edge.
    void for_each_match(StateSet set, Relation relation, const auto& visit) const;

    StateSets& sets_;
    const Relations& relations_;
    SearchMeter& meter_;
    std::vector<Workspace> levels_;
    /// No level from this one down has a move.
    Level end_of_moves_ = 0;
    OperationCache fired_;
    OperationCache images_;
    std::map<Call, History> histories_;
};

}  // namespace steelyard::search::symbolic
