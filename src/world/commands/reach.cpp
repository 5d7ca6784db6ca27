#include "world/commands/reach.hpp"

namespace steelyard {

Result<PlaceId, Reason> locate(const RoomData& room, PlaceId from, Where where) {
    if (where.is_own_place()) return from;
    if (!room.is_map()) {
        if (where.direction) return failure(Reason::syntax);
        if (!room.places.contains(where.place)) return failure(Reason::unknown);
        return where.place;
    }
    if (where.place || !where.direction || *where.direction > Direction::west) return failure(Reason::syntax);
    const PlaceId next = room.places[from].toward(*where.direction);
    if (!next) return failure(Reason::wall);
    return next;
}

Result<PlaceId, Reason> reach(const WorldState& state, ActorId actor, Where where) {
    const RoomData& room = state.data();
    const PlaceId from = state.place_of(actor);
    auto place = locate(room, from, where);
    if (!place) return place;
    if (room.places[*place].area != room.places[from].area) return failure(Reason::distance);
    const Reason obstacle = obstacle_at(state, *place);
    if (obstacle != Reason::none && obstacle != Reason::pit) return failure(obstacle);
    return place;
}

}  // namespace steelyard
