#include "check/review/shortcuts.hpp"

#include <algorithm>

namespace steelyard::search {
namespace {

/// How many of each thing there can be without any that the player brings, or that are another room's.
Table<ThingId, Count> own_things(const RoomData& room, const Scale& scale) {
    const ZoneRoom* const here = zone_room_of(room, scale);
    Table<ThingId, Count> own = room.ceiling;
    for (const auto& [spot, thing, count] : room.start) {
        if (spot.carrier || room.zone_room_at(spot.place) != here) own[thing] -= count;
    }
    for (const auto& [actor, thing, least, most] : room.allowances) own[thing] -= most - least;
    for (const ThingId thing : room.things.ids()) {
        if (room.home[thing] != nullptr && room.home[thing] != here) own[thing] = 0;
    }
    return own;
}

}  // namespace

bool Shortcut::is_worth_seeking(const RoomData& room) const {
    Scale setup = room.scales[scale];
    const Table<ThingId, Count> own = own_things(room, setup);
    const auto is_foreign = [&](const Ingredient& one) { return one.thing && one.most > own[one.thing]; };
    const bool has_means =
        kind == Warning::Kind::body_weight
            ? setup.include_avatar
            : setup.include_load ||
                  std::ranges::any_of(ingredients_of(room, setup, room.ceiling), is_foreign);
    setup.include_avatar = setup.include_load = false;
    return has_means && std::ranges::all_of(rules_of(setup), [&](const ScaleRule& rule) {
               return combinations_for(rule, ingredients_of(room, setup, own), 1).exist() != false;
           });
}

bool Shortcut::is_taken_in(const RoomData& room, const Sighting& sighting) {
    if (sighting.scale != scale) return false;
    Table<ThingId, Count> own = own_things(room, room.scales[scale]);
    ScaleLoad without;
    names.clear();
    for (const auto& [is_on_right, thing, is_carried, count, each] : sighting.portions) {
        Count kept = thing || kind != Warning::Kind::body_weight ? count : 0;
        if (thing && kind == Warning::Kind::carried_things) {
            kept = is_carried ? 0 : std::min(count, own[thing]);
            own[thing] -= kept;
            const std::string& name = room.things[thing].name;
            if (kept < count && std::ranges::count(names, name) == 0) names.push_back(name);
        }
        (is_on_right ? without.right : without.left) += kept * each;
    }
    return !rules_of(room.scales[scale])[sighting.step].output(without, false);
}

}  // namespace steelyard::search
