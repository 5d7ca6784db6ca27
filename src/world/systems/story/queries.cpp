#include "world/systems/story/queries.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "steelyard/base/saturating.hpp"
#include "world/planned_load.hpp"
#include "world/systems/story/story_system.hpp"
#include "world/time.hpp"

namespace steelyard {
namespace {

/// Times the first player's trips through the doors that are open now.
class FetchEstimator {
public:
    FetchEstimator(const WorldState& state, ThingId thing, ActorId asker, Work& work)
        : state_(state), thing_(thing), work_(work), back_(field_to({state.place_of(asker)})) {}

    /// The walk to the asker, carrying `added` more of the thing.
    [[nodiscard]] Tick ticks_back_from(PlaceId place, Count added) const {
        return ticks_along(back_, place, added);
    }

    /// Whether the player can bring so many from any one of these places, which are in order of the way back.
    /// One search of the map gives a bound for them all, and only a half that it leaves in doubt is searched.
    [[nodiscard]] bool can_bring_from_one(std::span<const PlaceId> places, PlaceId start, Count count,
                                          Tick time) {
        if (places.empty()) return false;
        const Tick least = ticks_to_take() + ticks_back_from(places.front(), count);
        if (least > time) return false;
        const RouteField out = field_to({places.begin(), places.end()});
        // In areas a slowed stride is rounded up, so only the distance itself is a sure bound for several.
        const bool is_exact = places.size() == 1 || state_.data().is_map();
        const Tick there = is_exact ? ticks_along(out, start, 0) : ticks_at_best(out, start);
        if (least + there > time) return false;
        const std::size_t half = places.size() / 2;
        return half == 0 || can_bring_from_one(places.first(half), start, count, time) ||
               can_bring_from_one(places.subspan(half), start, count, time);
    }

    /// Whether the player can pass by `needed` and bring `count`, going to the nearest of these places each
    /// time.
    [[nodiscard]] bool can_gather(std::vector<PlaceId> places, PlaceId start, Count needed, Count count,
                                  Tick time) {
        for (Count found = 0; found < needed;) {
            if (places.empty()) return false;
            const RouteField out = field_to(places);
            time -= ticks_along(out, start, std::min(found, count)) + ticks_to_take();
            if (time < 0) return false;
            start = out.end_from(state_, start, 0);
            if (std::erase(places, start) == 0) return false;
            found += state_.count(Spot::on(start), thing_);
        }
        return ticks_back_from(start, count) <= time;
    }

private:
    static constexpr Tick never = INT32_MAX;

    [[nodiscard]] RouteField field_to(std::vector<PlaceId> places) {
        std::ranges::sort(places);
        RouteField way(memory_);
        way.lead_to(state_, places, wave_);
        work_ += way.work();
        return way;
    }

    [[nodiscard]] Fraction speed_with(Count added) const {
        PlannedLoad load(state_, the_player);
        load.add(thing_, added);
        return speed_of(load.weight(), carry_rules_of(state_, the_player));
    }

    [[nodiscard]] Tick ticks_along(const RouteField& way, PlaceId from, Count added) const {
        return way.ticks_from(state_, from, speed_with(added), 0).value_or(never);
    }

    [[nodiscard]] Tick ticks_at_best(const RouteField& way, PlaceId from) const {
        const std::optional<std::int64_t> distance = way.distance_from(state_.data(), from);
        if (!distance) return never;
        return *distance > 0 ? ticks_at(speed_with(0), *distance) : 0;
    }

    [[nodiscard]] Tick ticks_to_take() const { return state_.data().time.value_or(Durations{}).take; }

    const WorldState& state_;
    ThingId thing_;
    Work& work_;
    std::pmr::memory_resource* memory_ = std::pmr::get_default_resource();
    paths::Wave wave_{memory_};
    RouteField back_;
};

}  // namespace

WorldStoryQueries::WorldStoryQueries(const WorldState& state)
    : state_(state),
      view_{state.system<StorySystem>().fields,
            state.data().story,
            state.data().story_index,
            view_of(state),
            queries_,
            *this} {}

/// It errs toward no: nothing is taken from a pan, where that might shut a door.
bool WorldStoryQueries::can_fetch(story::Errand errand, Count promised, ActorId asker, Tick within,
                                  Work& work) const {
    const RoomData& room = state_.data();
    const ThingId thing{errand.thing};
    if (room.players() == 0 || room.things[thing].is_block || state_.total(thing) < errand.count + promised) {
        return false;
    }
    const PlaceId heading = state_.heading_of(the_player);
    const PlaceId start = heading ? heading : state_.place_of(the_player);
    const Tick time = within - state_.busy_for(the_player) - 1;
    const Count missing = errand.count + promised - state_.count(Spot::with(the_player), thing);
    FetchEstimator estimator(state_, thing, asker, work);
    if (missing <= 0) return estimator.ticks_back_from(start, 0) <= time;

    const Count taken = std::min(missing, errand.count);
    if (pickup_for(state_, the_player, hard_limit(carry_rules_of(state_, the_player)), thing, taken).moved <
        taken) {
        return false;
    }
    std::vector<PlaceId> places;
    Count lying_near = 0;
    for (const auto& [spot, lying, count] : state_.piles()) {
        ++work;
        if (lying != thing || !spot.place || room.places[spot.place].pan) continue;
        if (estimator.ticks_back_from(spot.place, 0) > time) continue;
        places.push_back(spot.place);
        lying_near += count;
    }
    if (lying_near < missing) return false;
    // Those who asked before may get the handiest, so the trip must pass by what is promised to them too.
    std::vector<PlaceId> large = places;
    std::erase_if(large, [&](PlaceId place) { return state_.count(Spot::on(place), thing) < missing; });
    std::ranges::stable_sort(large, {},
                             [&](PlaceId place) { return estimator.ticks_back_from(place, taken); });
    return estimator.can_bring_from_one(large, start, taken, time) ||
           (large.size() < places.size() &&
            estimator.can_gather(std::move(places), start, missing, taken, time));
}

bool WorldStoryQueries::can_hand_over(story::Errand errand, ActorId giver, ActorId asker) const {
    return state_.count(Spot::with(giver), ThingId{errand.thing}) >= errand.count &&
           queries_.are_beside(giver, asker);
}

}  // namespace steelyard
