#pragma once

#include <vector>

#include "check/compiled/stands.hpp"

namespace steelyard::search::symbolic {

/// Where each thing might ever be. This is what keeps rooms apart: a crate that no door lets through is no
/// part of the load in any other room, nor of any other room's scales.
struct Whereabouts {
    struct Range {
        /// Where it might lie, sorted.
        std::vector<PlaceId> places;
        /// The stands where it might be carried, sorted. They are not worked out for a thing that is kept,
        /// which might be carried anywhere.
        std::vector<StandId> carried_at;
    };

    /// The stands must outlive it.
    explicit Whereabouts(const Stands& stands);

    /// Whether any rule can notice the thing. The others are left out of every state.
    [[nodiscard]] bool is_noticed(ThingId thing) const {
        return static_cast<bool>(stands.model.thing_classes.of[thing]);
    }
    [[nodiscard]] bool is_single(ThingId thing) const { return stands.model.inventory.most[thing] == 1; }
    /// The place that stands for this one, as somewhere for the thing to lie. Plain places are alike for a
    /// single thing if they are handled from the same stands, are of the same pan, and no rule counts things
    /// there. It is not so for several, since one `take` can empty a place but not two.
    [[nodiscard]] PlaceId place_for(ThingId thing, PlaceId place) const {
        return is_single(thing) && !stands.model.room.things[thing].is_block ? first_like_[place] : place;
    }

    const Stands& stands;
    Table<ThingId, Range> of;
    /// The things that might lie on each place.
    Table<PlaceId, std::vector<ThingId>> things_at;
    /// The stands from which each place is within reach, sorted.
    Table<PlaceId, std::vector<StandId>> handled_from;

private:
    void merge_places();
    /// `spots` are where the thing is now, where a reset puts it, and where it is spawned.
    [[nodiscard]] Range range_of(ThingId thing, const std::vector<Spot>& spots) const;
    [[nodiscard]] Range range_of_loose(ThingId thing, const std::vector<Spot>& spots) const;
    [[nodiscard]] std::vector<StandId> stands_next_to(const Stands::Stand& stand, ThingId thing) const;
    [[nodiscard]] std::vector<StandId> stands_that_give(ThingId thing) const;

    Table<PlaceId, PlaceId> first_like_;
};

}  // namespace steelyard::search::symbolic
