#pragma once

#include "base/table.hpp"
#include "check/model/rule_analysis.hpp"
#include "check/model/thing_classes.hpp"

namespace steelyard::search {

using PlaceClassId = Id<struct PlaceClassTag>;

/// Whether the player wins by standing there, so that nothing is ever done from there.
[[nodiscard]] inline bool is_won_at(const RoomData& room, PlaceId place) {
    return room.actors.size() == 1 && room.goal.reach && !room.goal.when &&
           room.within(room.goal.reach, place);
}

/// Whether the place is a pit that nothing can fill.
[[nodiscard]] inline bool is_lasting_pit(const RoomData& room, PlaceId place) {
    return room.places[place].kind == Place::Kind::pit && !room.places[place].fills;
}

/// Marks the places that a rule counts things on, or that things are thrown to.
[[nodiscard]] std::vector<bool> singled_out_places(const RoomData& room, const RuleAnalysis& rules);

/// Groups the places that no rule tells apart as somewhere to stand: the same `player.at` terms hold on each,
/// each is in the goal or none is, and each is the same pan of a scale that weighs the player, or none is.
///
/// A step between two places of one class changes no input of any scale, signal, door, goal or
/// expectation. So where the step can also be taken back, the search treats both ends as one state. Every
/// other step is a move of its own, which costs no action.
///
/// Among several players, one may shut a door or push a block between two places where another might be. So
/// a class is then also a stretch of places among which walking is always free.
struct PlaceClasses {
    PlaceClasses(const RoomData& room, const RuleAnalysis& rules, const Inventory& inventory);

    Table<PlaceId, PlaceClassId> of;
    /// Each list is sorted.
    Table<PlaceClassId, std::vector<PlaceId>> places;
};

/// Merges the cells of a map that no rule tells apart as somewhere for a thing to lie.
///
/// With no blocks and no clock, a connected stretch of plain cells of one class is always within one
/// region. A cell that can be reached only from that stretch is thus within reach just when any other such
/// cell is. If no rule counts things on either, and they are of the same pan or none, then moving a thing
/// from one to the other maps every play onto one with the same actions and the same values.
///
/// That holds only for things of which there is one, since a single `take` can empty a cell but not a
/// stretch.
struct FloorClasses {
    /// Nothing is merged.
    FloorClasses() = default;
    FloorClasses(const RoomData& room, const RuleAnalysis& rules, const Inventory& inventory,
                 const ThingClasses& thing_classes, const PlaceClasses& place_classes);

    [[nodiscard]] bool merges_any() const { return !first_like_.empty(); }

    /// The place that stands for this one, for things of a class.
    [[nodiscard]] PlaceId place_for(ThingClassId kind, PlaceId place) const {
        return merges_any() && is_single_[kind.index()] ? first_like_[place] : place;
    }

private:
    Table<PlaceId, PlaceId> first_like_;
    std::vector<bool> is_single_;
};

}  // namespace steelyard::search
