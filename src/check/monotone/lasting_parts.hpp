#pragma once

#include <map>
#include <vector>

#include "check/compiled/compiled_room.hpp"

namespace steelyard::search::symbolic {

/// Finds where a condition holds and will hold for ever, whatever the player does.
///
/// Suppose that a door wants 5 coins, and that a shop takes 3 of them, once. The lasting part of the door's
/// condition is then 8 coins, or 5 after the shop.
class LastingParts {
public:
    /// The room must outlive it.
    explicit LastingParts(CompiledRoom& room);

    /// It may give less than the whole of that part, but never more.
    [[nodiscard]] Function of(Function condition);

private:
    /// Narrows a condition so that no one transition can turn it false where it was true before.
    [[nodiscard]] Function narrowed(Function condition);
    /// Where the transition has not been made yet, if a flag makes sure that it is made only once.
    [[nodiscard]] Function is_yet_to_come(const Transition& transition);
    [[nodiscard]] bool is_flag(Level level) const;

    CompiledRoom& room_;
    Functions& functions_;
    /// By level, the transitions that change the variable.
    std::vector<Path> writers_;
    std::map<Function, Function> known_;
};

}  // namespace steelyard::search::symbolic
