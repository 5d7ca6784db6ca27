#include "world/systems/jobs/fetch_planner.hpp"

#include <algorithm>

#include "world/systems/minds/mind_system.hpp"
#include "world/time.hpp"

namespace steelyard {
namespace {

using Standing = Candidate::Standing;

/// A hauler goes on to another pile to fill its load if that is within so many steps.
constexpr std::int64_t longest_detour = 6;

Count count_of(std::span<const Reservation> reservations, PlaceId place, ThingId thing) {
    Count count = 0;
    for (const Reservation& one : reservations) {
        count += one.place == place && one.thing == thing ? one.count : 0;
    }
    return count;
}

}  // namespace

FetchPlanner::FetchPlanner(const WorldState& state, const minds::MindQueries& queries, TripPlanner& trips,
                           ActorId actor)
    : state_(state),
      queries_(queries),
      jobs_(state.system<JobSystem>()),
      trips_(trips),
      actor_(actor),
      rules_(carry_rules_of(state, actor)),
      held_(jobs_.reservations_of(actor)),
      plan_{.end = state.place_of(actor)},
      load_(state, actor) {}

Result<FetchPlan, Standing> FetchPlanner::rest() {
    for (const Reservation& pickup : held_) {
        const auto found = trips_.nearest(state_, plan_.end, state_.data().cast.settings.range,
                                          [&](PlaceId place) { return place == pickup.place; });
        if (!found) return failure(Standing::no_route);
        pick_up(pickup, found->distance);
    }
    return plan_;
}

FetchPlanner::Objection FetchPlanner::add(ThingId thing, Count amount) {
    const RoomData& room = state_.data();
    const bool is_haul = amount == minds::Step::all;
    if (!is_haul) {
        amount -= jobs_.owned_by(actor_, thing);
        if (amount <= 0) return std::nullopt;
    }
    const Count least = std::max<Count>(1, amount);
    if (const Objection objection = objection_to_supply(thing, least, is_haul)) return objection;
    if (load_.portable(thing, least, hard_limit(rules_)) < least) return Standing::cannot_carry;
    // A load is what can be carried at full speed, but never less than one.
    const Count wanted =
        is_haul ? std::max<Count>(1, load_.portable(thing, state_.total(thing), rules_.capacity)) : amount;
    const std::int64_t range = room.cast.settings.range;
    const std::int64_t detour =
        std::min(range, longest_detour * (room.is_map() ? 1 : room.ticks_through({})));
    for (Count found = 0; found < wanted;) {
        const auto pile =
            trips_.nearest(state_, plan_.end, found < least ? range : detour,
                           [&](PlaceId place) { return unreserved(place, thing, is_haul) > 0; });
        if (!pile) return found < least ? Objection(Standing::no_route) : std::nullopt;
        const Count count = std::min(wanted - found, unreserved(pile->place, thing, is_haul));
        pick_up({pile->place, thing, count}, pile->distance);
        found += count;
    }
    return std::nullopt;
}

/// This spares a search of the whole range when there is nothing to find.
FetchPlanner::Objection FetchPlanner::objection_to_supply(ThingId thing, Count least, bool is_haul) const {
    Count all = 0;
    Count free = 0;
    jobs_.for_each_pile_near(plan_.end, thing, [&](PlaceId place) {
        all += lying(place, thing, is_haul);
        free += unreserved(place, thing, is_haul);
        return free < least;
    });
    if (free >= least) return std::nullopt;
    return all >= least ? Standing::reserved : Standing::not_there;
}

/// What is on a pan stays there, since it may be holding a door open.
Count FetchPlanner::lying(PlaceId place, ThingId thing, bool is_haul) const {
    const Count count = state_.count(Spot::on(place), thing);
    if (count == 0 || state_.data().places[place].pan) return 0;
    if (!is_haul) return count;
    const minds::View& view = view_of(state_);
    bool is_stored = false;
    minds::ObjectIndex::for_each_at(view, queries_, minds::Location{place.index()}, [&](ObjectId object) {
        is_stored = is_stored ||
                    std::ranges::count(view.cast.analysis.stored_by[view.kind(object)], thing.index()) > 0;
    });
    return is_stored ? 0 : count;
}

Count FetchPlanner::unreserved(PlaceId place, ThingId thing, bool is_haul) const {
    const Count count = lying(place, thing, is_haul);
    if (count == 0) return 0;
    const Count by_others = jobs_.reserved(place, thing) - count_of(held_, place, thing);
    return std::max<Count>(0, count - by_others - count_of(plan_.pickups, place, thing));
}

void FetchPlanner::pick_up(const Reservation& pickup, std::int64_t distance) {
    const Fraction speed = speed_of(load_.weight(), rules_);
    if (distance > 0) {
        plan_.ticks += state_.data().is_map() ? distance * ticks_at(speed, state_.data().ticks_through({}))
                                              : ticks_at(speed, distance);
    }
    plan_.end = pickup.place;
    load_.add(pickup.thing, pickup.count);
    plan_.pickups.push_back(pickup);
}

}  // namespace steelyard
