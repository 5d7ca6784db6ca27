#pragma once

#include <utility>
#include <vector>

#include "steelyard/base/work.hpp"
#include "steelyard/world/room.hpp"

// What a room's recipes and trades come to, wherever and by whomever they are made. A recipe is an action
// too.
namespace steelyard::economy {

/// Actions that together give back all that they use, and more.
struct GainfulLoop {
    std::vector<std::pair<ActionId, Count>> times{};
    std::vector<ThingCount> things{};
    /// A var counts as money if some action gives something for it.
    std::vector<std::pair<VarId, std::int64_t>> money{};
};

struct LoopSearch {
    std::vector<GainfulLoop> loops{};
    /// Actions that deal in things, and change money by an amount that is not fixed, or in a script. They are
    /// left out.
    std::vector<ActionId> unjudged{};
    /// Actions that give something for a var which their `if` does not read. A var stops at its least, so
    /// they are free.
    std::vector<std::pair<ActionId, VarId>> unpaid{};
    /// False if the work ran out, or the numbers grew past 64 bits.
    bool is_complete = true;
    bool has_overflowed = false;
};

/// An action with no inputs is a source, and so is a recipe that `grows`. Neither is part of a loop, and nor
/// is an action that can be done only once. Any other `if` is taken to hold. After each loop it leaves out
/// one of that loop's actions and looks again, so no two loops are the same fault.
[[nodiscard]] LoopSearch gainful_loops(const Room& room, Work work);

}  // namespace steelyard::economy
