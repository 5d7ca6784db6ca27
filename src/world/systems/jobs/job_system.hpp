#pragma once

#include <functional>
#include <span>
#include <vector>

#include "world/world_state.hpp"

namespace steelyard {

/// Some of a pile that a character is to pick up.
struct Reservation {
    PlaceId place;
    ThingId thing;
    Count count = 0;
};

/// Keeps what characters have reserved for their jobs, and an index of the piles that jobs can fetch from.
class JobSystem final : public System {
public:
    static constexpr auto factory = make_job_system;

    explicit JobSystem(WorldState& state);

    void rebuild_caches() override;
    void fit_to_rules(const Save* save) override;
    void place_changed(PlaceId place) override;
    void things_moved(const ThingsMoved& moved) override;

    void begin_job(ActorId actor, std::span<const minds::Step> fetches,
                   std::span<const Reservation> reservations);
    void end_job(ActorId actor);
    /// How many more of a thing a character carries than it did as its job began.
    [[nodiscard]] Count fetched_by(ActorId actor, ThingId thing) const;
    /// How many of a thing a character would still carry if it gave up its job.
    [[nodiscard]] Count owned_by(ActorId actor, ThingId thing) const;
    /// In the order in which it will pick them up.
    [[nodiscard]] std::vector<Reservation> reservations_of(ActorId actor) const;
    void set_reservations(ActorId actor, std::span<const Reservation> reservations);
    /// It may be more than there are, if one who has no job has taken some.
    [[nodiscard]] Count reserved(PlaceId place, ThingId thing) const {
        return state().store().get(reserved_, row_of(place.index(), thing.index()));
    }
    /// Visits the places that have a thing which is fetched, until `visit` returns false. On a map it leaves
    /// out those that are plainly out of range.
    void for_each_pile_near(PlaceId here, ThingId thing, const std::function<bool(PlaceId)>& visit) const;

private:
    void count_in(const Reservation& reservation, Count sign);
    void index(PlaceId place, ThingId thing);

    // For each character and turn.
    FieldId places_;
    FieldId things_;
    FieldId counts_;
    FieldId owned_;  ///< For each character and thing that it fetches, how many it had already.
    // Caches.
    FieldId reserved_;
    FieldId piles_;  ///< For each thing and position, a reference to the place.
};

}  // namespace steelyard
