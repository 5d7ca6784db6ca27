#pragma once

#include <functional>
#include <memory_resource>
#include <optional>
#include <vector>

#include "paths/wave.hpp"
#include "world/world_state.hpp"

namespace steelyard {

/// Plans walks to places that few will go to, such as a pile or another character. Each search stops as soon
/// as it has its answer. Nothing here is state: a kept route is the one that a new search would find.
class TripPlanner {
public:
    struct Found {
        PlaceId place;
        std::int64_t distance = 0;
    };

    explicit TripPlanner(std::pmr::memory_resource* memory)
        : distances_(memory), reached_(memory), wave_(memory), trips_(memory) {}

    /// The nearest place that is wanted, within a distance.
    [[nodiscard]] std::optional<Found> nearest(const WorldState& state, PlaceId from, std::int64_t range,
                                               const std::function<bool(PlaceId)>& is_wanted);
    /// An actor's next stride toward a place that it is not at. It is null if there is no route in range.
    [[nodiscard]] Where stride(const WorldState& state, ActorId actor, PlaceId goal);
    /// How many places `nearest` has looked at since the last call.
    Work take_work() { return std::exchange(work_, 0); }

private:
    static constexpr std::int32_t far = INT32_MAX;

    struct Leg {
        PlaceId from;
        Where toward;
    };
    struct Trip {
        PlaceId goal{};
        std::int64_t stamp = 0;
        std::pmr::vector<Leg> legs;  ///< The last comes first.
    };

    /// Visits places in order of distance until `is_last` holds. `for_each_stride` gives a place's
    /// neighbours.
    Work spread(const WorldState& state, PlaceId start, std::int64_t range, const auto& for_each_stride,
                const auto& is_last);
    void plan(const WorldState& state, ActorId actor, Trip& trip);

    /// By place. Only those of `reached_` are not `far`.
    std::pmr::vector<std::int32_t> distances_;
    std::pmr::vector<PlaceId> reached_;
    paths::Wave wave_;
    std::pmr::vector<Trip> trips_;  ///< By actor.
    Work work_ = 0;
};

}  // namespace steelyard
