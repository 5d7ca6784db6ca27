#pragma once

#include "base/mix.hpp"
#include "steelyard/cells/cell_grid.hpp"

// Grids of cells for tests, which need only the runtime, so that every portable target can make them.
namespace steelyard::test {

/// One material of each sort. None of them adds or removes anything.
inline CellRules closed_cell_rules() {
    using Kind = Material::Kind;
    return {.materials = {
                {.name = "sand", .kind = Kind::powder, .density = 1600, .weight = 2, .conductivity = 30},
                {.name = "sawdust", .kind = Kind::powder, .density = 300, .conductivity = 5},
                {.name = "water",
                 .kind = Kind::liquid,
                 .conductivity = 90,
                 .heated = PhaseChange{100, "steam"},
                 .cooled = PhaseChange{0, "ice"}},
                {.name = "ice", .conductivity = 120, .heated = PhaseChange{0, "water"}, .temperature = -40},
                {.name = "steam",
                 .kind = Kind::gas,
                 .density = 5,
                 .cooled = PhaseChange{95, "water"},
                 .temperature = 150},
                {.name = "oil", .kind = Kind::liquid, .density = 800, .weight = 3},
                {.name = "iron", .weight = 8, .conductivity = 255},
            }};
}

/// The same, with sources, sinks and reactions.
inline CellRules open_cell_rules() {
    CellRules rules = closed_cell_rules();
    rules.materials.push_back({.name = "fire", .kind = Material::Kind::gas, .density = 2, .weight = 0});
    rules.materials.push_back(
        {.name = "stove", .conductivity = 200, .temperature = 400, .holds_temperature = true});
    rules.reactions = {
        {.name = "ignite",
         .first = "oil",
         .second = "air",
         .second_becomes = "fire",
         .ticks = 90,
         .at_least = 120},
        {.name = "burn", .first = "fire", .second = "oil", .second_becomes = "fire", .ticks = 9, .heat = 200},
        {.name = "die", .first = "fire", .first_becomes = "air", .ticks = 12},
        {.name = "rust", .first = "iron", .second = "water", .first_becomes = "sand", .ticks = 700},
        {.name = "clump",
         .first = "sawdust",
         .second = "sawdust",
         .first_becomes = "air",
         .ticks = 900,
         .at_least = 90},
    };
    return rules;
}

/// Draws that are the same on every machine.
class CellDice {
public:
    explicit CellDice(std::uint64_t seed) : bits_(seed) {}

    int below(int limit) { return static_cast<int>((bits_ = mix(bits_ + 1)) % static_cast<unsigned>(limit)); }

private:
    std::uint64_t bits_;
};

/// Paints or heats one small rectangle.
inline void disturb(CellGrid& grid, CellDice& dice) {
    const CellRect all = grid.view().bounds();
    const CellRect area{dice.below(all.width) - 3, dice.below(all.height) - 3, 1 + dice.below(30),
                        1 + dice.below(14)};
    const int materials = static_cast<int>(grid.view().rules().materials.size());
    const int choice = dice.below(materials + 1);
    if (choice < materials) {
        grid.paint(area, MaterialId{static_cast<std::size_t>(choice)}, 1 + dice.below(40));
    } else {
        grid.heat(area, Millidegrees{dice.below(400) - 150} * 1000);
    }
}

/// The low bits of the seed choose the view, whether it has sources, and whether it has weather.
inline CellGrid random_grid(std::uint64_t seed, int longest_side = 200) {
    CellDice dice(seed);
    CellRules rules = seed % 4 >= 2 ? open_cell_rules() : closed_cell_rules();
    if (seed % 2 == 1) rules.view = CellRules::View::above;
    if (seed % 8 >= 6) {
        rules.weather = Weather{20, 300, 30, -20, 5, "water", 50, 400, {{5, 0, 40, 3}}};
    }
    const int width = longest_side - dice.below(longest_side * 3 / 4);
    const int height = longest_side - dice.below(longest_side * 3 / 4);
    CellGrid grid = CellGrid::create(rules, width, height, Seed{seed}).value();
    for (int strokes = 3 + dice.below(30); strokes > 0; --strokes) disturb(grid, dice);
    return grid;
}

}  // namespace steelyard::test
