#include "check/model/thing_classes.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace steelyard::search {
namespace {

struct Traits {
    bool is_named = false;
    bool can_hold_a_door = false;
    std::vector<PanId> listed_by;
};

Table<ThingId, Traits> traits_of_things(const RoomData& room, const Stock& stock) {
    Traits common;
    common.can_hold_a_door = std::ranges::any_of(room.doors, &DoorDefinition::wedge);
    Table<ThingId, Traits> traits(room.things.size(), common);

    for_each_term_in_room(room, [&](Term term) {
        const TermKind kind = kind_of(term);
        if (kind == TermKind::site_has || kind == TermKind::thing_count || kind == TermKind::thing_weight ||
            kind == TermKind::player_has) {
            traits[ThingId{term.first}].is_named = true;
        }
    });
    for (const ActionDefinition& action : room.actions) {
        for (const auto& cost : action.spend) traits[cost.thing].is_named = true;
        for (const auto& spawn : action.spawn) traits[spawn.thing].is_named = true;
    }
    for (const ThingId thing : room.gear) traits[thing].is_named = true;
    for (const Decay& decay : room.decays) {
        if (decay.thing) traits[decay.thing].is_named = true;
    }
    for (const Pile& pile : stock.piles) {
        if (pile.spot.place && room.places[pile.spot.place].door) traits[pile.thing].can_hold_a_door = true;
    }
    for (const PanId pan : room.pans.ids()) {
        const auto& accepted = room.pans[pan].accepts;
        if (!accepted) continue;
        for (const ThingId thing : *accepted) traits[thing].listed_by.push_back(pan);
    }
    return traits;
}

bool is_noticed(const RoomData& room, const Thing& thing, const Traits& traits) {
    return traits.is_named || thing.weight > 0 || thing.is_bulky || traits.can_hold_a_door ||
           (thing.is_block ? room.is_map() || !room.fillable_pits.empty()
                           : room.actors[the_player].slots != no_limit);
}

}  // namespace

ThingClasses::ThingClasses(const RoomData& room, const Stock& stock, AlikeThings alike_things)
    : of(room.things.size()) {
    const Table<ThingId, Traits> traits = traits_of_things(room, stock);
    std::map<std::tuple<Weight, std::int64_t, bool, bool, bool, PlaceId, std::vector<PanId>>, ThingClassId>
        alike;
    for (const ThingId id : room.things.ids()) {
        const Thing& thing = room.things[id];
        if (stock.most[id] == 0 || !is_noticed(room, thing, traits[id])) continue;

        if (alike_things == AlikeThings::merged && !traits[id].is_named &&
            (thing.is_block || stock.most[id] == 1)) {
            const PlaceId home = room.home[id] != nullptr ? room.home[id]->first : PlaceId{};
            ThingClassId& shared = alike[{thing.weight, thing.size, thing.is_bulky, thing.is_kept,
                                          thing.is_block, home, traits[id].listed_by}];
            if (!shared) shared = all.add({});
            of[id] = shared;
        } else {
            of[id] = all.add({});
        }
        all[of[id]].things.push_back(id);
    }
}

}  // namespace steelyard::search
