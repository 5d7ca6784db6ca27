#include "report/doors.hpp"

#include "world/commands/reach.hpp"

namespace steelyard::report {

bool is_open_doorway(const World& world, PlaceId doorway) {
    return obstacle_at(WorldState::of(world), doorway) != Reason::closed;
}

std::map<DoorId, PlaceId> held_doorways(const World& world) {
    const Room& room = world.room();
    std::map<DoorId, PlaceId> held;
    if (!room.is_map() || RoomData::of(room).doors.empty()) return held;
    const auto look_at = [&](PlaceId place) {
        const DoorId door = place ? room.place(place).door : DoorId{};
        if (door && !world.is_open(door) && is_open_doorway(world, place)) held.emplace(door, place);
    };
    for (const ActorId actor : world.actors()) look_at(world.place_of(actor));
    for (const Pile& pile : world.piles()) look_at(pile.spot.place);
    return held;
}

}  // namespace steelyard::report
