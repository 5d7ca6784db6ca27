#include "check/compiled/whereabouts.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "check/compiled/bounds.hpp"

namespace steelyard::search::symbolic {

Whereabouts::Whereabouts(const Stands& of_stands)
    : stands(of_stands),
      of(stands.model.room.things.size()),
      things_at(stands.of.size()),
      handled_from(stands.of.size()) {
    const RoomData& room = stands.model.room;
    for (const StandId stand : stands.all.ids()) {
        for (const PlaceId place : stands.all[stand].reach) handled_from[place].push_back(stand);
    }
    merge_places();

    Table<ThingId, std::vector<Spot>> spots(room.things.size());
    for (const Pile& pile : stands.model.inventory.piles) spots[pile.thing].push_back(pile.spot);
    for (const ActionDefinition& action : room.actions) {
        for (const Effect& spawn : action.all(Effect::Kind::spawn)) {
            if (spawn.place) spots[spawn.thing].push_back(Spot::on(spawn.place));
        }
    }
    for (const ThingId thing : room.things.ids()) {
        if (is_noticed(thing) && !(room.is_map() && room.things[thing].is_block)) {
            of[thing] = range_of(thing, spots[thing]);
        }
    }
    for (const PlaceId cell : room.places.ids()) {
        for (const ThingId block : stands.blocks_at[cell]) of[block].places.push_back(cell);
    }
    for (const ThingId thing : room.things.ids()) {
        for (const PlaceId place : of[thing].places) things_at[place].push_back(thing);
    }
}

void Whereabouts::merge_places() {
    const RoomData& room = stands.model.room;
    const std::vector<bool> is_singled_out = singled_out_places(room, stands.model.rules);
    std::map<std::pair<PanId, std::vector<StandId>>, PlaceId> firsts;
    for (const PlaceId place : room.places.ids()) {
        const bool can_merge = stands.is_plain(place) && !is_singled_out[place.index()];
        first_like_.add(
            can_merge ? firsts.try_emplace({room.places[place].pan, handled_from[place]}, place).first->second
                      : place);
    }
}

Whereabouts::Range Whereabouts::range_of(ThingId thing, const std::vector<Spot>& spots) const {
    const RoomData& room = stands.model.room;
    if (!room.things[thing].is_block && !room.things[thing].is_kept) return range_of_loose(thing, spots);
    std::set<PlaceId> places;
    for (const Spot spot : spots) {
        if (!spot.place) continue;
        places.insert(place_for(thing, spot.place));
        if (!room.things[thing].is_block) continue;
        for (const PlaceId place : stands.reach_from(spot.place)) {
            if (!is_lasting_pit(room, place)) places.insert(place);
        }
    }
    return {{places.begin(), places.end()}, {}};
}

Whereabouts::Range Whereabouts::range_of_loose(ThingId thing, const std::vector<Spot>& spots) const {
    const RoomData& room = stands.model.room;
    std::set<PlaceId> places;
    std::set<PlaceId> belts;
    std::set<StandId> carried_at;
    std::vector<StandId> pending = stands_that_give(thing);
    const auto lay = [&](PlaceId place) {
        if (!places.insert(place_for(thing, place)).second) return;
        pending.insert(pending.end(), handled_from[place].begin(), handled_from[place].end());
    };
    const auto put = [&](PlaceId place) {
        // It may stop anywhere along a conveyor, and each cell of that need be followed only once.
        while (place && !is_lasting_pit(room, place) && room.objection(place, thing) == Reason::none) {
            lay(place);
            const std::optional<Direction> way = room.places[place].conveyor;
            place = way && belts.insert(place).second ? room.places[place].toward(*way) : PlaceId{};
        }
    };
    for (const Spot spot : spots) {
        if (spot.place) lay(spot.place);
    }
    while (!pending.empty()) {
        const StandId id = pending.back();
        pending.pop_back();
        if (!carried_at.insert(id).second) continue;
        const Stands::Stand& stand = stands.all[id];
        std::ranges::for_each(stand.reach, put);
        for (const PlaceId target : room.throw_targets) {
            const SiteId site = room.pans[room.places[target].pan].throw_from;
            if (std::ranges::any_of(stand.places, [&](PlaceId place) { return room.within(site, place); })) {
                put(target);
            }
        }
        std::ranges::copy(stands_next_to(stand, thing), std::back_inserter(pending));
    }
    return {{places.begin(), places.end()}, {carried_at.begin(), carried_at.end()}};
}

/// The stands that the thing might be carried to in one command.
std::vector<StandId> Whereabouts::stands_next_to(const Stands::Stand& stand, ThingId thing) const {
    const RoomData& room = stands.model.room;
    std::vector<StandId> next;
    for (const Step& step : stand.exits) {
        if (!step.door || lets_through(room, room.doors[step.door].open, thing)) {
            next.push_back(stands.of[step.to]);
        }
    }
    for (const ActionId action : stand.actions) {
        const PlaceId end = room.actions[action].goes_to();
        if (end && lets_through(room, room.actions[action].condition, thing)) next.push_back(stands.of[end]);
    }
    return next;
}

/// The stands where the player might have the thing without having taken it.
std::vector<StandId> Whereabouts::stands_that_give(ThingId thing) const {
    const RoomData& room = stands.model.room;
    const Inventory& inventory = stands.model.inventory;
    const auto is_in_hand = [&](const Pile& pile) { return pile.thing == thing && pile.spot.carrier; };
    const bool comes_back = room.has_resets() && (inventory.brought[the_player][thing] > 0 ||
                                                  std::ranges::any_of(room.start, is_in_hand));
    std::vector<StandId> found;
    if (std::ranges::any_of(inventory.now, is_in_hand)) found.emplace_back(0);
    for (const StandId id : stands.all.ids()) {
        if (comes_back) found.push_back(id);
        for (const ActionId offered : stands.all[id].actions) {
            const ActionDefinition& action = room.actions[offered];
            if (!action.has(Effect::Kind::spawn, thing)) continue;
            found.push_back(id);
            if (action.goes_to()) found.push_back(stands.of[action.goes_to()]);
        }
    }
    return found;
}

}  // namespace steelyard::search::symbolic
