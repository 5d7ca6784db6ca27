#pragma once

#include "minds/host.hpp"
#include "world/room_data.hpp"

// The numbering of all that characters can walk to: the objects, then the landmarks, then the stocks.
namespace steelyard {

[[nodiscard]] inline const Table<minds::StockId, minds::Stock>& stocks_in(const RoomData& room) {
    return CastData::of(room.cast).analysis.stocks;
}

[[nodiscard]] inline std::size_t destinations_in(const RoomData& room) {
    return room.living().objects.size() + room.living().landmarks.size() + stocks_in(room).size();
}

[[nodiscard]] inline std::size_t index_of(const RoomData& room, minds::Destination destination) {
    if (destination.object) return destination.object.index();
    const LifeDefinition& life = room.living();
    return life.objects.size() + (destination.stock ? life.landmarks.size() + destination.stock.index()
                                                    : destination.landmark.index());
}

}  // namespace steelyard
