#include "economy/supplies.hpp"

#include <map>
#include <set>

namespace steelyard::economy {
namespace {

/// The recipes that a machine makes, or whose station is a kind of object.
std::set<RecipeId> recipes_with_a_station(const RoomData& room) {
    std::set<RecipeId> served;
    std::set<std::string_view> stations;
    for (const minds::Kind& kind : room.cast.kinds) stations.insert(kind.name);
    for (const production::Machine& machine : room.factory.machines) {
        served.insert(machine.recipe);
        stations.insert(machine.station);
    }
    for (const RecipeId id : room.recipes.ids()) {
        if (stations.contains(room.recipes[id].station)) served.insert(id);
    }
    return served;
}

/// A count above zero for each thing that needs no action: it is there at the start, a player may bring it, a
/// world effect makes it, or something spoils into it.
Table<ThingId, Count> had_without_actions(const RoomData& room) {
    Table<ThingId, Count> had = room.starting_totals();
    for (const Allowance& allowance : room.allowances) had[allowance.thing] += allowance.most;
    room.for_each_world_effect([&had](const minds::WorldEffect& effect) {
        if (effect.kind == minds::WorldEffect::Kind::make) ++had[ThingId{effect.subject}];
    });
    for (const Spoilage& rule : room.spoilage) {
        if (rule.into) ++had[rule.into];
    }
    return had;
}

}  // namespace

Supplies::Supplies(const RoomData& room) : had_(had_without_actions(room)), lacking_(room.actions.size()) {
    const std::set<RecipeId> served = recipes_with_a_station(room);
    Table<ThingId, std::vector<ActionId>> waiting(room.things.size());
    std::vector<ActionId> possible;
    for (const ActionId id : room.actions.ids()) {
        const ActionDefinition& action = room.actions[id];
        if (action.station_of && !served.contains(action.station_of)) ++lacking_[id];
        for (const Effect& cost : action.all(Effect::Kind::spend)) {
            if (cost.count == 0 || can_be_had(cost.thing)) continue;
            waiting[cost.thing].push_back(id);
            ++lacking_[id];
        }
        if (can_be_done(id)) possible.push_back(id);
    }
    for (std::size_t next = 0; next < possible.size();) {
        for (const Effect& spawn : room.actions[possible[next++]].all(Effect::Kind::spawn)) {
            ++had_[spawn.thing];
            for (const ActionId id : std::exchange(waiting[spawn.thing], {})) {
                if (--lacking_[id] == 0) possible.push_back(id);
            }
        }
    }
}

std::vector<UnmadeThing> unmade_things(const Room& room) {
    const RoomData& data = RoomData::of(room);
    const Supplies supplies(data);
    std::map<ThingId, UnmadeThing> unmade;
    for (const ActionId id : data.actions.ids()) {
        const std::span<const Effect> costs = data.actions[id].all(Effect::Kind::spend);
        const auto lacked = std::ranges::find_if(
            costs, [&](const Effect& cost) { return cost.count > 0 && !supplies.can_be_had(cost.thing); });
        for (const Effect& spawn : data.actions[id].all(Effect::Kind::spawn)) {
            unmade.try_emplace(
                spawn.thing, UnmadeThing{spawn.thing, id, lacked != costs.end() ? lacked->thing : ThingId{}});
        }
    }
    std::vector<UnmadeThing> all;
    for (const ThingId thing : data.things.ids()) {
        if (!supplies.can_be_had(thing)) {
            all.push_back(unmade.try_emplace(thing, UnmadeThing{thing}).first->second);
        }
    }
    return all;
}

}  // namespace steelyard::economy
