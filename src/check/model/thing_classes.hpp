#pragma once

#include <algorithm>
#include <vector>

#include "base/table.hpp"
#include "check/model/rule_analysis.hpp"
#include "world/world_state.hpp"

namespace steelyard::search {

/// The things that a search from a world has to allow for. The room alone does not tell: a save from before a
/// patch may have more of a thing than the room can make, or have one where the room would not put it.
struct Inventory {
    explicit Inventory(const World& world) : now(world.piles()), piles(now) {
        const RoomData& room = RoomData::of(world.room());
        unspawned = room.starting_totals();
        most = room.ceiling;
        brought.rows().assign(room.players(), Table<ThingId, Count>(room.things.size()));
        for (const auto& [actor, thing, least, greatest] : room.allowances) {
            brought[actor][thing] = WorldState::of(world).brought(actor, thing);
            unspawned[thing] += brought[actor][thing];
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
    /// The world's piles, and those that a reset brings back.
    std::vector<Pile> piles;
    /// How many of each there can be at once, first without further spawns and then with them.
    Table<ThingId, Count> unspawned;
    Table<ThingId, Count> most;
    /// The total weight of `most`.
    Weight weight = 0;
    /// How many more than the least each player has brought, which a reset gives back.
    Table<ActorId, Table<ThingId, Count>> brought;
};

using ThingClassId = Id<struct ThingClassTag>;

/// Things that the search counts as one.
struct ThingClass {
    /// The first stands for them all.
    std::vector<ThingId> things;
    /// Whether some rule tells its thing from others by more than its weight and size.
    bool is_named = false;

    /// A command names one thing, so merged ones still take an action each.
    [[nodiscard]] bool moves_singly() const { return things.size() > 1; }
};

enum class AlikeThings : std::uint8_t { merged, apart };

/// Sorts a room's things into classes, by two reductions.
///
/// Things that no rule names, and that are alike in all else, are merged. Swapping two of them maps every
/// play onto one with the same actions and the same values, so only where such things are matters, not which
/// is where. A thing of which several can be carried stays apart, because one `take` can move several of it.
///
/// A thing that no rule can notice has no class. Moving it changes no input of any rule, and settling twice
/// is the same as settling once, so leaving those commands out of a play changes nothing but its length.
struct ThingClasses {
    ThingClasses(const RoomData& room, const RuleAnalysis& rules, const Inventory& inventory,
                 AlikeThings alike_things);

    Table<ThingClassId, ThingClass> all;
    Table<ThingId, ThingClassId> of;
};

}  // namespace steelyard::search
