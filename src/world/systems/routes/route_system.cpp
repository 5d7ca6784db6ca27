#include "world/systems/routes/route_system.hpp"

#include <cstdlib>

#include "base/mix.hpp"
#include "minds/object_index.hpp"
#include "world/commands/reach.hpp"
#include "world/systems/minds/mind_system.hpp"

namespace steelyard {
namespace {

/// Whether a route to a place could pass the closure.
bool is_in_range(const RoomData& room, std::uint64_t closure, PlaceId end) {
    if (!room.is_map()) return true;
    const Place& shut = room.places[PlaceId{static_cast<std::size_t>(closure)}];
    const Place& goal = room.places[end];
    return std::abs(shut.x - goal.x) + std::abs(shut.y - goal.y) <= room.cast.settings.range;
}

std::uint64_t share_of(std::uint64_t closure) {
    return mix(~closure);
}

}  // namespace

std::unique_ptr<System> make_route_system(WorldState& state) {
    return state.data().is_world ? std::make_unique<RouteSystem>(state) : nullptr;
}

RouteSystem::RouteSystem(WorldState& state)
    : System(state),
      store_(state.store()),
      room_(state.data()),
      object_paid_{store_.declare(dense_field("object.way", "object", room_.objects.size()))},
      landmark_paid_{
          store_.declare(dense_field("landmark.way", "landmark", room_.landmarks.size()).lapsing())},
      stock_paid_(store_.declare(sparse_field("stock.way", "landmark", "thing").lapsing())),
      shut_(store_.declare(sparse_cache("way.shut", numbered))),
      stamp_(store_.declare(
          dense_cache("way.stamp", numbered, room_.landmarks.size() + stocks_in(room_).size()))),
      object_stamp_(store_.declare(dense_cache("object.stamp", "object", room_.objects.size()))),
      whole_stamp_(store_.declare(dense_cache("way.whole_stamp", {}, 1))),
      stocked_(store_.declare(sparse_cache("way.stocked", numbered, "place"))),
      changed_(state.memory()) {
    state.observe(*this);
}

void RouteSystem::start() {
    place_changed({});
    room_settled();
    for (const minds::LandmarkId landmark : room_.landmarks.ids()) pay_for({{}, landmark});
    for (const minds::StockId stock : stocks_in(room_).ids()) {
        pay_for(as_stocked({{}, stocks_in(room_)[stock].landmark, stock}));
    }
}

void RouteSystem::rebuild_caches() {
    for (const ObjectId object : view_of(state()).objects()) restamp(object);
    place_changed({});
}

void RouteSystem::add_rosters(Rosters& rosters) const {
    Roster& landmarks = rosters.emplace_back(Roster{"landmark", {}});
    for (const SiteId site : room_.landmarks) landmarks.names.push_back(room_.sites[site].name);
}

void RouteSystem::place_changed(PlaceId place) {
    if (place) {
        changed_.push_back(place.index());
        return;
    }
    for (const Entry entry : store_.entries(shut_)) changed_.push_back(entry.row);
    for (const Entry entry : store_.entries(stocked_)) changed_.push_back(item_in(entry.row));
    for (const PlaceId wall : state().walls()) changed_.push_back(wall.index());
    for (const DoorId door : room_.doors.ids()) door_changed(door);
    for (const PlaceId pit : room_.fillable_pits) changed_.push_back(pit.index());
    for (const Pile& pile : state().piles()) {
        if (pile.spot.place) changed_.push_back(pile.spot.place.index());
    }
}

void RouteSystem::door_changed(DoorId door) {
    if (!room_.is_map()) changed_.push_back(room_.places.size() + door.index());
    for (const PlaceId cell : room_.doorways[door]) changed_.push_back(cell.index());
}

void RouteSystem::room_settled() {
    const std::size_t places = room_.places.size();
    for (const std::uint64_t closure : changed_) {
        const auto index = static_cast<std::size_t>(closure);
        if (index < places) refresh_stocks(PlaceId{index});
        // A door that is held open by whoever is in it is no way for others to plan on.
        const bool is_shut_now = index < places ? lasting_obstacle_at(state(), PlaceId{index}) != Reason::none
                                                : !state().is_open(DoorId{index - places});
        if (is_shut_now == (store_.get(shut_, closure) != 0)) continue;
        store_.set(shut_, closure, is_shut_now ? 1 : 0);
        add_to_stamps(closure, is_shut_now ? share_of(closure) : 0 - share_of(closure));
    }
    changed_.clear();
}

void RouteSystem::restamp(ObjectId object) {
    const minds::Location location = view_of(state()).location(object);
    std::uint64_t sum = location ? mix(location.index() + 1) : 0;
    store_.rows(shut_).for_each(0, UINT64_MAX, [&](Entry shut) {
        if (location && is_in_range(room_, shut.row, PlaceId{location.index()})) sum += share_of(shut.row);
        return true;
    });
    store_.set(object_stamp_, object.index(), static_cast<std::int64_t>(sum));
}

void RouteSystem::pay_for(minds::Destination destination) {
    const auto [field, row] = payment_for(destination);
    store_.set(field, row, stamp_of(destination));
}

bool RouteSystem::has_enough(minds::StockId stock, Count wanted) const {
    if (!stock) return false;
    const ThingId thing{stocks_in(room_)[stock].thing};
    for_each_stocked_cell(stock, [&](PlaceId cell) {
        wanted -= state().count(Spot::on(cell), thing);
        return wanted > 0;
    });
    return wanted <= 0;
}

void RouteSystem::add_to_stamp(minds::Destination destination, std::uint64_t share) {
    const auto [field, row] = stamp_slot(destination);
    store_.set(field, row, static_cast<std::int64_t>(own_stamp(destination) + share));
}

void RouteSystem::add_to_stamps(std::uint64_t closure, std::uint64_t share) {
    store_.set(whole_stamp_, 0,
               static_cast<std::int64_t>(static_cast<std::uint64_t>(stamp_of_all()) + share));
    const minds::View& view = view_of(state());
    const auto add_to = [&](ObjectId object) { add_to_stamp({object}, share); };
    if (room_.is_map()) {
        const Place& cell = room_.places[PlaceId{static_cast<std::size_t>(closure)}];
        minds::ObjectIndex::for_each_near(view, {cell.x, cell.y}, static_cast<int>(view.cast.settings.range),
                                          std::ref(add_to));
    } else {
        for (const ObjectId object : view.objects()) {
            if (view.kind(object)) add_to(object);
        }
    }
    for (const minds::LandmarkId landmark : room_.landmarks.ids()) {
        const auto is_touched = [&](PlaceId end) { return is_in_range(room_, closure, end); };
        if (std::ranges::any_of(room_.sites[room_.landmarks[landmark]].places, is_touched)) {
            add_to_stamp({{}, landmark}, share);
        }
    }
}

void RouteSystem::refresh_stocks(PlaceId place) {
    for (const minds::StockId id : stocks_in(room_).ids()) {
        const auto [landmark, thing] = stocks_in(room_)[id];
        const SiteId site = room_.landmarks[landmark];
        // A place of one cell needs no route but its own.
        if (room_.sites[site].places.size() == 1 || !room_.within(site, place)) continue;
        const bool has_some = state().count(Spot::on(place), ThingId{thing}) > 0;
        if (has_some == is_stocked(id, place)) continue;
        store_.set(stocked_, row_of(id.index(), place.index()), has_some ? 1 : 0);
        const std::uint64_t share = mix(place.index() + 1);
        add_to_stamp({{}, landmark, id}, has_some ? share : 0 - share);
    }
}

}  // namespace steelyard
