#include "check/compiled/stands.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "check/compiled/bounds.hpp"
#include "check/compiled/components.hpp"
#include "check/model/block_ranges.hpp"

namespace steelyard::search::symbolic {
namespace {

Bounds bounds_of_door(const RoomData& room, DoorId door) {
    return door ? bounds_of(room.doors[door].open, [](Term /*term*/) { return Bounds{}; }) : Bounds{1, 1};
}

}  // namespace

Stands::Stands(const Model& of_model, PlaceId root, const Table<PlaceId, std::uint32_t>& parts)
    : model(of_model), of(model.room.places.size()), blocks_at(blocks_by_cell(model.room, model.inventory)) {
    Graph free_steps(model.room.places.size());
    for (const PlaceId place : model.room.places.ids()) {
        for (const Step& step : steps_from(place)) {
            if (parts[place] == parts[step.to] && is_free(step)) {
                free_steps[place.index()].push_back(step.to.index());
            }
        }
    }
    number_stands(strong_components(free_steps), root);
    for (const StandId id : all.ids()) describe(id);
    for (const ActionId id : model.room.actions.ids()) {
        const SiteId site = model.room.actions[id].at;
        const auto offer_at = [&](StandId stand) {
            if (stand && (all[stand].actions.empty() || all[stand].actions.back() != id)) {
                all[stand].actions.push_back(id);
            }
        };
        if (!site) std::ranges::for_each(all.ids(), offer_at);
        if (site) {
            std::ranges::for_each(model.room.sites[site].places, [&](PlaceId place) { offer_at(of[place]); });
        }
    }
}

std::vector<Step> Stands::steps_from(PlaceId place) const {
    const RoomData& room = model.room;
    std::vector<Step> steps;
    for (const Direction direction : all_directions) {
        const PlaceId next = room.places[place].toward(direction);
        if (next && room.lets_through(place, direction)) steps.push_back({place, next});
    }
    for (const auto [to, door] : room.passages_from(place)) {
        if (!bounds_of_door(room, door).is_false()) steps.push_back({place, to, door});
    }
    std::erase_if(steps, [&](const Step& step) { return is_lasting_pit(room, step.to); });
    return steps;
}

bool Stands::is_plain(PlaceId place) const {
    const PlaceDefinition& cell = model.room.places[place];
    return cell.kind != Place::Kind::pit && !cell.door && !cell.has_moving_floor() &&
           blocks_at[place].empty();
}

bool Stands::is_timed(PlaceId place) const {
    const auto of_term = [&](Term term) {
        if (!is(term, TermKind::player_at)) return Bounds{};
        return model.room.within(SiteId{term.first}, place) ? Bounds{1, 1} : Bounds{0, 0};
    };
    return std::ranges::any_of(model.room.decays, [&](const Decay& decay) {
        return !bounds_of(decay.condition, of_term).is_false();
    });
}

bool Stands::is_free(const Step& step) const {
    return is_plain(step.from) && is_plain(step.to) &&
           model.place_classes.of[step.from] == model.place_classes.of[step.to] &&
           bounds_of_door(model.room, step.door).is_true() && !is_timed(step.from);
}

std::vector<PlaceId> Stands::reach_from(PlaceId place) const {
    const PlaceDefinition& here = model.room.places[place];
    if (!model.room.is_map()) return model.room.area_places[here.area];
    std::vector<PlaceId> reach{place};
    std::ranges::copy_if(here.neighbours, std::back_inserter(reach),
                         [](PlaceId cell) { return static_cast<bool>(cell); });
    return reach;
}

void Stands::number_stands(const std::vector<std::uint32_t>& component, PlaceId root) {
    const RoomData& room = model.room;
    std::vector<std::vector<PlaceId>> members(room.places.size());
    for (const PlaceId place : room.places.ids()) members[component[place.index()]].push_back(place);

    // Where an action leads is walked from last, unless a step leads there too.
    std::vector<std::pair<PlaceId, StandId>> pending;
    for (const ActionDefinition& action : room.actions) {
        if (action.goes_to()) pending.emplace_back(action.goes_to(), StandId{0});
    }
    for (pending.emplace_back(root, StandId{}); !pending.empty();) {
        const auto [first, parent] = pending.back();
        pending.pop_back();
        if (of[first]) continue;
        const StandId id =
            all.add({.places = std::move(members[component[first.index()]]), .parent = parent});
        for (const PlaceId place : all[id].places) {
            of[place] = id;
            for (const Step& step : steps_from(place)) pending.emplace_back(step.to, id);
        }
    }
}

void Stands::describe(StandId id) {
    Stand& stand = all[id];
    // Nothing is done from where the room is won, but a player may slide or be sent on from there.
    if (is_won_at(model.room, stand.places.front()) && !model.room.has_arrivals()) return;
    std::set<PlaceId> reach;
    for (const PlaceId place : stand.places) {
        std::ranges::copy_if(steps_from(place), std::back_inserter(stand.exits),
                             [&](const Step& step) { return of[step.to] != id; });
        std::ranges::copy(reach_from(place), std::inserter(reach, reach.end()));
    }
    stand.reach.assign(reach.begin(), reach.end());
}

}  // namespace steelyard::search::symbolic
