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
/// and the play still works, with one twin fewer.
struct Monotony {
    enum class Role : std::uint8_t {
        move,  ///< It changes nothing but the player's stand.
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
    };

    /// No gain changes a variable that one of `watched` reads. The room must be compiled with
    /// `Counting::in_hand`.
    Monotony(CompiledRoom& compiled, std::span<const Expression* const> watched);

    /// How far gains have taken an ordered variable from its start.
    [[nodiscard]] Value progress(Level level, Value value) const;
    /// Whether the first state has made as much progress as the second in each ordered variable, and is the
    /// same in the rest.
    [[nodiscard]] bool dominates(std::span<const Value> ours, std::span<const Value> theirs) const;

    const CompiledRoom& room;
    Table<TransitionId, Role> roles;
    /// Whether only a twin can disable each transition, once it is enabled.
    std::vector<bool> is_lasting;
    /// Whether each gain can be made at once without hiding a softlock, provided the player can always come
    /// back to it. That is not so if it might win the room by a goal that can be missed later.
    std::vector<bool> is_safe;
    std::vector<Variable> variables;
    /// The transitions to another stand that are not sure to be undone by one move back.
    std::vector<TransitionId> one_way;
    bool has_gains = false;
    /// The game has only moves and gains, and each gain that adds to a counter is made from one stand.
    bool is_pure = true;
};

}  // namespace steelyard::search::symbolic
