#include "steelyard/world/cooked.hpp"

#include <utility>

#include "base/checksum.hpp"
#include "base/envelope.hpp"
#include "world/cooked/flaws.hpp"
#include "world/cooked/stored_members.hpp"
#include "world/room_data.hpp"

namespace steelyard {
namespace {

/// Names and links the cells of a map whose places have no flaw.
void lay_out_map(RoomDefinition& room) {
    const auto stored = std::exchange(room.places, {});
    room.begin_map(room.width, room.height);
    for (const Place& place : stored) {
        static_cast<Place&>(room.places[room.add_cell(place.x, place.y)]) = place;
    }
}

}  // namespace

Bytes cook(const Room& room) {
    RoomDefinition stored = static_cast<const RoomDefinition&>(RoomData::of(room));
    for (const PlaceId place : stored.places.ids()) {
        if (stored.is_map()) stored.places[place].name.clear();
    }
    return seal(Format::cooked, encoded(stored));
}

Result<Room, ReadError> read_cooked_room(ByteView bytes) {
    auto room = unsealed<RoomDefinition>(Format::cooked, bytes);
    if (!room) return failure(room.error());
    if (const std::optional<std::string> flaw = validate(*room)) {
        return failure(malformed(Format::cooked, *flaw));
    }
    if (room->is_map()) lay_out_map(*room);
    return RoomData::make(std::move(*room));
}

std::uint64_t fingerprint(const Room& room) {
    return checksum(cook(room));
}

}  // namespace steelyard
