#pragma once

#include <set>
#include <vector>

#include "check/review/budget.hpp"
#include "check/start.hpp"
#include "steelyard/check/check.hpp"

namespace steelyard::search {

/// A search for causes ends when it finds one more than this.
inline constexpr std::size_t most_causes = 20;

/// What the fatal command of a trace from a new world does. The impasse is left empty.
[[nodiscard]] Softlock cause_of(const Room& room, Trace trace);

/// Adds the nearest softlock of each cause that `found` lacks, from a start that can be won. Commands that do
/// the same to the same thing, door or action are one cause, and so is all that only lets time pass. With
/// `nearest_is_given`, `found` begins with a softlock of this start, whose cause may be changed to waiting.
/// Returns false if the search was cut short.
[[nodiscard]] bool find_causes(const Start& start, ReviewBudget& budget, std::vector<Softlock>& found,
                               bool nearest_is_given = false);

/// What a fatal command changed. The room could be won before it, so the root cause is among what reads
/// these.
struct FatalChanges {
    /// Whether the term's value may depend on these changes.
    [[nodiscard]] bool affect(const RoomData& room, Term term) const;

    /// The things that were moved or destroyed, or that lost weight while time ran out.
    std::set<ThingId> things{};
    std::set<VarId> vars{};
    std::set<ScaleId> scales{};
    bool destroys = false;
    bool moves_the_player = false;
};

[[nodiscard]] FatalChanges changes_made_by(const Room& room, const Softlock& softlock);

}  // namespace steelyard::search
