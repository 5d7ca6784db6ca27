#pragma once

#include <map>
#include <optional>
#include <set>

#include "check/summaries/crossings.hpp"

namespace steelyard::search::symbolic {

/// Tells whether a player in a puzzle's interior can get to one of its ports.
class WaysOut {
public:
    /// All must outlive it.
    WaysOut(CompiledRoom& room, const Puzzle& puzzle, const Crossings& crossings);

    /// Whether it has proved that they always can.
    [[nodiscard]] bool are_certain() const { return doubtful_.empty(); }
    /// Whether they cannot from this state. It may visit every state of the interior.
    [[nodiscard]] bool is_trapped(const State& state);
    /// A path within the puzzle to a state in which they are trapped. It may miss one.
    [[nodiscard]] std::optional<Path> path_into_trap(const State& from);

private:
    /// Where the player can get within so many inner transitions to one of `safe`.
    [[nodiscard]] Function escapes(StandId stand, const std::set<StandId>& safe, int steps) const;
    [[nodiscard]] std::pmr::vector<Value> key_of(const State& state) const;

    CompiledRoom& room_;
    const Puzzle& puzzle_;
    const Crossings& crossings_;
    /// The puzzle's own variables.
    std::set<Level> levels_;
    /// The stands from which a way out is not proved.
    std::set<StandId> doubtful_;
    /// By `key_of`, what `is_trapped` has found.
    std::pmr::map<std::pmr::vector<Value>, bool> known_;
};

}  // namespace steelyard::search::symbolic
