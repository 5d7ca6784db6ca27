#include "check/model/place_bits.hpp"

#include <algorithm>

namespace steelyard::search {

PlaceBits::PlaceBits(const RoomData& room) {
    const auto [leftmost, rightmost] = std::ranges::minmax_element(room.places, {}, &Place::x);
    const int top = room.places[PlaceId{0}].y;
    const int columns = rightmost->x - leftmost->x + 2;
    stride = static_cast<std::uint32_t>(columns);
    for (const PlaceId id : room.places.ids()) {
        const Place& cell = room.places[id];
        const int on_map = ((cell.y - top) * columns) + cell.x - leftmost->x;
        bit.add(room.is_map() ? static_cast<std::uint32_t>(on_map) : id.index());
        place.resize(bit[id]);
        place.push_back(id);
    }
    words = words_for(place.size());
}

}  // namespace steelyard::search
