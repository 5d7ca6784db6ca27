#pragma once

#include "base/table.hpp"
#include "check/model/place_classes.hpp"
#include "check/model/rule_analysis.hpp"
#include "check/model/thing_classes.hpp"

namespace steelyard::search {

/// Merges the cells of a map that no rule tells apart as somewhere for a thing to lie.
///
/// With no blocks and no clock, a connected stretch of plain cells of one standing is always within one
/// region. A cell that can be reached only from that stretch is thus within reach just when any other such
/// cell is. If no rule counts things on either, and they are of the same pan or none, then moving a thing
/// from one to the other maps every play onto one with the same actions and the same values.
///
/// That holds only for things of which there is one, since a single `take` can empty a cell but not a
/// stretch.
struct Floors {
    /// Nothing is merged.
    Floors() = default;
    Floors(const RoomData& room, const RuleAnalysis& rules, const Stock& stock, const ThingClasses& kinds,
           const PlaceClasses& place_classes);

    [[nodiscard]] bool merges_any() const { return !first_like_.empty(); }

    /// The place that stands for this one, for things of a kind.
    [[nodiscard]] PlaceId place_for(ThingClassId kind, PlaceId place) const {
        return merges_any() && is_single_[kind.index()] ? first_like_[place] : place;
    }

private:
    Table<PlaceId, PlaceId> first_like_;
    std::vector<bool> is_single_;
};

}  // namespace steelyard::search
