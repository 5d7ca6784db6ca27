#include "check/model/place_classes.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace steelyard::search {
namespace {

/// Maps each plain cell to the first cell of its connected stretch, and any other cell to null.
Table<PlaceId, PlaceId> stretches_of(const RoomData& room, const PlaceClasses& place_classes) {
    const auto is_plain = [&](PlaceId cell) {
        return cell && room.places[cell].kind != Place::Kind::pit && !room.places[cell].door &&
               !room.places[cell].one_way;
    };
    Table<PlaceId, PlaceId> stretch(room.places.size());
    std::vector<PlaceId> pending;
    for (const PlaceId first : room.places.ids()) {
        pending.assign(1, first);
        while (!pending.empty()) {
            const PlaceId cell = pending.back();
            pending.pop_back();
            if (!is_plain(cell) || stretch[cell] || place_classes.of[cell] != place_classes.of[first]) {
                continue;
            }
            stretch[cell] = first;
            pending.insert(pending.end(), room.places[cell].neighbours.begin(),
                           room.places[cell].neighbours.end());
        }
    }
    return stretch;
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

PlaceClasses::PlaceClasses(const RoomData& room, const RuleAnalysis& rules) : of(room.places.size()) {
    const std::set<SiteId> sensed_sites(rules.reads.actors_in.begin(), rules.reads.actors_in.end());
    const std::set<PanId> sensed_pans(rules.reads.actors_on.begin(), rules.reads.actors_on.end());

    Table<PlaceId, std::vector<SiteId>> sites_of(room.places.size());
    for (const SiteId site : sensed_sites) {
        for (const PlaceId place : room.sites[site].places) sites_of[place].push_back(site);
    }
    std::map<std::pair<PanId, std::vector<SiteId>>, PlaceClassId> known;
    for (const PlaceId place : room.places.ids()) {
        const PanId pan = room.places[place].pan;
        PlaceClassId& place_class =
            known[{sensed_pans.contains(pan) ? pan : PanId{}, std::move(sites_of[place])}];
        if (!place_class) place_class = PlaceClassId{count++};
        of[place] = place_class;
    }
}

FloorClasses::FloorClasses(const RoomData& room, const RuleAnalysis& rules, const Inventory& inventory,
                           const ThingClasses& thing_classes, const PlaceClasses& place_classes) {
    for (const ThingClass& kind : thing_classes.all) {
        if (room.things[kind.things.front()].is_block) return;
        is_single_.push_back(inventory.most[kind.things.front()] == 1);
    }
    using enum Mechanic;
    constexpr Mechanics accepted{logic,       carrying, map,       spawning, throwing,
                                 pit_filling, bonuses,  bag_slots, reset};
    if (!rules.uses_only(accepted) || std::ranges::count(is_single_, true) == 0) return;

    const Table<PlaceId, PlaceId> stretch = stretches_of(room, place_classes);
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
