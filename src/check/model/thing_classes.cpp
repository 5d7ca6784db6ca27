#include "check/model/thing_classes.hpp"

#include <map>
#include <tuple>

#include "rules/codec.hpp"

namespace steelyard::search {
namespace {

struct Traits {
    bool is_named = false;
    bool can_hold_a_door = false;
    std::vector<PanId> listed_by;
};

Table<ThingId, Traits> traits_of_things(const RoomData& room, const RuleAnalysis& rules,
                                        const Inventory& inventory) {
    Traits common;
    common.can_hold_a_door = std::ranges::any_of(room.doors, &DoorDefinition::wedge);
    Table<ThingId, Traits> traits(room.things.size(), common);

    for (const Access* access : {&rules.reads, &rules.writes}) {
        for (const ThingId thing : access->things) traits[thing].is_named = true;
        for (const ThingId thing : access->weights) traits[thing].is_named = true;
    }
    // A key that is newer than this reduction may make any difference.
    for (const ThingId thing : room.things.ids()) {
        if (!encode_additions(inspect(room.things[thing])).empty()) traits[thing].is_named = true;
    }
    for (const Pile& pile : inventory.piles) {
        if (pile.spot.place && room.places[pile.spot.place].door) traits[pile.thing].can_hold_a_door = true;
    }
    for (const PanId pan : room.pans.ids()) {
        const auto& accepted = room.pans[pan].accepts;
        if (!accepted) continue;
        for (const ThingId thing : *accepted) traits[thing].listed_by.push_back(pan);
    }
    return traits;
}

bool is_noticed(const RoomData& room, const RuleAnalysis& rules, const Thing& thing, const Traits& traits) {
    return traits.is_named || thing.weight > 0 || thing.is_bulky || traits.can_hold_a_door ||
           (thing.is_block ? room.is_map() || !room.fillable_pits.empty()
                           : rules.mechanics.has(Mechanic::bag_slots));
}

}  // namespace

ThingClasses::ThingClasses(const RoomData& room, const RuleAnalysis& rules, const Inventory& inventory,
                           AlikeThings alike_things)
    : of(room.things.size()) {
    const Table<ThingId, Traits> traits = traits_of_things(room, rules, inventory);
    std::map<std::tuple<Weight, std::int64_t, bool, bool, bool, PlaceId, std::vector<PanId>>, ThingClassId>
        alike;
    for (const ThingId id : room.things.ids()) {
        const Thing& thing = room.things[id];
        if (inventory.most[id] == 0 || !is_noticed(room, rules, thing, traits[id])) continue;

        if (alike_things == AlikeThings::merged && !traits[id].is_named &&
            (thing.is_block || inventory.most[id] == 1)) {
            const PlaceId home = room.home[id] != nullptr ? room.home[id]->first : PlaceId{};
            ThingClassId& shared = alike[{thing.weight, thing.size, thing.is_bulky, thing.is_kept,
                                          thing.is_block, home, traits[id].listed_by}];
            if (!shared) shared = all.add({});
            of[id] = shared;
        } else {
            of[id] = all.add({{}, traits[id].is_named});
        }
        all[of[id]].things.push_back(id);
    }
}

}  // namespace steelyard::search
