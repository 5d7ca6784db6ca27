#pragma once

#include <vector>

#include "check/monotone/monotony.hpp"

namespace steelyard::search::symbolic {

/// Tells whether a player will always be able to get back to the start's stand, whatever they do.
class WayHome {
public:
    /// The monotony must outlive it.
    explicit WayHome(const Monotony& monotony);

    /// True if moves that stay open for ever lead home from here, and from the end of every one-way
    /// transition. Any other move can be taken back.
    [[nodiscard]] bool is_certain_from(const State& state);
    /// Whether such moves lead from home to a stand, in the state that was last asked about.
    [[nodiscard]] bool leads_out_to(StandId stand) const { return from_home_[stand.index()]; }

private:
    using Moves = Table<StandId, std::vector<TransitionId>>;

    [[nodiscard]] std::vector<bool> spread(const Moves& moves, StandId Transition::* end,
                                           const State& state) const;

    const Monotony& monotony_;
    const CompiledRoom& room_;
    /// The moves that nothing can close again, by where they begin and by where they end.
    Moves leaving_;
    Moves entering_;
    std::vector<bool> from_home_;
};

}  // namespace steelyard::search::symbolic
