#include "check/review/shortfall.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "check/review/combinations.hpp"
#include "world/reset.hpp"

namespace steelyard::search {

Table<ThingId, Count> obtainable(const Model& model, const Record& record, bool allow_reset) {
    const RoomData& room = model.room;
    Table<ThingId, Count> counts(room.things.size());
    for (const Pile& pile : model.stock.now) counts[pile.thing] += pile.count;

    // Null stands for a room that is no zone's.
    std::set<const ZoneRoom*> resettable;
    for (const PlaceId place : room.places.ids()) {
        if (allow_reset && record.has_stood_on(place) && objection_to_reset(room, place) == Reason::none) {
            resettable.insert(room.zone_room_at(place));
        }
    }
    for (const ThingId thing : room.things.ids()) {
        if (resettable.contains(room.home[thing])) counts[thing] = model.stock.unspawned[thing];
    }
    for (const auto& [thing, most] : record.most_spawned) counts[thing] = std::max(counts[thing], most);
    return counts;
}

Impasse::Shortfall shortfall_of(const RoomData& room, ScaleId id, const Record::Reading& best,
                                const Table<ThingId, Count>& counts) {
    using Blame = Impasse::Shortfall::Blame;
    const std::vector<Ingredient> ingredients = ingredients_of(room, room.scales[id], counts);
    const Combinations some = combinations_for(best.rule, ingredients, 1);
    Impasse::Shortfall shortfall{id, best.rule, best.load, some.is_whole ? Blame::sums : Blame::unknown};
    if (some.found.empty()) {
        for (const Ingredient& one : ingredients) {
            shortfall.things.parts.push_back({false, one.thing, one.most});
        }
    } else {
        shortfall.blame = Blame::reach;
        shortfall.things = some.found.front();
    }
    for (const ThingId thing : room.things.ids()) {
        const bool is_near = room.home[thing] == zone_room_of(room, room.scales[id]);
        if (is_near && counts[thing] > 0 && room.things[thing].weight > 0 &&
            std::ranges::count(ingredients, thing, &Ingredient::thing) == 0) {
            shortfall.refused.push_back(thing);
        }
    }
    return shortfall;
}

}  // namespace steelyard::search
