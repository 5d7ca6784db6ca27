#pragma once

#include <deque>
#include <memory>
#include <memory_resource>
#include <optional>

#include "check/search/breadth_first.hpp"

namespace steelyard::search {

/// Finds the first state, in a breadth-first search's order, from which no win can be reached. It is for a
/// solvable room searched from its start, so the first state can win, and so can a lost one, by restarting.
///
/// It goes through the states in order, so all before the one in question are known to be able to win. A move
/// to any of those settles the question, and since most moves can be taken back, that leaves few states. From
/// each of these it searches depth first for a way out, keeping track of strongly connected components (the
/// path-based method), so that no state is searched twice and no edges need storing.
///
/// A state that is stuck where the room allows it is passed over. From then on an earlier state may be such a
/// one, so each state's moves are looked at.
class SoftlockFinder {
public:
    struct Path {
        std::vector<ConstBits> keys;
        /// How many at its end cannot win. It is more than 1 only past a trap that the room allows.
        std::size_t stuck = 0;
    };

    /// The model, the search and the meter must outlive the finder.
    SoftlockFinder(const Model& model, const MoveRules& rules, const BreadthFirst& search,
                   SearchMeter& meter);

    /// Looks at the states that the search has finished since the last call. May throw `LimitReached`.
    [[nodiscard]] StateId find();
    /// Counts the stuck states at the end of the search's path to the state that `find` gave.
    [[nodiscard]] Path path_along(std::vector<ConstBits> keys);
    /// A path to a softlock that takes no more actions and ends in waiting, if there is one on the way. May
    /// throw `LimitReached`.
    [[nodiscard]] std::optional<Path> path_by_waiting(StateId softlock);

    /// These take any reachable state, in any order. Each may throw `LimitReached`.
    [[nodiscard]] bool can_win_from(ConstBits key);
    [[nodiscard]] bool is_softlock(ConstBits key);

private:
    /// A state of the search, or, with `beyond_flag`, one of `beyond_`.
    using Node = std::uint32_t;
    /// `unseen`, `can_win`, `cannot_win`, or from `first_open` up, a place in `open_`.
    using Mark = std::uint32_t;

    struct Frame {
        Mark mark;
        std::size_t first_edge;
    };

    [[nodiscard]] StateId after_waiting(StateId state);
    [[nodiscard]] bool has_way_out(Node node);
    void open(Node node);
    void follow(Node node);
    void close_frame();
    void mark_open_nodes_from(Mark first, Mark verdict);
    void absorb(const Successors& batch);
    [[nodiscard]] Node node_of(ConstBits key, Word hash);
    [[nodiscard]] Mark& mark_of(Node node);

    const Model& model_;
    const BreadthFirst& search_;
    SearchMeter& meter_;
    std::unique_ptr<Expander> expander_;
    Successors successors_;
    /// Every state before this one can win, unless it is marked as one that cannot.
    std::size_t cleared_ = 1;
    bool has_passed_a_trap_ = false;

    /// States that the search has not come to yet.
    StateTable beyond_;
    std::pmr::deque<Mark> marks_;
    std::pmr::deque<Mark> marks_beyond_;

    std::pmr::deque<Frame> path_;
    std::pmr::deque<Node> edges_;  ///< Still to follow, from each frame of the path.
    std::pmr::deque<Node> open_;   ///< Seen, and able to reach the path.
    std::pmr::deque<Mark> roots_;  ///< Where each component begins in `open_`.
    bool found_way_out_ = false;
};

}  // namespace steelyard::search
