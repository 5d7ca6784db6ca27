#pragma once

#include <span>
#include <vector>

#include "minds/host.hpp"
#include "world/planned_load.hpp"
#include "world/systems/jobs/job_system.hpp"
#include "world/systems/routes/trip_planner.hpp"

namespace steelyard {

/// The piles that a character would fetch from, and what that comes to.
struct FetchPlan {
    std::vector<Reservation> pickups{};
    PlaceId end{};
    Tick ticks = 0;  ///< Of walking.
};

/// Picks piles for one character, each time the nearest to the last. An estimate and the reservation that
/// follows it pick alike, so what the character holds already counts as free.
class FetchPlanner {
public:
    FetchPlanner(const WorldState& state, const minds::MindQueries& queries, TripPlanner& trips,
                 ActorId actor);

    /// `fetches` are steps or host steps.
    [[nodiscard]] Result<FetchPlan, Candidate::Standing> plan(const auto& fetches) {
        for (const auto& step : fetches) {
            if (const auto objection = add(ThingId{step.subject}, step.amount)) return failure(*objection);
        }
        return plan_;
    }
    /// What is left of the character's own reservations.
    [[nodiscard]] Result<FetchPlan, Candidate::Standing> rest();

private:
    using Objection = std::optional<Candidate::Standing>;

    [[nodiscard]] Objection add(ThingId thing, Count amount);
    [[nodiscard]] Objection objection_to_supply(ThingId thing, Count least, bool is_haul) const;
    /// How many lie there for a job to take, and how many of those are not reserved.
    [[nodiscard]] Count lying(PlaceId place, ThingId thing, bool is_haul) const;
    [[nodiscard]] Count unreserved(PlaceId place, ThingId thing, bool is_haul) const;
    void pick_up(const Reservation& pickup, std::int64_t distance);

    const WorldState& state_;
    const minds::MindQueries& queries_;
    const JobSystem& jobs_;
    TripPlanner& trips_;
    ActorId actor_;
    CarryRules rules_;
    std::vector<Reservation> held_;
    FetchPlan plan_;
    PlannedLoad load_;
};

}  // namespace steelyard
