#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "base/table.hpp"
#include "check/review/coverage.hpp"

namespace steelyard::search {

/// What lies between the places that the player has stood on and the others.
class Frontier {
public:
    /// What keeps the player from some places. If it is empty, no way leads there.
    struct Blockers {
        /// The doors, and the actions with a `go`, that never open the nearest way that depends on one.
        std::vector<const Coverage::Guard*> shut;
        /// The first place that is never entered on the nearest way that depends on none of those. If every
        /// way crosses a pit that nothing fills, it is that pit.
        PlaceId barrier{};
    };

    /// A one-way door, or else a one-way cell.
    struct OneWay {
        DoorId door{};
        PlaceId cell{};
    };

    /// The room and the coverage must outlive it.
    Frontier(const RoomData& room, const Coverage& coverage);

    /// The player must not have stood on any of the places.
    [[nodiscard]] Blockers blockers_to(const std::vector<PlaceId>& places) const;
    /// The first place that is never entered on the shortest way there, through every door, block and pit.
    [[nodiscard]] PlaceId first_step_to(const std::vector<PlaceId>& places) const;
    /// For places that no way leads to, finds the way that goes against the fewest one-way doors and cells,
    /// and returns the first of those. It is empty if there is no such way either.
    [[nodiscard]] OneWay one_way_against(const std::vector<PlaceId>& places) const;
    /// Every door and action that would lead somewhere new, in the order of the file.
    [[nodiscard]] const std::vector<const Coverage::Guard*>& all_shut() const { return all_shut_; }

private:
    /// How a breadth-first search came to a place.
    struct Visit {
        /// It counts from 1, and is 0 if the search never came there.
        std::size_t order = 0;
        PlaceId first{};
        /// The first pit on the way that nothing fills.
        PlaceId pit{};
    };
    using Visits = Table<PlaceId, Visit>;

    void for_each_exit(PlaceId from, const auto& visit) const;
    /// The player may have slid up to such a door without ever resting beside it.
    void add_doors_beyond_moving_floors(std::vector<PlaceId> pending, const auto& add_to_edge) const;
    /// Searches from some of the places at the edge, and never through the others.
    [[nodiscard]] Visits spread(const std::vector<PlaceId>& starts, bool crosses_pits) const;
    [[nodiscard]] static Visit nearest(const Visits& visits, const std::vector<PlaceId>& places);

    const RoomData& room_;
    const Coverage& coverage_;
    /// Where the actions that can be done at a place would take the player.
    std::multimap<PlaceId, PlaceId> teleports_;
    /// Whether a place is one step from those that were stood on, and not one of them.
    std::vector<bool> is_at_edge_;
    std::vector<const Coverage::Guard*> all_shut_;
    std::multimap<PlaceId, const Coverage::Guard*> shut_before_;
    Visits past_doors_;
    Visits past_the_rest_;
    Visits past_everything_;
};

}  // namespace steelyard::search
