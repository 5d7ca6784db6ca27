#include "check/model/place_classes.hpp"

#include <map>
#include <set>
#include <utility>

namespace steelyard::search {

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
        PlaceClassId& standing =
            known[{sensed_pans.contains(pan) ? pan : PanId{}, std::move(sites_of[place])}];
        if (!standing) standing = PlaceClassId{count++};
        of[place] = standing;
    }
}

}  // namespace steelyard::search
