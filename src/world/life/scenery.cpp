#include "world/life/scenery.hpp"

#include <algorithm>

#include "minds/society/company.hpp"
#include "steelyard/base/saturating.hpp"
#include "world/time.hpp"

namespace steelyard {
namespace {

/// Each costs a search of the map.
constexpr Count piles_tried = 8;

/// Times the first player's trips through the doors that are open now.
class Courier {
public:
    Courier(const WorldState& state, Work& work) : state_(state), work_(work) {}

    [[nodiscard]] Way way_to(PlaceId place) {
        Way way(memory_);
        way.lead_to(state_, {&place, 1}, wave_);
        work_ += way.work();
        return way;
    }

    [[nodiscard]] Tick ticks_along(const Way& way, PlaceId from, Weight added) const {
        const Fraction speed =
            speed_of(saturating::add(state_.load(the_player), added), carry_rules_of(state_, the_player));
        return way.ticks_from(state_, from, speed, 0).value_or(INT32_MAX);
    }

private:
    const WorldState& state_;
    Work& work_;
    std::pmr::memory_resource* memory_ = std::pmr::get_default_resource();
    paths::Wave wave_{memory_};
};

}  // namespace

story::Scenery::Troupe troupe_of(const RoomData& room, TemplateId pattern) {
    const std::vector<TemplateId>& all = room.living().characters;
    if (!pattern) return {room.players(), all.size()};
    const auto made = std::ranges::equal_range(all, pattern);
    return {room.players() + static_cast<std::size_t>(made.begin() - all.begin()), made.size()};
}

const std::string& Room::called(ActorId actor) const {
    const RoomData& data = *data_;
    if (const TemplateId pattern = template_of(actor)) {
        const std::vector<std::string>& names = data.living().cast.templates[pattern].called;
        const std::size_t nth = actor.index() - troupe_of(data, pattern).first;
        if (nth < names.size()) return names[nth];
    }
    return data.actors[actor].name;
}

/// It errs toward no: what is missing must lie in one pile, and not on a pan, where taking it might shut a
/// door.
bool WorldScenery::can_fetch(story::Errand errand, Count promised, ActorId asker, Tick within,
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
    Courier courier(state_, work);
    const Way back = courier.way_to(state_.place_of(asker));
    if (missing <= 0) return courier.ticks_along(back, start, 0) <= time;

    const Count taken = std::min(missing, errand.count);
    if (pickup_for(state_, the_player, hard_limit(carry_rules_of(state_, the_player)), thing, taken).moved <
        taken) {
        return false;
    }
    Count left = piles_tried;
    for (const auto& [spot, lying, count] : state_.piles()) {
        ++work;
        if (lying != thing || count < missing || !spot.place || room.places[spot.place].pan) continue;
        const Tick laden = room.time.value_or(Durations{}).take +
                           courier.ticks_along(back, spot.place, taken * weight_of(state_, thing));
        if (laden <= time && left-- > 0 &&
            laden + courier.ticks_along(courier.way_to(spot.place), start, 0) <= time) {
            return true;
        }
    }
    return false;
}

bool WorldScenery::can_hand_over(story::Errand errand, ActorId giver, ActorId asker) const {
    return state_.count(Spot::with(giver), ThingId{errand.thing}) >= errand.count &&
           are_beside(outlook_, giver, asker);
}

}  // namespace steelyard
