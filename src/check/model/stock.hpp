#pragma once

#include <algorithm>
#include <vector>

#include "base/table.hpp"
#include "world/world_state.hpp"

namespace steelyard::search {

/// The things that a search from a world has to allow for. The room alone does not tell: a save from before a
/// patch may have more of a thing than the room can make, or have one where the room would not put it.
struct Stock {
    explicit Stock(const World& world) : now(world.piles()), piles(now) {
        const RoomData& room = RoomData::of(world.room());
        unspawned = room.starting_totals();
        most = room.ceiling;
        brought = Table<ThingId, Count>(room.things.size());
        for (const auto& [actor, thing, least, greatest] : room.allowances) {
            brought[thing] = WorldState::of(world).brought(actor, thing);
            unspawned[thing] += brought[thing];
        }
        Table<ThingId, Count> totals(room.things.size());
        for (const Pile& pile : piles) {
            totals[pile.thing] += pile.count;
            unspawned[pile.thing] = std::max(unspawned[pile.thing], totals[pile.thing]);
            most[pile.thing] = std::max(most[pile.thing], totals[pile.thing]);
        }
        piles.insert(piles.end(), room.start.begin(), room.start.end());
        for (const ThingId thing : room.things.ids()) {
            weight = saturating::add(weight, saturating::multiply(most[thing], room.things[thing].weight));
        }
    }

    std::vector<Pile> now;
    /// Those of the world, and those that a reset brings back.
    std::vector<Pile> piles;
    /// How many of each there can be at once, with nothing more spawned and with.
    Table<ThingId, Count> unspawned;
    Table<ThingId, Count> most;
    /// Of the most that there can be.
    Weight weight = 0;
    /// How many more than the least the player has brought, which a reset gives back.
    Table<ThingId, Count> brought;
};

}  // namespace steelyard::search
