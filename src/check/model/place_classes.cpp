#include "check/model/place_classes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "check/model/block_ranges.hpp"

namespace steelyard::search {
namespace {

/// Maps each plain place to the first of its stretch, and any other place to null. Within a stretch, every
/// step is between two places of one class, and can always be taken both ways.
Table<PlaceId, PlaceId> stretches_of(const RoomData& room, const Table<PlaceId, PlaceClassId>& classes,
                                     const Inventory& inventory) {
    const Table<PlaceId, std::vector<ThingId>> blocks = blocks_by_cell(room, inventory);
    const auto is_plain = [&](PlaceId id) {
        const PlaceDefinition& place = room.places[id];
        return place.kind != Place::Kind::pit && !place.door && !place.one_way && !place.has_moving_floor() &&
               blocks[id].empty();
    };
    const auto is_always_open = [&](DoorId id) {
        const std::span code = room.doors[id].open.code();
        return !room.is_map() && room.doors[id].is_two_way && code.size() == 1 && code.front().constant != 0;
    };
    Table<PlaceId, PlaceId> stretch(room.places.size());
    std::vector<PlaceId> pending;
    for (const PlaceId first : room.places.ids()) {
        pending.assign(1, first);
        while (!pending.empty()) {
            const PlaceId place = pending.back();
            pending.pop_back();
            if (!is_plain(place) || stretch[place] || classes[place] != classes[first]) continue;
            stretch[place] = first;
            room.for_each_step(place, is_always_open, [&](PlaceId next) { pending.push_back(next); });
        }
    }
    return stretch;
}

/// Numbers the classes of the places that have the same key.
void classify(PlaceClasses& classes, std::size_t count, const auto& key_of) {
    std::map<decltype(key_of(PlaceId{})), PlaceClassId> known;
    classes.of = Table<PlaceId, PlaceClassId>(count);
    classes.places = {};
    for (const PlaceId place : classes.of.ids()) {
        PlaceClassId& place_class = known[key_of(place)];
        if (!place_class) place_class = classes.places.add({});
        classes.of[place] = place_class;
        classes.places[place_class].push_back(place);
    }
}

/// The stretch that holds every cell from which a thing on this one could be handled, if there is one.
PlaceId only_reached_from(const RoomData& room, const Table<PlaceId, PlaceId>& stretch, PlaceId cell) {
    const auto& [north, east, south, west] = room.places[cell].neighbours;
    PlaceId only;
    for (const PlaceId stand : {cell, north, east, south, west}) {
        if (!stand || is_lasting_pit(room, stand) || is_won_at(room, stand)) continue;
        if (!stretch[stand] || (only && only != stretch[stand])) return {};
        only = stretch[stand];
    }
    return only;
}

}  // namespace

std::vector<bool> singled_out_places(const RoomData& room, const RuleAnalysis& rules) {
    std::vector<bool> is_singled_out(room.places.size());
    for (const PlaceId target : room.throw_targets) is_singled_out[target.index()] = true;
    for (const SiteId site : std::set(rules.reads.things_in.begin(), rules.reads.things_in.end())) {
        for (const PlaceId cell : room.sites[site].places) is_singled_out[cell.index()] = true;
    }
    return is_singled_out;
}

PlaceClasses::PlaceClasses(const RoomData& room, const RuleAnalysis& rules, const Inventory& inventory) {
    const std::set<SiteId> sensed_sites(rules.reads.actors_in.begin(), rules.reads.actors_in.end());
    const std::set<PanId> sensed_pans(rules.reads.actors_on.begin(), rules.reads.actors_on.end());

    Table<PlaceId, std::vector<SiteId>> sites_of(room.places.size());
    for (const SiteId site : sensed_sites) {
        for (const PlaceId place : room.sites[site].places) sites_of[place].push_back(site);
    }
    // A trigger on a door tells a step from one end to the other from any other step.
    std::set<PlaceId> ends;
    for (const ActionDefinition& action : room.actions) {
        for (const DoorId door : action.doors) ends.insert({room.doors[door].from, room.doors[door].to});
    }
    classify(*this, room.places.size(), [&](PlaceId id) {
        const PlaceDefinition& place = room.places[id];
        const ZoneRoom* const within = room.has_rooms_that_reset ? room.zone_room_at(id) : nullptr;
        return std::tuple{sensed_pans.contains(place.pan) ? place.pan : PanId{}, std::move(sites_of[id]),
                          ends.contains(id) ? id : PlaceId{}, place.has_moving_floor(),
                          within != nullptr && within->resets_on_entry ? within->first : PlaceId{}};
    });
    if (room.actors.size() == 1) return;
    const Table<PlaceId, PlaceId> stretch = stretches_of(room, of, inventory);
    classify(*this, room.places.size(), [&](PlaceId id) { return stretch[id] ? stretch[id] : id; });
}

FloorClasses::FloorClasses(const RoomData& room, const RuleAnalysis& rules, const Inventory& inventory,
                           const ThingClasses& thing_classes, const PlaceClasses& place_classes) {
    for (const ThingClass& kind : thing_classes.all) {
        if (room.things[kind.things.front()].is_block) return;
        is_single_.push_back(inventory.most[kind.things.front()] == 1);
    }
    using enum Mechanic;
    constexpr Mechanics accepted{logic,   carrying,  map,   spawning,   throwing, pit_filling,
                                 bonuses, bag_slots, reset, destroying, triggers, several_actors};
    if (!rules.uses_only(accepted) || std::ranges::count(is_single_, true) == 0) return;

    const Table<PlaceId, PlaceId> stretch = stretches_of(room, place_classes.of, inventory);
    const std::vector<bool> is_singled_out = singled_out_places(room, rules);
    std::map<std::pair<PlaceId, PanId>, PlaceId> firsts;
    for (const PlaceId cell : room.places.ids()) {
        const PlaceId from = stretch[cell] && !is_singled_out[cell.index()]
                                 ? only_reached_from(room, stretch, cell)
                                 : PlaceId{};
        first_like_.add(from ? firsts.try_emplace({from, room.places[cell].pan}, cell).first->second : cell);
    }
}

}  // namespace steelyard::search
