#include "world/layout_rules.hpp"

namespace steelyard {

std::optional<Misfit> misfit_of_layout(const RoomDefinition& room, const Table<ActorId, PlaceId>& places,
                                       std::span<const Pile> piles,
                                       const std::function<bool(PlaceId)>& is_pit) {
    const auto at = [&](const std::string& name, const std::string& what, PlaceId place) {
        return Misfit{name, what + " at " + room.places[place].name};
    };

    Table<PlaceId, Count> blocks(room.places.size());
    for (const auto& [spot, id, count] : piles) {
        const Thing& thing = room.things[id];
        if (count == 0) continue;
        if (spot.carrier && thing.is_block) return Misfit{thing.name, "is a block, and is carried"};
        if (spot.carrier) continue;
        if (is_pit(spot.place)) return at(thing.name, "is in a pit", spot.place);
        if (thing.is_block && room.is_map()) blocks[spot.place] += count;
        if (blocks[spot.place] > 1) return at(thing.name, "shares a cell with another block", spot.place);
    }
    for (const ActorId actor : places.ids()) {
        const std::string name = room.actors.contains(actor) ? room.actors[actor].name : "a character";
        if (!places[actor]) return Misfit{name, "is nowhere"};
        if (is_pit(places[actor])) return at(name, "is in a pit", places[actor]);
        if (blocks[places[actor]] > 0) return at(name, "is under a block", places[actor]);
    }
    return std::nullopt;
}

}  // namespace steelyard
