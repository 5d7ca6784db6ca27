#include "check/model/place_classes.hpp"

#include <map>
#include <set>
#include <utility>

namespace steelyard::search {

PlaceClasses::PlaceClasses(const RoomData& room) : of(room.places.size()) {
    std::set<SiteId> sensed_sites;
    if (room.goal.reach) sensed_sites.insert(room.goal.reach);
    for_each_term_in_room(room, [&](Term term) {
        if (kind_of(term) == TermKind::player_at) sensed_sites.emplace(term.first);
    });
    std::set<PanId> sensed_pans;
    for (const Scale& scale : room.scales) {
        if (scale.include_avatar) sensed_pans.insert({scale.pan, scale.right_pan});
    }

    Table<PlaceId, std::vector<SiteId>> sites_of(room.places.size());
    for (const SiteId site : sensed_sites) {
        for (const PlaceId place : room.sites[site].places) sites_of[place].push_back(site);
    }
    std::map<std::pair<PanId, std::vector<SiteId>>, PlaceClassId> known;
    for (const PlaceId place : room.places.ids()) {
        const PanId pan = room.places[place].pan;
        PlaceClassId& standing =
            known[{sensed_pans.contains(pan) ? pan : PanId{}, std::move(sites_of[place])}];
        if (!standing) standing = PlaceClassId{count++};
        of[place] = standing;
    }
}

}  // namespace steelyard::search
