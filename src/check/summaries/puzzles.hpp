#pragma once

#include <map>
#include <set>
#include <span>
#include <vector>

#include "check/compiled/compiled_room.hpp"

namespace steelyard::search::symbolic {

/// A room that can be reset, seen as a part of a game. Its own variables are those that its reset puts back,
/// and its scales'. Its inner transitions stay in the room, and read and write only those.
///
/// The player comes and goes, and does everything else, at the ports. Only the visible variables matter to
/// the rest of the game.
struct Puzzle {
    /// By the stand that each is made from.
    std::map<StandId, TransitionId> resets;
    /// The resets are among them.
    std::set<TransitionId> inner{};

    std::set<StandId> ports{};
    /// The stands that are not ports.
    std::set<StandId> interior{};
    /// For each stand that has inner transitions, a stand of the interior that represents all which they join
    /// it to. Its position is in no visible variable.
    std::map<StandId, StandId> hubs{};
    /// The status throughout the interior. It reads none of the room's own variables, and where it says that
    /// the room has ended, so does each port's.
    Function status = Function::zero;

    std::set<Level> visible{};
    std::set<Level> hidden{};
    /// The visible variables that a reset does not put back, such as latches.
    std::set<Level> lasting{};
};

/// The rooms that have something to hide. What the watched conditions read is visible.
[[nodiscard]] std::vector<Puzzle> puzzles_in(CompiledRoom& room, std::span<const Expression* const> watched);

}  // namespace steelyard::search::symbolic
