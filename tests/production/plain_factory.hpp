#pragma once

#include <deque>
#include <map>

#include "world/room_data.hpp"

namespace steelyard::test {

/// The manual's rules for a factory with no `if`, written plainly: in each tick every thing moves, and every
/// part has a turn. Distances are in eighths of a thing, from the end of the belt.
class PlainFactory {
public:
    using Counts = std::map<ThingId, Count>;

    explicit PlainFactory(const Room& room) : room_(RoomData::of(room)), parts_(room_.factory) {
        for (const Pile& pile : room_.start) places[pile.spot.place][pile.thing] = pile.count;
    }

    void tick() {
        for (auto& [key, lane] : lanes_) {
            std::int64_t nearest = 0;
            for (Item& item : lane) {
                item.distance = std::max(nearest, item.distance - parts_.belts[key.first].tier);
                nearest = item.distance + 8;
            }
        }
        for (const auto id : parts_.machines.ids()) run(id);
        for (const auto id : parts_.inserters.ids()) run(id);
        for (const auto id : parts_.splitters.ids()) {
            while (split(id, Lane::left)) {
            }
            while (split(id, Lane::right)) {
            }
        }
        for (const auto id : parts_.belts.ids()) run(id);
    }

    [[nodiscard]] std::vector<BeltItem> items_on(production::BeltId belt) {
        std::vector<BeltItem> items;
        for (const Lane side : {Lane::left, Lane::right}) {
            for (const auto [thing, distance] : lanes_[{belt, side}]) {
                items.push_back({thing, side, {((32 * parts_.belts[belt].length) - distance) * 10'000 / 32}});
            }
        }
        return items;
    }

    struct MachineState {
        Counts inputs;
        Counts outputs;
        RecipeId recipe{};
        Tick left = 0;
        Count made = 0;
    };

    std::map<production::MachineId, MachineState> machines;
    std::map<PlaceId, Counts> places;
    Count moves = 0;

private:
    struct Item {
        ThingId thing;
        std::int64_t distance;
    };
    struct Way {
        production::Port from;
        production::Port to;
        std::vector<ThingId> only{};
        std::optional<Lane> lane{};
        bool keeps_lanes = false;
    };

    static Lane other(Lane side) { return side == Lane::left ? Lane::right : Lane::left; }

    [[nodiscard]] std::vector<RecipeId> recipes_of(production::MachineId id) const {
        const production::Machine& machine = parts_.machines[id];
        std::vector<RecipeId> all;
        for (const RecipeId recipe : room_.recipes.ids()) {
            if (machine.recipe ? machine.recipe == recipe
                               : room_.recipes[recipe].station == machine.station) {
                all.push_back(recipe);
            }
        }
        return all;
    }

    void run(production::MachineId id) {
        MachineState& state = machines[id];
        if (state.recipe && --state.left > 0) return;
        if (state.recipe) {
            for (const auto [thing, count] : room_.recipes[std::exchange(state.recipe, {})].outputs) {
                state.outputs[thing] += count;
            }
            ++state.made;
        }
        const production::Machine& machine = parts_.machines[id];
        for (const RecipeId next : recipes_of(id)) {
            const production::RecipeDefinition& recipe = room_.recipes[next];
            const auto is_there = [&](ThingCount in) { return state.inputs[in.thing] >= in.count; };
            const auto fits = [&](ThingCount out) {
                return state.outputs[out.thing] <= out.count * (machine.buffer - 1);
            };
            if (!std::ranges::all_of(recipe.inputs, is_there) || !std::ranges::all_of(recipe.outputs, fits)) {
                continue;
            }
            for (const auto [thing, count] : recipe.inputs) state.inputs[thing] -= count;
            state.recipe = next;
            while (state.left * machine.speed < recipe.time * 100) ++state.left;
            return;
        }
    }

    bool put_on_belt(production::BeltId belt, ThingId thing, std::optional<Lane> wanted) {
        const auto last_of = [&](Lane side) {
            return lanes_[{belt, side}].empty() ? -99 : lanes_[{belt, side}].back().distance;
        };
        const Lane side =
            wanted.value_or(last_of(Lane::right) < last_of(Lane::left) ? Lane::right : Lane::left);
        const std::int64_t length = 32 * parts_.belts[belt].length;
        std::int64_t distance = std::max(length - parts_.belts[belt].tier, last_of(side) + 8);
        if (!wanted) distance = std::max(distance, last_of(other(side)) + 4);
        if (distance < length) lanes_[{belt, side}].push_back({thing, distance});
        return distance < length;
    }

    bool put_in_machine(production::MachineId id, ThingId thing) {
        for (const RecipeId recipe : recipes_of(id)) {
            for (const auto [input, count] : room_.recipes[recipe].inputs) {
                if (input != thing || machines[id].inputs[thing] >= count * parts_.machines[id].buffer) {
                    continue;
                }
                ++machines[id].inputs[thing];
                return true;
            }
        }
        return false;
    }

    bool put(const Way& way, ThingId thing, Lane from) {
        if (!way.only.empty() && std::ranges::count(way.only, thing) == 0) return false;
        if (way.to.belt) return put_on_belt(way.to.belt, thing, way.keeps_lanes ? from : way.lane);
        if (way.to.machine) return put_in_machine(way.to.machine, thing);
        if (room_.objection(way.to.place, thing) != Reason::none) return false;
        if (room_.places[way.to.place].kind != Place::Kind::pit) ++places[way.to.place][thing];
        return true;
    }

    bool move_from_lane(const Way& way, Lane side) {
        std::deque<Item>& lane = lanes_[{way.from.belt, side}];
        if (lane.empty() || lane.front().distance >= parts_.belts[way.from.belt].tier ||
            !put(way, lane.front().thing, side)) {
            return false;
        }
        lane.pop_front();
        ++moves;
        return true;
    }

    bool move(const Way& way, Lane& first) {
        if (way.from.belt) {
            if (move_from_lane(way, first)) {
                first = other(first);
                return true;
            }
            return move_from_lane(way, other(first));
        }
        for (auto& [thing, count] :
             way.from.machine ? machines[way.from.machine].outputs : places[way.from.place]) {
            if (count == 0 || !put(way, thing, first)) continue;
            --count;
            return true;
        }
        return false;
    }

    void run(production::InserterId id) {
        const production::Inserter& inserter = parts_.inserters[id];
        if (--rests_[id] <= 0 &&
            move({inserter.from, inserter.to, inserter.only, inserter.to_lane}, inserter_sides_[id])) {
            rests_[id] = inserter.every;
        }
    }

    bool split(production::SplitterId id, Lane side) {
        const production::Splitter& splitter = parts_.splitters[id];
        auto& [next_input, next_output] = splitter_sides_[{id, side}];
        for (std::size_t in = 0; in < splitter.from.size(); ++in) {
            const std::size_t input = (next_input + in) % splitter.from.size();
            const std::deque<Item>& lane = lanes_[{splitter.from[input], side}];
            for (std::size_t out = 0; out < splitter.to.size() && !lane.empty(); ++out) {
                const std::size_t output =
                    ((splitter.has_priority ? 0 : next_output) + out) % splitter.to.size();
                const bool is_listed = std::ranges::count(splitter.only, lane.front().thing) > 0;
                if (!splitter.only.empty() && is_listed != (output == 0)) continue;
                if (!move_from_lane(
                        {{.belt = splitter.from[input]}, {.belt = splitter.to[output]}, {}, {}, true},
                        side)) {
                    continue;
                }
                next_input = input + 1;
                next_output = output + 1;
                return true;
            }
        }
        return false;
    }

    void run(production::BeltId id) {
        const production::Belt& belt = parts_.belts[id];
        while (belt.to && move({{.belt = id}, belt.to, {}, belt.to_lane, belt.to.belt && !belt.to_lane},
                               belt_sides_[id])) {
        }
        Lane any = Lane::left;
        while (belt.from && move({belt.from, {.belt = id}, belt.only, belt.lane}, any)) {
        }
    }

    const RoomData& room_;
    const production::FactoryDefinition& parts_;
    std::map<std::pair<production::BeltId, Lane>, std::deque<Item>> lanes_;
    std::map<production::InserterId, Tick> rests_;
    std::map<production::InserterId, Lane> inserter_sides_;
    std::map<production::BeltId, Lane> belt_sides_;
    std::map<std::pair<production::SplitterId, Lane>, std::pair<std::size_t, std::size_t>> splitter_sides_;
};

}  // namespace steelyard::test
