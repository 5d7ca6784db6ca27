#pragma once

#include <vector>

#include "check/model/stock.hpp"

namespace steelyard::search {

/// The cells of a map from which a block that the goal cannot do without will never reach its pan.
///
/// A block is needed if the goal demands a scale that reads one pan's things and nothing else, and all the
/// other things together are too light for it. A push onto a dead cell then rules out any win, unless a reset
/// brings the block back. So this may prune a search for wins, and no other: the pruned states are reachable,
/// and are softlocks unless the room can be restarted.
class DeadCells {
public:
    /// No cell is dead.
    DeadCells() = default;
    /// For a room that is searched without its reset.
    DeadCells(const RoomData& room, const Stock& stock);

    [[nodiscard]] bool contains(ThingId block, PlaceId cell) const {
        return !live_.empty() && needed_on_[block] && !live_[needed_on_[block]][cell.index()];
    }

private:
    Table<ThingId, PanId> needed_on_;
    Table<PanId, std::vector<bool>> live_;
};

}  // namespace steelyard::search
