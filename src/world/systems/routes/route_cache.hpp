#pragma once

#include <memory_resource>
#include <optional>
#include <vector>

#include "paths/wave.hpp"
#include "world/systems/routes/route_system.hpp"

namespace steelyard {

/// How far it is to one destination from every place in range, for all who go there to share. Distances are
/// in steps on a map, and in ticks at full speed in areas.
class RouteField {
public:
    explicit RouteField(std::pmr::memory_resource* memory) : distances_(memory) {}

    [[nodiscard]] std::optional<std::int64_t> distance_from(const RoomData& room, PlaceId place) const;
    /// A step along a shortest route, from a place that is in range and not yet there. Of those that are as
    /// short, `variety` picks one.
    [[nodiscard]] std::pair<Where, PlaceId> step_from(const WorldState& state, PlaceId place,
                                                      std::uint32_t variety) const;
    /// The time of the whole walk, if the place is in range; and where it ends.
    [[nodiscard]] std::optional<Tick> ticks_from(const WorldState& state, PlaceId place, Fraction speed,
                                                 std::uint32_t variety) const;
    [[nodiscard]] PlaceId end_from(const WorldState& state, PlaceId place, std::uint32_t variety) const;
    /// Builds the field for the world as it is now. On a map the goals are in reading order.
    void lead_to(const WorldState& state, std::span<const PlaceId> goals, paths::Wave& wave);
    /// The work that building it took.
    [[nodiscard]] Work work() const { return work_; }

private:
    friend class RouteCache;
    static constexpr std::uint16_t far = UINT16_MAX;

    void frame(const RoomData& room, std::span<const PlaceId> goals);
    /// Past the end for a place outside the frame.
    [[nodiscard]] std::size_t slot_of(const RoomData& room, PlaceId place) const;

    std::pmr::vector<std::uint16_t> distances_;
    std::int64_t stamp_ = 0;
    Work work_ = 0;
    /// On a map, the cells that it has distances for.
    Cell corner_;
    Cell size_;
};

/// Keeps the distance fields that have been asked for. They are no part of the state: each follows from it,
/// and what decides whether one must be paid for is in the store.
class RouteCache {
public:
    explicit RouteCache(std::pmr::memory_resource* memory) : ways_(memory), wave_(memory) {}

    /// The field is rebuilt if it is out of date. A destination that is an object must exist.
    [[nodiscard]] const RouteField& field_to(const WorldState& state, minds::Destination destination);
    /// Prefetches what a step from that place toward the object will read.
    void prefetch(const WorldState& state, ObjectId object, PlaceId place) const;
    /// This is `MindQueries::explore` for a world of areas.
    void explore(const WorldState& state, PlaceId from, const minds::MindQueries::Explorer& visit);

private:
    std::pmr::vector<RouteField> ways_;
    paths::Wave wave_;
    std::pmr::vector<PlaceId> goals_{ways_.get_allocator().resource()};
    // Fields are built in the middle of an exploration, so it has space of its own.
    paths::Wave outward_{ways_.get_allocator().resource()};
    std::pmr::vector<std::int64_t> explored_{ways_.get_allocator().resource()};
};

}  // namespace steelyard
