#include "world/life/closures.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/mix.hpp"
#include "minds/object_index.hpp"
#include "world/commands/reach.hpp"

namespace steelyard {
namespace {

/// Whether a route to a place could pass the closure.
bool is_in_range(const RoomData& room, std::uint64_t closure, PlaceId end) {
    if (!room.is_map()) return true;
    const Place& shut = room.places[PlaceId{static_cast<std::size_t>(closure)}];
    const Place& goal = room.places[end];
    return std::abs(shut.x - goal.x) + std::abs(shut.y - goal.y) <= room.living().cast.settings.range;
}

void add_to_stamp(WorldState& state, minds::Destination destination, std::uint64_t term) {
    const std::size_t row = index_of(state.data(), destination);
    const auto sum = static_cast<std::uint64_t>(state.store().get(state.life().stamp, row)) + term;
    state.store().set(state.life().stamp, row, static_cast<std::int64_t>(sum));
}

std::uint64_t term_of(std::uint64_t closure) {
    return mix(~closure);
}

void add_to_stamps(WorldState& state, std::uint64_t closure, std::uint64_t term) {
    const RoomData& room = state.data();
    const minds::View view = view_of(state);
    const auto add_to = [&](ObjectId object) { add_to_stamp(state, {object}, term); };
    if (room.is_map()) {
        const Place& cell = room.places[PlaceId{static_cast<std::size_t>(closure)}];
        minds::ObjectIndex::for_each_near(view, {cell.x, cell.y}, static_cast<int>(view.cast.settings.range),
                                          std::ref(add_to));
    } else {
        for (const ObjectId object : view.objects()) {
            if (view.kind(object)) add_to(object);
        }
    }
    for (const minds::LandmarkId landmark : room.living().landmarks.ids()) {
        const auto is_touched = [&](PlaceId end) { return is_in_range(room, closure, end); };
        if (std::ranges::any_of(room.sites[room.living().landmarks[landmark]].places, is_touched)) {
            add_to_stamp(state, {{}, landmark}, term);
        }
    }
}

}  // namespace

bool RouteInvalidation::is_shut(const WorldState& state, PlaceId place) {
    const Place& ground = state.data().places[place];
    return (ground.kind == Place::Kind::pit && !ground.fills) ||
           state.store().get(state.life().shut, place.index()) != 0;
}

void RouteInvalidation::stamp(WorldState& state, ObjectId object) {
    const minds::Location location = view_of(state).location(object);
    std::uint64_t sum = location ? mix(location.index() + 1) : 0;
    state.store().rows(state.life().shut).for_each(0, UINT64_MAX, [&](Entry shut) {
        if (location && is_in_range(state.data(), shut.row, PlaceId{location.index()})) {
            sum += term_of(shut.row);
        }
        return true;
    });
    state.store().set(state.life().stamp, object.index(), static_cast<std::int64_t>(sum));
}

void RouteInvalidation::disturb(const RoomData& room, DoorId door) {
    if (!room.is_map()) disturbed_.push_back(room.places.size() + door.index());
    for (const PlaceId cell : room.doorways[door]) disturb(cell);
}

void RouteInvalidation::disturb_all(const WorldState& state) {
    const RoomData& room = state.data();
    for (const FieldId field : {state.life().shut, state.life().walled}) {
        for (const Entry entry : state.store().entries(field)) disturbed_.push_back(entry.row);
    }
    for (const Entry entry : state.store().entries(state.life().stocked)) {
        disturb(PlaceId{item_in(entry.row)});
    }
    for (const DoorId door : room.doors.ids()) disturb(room, door);
    for (const PlaceId pit : room.fillable_pits) disturb(pit);
    for (const Pile& pile : state.piles()) {
        if (pile.spot.place) disturb(pile.spot.place);
    }
}

void RouteInvalidation::refresh_stocks(WorldState& state, PlaceId place) {
    const RoomData& room = state.data();
    for (const minds::StockId id : stocks_in(room).ids()) {
        const auto [landmark, thing] = stocks_in(room)[id];
        const SiteId site = room.living().landmarks[landmark];
        // A place of one cell needs no route but its own.
        if (room.sites[site].places.size() == 1 || !room.within(site, place)) continue;
        const bool has_some = state.count(Spot::on(place), ThingId{thing}) > 0;
        const std::uint64_t row = row_of(id.index(), place.index());
        if (has_some == (state.store().get(state.life().stocked, row) != 0)) continue;
        state.store().set(state.life().stocked, row, has_some ? 1 : 0);
        const std::uint64_t term = mix(place.index() + 1);
        add_to_stamp(state, {{}, landmark, id}, has_some ? term : 0 - term);
    }
}

void RouteInvalidation::refresh(WorldState& state) {
    const std::size_t places = state.data().places.size();
    for (const std::uint64_t closure : disturbed_) {
        const auto index = static_cast<std::size_t>(closure);
        if (index < places) refresh_stocks(state, PlaceId{index});
        // A door that is held open by whoever is in it is no way for others to plan on.
        const bool is_shut = index < places ? lasting_obstacle_at(state, PlaceId{index}) != Reason::none
                                            : !state.is_open(DoorId{index - places});
        if (is_shut == (state.store().get(state.life().shut, closure) != 0)) continue;
        state.store().set(state.life().shut, closure, is_shut ? 1 : 0);
        add_to_stamps(state, closure, is_shut ? term_of(closure) : 0 - term_of(closure));
    }
    disturbed_.clear();
}

}  // namespace steelyard
