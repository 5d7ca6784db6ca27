#pragma once

#include <vector>

#include "check/model/model.hpp"

namespace steelyard::search {

/// More than any number of pushes on a map, and small enough to add up.
inline constexpr int no_way = 1 << 20;

/// By cell: the pushes that would take a block from there to the nearest target, were every door open, every
/// pit filled that can be, and no other block there.
[[nodiscard]] std::vector<int> pushes_to(const RoomData& room, std::span<const PlaceId> targets);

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
    /// The room must be searched without its reset.
    explicit DeadCells(const Model& model);

    [[nodiscard]] bool contains(ThingId block, PlaceId cell) const {
        return !pushes_.empty() && needed_on_[block] && pushes_[needed_on_[block]][cell.index()] == no_way;
    }
    [[nodiscard]] PanId pan_that_needs(ThingId block) const { return needed_on_[block]; }

private:
    Table<ThingId, PanId> needed_on_;
    Table<PanId, std::vector<int>> pushes_;
};

}  // namespace steelyard::search
