#include "support/random_factory.hpp"

#include <fmt/format.h>

#include "support/dice.hpp"

namespace steelyard::test {
namespace {

class FactoryWriter {
public:
    FactoryWriter(std::uint64_t seed, bool has_conditions) : dice_(seed), has_conditions_(has_conditions) {}

    std::string text() {
        std::string text = R"(format = 1
areas = ["yard", "supply"]
restart = true
player.at = "yard"
pans.tray = { at = "yard", accepts = ["t0", "t2", "t3"] }
pits.chute.at = "yard"
scales.gauge = { pan = "tray", at_least = 9 }
signals.is_busy = "b0.count + m0.made + m0.has(t0) > 5"
things.t0 = { weight = 1, at = { supply = 900000, yard = 3 } }
things.t1 = { weight = 2, at = { supply = 900000 } }
things.t2.weight = 3
things.t3.weight = 4
)";
        for (int recipe = 0; recipe < 3; ++recipe) text += recipe_line(recipe);
        for (int machine = 0; machine < machines_; ++machine) text += machine_line(machine);
        for (int belt = 0; belt < belts_; ++belt) text += belt_line(belt);
        for (int inserter = dice_.between(1, 4); inserter > 0; --inserter) text += inserter_line(inserter);
        for (int splitter = dice_.between(0, 2); splitter > 0; --splitter) text += splitter_line(splitter);
        return text;
    }

private:
    std::string one_of(char letter, int count) {
        return fmt::format("'{}{}'", letter, dice_.between(0, count - 1));
    }
    std::string maybe(int percent, const std::string& key, const std::string& value) {
        return dice_.chance(percent) ? fmt::format(", {} = {}", key, value) : "";
    }
    std::string lane() { return dice_.chance(50) ? "'left'" : "'right'"; }
    std::string condition() {
        return maybe(
            has_conditions_ ? 30 : 0, "if",
            dice_.pick<std::string>({"'not gauge'", "'is_busy'", "'yard.has(t0) < 4'", "'b1.count < 6'"}));
    }
    std::string holder() {
        return dice_.chance(45) ? one_of('m', machines_)
                                : dice_.pick<std::string>({"'supply'", "'supply'", "'yard'", "'tray'"});
    }
    std::string target() {
        if (dice_.chance(45)) return one_of('b', belts_);
        return dice_.chance(50) ? one_of('m', machines_)
                                : dice_.pick<std::string>({"'chute'", "'chute'", "'yard'", "'tray'"});
    }
    std::string to_key() {
        const std::string to = target();
        return ", to = " + to + maybe(to[1] == 'b' ? 25 : 0, "to_lane", lane());
    }

    std::string recipe_line(int index) {
        std::string inputs;
        for (int thing = 0; thing < 3; ++thing) {
            if (dice_.chance(35)) {
                inputs += fmt::format("{}t{} = {}", inputs.empty() ? "" : ", ", thing, dice_.between(1, 3));
            }
        }
        const std::string outputs = fmt::format("t{} = {}", dice_.between(0, 2), dice_.between(1, 3));
        const std::string extra = maybe(20, "t3", "1");
        return fmt::format(
            "recipes.r{} = {{ inputs = {{ {} }}, outputs = {{ {}{} }}, time = {}, station = 'mill' }}\n",
            index, inputs, outputs, extra, dice_.chance(10) ? 70 : dice_.between(1, 12));
    }

    std::string machine_line(int index) {
        std::string line = fmt::format("machines.m{} = {{ ", index);
        line += dice_.chance(30) ? "station = 'mill'" : "recipe = " + one_of('r', 3);
        line += maybe(30, "speed", std::to_string(dice_.between(50, 300)));
        line += maybe(30, "buffer", std::to_string(dice_.between(1, 4)));
        return line + condition() + " }\n";
    }

    std::string belt_line(int index) {
        std::string line = fmt::format("belts.b{} = {{ length = {}", index, dice_.between(1, 3));
        line += fmt::format(", tier = {}", dice_.between(1, 4));
        if (dice_.chance(55)) {
            line += ", from = " + holder();
            line += maybe(30, "only", one_of('t', 3));
            line += maybe(30, "lane", lane());
        }
        return line + (dice_.chance(75) ? to_key() : "") + " }\n";
    }

    std::string inserter_line(int index) {
        std::string line = fmt::format("inserters.i{} = {{ every = {}", index, dice_.between(1, 9));
        line += ", from = " + (dice_.chance(50) ? one_of('b', belts_) : holder());
        line += to_key();
        line += maybe(30, "only", one_of('t', 3));
        return line + condition() + " }\n";
    }

    std::string splitter_line(int index) {
        const auto belts = [this](bool is_pair) {
            const int first = dice_.between(0, belts_ - 1);
            return is_pair ? fmt::format("['b{}', 'b{}']", first, (first + 1) % belts_)
                           : fmt::format("'b{}'", first);
        };
        const bool forks = dice_.chance(70);
        std::string line = fmt::format("splitters.s{} = {{ from = {}", index, belts(dice_.chance(50)));
        line += ", to = " + belts(forks);
        if (forks) {
            line += dice_.chance(50) ? maybe(50, "only", one_of('t', 3)) : maybe(50, "priority", "true");
        }
        return line + " }\n";
    }

    Dice dice_;
    bool has_conditions_;
    int machines_ = dice_.between(1, 3);
    int belts_ = dice_.between(2, 6);
};

}  // namespace

std::string random_factory(std::uint64_t seed, bool has_conditions) {
    return FactoryWriter(seed, has_conditions).text();
}

std::string random_crafting_room(std::uint64_t seed) {
    Dice dice(seed);
    std::string text = "format = 1\nareas = ['camp', 'ledge']\nplayer.at = 'camp'\npans.plate.at = 'camp'\n";
    text += fmt::format("player.capacity = {}\n", dice.between(2, 9));
    text += fmt::format("scales.gauge = {{ pan = 'plate', at_least = {} }}\n", dice.between(0, 4));
    text += dice.chance(50) ? "doors.way = { from = 'camp', to = 'ledge', open = 'gauge' }\n"
                            : "doors.way = { between = ['camp', 'ledge'], open = 'gauge' }\n";
    if (dice.chance(20)) text += "reset = 'anywhere'\n";
    for (int thing = 0; thing < 4; ++thing) {
        text += fmt::format("things.t{}.weight = {}\n", thing, dice.between(0, 2));
        if (dice.chance(50)) text += fmt::format("things.t{}.keep = true\n", thing);
        if (thing > 0 && dice.chance(70)) continue;
        const auto spot = dice.pick<std::string>({"camp", "player", "ledge"});
        text += fmt::format("things.t{}.at.{} = {}\n", thing, spot, dice.between(1, 2));
    }
    for (int recipe = dice.between(1, 3); recipe > 0; --recipe) {
        const int used = dice.between(0, 2);
        const int made = dice.between(used + 1, 3);
        const int count = dice.between(1, 2);
        text += fmt::format("recipes.r{}.inputs.t{} = {}\n", recipe, used, count);
        text += fmt::format("recipes.r{}.outputs.t{} = {}\n", recipe, made, dice.between(1, 2));
        if (count > 1 && dice.chance(50)) text += fmt::format("recipes.r{}.outputs.t{} = 1\n", recipe, used);
        if (made < 3 && dice.chance(30)) {
            text += fmt::format("recipes.r{}.inputs.t3 = 1\nrecipes.r{}.outputs.t3 = 2\n", recipe, recipe);
        }
    }
    const int wanted = dice.between(1, 3);
    return text + fmt::format("goal = {{ reach = 'ledge', when = 'player.has(t{}) >= {}' }}\n", wanted,
                              dice.between(1, 2));
}

}  // namespace steelyard::test
