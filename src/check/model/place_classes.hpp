#pragma once

#include "base/table.hpp"
#include "check/model/rule_analysis.hpp"
#include "world/room_data.hpp"

namespace steelyard::search {

using PlaceClassId = Id<struct StandingTag>;

/// Whether to stand there is to have won, so that nothing is ever done from there.
[[nodiscard]] inline bool is_won_at(const RoomData& room, PlaceId place) {
    return room.goal.reach && !room.goal.when && room.within(room.goal.reach, place);
}

/// Groups the places that no rule tells apart as somewhere to stand: the same `player.at` terms hold on each,
/// each is in the goal or none is, and each is the same pan of a scale that weighs the player, or none is.
///
/// A step between two places of one standing changes no input of any scale, signal, door, goal or
/// expectation. So where the step can also be taken back, the search treats both ends as one state. Every
/// other step is a move of its own, which costs no action.
struct PlaceClasses {
    PlaceClasses(const RoomData& room, const RuleAnalysis& rules);

    Table<PlaceId, PlaceClassId> of;
    std::size_t count = 0;
};

}  // namespace steelyard::search
