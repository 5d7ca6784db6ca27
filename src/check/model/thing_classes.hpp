#pragma once

#include <vector>

#include "base/table.hpp"
#include "check/model/rule_analysis.hpp"
#include "check/model/stock.hpp"

namespace steelyard::search {

using ThingClassId = Id<struct ThingClassTag>;

/// Things that the search counts as one.
struct ThingClass {
    /// The first stands for them all.
    std::vector<ThingId> things;

    /// A command names one thing, so merged ones still take an action each.
    [[nodiscard]] bool moves_singly() const { return things.size() > 1; }
};

enum class AlikeThings : std::uint8_t { merged, apart };

/// Sorts a room's things into kinds, by two reductions.
///
/// Things that no rule names, and that are alike in all else, are merged. Swapping two of them maps every
/// play onto one with the same actions and the same values, so only where such things are matters, not which
/// is where. A thing of which several can be carried stays apart, because one `take` can move several of it.
///
/// A thing that no rule can notice has no kind. Moving it changes no input of any rule, and settling twice is
/// the same as settling once, so leaving those commands out of a play changes nothing but its length.
struct ThingClasses {
    ThingClasses(const RoomData& room, const RuleAnalysis& rules, const Stock& stock,
                 AlikeThings alike_things);

    Table<ThingClassId, ThingClass> all;
    Table<ThingId, ThingClassId> of;
};

}  // namespace steelyard::search
