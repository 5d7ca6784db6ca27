#pragma once

#include <span>
#include <vector>

#include "check/compiled/compiled_room.hpp"

namespace steelyard::search::symbolic {

/// Finds the transitions that can only help, such as taking a key or opening a chest.
///
/// Transitions that do the same are twins, as are the takes from one pile of something weightless. A *gain*
/// is an action that leaves the player where they are, disables nothing but its twins, commutes with all
/// else, and can neither spoil a win nor bring on a loss. So a gain can be moved to the front of any play,
/// and the play still works, with one twin fewer. Where a clock runs, a wait takes that twin's place. So a
/// move or a gain is free only in a state in which it leaves the clocks as they are.
struct Monotony {
    enum class Role : std::uint8_t {
        move,  ///< It changes nothing but the player's stand and the clocks.
        gain,
        redundant,  ///< It is a gain that takes several, which its twin can take one by one.
        other,
    };

    struct Variable {
        /// Only gains change it, and a state in which they have changed it more can do all that another can.
        bool is_ordered = false;
        /// It is ordered, and some door, action or goal waits for it. The other ordered variables only record
        /// which piles and chests are empty.
        bool is_fact = false;
        /// Gains add to it.
        bool is_counter = false;
        bool is_set = false;
        /// Waiting can change it.
        bool is_clock = false;
    };

    /// No gain changes a variable that one of `watched` reads. The room must be compiled with
    /// `Counting::in_hand`.
    Monotony(CompiledRoom& compiled, std::span<const Expression* const> watched);
    /// For a game of only moves and gains that has the variables of another. The transitions must outlive it.
    Monotony(const Monotony& other, const Table<TransitionId, Transition>& pure);

    /// What a transition changes apart from the clocks.
    [[nodiscard]] Assignments effect_of(const Transition& transition) const;
    [[nodiscard]] bool moves_a_clock(const Transition& transition, std::span<const Value> values) const;

    /// How far gains have taken an ordered variable from its start.
    [[nodiscard]] Value progress(Level level, Value value) const;
    /// Whether the first state has made as much progress as the second in each ordered variable, and is the
    /// same in the rest.
    [[nodiscard]] bool dominates(std::span<const Value> ours, std::span<const Value> theirs) const;

    const CompiledRoom& room;
    const Table<TransitionId, Transition>& transitions;
    /// The transitions from each stand.
    Table<StandId, Path> leaving;
    Table<TransitionId, Role> roles;
    /// Whether a gain is sure to be there for a player who comes to its stand for the first time and meets
    /// its guard. Only a twin can disable it, and if it adds to a counter it has no twin at another stand.
    std::vector<bool> is_dependable;
    /// Whether each gain can be made at once without hiding a softlock, provided the player can always come
    /// back to it. That is not so if it might win the room by a goal that can be missed later.
    std::vector<bool> is_safe;
    std::vector<Variable> variables;
    bool has_gains = false;
    bool has_clocks = false;
    /// The game has only moves and dependable gains of ordered variables, and no clock.
    bool is_pure = true;
};

}  // namespace steelyard::search::symbolic
