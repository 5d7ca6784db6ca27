#pragma once

#include <string>

#include "steelyard/world/world.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {

/// A world with piles of ore and coal, a floor to deliver to, and these parts.
[[nodiscard]] inline std::string works_with(const std::string& parts) {
    return R"(format = 1
areas = ["floor", "ore_pile", "coal_pile", "side"]
player.at = "floor"
things.ore = { weight = 1, at = { ore_pile = 100000 } }
things.coal = { weight = 2, at = { coal_pile = 100000 } }
)" + parts;
}

/// The same, with a furnace that makes a bar of one ore and one coal in 10 ticks.
[[nodiscard]] inline std::string smelter_with(const std::string& parts) {
    return works_with(R"(things.bar.weight = 3
recipes.smelt = { inputs = { ore = 1, coal = 1 }, outputs = { bar = 1 }, time = 10, station = "kiln" }
machines.furnace.recipe = "smelt"
)" + parts);
}

inline void run_for(World& world, Tick ticks) {
    for (; ticks > 0; --ticks) world.step();
}

[[nodiscard]] inline World after_running(const std::string& text, Tick ticks) {
    World world(room_from(text));
    run_for(world, ticks);
    return world;
}

[[nodiscard]] inline Count lying_on(const World& world, std::string_view place, std::string_view thing) {
    return world.count(Spot::on(world.room().find_place(place)), world.room().find_thing(thing));
}

}  // namespace steelyard::test
