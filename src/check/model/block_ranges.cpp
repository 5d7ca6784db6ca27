#include "check/model/block_ranges.hpp"

#include <set>
#include <utility>

#include "check/model/place_classes.hpp"

namespace steelyard::search {

Table<PlaceId, std::vector<ThingId>> blocks_by_cell(const RoomData& room, const Inventory& inventory) {
    std::set<std::pair<ThingId, PlaceId>> seen;
    std::vector<std::pair<ThingId, PlaceId>> pending;
    for (const Pile& pile : inventory.piles) {
        if (room.is_map() && room.things[pile.thing].is_block) {
            pending.emplace_back(pile.thing, pile.spot.place);
        }
    }
    while (!pending.empty()) {
        const auto [block, cell] = pending.back();
        pending.pop_back();
        if (!seen.emplace(block, cell).second) continue;
        for (const Direction direction : all_directions) {
            const PlaceId to = room.places[cell].toward(direction);
            if (!to || is_lasting_pit(room, to)) continue;
            const bool can_be_pushed = static_cast<bool>(room.places[cell].toward(opposite(direction)));
            const bool can_be_pulled = room.things[block].is_pullable && room.places[to].toward(direction);
            if (can_be_pushed || can_be_pulled || room.places[cell].conveyor == direction) {
                pending.emplace_back(block, to);
            }
        }
    }
    Table<PlaceId, std::vector<ThingId>> blocks(room.places.size());
    for (const auto& [block, cell] : seen) blocks[cell].push_back(block);
    return blocks;
}

}  // namespace steelyard::search
