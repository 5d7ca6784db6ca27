#include "steelyard/world/cooked.hpp"

#include <utility>

#include "base/checksum.hpp"
#include "base/envelope.hpp"
#include "rules/codec.hpp"
#include "world/room_data.hpp"
#include "world/validate.hpp"

namespace steelyard {
namespace {

/// Names and links the cells of a map whose places are valid.
void lay_out_map(RoomDefinition& room) {
    const auto stored = std::exchange(room.places, {});
    room.begin_map(room.width, room.height);
    for (const Place& place : stored) {
        static_cast<Place&>(room.places[room.add_cell(place.x, place.y)]) = place;
    }
}

}  // namespace

Bytes cook(const Room& room) {
    const RoomData& data = RoomData::of(room);
    RoomContent stored{data, {data.notes->expect}};
    for (const PlaceId place : stored.places.ids()) {
        if (stored.is_map()) stored.places[place].name.clear();
    }
    return seal(Format::cooked, encode_definition(inspect(stored)));
}

Result<Room, ReadError> read_cooked_room(ByteView bytes) {
    RoomContent room;
    const auto read = decode_definition(Format::cooked, bytes, [&](MemberVisitor& v) { v(room); });
    if (!read) return failure(read.error());
    if (const std::optional<std::string> fault = validate(room)) {
        return failure(malformed(Format::cooked, *fault));
    }
    if (room.is_map()) lay_out_map(room);
    return RoomData::make(std::move(room));
}

std::uint64_t fingerprint(const Room& room) {
    return checksum(cook(room));
}

}  // namespace steelyard
