#include "world/systems/jobs/job_system.hpp"

#include <algorithm>

#include "world/systems/minds/mind_system.hpp"

namespace steelyard {
namespace {

constexpr int widest = RoomDefinition::max_side;

std::uint64_t row_at(ThingId thing, int x, int y) {
    return row_of(thing.index(), static_cast<std::uint32_t>((y * widest) + x));
}

Field of_each_turn(std::string_view name) {
    return sparse_field(name, "actor", numbered).lapsing();
}

const std::vector<std::uint32_t>& fetched_in(const RoomData& room) {
    return CastData::of(room.shared_cast).analysis.fetched;
}

}  // namespace

std::unique_ptr<System> make_job_system(WorldState& state) {
    return state.data().is_world ? std::make_unique<JobSystem>(state) : nullptr;
}

JobSystem::JobSystem(WorldState& state)
    : System(state),
      places_(state.store().declare(of_each_turn("job.place").naming("place"))),
      things_(state.store().declare(of_each_turn("job.thing").naming("thing"))),
      counts_(state.store().declare(of_each_turn("job.count").up_to(WorldFields::most_of_a_thing))),
      owned_(state.store().declare(
          sparse_field("job.owned", "actor", "thing").up_to(WorldFields::most_of_a_thing).lapsing())),
      reserved_(state.store().declare(sparse_cache("job.reserved", "place", "thing"))),
      piles_(state.store().declare(sparse_cache("job.pile", "thing", numbered))) {
    if (!fetched_in(state.data()).empty()) state.observe(*this);
}

void JobSystem::rebuild_caches() {
    if (fetched_in(state().data()).empty()) return;
    for (const ActorId actor : state().actors()) {
        for (const Reservation& reservation : reservations_of(actor)) count_in(reservation, 1);
    }
    for (const Pile& pile : state().piles()) index(pile.spot.place, pile.thing);
}

/// A reservation is kept only if a step that is still to end would fetch it.
void JobSystem::fit_to_rules(const Save* /*save*/) {
    Store& store = state().store();
    const minds::View& view = view_of(state());
    for (const auto [row, count] : store.entries(owned_)) {
        const OfferId offer = view.offer(ActorId{static_cast<std::size_t>(owner_in(row))});
        if (!offer || view.cast.offers[offer].fetches().empty()) store.set(owned_, row, 0);
    }
    for (const FieldId field : {places_, things_, counts_}) {
        for (const auto [row, value] : store.entries(field)) {
            const ActorId actor{static_cast<std::size_t>(owner_in(row))};
            const minds::Step* const doing = view.step(actor);
            const auto will_fetch = [&](const minds::Step& step) {
                return &step >= doing && ThingId{step.subject} == referent<ThingId>(store.get(things_, row));
            };
            if (doing != nullptr && store.get(places_, row) != 0 && store.get(counts_, row) != 0 &&
                std::ranges::any_of(view.cast.offers[view.offer(actor)].fetches(), will_fetch)) {
                continue;
            }
            for (const FieldId part : {places_, things_, counts_}) store.set(part, row, 0);
        }
    }
}

void JobSystem::place_changed(PlaceId place) {
    if (!place) state().store().clear(piles_);
}

void JobSystem::things_moved(const ThingsMoved& moved) {
    index(moved.from.place, moved.thing);
    index(moved.to.place, moved.thing);
}

void JobSystem::begin_job(ActorId actor, std::span<const minds::Step> fetches,
                          std::span<const Reservation> reservations) {
    set_reservations(actor, reservations);
    for (const minds::Step& fetch : fetches) {
        state().store().set(owned_, row_of(actor.index(), fetch.subject),
                            state().count(Spot::with(actor), ThingId{fetch.subject}));
    }
}

void JobSystem::end_job(ActorId actor) {
    set_reservations(actor, {});
    state().store().clear(owned_, actor.index());
}

Count JobSystem::fetched_by(ActorId actor, ThingId thing) const {
    return state().count(Spot::with(actor), thing) -
           state().store().get(owned_, row_of(actor.index(), thing.index()));
}

Count JobSystem::owned_by(ActorId actor, ThingId thing) const {
    const Count carried = state().count(Spot::with(actor), thing);
    const minds::View& view = view_of(state());
    const bool has_fetched_it = carried > 0 && view.step(actor) != nullptr &&
                                std::ranges::count(view.cast.offers[view.offer(actor)].fetches(),
                                                   thing.index(), &minds::Step::subject) > 0;
    return carried - (has_fetched_it ? std::max<Count>(0, fetched_by(actor, thing)) : 0);
}

std::vector<Reservation> JobSystem::reservations_of(ActorId actor) const {
    const Store& store = state().store();
    std::vector<Reservation> found;
    store.for_each_item(counts_, actor.index(), [&](std::uint32_t turn, Count count) {
        const std::uint64_t row = row_of(actor.index(), turn);
        found.push_back(
            {referent<PlaceId>(store.get(places_, row)), referent<ThingId>(store.get(things_, row)), count});
    });
    return found;
}

void JobSystem::set_reservations(ActorId actor, std::span<const Reservation> reservations) {
    Store& store = state().store();
    for (const Reservation& old : reservations_of(actor)) count_in(old, -1);
    for (const FieldId field : {places_, things_, counts_}) store.clear(field, actor.index());
    std::uint64_t row = row_of(actor.index(), 0);
    for (const Reservation& reservation : reservations) {
        store.set(places_, row, reference_to(reservation.place));
        store.set(things_, row, reference_to(reservation.thing));
        store.set(counts_, row++, reservation.count);
        count_in(reservation, 1);
    }
}

/// On a map it skips from row to row of the square around the place.
void JobSystem::for_each_pile_near(PlaceId here, ThingId thing,
                                   const std::function<bool(PlaceId)>& visit) const {
    const RoomData& room = state().data();
    const SparseRows& piles = state().store().rows(piles_);
    if (!room.is_map()) {
        piles.for_each(row_of(thing.index(), 0), row_of(thing.index() + 1, 0) - 1,
                       [&](Entry pile) { return visit(referent<PlaceId>(pile.value)); });
        return;
    }
    const auto range = static_cast<int>(room.cast.settings.range);
    const Place& centre = room.places[here];
    const int left = std::max(0, centre.x - range);
    const std::uint64_t end = row_at(thing, 0, std::min(widest, centre.y + range + 1));
    for (auto pile = piles.first_from(row_at(thing, left, std::max(0, centre.y - range)));
         pile && pile->row < end;) {
        const auto place = referent<PlaceId>(pile->value);
        const Place& cell = room.places[place];
        const bool is_inside = cell.x >= left && cell.x <= centre.x + range;
        if (is_inside && !visit(place)) return;
        pile = piles.first_from(is_inside ? pile->row + 1
                                          : row_at(thing, left, cell.x < left ? cell.y : cell.y + 1));
    }
}

void JobSystem::count_in(const Reservation& reservation, Count sign) {
    const auto [place, thing, count] = reservation;
    state().store().set(reserved_, row_of(place.index(), thing.index()),
                        reserved(place, thing) + (sign * count));
}

void JobSystem::index(PlaceId place, ThingId thing) {
    const RoomData& room = state().data();
    if (!place || !std::ranges::binary_search(fetched_in(room), thing.index())) return;
    const std::uint64_t row = room.is_map() ? row_at(thing, room.places[place].x, room.places[place].y)
                                            : row_of(thing.index(), place.index());
    state().store().set(piles_, row, state().count(Spot::on(place), thing) > 0 ? reference_to(place) : 0);
}

Count World::reserved(PlaceId place, ThingId thing) const {
    if (!state_->data().is_world) return 0;
    return std::min(state_->system<JobSystem>().reserved(place, thing), count(Spot::on(place), thing));
}

}  // namespace steelyard
