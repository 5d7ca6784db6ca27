#include <algorithm>

#include "check/moves/ground.hpp"

namespace steelyard::search {

void AreaGround::survey(const PackedState& state, PlaceId from, Region& region) {
    const RoomData& room = model_.room;
    std::ranges::fill(region.members, 0);
    std::ranges::fill(region.exits, 0);
    assign(region.members, from.index(), true);
    for (pending_.assign(1, from); !pending_.empty();) {
        const PlaceId place = pending_.back();
        pending_.pop_back();
        for (const auto [to, door] : room.passages[place]) {
            if (test(region.members, to.index()) || (door && !state.is_open(door))) continue;
            const bool joins = !region.is_decaying && (!door || room.doors[door].is_two_way) &&
                               model_.place_classes.of[to] == model_.place_classes.of[from];
            assign(region.members, to.index(), joins);
            assign(region.exits, to.index(), !joins);
            if (joins) pending_.push_back(to);
        }
    }
    region.anchor = PlaceId{lowest_bit(region.members)};
    region.has_exits = std::ranges::any_of(region.exits, [](Word word) { return word != 0; });
}

void AreaGround::find_reach(const PackedState& /*position*/, const Region& region, Bits reach) const {
    std::ranges::fill(reach, 0);
    for_each_bit(region.members, [&](std::uint32_t member) {
        if (test(reach, member)) return;
        for (const PlaceId place : stands_for(PlaceId{member})) assign(reach, place.index(), true);
    });
}

}  // namespace steelyard::search
