#include "world/systems/routes/route_cache.hpp"

#include <algorithm>
#include <utility>

#include "world/systems/minds/mind_system.hpp"
#include "world/systems/routes/strides.hpp"
#include "world/time.hpp"

namespace steelyard {

static_assert(minds::longest_range < UINT16_MAX);

std::size_t RouteField::slot_of(const RoomData& room, PlaceId place) const {
    if (!room.is_map()) return place.index();
    const int x = room.places[place].x - corner_.x;
    const int y = room.places[place].y - corner_.y;
    return x < 0 || y < 0 || x >= size_.x ? distances_.size() : static_cast<std::size_t>((y * size_.x) + x);
}

std::optional<std::int64_t> RouteField::distance_from(const RoomData& room, PlaceId place) const {
    const std::size_t slot = slot_of(room, place);
    if (slot >= distances_.size() || distances_[slot] == far) return std::nullopt;
    return distances_[slot];
}

std::pair<Where, PlaceId> RouteField::step_from(const WorldState& state, PlaceId place,
                                                std::uint32_t variety) const {
    return stride_toward(state, place, variety,
                         [&](PlaceId from) { return distance_from(state.data(), from); });
}

std::optional<Tick> RouteField::ticks_from(const WorldState& state, PlaceId place, Fraction speed,
                                           std::uint32_t variety) const {
    const RoomData& room = state.data();
    const std::optional<std::int64_t> distance = distance_from(room, place);
    if (!distance) return std::nullopt;
    if (room.is_map()) return *distance * ticks_at(speed, room.ticks_through({}));
    // In areas each stride has its own length, and is rounded up by itself.
    Tick ticks = 0;
    for (std::int64_t left = *distance; left > 0;) {
        place = step_from(state, place, variety).second;
        const std::int64_t before = std::exchange(left, distance_from(room, place).value_or(0));
        ticks += ticks_at(speed, before - left);
    }
    return ticks;
}

PlaceId RouteField::end_from(const WorldState& state, PlaceId place, std::uint32_t variety) const {
    while (distance_from(state.data(), place).value_or(0) > 0) {
        place = step_from(state, place, variety).second;
    }
    return place;
}

void RouteField::frame(const RoomData& room, std::span<const PlaceId> goals) {
    const auto range = static_cast<int>(room.cast.settings.range);
    const auto [left, right] =
        std::ranges::minmax(goals, {}, [&](PlaceId goal) { return room.places[goal].x; });
    corner_ = {std::max(0, room.places[left].x - range), std::max(0, room.places[goals.front()].y - range)};
    size_ = {std::min(room.width, room.places[right].x + range + 1) - corner_.x,
             std::min(room.height, room.places[goals.back()].y + range + 1) - corner_.y};
    distances_.assign(room.is_map() ? static_cast<std::size_t>(size_.x * size_.y) : room.places.size(), far);
}

/// It spreads back from the goals. A shut place gets a distance, for whoever is in it, but leads no further.
void RouteField::lead_to(const WorldState& state, std::span<const PlaceId> goals, paths::Wave& wave) {
    const RoomData& room = state.data();
    frame(room, goals);
    const std::int64_t range = room.cast.settings.range;
    const auto leave = [&](std::uint32_t index, std::int64_t distance, const auto& reach) {
        if (distance == range) return true;
        for_each_stride_to(state, PlaceId{index}, [&](PlaceId before, std::int64_t length) {
            if (distance + length <= range) reach(before.index(), distance + length);
        });
        return true;
    };
    work_ = wave.run(
        [&](std::uint32_t index) -> std::uint16_t& { return distances_[slot_of(room, PlaceId{index})]; },
        [&](const auto& reach) {
            for (const PlaceId goal : goals) reach(goal.index(), 0);
        },
        leave);
}

const RouteField& RouteCache::field_to(const WorldState& state, minds::Destination destination) {
    const RoomData& room = state.data();
    const auto& routes = state.system<RouteSystem>();
    const std::size_t index = routes.index_of(destination);
    while (ways_.size() <= index) ways_.emplace_back(ways_.get_allocator().resource());
    RouteField& way = ways_[index];
    const std::int64_t stamp = routes.stamp_of(destination);
    if (way.work_ > 0 && way.stamp_ == stamp) return way;

    goals_.clear();
    if (destination.object) {
        goals_.emplace_back(view_of(state).location(destination.object).index());
    } else if (destination.stock) {
        routes.for_each_stocked_cell(destination.stock, [this](PlaceId cell) {
            goals_.push_back(cell);
            return true;
        });
    } else {
        const std::vector<PlaceId>& cells = room.sites[room.landmarks[destination.landmark]].places;
        goals_.assign(cells.begin(), cells.end());
    }
    way.stamp_ = stamp;
    way.lead_to(state, goals_, wave_);
    return way;
}

void RouteCache::prefetch(const WorldState& state, ObjectId object, PlaceId place) const {
    const RoomData& room = state.data();
    const std::size_t index = state.system<RouteSystem>().index_of({object});
    if (index >= ways_.size()) return;
    const RouteField& way = ways_[index];
    const std::size_t slot = way.slot_of(room, place);
    const auto row = static_cast<std::size_t>(way.size_.x);
    for (const std::size_t near : {slot - row, slot, slot + row}) {
        if (near < way.distances_.size()) steelyard::prefetch(&way.distances_[near]);
    }
    for (const PlaceId next : room.places[place].neighbours) {
        if (next) steelyard::prefetch(&room.places[next].x);
    }
}

void RouteCache::explore(const WorldState& state, PlaceId from, const minds::MindQueries::Explorer& visit) {
    const RoomData& room = state.data();
    explored_.assign(room.places.size(), room.cast.settings.range + 1);
    outward_.run([this](std::uint32_t index) -> std::int64_t& { return explored_[index]; },
                 [&](const auto& reach) { reach(from.index(), 0); },
                 [&](std::uint32_t index, std::int64_t distance, const auto& reach) {
                     for (const auto [next, door] : room.passages_from(PlaceId{index})) {
                         if (!door || state.is_open(door)) {
                             reach(next.index(), distance + room.ticks_through(door));
                         }
                     }
                     return visit(minds::Location{index}, distance);
                 });
}

}  // namespace steelyard
