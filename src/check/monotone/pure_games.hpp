#pragma once

#include <vector>

#include "check/monotone/monotony.hpp"

namespace steelyard::search::symbolic {

/// Two games of only moves and gains, between which a real one lies. They change only ordered variables.
///
/// The *sure* game has what the player can count on, whatever has been spent, switched or left to run down.
/// The *hopeful* game has all that they could do if those things were always as they wished.
class PureGames {
public:
    /// A transition after which no sure move leads straight back.
    struct Drop {
        TransitionId id;
        /// Its guard in the hopeful game.
        Function guard;
    };

    /// The monotony must be of the room.
    PureGames(CompiledRoom& room, const Monotony& monotony);
    PureGames(const PureGames&) = delete;
    PureGames& operator=(const PureGames&) = delete;

    [[nodiscard]] const Monotony& sure() const { return sure_; }
    [[nodiscard]] const Monotony& hopeful() const { return hopeful_; }
    /// Whether the room is sure to have ended for a player who gets to that stand.
    [[nodiscard]] bool has_ended(StandId stand, std::span<const Value> values) const {
        return sure_.room.functions.evaluate(parts_.ends[stand], values) != 0;
    }
    /// By stand, whether sure moves lead there from the start's.
    [[nodiscard]] std::vector<bool> in_reach_of_start(std::span<const Value> values) const;
    [[nodiscard]] const std::vector<Drop>& drops() const { return parts_.drops; }

private:
    struct Parts {
        Table<TransitionId, Transition> sure;
        Table<TransitionId, Transition> hopeful;
        Table<StandId, Function> ends;
        std::vector<Drop> drops;
    };
    class Builder;

    Parts parts_;
    Monotony sure_;
    Monotony hopeful_;
};

}  // namespace steelyard::search::symbolic
