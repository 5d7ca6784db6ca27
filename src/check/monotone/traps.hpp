#pragma once

#include <map>
#include <optional>
#include <vector>

#include "check/monotone/errand_search.hpp"

namespace steelyard::search::symbolic {

/// Finds the softlocks of a pure game that can be won, without listing its inventories.
///
/// A player who gets back to the start can win, since they have no less than they began with. So a softlock
/// is a trap: some stands that the player enters for the first time, by a one-way move, and cannot leave even
/// with all that lies in them. Whether they can leave depends only on the facts that they bring, and more is
/// never worse.
///
/// For each one-way move, it begins with all the facts that can be had. If the player can get out with those,
/// it finds a least set of facts that still gets them out. A player who is trapped must lack one of these, so
/// it tries again with each of them denied in turn, for as long as the move can still be reached.
class TrapFinder {
public:
    /// The monotony must outlive it.
    explicit TrapFinder(const Monotony& monotony);

    /// A path that ends with this move in a trap, unless none does. It does not stop where the room is won,
    /// so a path must be checked before it counts.
    [[nodiscard]] std::optional<Path> path_into_trap(TransitionId id);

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
    const CompiledRoom& room_;
    std::map<Facts, Outlook> outlooks_;
    /// By level, whether each gain that adds to the counter adds 1, and changes no other fact.
    std::vector<bool> is_plain_counter_;
};

}  // namespace steelyard::search::symbolic
