#pragma once

#include <map>
#include <optional>
#include <vector>

#include "check/monotone/errand_search.hpp"
#include "check/monotone/pure_games.hpp"

namespace steelyard::search::symbolic {

/// Finds where a player can be cut off from the start, without listing the game's inventories.
///
/// That happens only in a trap: some stands that the player enters for the first time, by a drop, and cannot
/// leave even with all that lies in them. Whether they can leave depends only on the facts that they bring,
/// and more is never worse. It counts only on the sure game to get them out, and on the hopeful one to rule
/// out a way in. So it misses no trap, but in a game that is not pure it may give one that has a way out
/// after all.
///
/// For each drop, it begins with all the facts that can be had. If the player can get out with those,
/// it finds a least set of facts that still gets them out. A player who is trapped must lack one of these, so
/// it tries again with each of them denied in turn, for as long as the move can still be reached.
class TrapFinder {
public:
    /// Both must outlive it.
    TrapFinder(const Monotony& monotony, const PureGames& games);

    /// A path that ends with this drop in a trap, unless none does. It does not stop where the room is won,
    /// so a path must be checked before it counts.
    [[nodiscard]] std::optional<Path> path_into_trap(PureGames::Drop drop);

private:
    /// The start's values, with progress in the facts only.
    using Facts = std::vector<Value>;

    /// All that could be had and stood on if the player could be everywhere at once, within some limits.
    struct Outlook {
        Facts facts;
        std::vector<bool> has_reached;
    };

    /// With no limits, every gain is made.
    [[nodiscard]] const Outlook& outlook_within(const Facts& limits);
    [[nodiscard]] bool gain_within(const Transition& gain, const Facts& limits,
                                   std::vector<Value>& values) const;
    [[nodiscard]] std::optional<Path> way_out(const Transition& move, const Facts& facts) const;
    [[nodiscard]] Facts least_to_get_out(const Transition& move, const Facts& facts, const Path& way) const;
    [[nodiscard]] std::optional<Path> path_within(TransitionId id, const Facts& limits) const;
    [[nodiscard]] bool exceeds(Level level, Value value, const Facts& limits) const;
    [[nodiscard]] Facts with_less(Facts facts, Level level, Value than) const;

    const Monotony& monotony_;
    const PureGames& games_;
    const CompiledRoom& room_;
    std::map<Facts, Outlook> outlooks_;
    /// By level, whether each gain that adds to the counter adds 1, and changes no other fact.
    std::vector<bool> is_plain_counter_;
};

}  // namespace steelyard::search::symbolic
