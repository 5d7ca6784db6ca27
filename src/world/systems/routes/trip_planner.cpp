#include "world/systems/routes/trip_planner.hpp"

#include <algorithm>

#include "world/systems/routes/strides.hpp"

namespace steelyard {

Work TripPlanner::spread(const WorldState& state, PlaceId start, std::int64_t range,
                         const auto& for_each_stride, const auto& is_last) {
    distances_.resize(state.data().places.size(), far);
    for (const PlaceId place : reached_) distances_[place.index()] = far;
    reached_.assign(1, start);
    const auto leave = [&](std::uint32_t index, std::int64_t distance, const auto& reach) {
        if (is_last(PlaceId{index}, distance)) return false;
        for_each_stride(PlaceId{index}, [&](PlaceId next, std::int64_t length) {
            if (distance + length <= range && reach(next.index(), distance + length)) {
                reached_.push_back(next);
            }
        });
        return true;
    };
    return wave_.run([this](std::uint32_t index) -> std::int32_t& { return distances_[index]; },
                     [&](const auto& reach) { reach(start.index(), 0); }, leave);
}

std::optional<TripPlanner::Found> TripPlanner::nearest(const WorldState& state, PlaceId from,
                                                       std::int64_t range,
                                                       const std::function<bool(PlaceId)>& is_wanted) {
    std::optional<Found> found;
    work_ += spread(
        state, from, range,
        [&](PlaceId place, const auto& visit) { for_each_stride_from(state, place, visit); },
        [&](PlaceId place, std::int64_t distance) {
            if (is_wanted(place)) found = {place, distance};
            return found.has_value();
        });
    return found;
}

Where TripPlanner::stride(const WorldState& state, ActorId actor, PlaceId goal) {
    while (trips_.size() <= actor.index()) {
        trips_.push_back({.legs = std::pmr::vector<Leg>(trips_.get_allocator().resource())});
    }
    Trip& trip = trips_[actor.index()];
    const std::int64_t stamp = state.system<RouteSystem>().stamp_of_all();
    while (!trip.legs.empty() && trip.legs.back().from != state.place_of(actor)) trip.legs.pop_back();
    if (trip.legs.empty() || trip.goal != goal || trip.stamp != stamp) {
        trip.goal = goal;
        trip.stamp = stamp;
        plan(state, actor, trip);
    }
    return trip.legs.empty() ? Where{} : trip.legs.back().toward;
}

/// By the time that the search comes to the actor, every nearer place has its true distance.
void TripPlanner::plan(const WorldState& state, ActorId actor, Trip& trip) {
    PlaceId place = state.place_of(actor);
    spread(
        state, trip.goal, state.data().cast.settings.range,
        [&](PlaceId to, const auto& visit) { for_each_stride_to(state, to, visit); },
        [&](PlaceId reached, std::int64_t /*distance*/) { return reached == place; });
    const auto distance_from = [this](PlaceId from) {
        return distances_[from.index()] != far ? std::optional<std::int64_t>(distances_[from.index()])
                                               : std::nullopt;
    };
    trip.legs.clear();
    while (distance_from(place).value_or(0) > 0) {
        const auto [toward, next] = stride_toward(state, place, actor.index(), distance_from);
        trip.legs.push_back({std::exchange(place, next), toward});
    }
    std::ranges::reverse(trip.legs);
}

}  // namespace steelyard
