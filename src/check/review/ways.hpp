#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "base/table.hpp"
#include "check/review/record.hpp"

namespace steelyard::search {

/// What lies between the places that the player has stood on and the others.
class Ways {
public:
    /// What keeps the player from some places. With none of these, no way leads there.
    struct Hindrance {
        /// The doors, and the actions with a `go`, that never open the nearest way that depends on one.
        std::vector<const Record::Wish*> shut;
        /// On the nearest way that does not, the first place that is never entered. If every way crosses a
        /// pit that nothing fills, it is that pit.
        PlaceId barrier{};
    };

    /// A one-way door, or else a one-way cell.
    struct OneWay {
        DoorId door{};
        PlaceId cell{};
    };

    /// The room and the record must outlive it.
    Ways(const RoomData& room, const Record& record);

    /// None of the places has been stood on.
    [[nodiscard]] Hindrance hindrance_to(const std::vector<PlaceId>& places) const;
    /// The first place that is never entered on the shortest way there, through every door, block and pit.
    [[nodiscard]] PlaceId first_step_to(const std::vector<PlaceId>& places) const;
    /// For places that no way leads to: the first that faces the player, on the way that goes against the
    /// fewest. It is empty if they would be out of reach even if everything led both ways.
    [[nodiscard]] OneWay one_way_against(const std::vector<PlaceId>& places) const;
    /// Every door and action that would lead somewhere new, in the order of the file.
    [[nodiscard]] const std::vector<const Record::Wish*>& all_shut() const { return all_shut_; }

private:
    /// How a breadth-first search came to a place.
    struct Visit {
        /// From 1; 0 if it never did.
        std::size_t order = 0;
        PlaceId first{};
        /// The first on the way that nothing fills.
        PlaceId pit{};
    };
    using Visits = Table<PlaceId, Visit>;

    void for_each_exit(PlaceId from, const auto& visit) const;
    /// Visits each neighbour that a one-way cell keeps the player from, with that cell.
    void for_each_barred_step(PlaceId from, const auto& visit) const;
    [[nodiscard]] bool is_lasting_pit(PlaceId place) const;
    /// From some of the places at the edge, and never through the others.
    [[nodiscard]] Visits spread(const std::vector<PlaceId>& starts, bool crosses_pits) const;
    [[nodiscard]] static Visit nearest(const Visits& visits, const std::vector<PlaceId>& places);

    const RoomData& room_;
    const Record& record_;
    /// Where the actions that can be done at a place would take the player.
    std::multimap<PlaceId, PlaceId> leaps_;
    /// Whether a place is one step from those that were stood on, and not one of them.
    std::vector<bool> is_at_edge_;
    std::vector<const Record::Wish*> all_shut_;
    std::multimap<PlaceId, const Record::Wish*> shut_before_;
    Visits past_doors_;
    Visits past_the_rest_;
    Visits past_everything_;
};

}  // namespace steelyard::search
