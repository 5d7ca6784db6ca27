#pragma once

#include <deque>
#include <optional>
#include <utility>
#include <vector>

#include "check/summaries/ways_out.hpp"

namespace steelyard::search::symbolic {

/// A game with the insides of its puzzles left out, as two lists of transitions. In their states every hidden
/// variable is 0.
///
/// The upper list can do all that the game can, and perhaps more: at a hub the player may change the visible
/// variables at will. So what it cannot reach, the game cannot. The lower list can do only what the game can:
/// it has the puzzles' crossings. So what it can reach, the game can.
class Summary {
public:
    /// The room must outlive it.
    Summary(CompiledRoom& room, std::vector<Puzzle> puzzles);

    /// The state that represents one of the game's in the upper list. It is the lower list's too, unless the
    /// player is in an interior.
    [[nodiscard]] State of(State state) const;
    /// A state of the lower list that one of the game's is sure to lead to, if one is known.
    [[nodiscard]] std::optional<State> way_out(const State& state) const;
    /// For each puzzle. If all are certain, every state of the game leads to one with the player in no
    /// interior.
    [[nodiscard]] std::deque<WaysOut>& ways_out();
    [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return puzzles_; }
    /// The index of the puzzle whose interior a stand is in, or else 0.
    [[nodiscard]] std::size_t puzzle_at(StandId stand) const { return puzzles_at_[stand]; }
    /// The hidden variables that do not even hold the player's position at a port or a hub.
    [[nodiscard]] std::set<Level> unused() const;
    /// The upper list's states in which a watched condition may hold, with the player's position.
    [[nodiscard]] Function may_hold(const Expression& condition) const;
    [[nodiscard]] bool is_hub(StandId stand) const { return hubs_[stand] == stand; }
    /// The game's own transitions that a path of the lower list stands for.
    [[nodiscard]] Path expanded(const Path& path) const;

    Table<TransitionId, Transition> upper;
    Table<TransitionId, Transition> lower;
    /// Both lists begin with these transitions of the game's, which are inner to no puzzle.
    std::vector<TransitionId> outer;

private:
    void add_freedoms(const Puzzle& puzzle);

    CompiledRoom& room_;
    std::vector<Puzzle> puzzles_;
    std::deque<Crossings> crossings_;
    /// It is filled when it is first asked for.
    std::deque<WaysOut> ways_out_;
    /// For each transition of the lower list after the outer ones, its puzzle and its index there.
    std::vector<std::pair<std::size_t, std::size_t>> origins_;
    /// These two are set for the stands of interiors.
    Table<StandId, StandId> hubs_;
    Table<StandId, std::size_t> puzzles_at_;
};

}  // namespace steelyard::search::symbolic
