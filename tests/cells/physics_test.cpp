// Results that are known in advance.

#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "support/random_cells.hpp"

namespace steelyard::test {
namespace {

using Cause = CellExplanation::Cause;
using testing::HasSubstr;

CellGrid grid_of(int width, int height, const CellRules& rules = closed_cell_rules(),
                 std::uint64_t seed = 0) {
    return CellGrid::create(rules, width, height, Seed{seed}).value();
}

void paint(CellGrid& grid, CellRect area, std::string_view material, Count depth = 1) {
    ASSERT_TRUE(grid.paint(area, grid.view().find(material), depth));
}

Count count_of(const CellGrid& grid, std::string_view material, CellRect area) {
    return grid.view().count(grid.view().find(material), area);
}

/// Fails unless every chunk is asleep within so many ticks.
void settle(CellGrid& grid, int most_ticks = 3000) {
    grid.step();
    while (grid.view().awake_chunks() > 0 && most_ticks-- > 0) grid.step();
    ASSERT_EQ(grid.view().awake_chunks(), 0);
}

/// The bar's ends are insulated, and its first half starts 100 degrees warmer. Fourier's series gives the
/// rest.
double exact_temperature(double position, double length, double time) {
    constexpr double diffusivity = 255.0 / 1024;
    double sum = 70;
    for (int n = 1; n < 200; n += 2) {
        const double wave = n * std::numbers::pi / length;
        sum += (n % 4 == 1 ? 200 : -200) / (n * std::numbers::pi) * std::cos(wave * position) *
               std::exp(-diffusivity * wave * wave * time);
    }
    return sum;
}

TEST(Cells, HeatAlongABarFollowsTheAnalyticSolution) {
    constexpr int length = 100;
    for (const bool is_upright : {false, true}) {
        CellGrid bar = is_upright ? grid_of(1, length) : grid_of(length, 1);
        paint(bar, bar.view().bounds(), "iron");
        bar.heat({0, 0, length / 2, length / 2}, 100'000);
        for (const int time : {200, 2000, 6000}) {
            while (bar.tick() < time) bar.step();
            for (int at = 0; at < length; ++at) {
                const double exact = exact_temperature(at + 0.5, length, time);
                const Millidegrees found = bar.view().at(is_upright ? Cell{0, at} : Cell{at, 0}).temperature;
                ASSERT_NEAR(static_cast<double>(found) / 1000, exact, exact / 100)
                    << at << " at tick " << time;
            }
        }
    }
}

TEST(Cells, WaterLevelsOutInAUTubeAndComesToRest) {
    // The arms are 10 and 20 wide, and a pipe 2 high joins them across three chunks.
    CellGrid tube = grid_of(170, 100);
    paint(tube, {10, 0, 140, 98}, "wall");
    paint(tube, {0, 0, 10, 100}, "water");
    paint(tube, {10, 98, 140, 2}, "water");
    settle(tube);
    EXPECT_EQ(count_of(tube, "water", {10, 98, 140, 2}), 280);
    // 1,000 cells over a width of 30 are 33 full rows, and 10 more.
    EXPECT_EQ(count_of(tube, "water", {0, 67, 10, 33}) + count_of(tube, "water", {150, 67, 20, 33}), 990);
    EXPECT_EQ(count_of(tube, "water", {0, 66, 170, 1}), 10);
}

TEST(Cells, AHeapAndAPuddleAreSymmetricOnAverage) {
    for (const char* material : {"sand", "water"}) {
        Count left = 0;
        Count right = 0;
        int lopsided = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            CellGrid grid = grid_of(127, 30, closed_cell_rules(), seed);
            for (int tick = 0; tick < 300; ++tick) {
                grid.pour({63, 0}, grid.view().find(material), 1);
                grid.step();
            }
            settle(grid);
            const Count on_left = count_of(grid, material, {0, 0, 63, 30});
            const Count on_right = count_of(grid, material, {64, 0, 63, 30});
            left += on_left;
            right += on_right;
            lopsided += on_left != on_right ? 1 : 0;
        }
        EXPECT_NEAR(static_cast<double>(left) / static_cast<double>(right), 1, 0.02) << material;
        EXPECT_GT(lopsided, 10) << material;
    }
}

TEST(Cells, ABlockFallsWholeAndGasRisesOneCellAtATime) {
    for (const char* material : {"sand", "water"}) {
        CellGrid grid = grid_of(600, 200);
        paint(grid, {200, 0, 120, 70}, material);
        for (int tick = 0; tick < 50; ++tick) grid.step();
        EXPECT_EQ(count_of(grid, material, {200, 50, 120, 70}), 120 * 70) << material;
    }
    CellGrid grid = grid_of(1, 100);
    paint(grid, {0, 99}, "steam");
    grid.step();
    EXPECT_EQ(count_of(grid, "steam", {0, 98}), 1);
}

TEST(Cells, ATankEmptiesAsFastAsItsHoleAllows) {
    CellGrid grid = grid_of(200, 150);
    paint(grid, {0, 60, 200, 2}, "wall");
    paint(grid, {98, 60, 4, 2}, "air");
    paint(grid, {0, 0, 200, 60}, "water");
    for (int tick = 0; tick < 500; ++tick) grid.step();
    EXPECT_NEAR(static_cast<double>(count_of(grid, "water", {0, 60, 200, 90})), 2000, 400);
    EXPECT_EQ(count_of(grid, "air", {0, 30, 200, 30}), 0);
}

TEST(Cells, SortThemselvesByDensity) {
    CellRules rules = closed_cell_rules();
    rules.materials.push_back({.name = "helium", .kind = Material::Kind::gas, .density = 1});
    CellGrid jar = grid_of(20, 40, rules);
    paint(jar, {0, 0, 20, 3}, "sand");
    paint(jar, {0, 5, 10, 8}, "water");
    paint(jar, {10, 20, 10, 10}, "oil");
    paint(jar, {0, 36, 10, 4}, "helium");
    settle(jar);
    EXPECT_EQ(count_of(jar, "helium", {0, 0, 20, 2}), 40);
    EXPECT_GE(count_of(jar, "oil", {0, 28, 20, 5}), 95);
    EXPECT_EQ(count_of(jar, "sand", {0, 34, 20, 6}), 60);
}

TEST(Cells, NothingLeaksThroughADiagonalWall) {
    CellGrid grid = grid_of(20, 20);
    for (int at = 0; at < 20; ++at) paint(grid, {at, at}, "wall");
    paint(grid, {10, 0, 10, 5}, "water");
    paint(grid, {12, 6, 8, 2}, "sand");
    settle(grid);
    for (int y = 1; y < 20; ++y) EXPECT_EQ(count_of(grid, "air", {0, y, y, 1}), y);
}

TEST(Cells, FromAboveWaterAndHeatFillARoomAndStopAtItsWalls) {
    CellRules rules = closed_cell_rules();
    rules.view = CellRules::View::above;
    CellGrid house = grid_of(21, 10, rules);
    paint(house, {10, 0, 1, 10}, "wall");
    EXPECT_EQ(house.pour({0, 0}, house.view().find("water"), 1000), 1000);
    house.heat({0, 0, 1, 10}, 50'000);
    settle(house, 9000);
    EXPECT_EQ(house.view().at({9, 9}).depth, 10);
    EXPECT_NEAR(static_cast<double>(house.view().at({9, 9}).temperature), 25'000, 100);
    EXPECT_EQ(house.view().totals({11, 0, 10, 10}), (CellTotals{0, 2'000'000}));

    paint(house, {10, 4}, "air");
    for (int tick = 0; tick < 100; ++tick) house.step();
    EXPECT_THAT(house.view().at({20, 9}).depth, testing::AnyOf(4, 5));
    EXPECT_EQ(count_of(house, "water", house.view().bounds()), 1000);
}

TEST(Cells, SayWhyTheyChanged) {
    CellGrid grid = grid_of(3, 4, open_cell_rules());
    paint(grid, {1, 0}, "sand");
    EXPECT_EQ(grid.view().why({1, 0}).cause, Cause::painted);
    grid.step();
    EXPECT_EQ(grid.view().why({1, 0}).cause, Cause::displaced);
    EXPECT_EQ(grid.view().why({1, 1}).cause, Cause::fell);

    paint(grid, grid.view().bounds(), "wall");
    paint(grid, {0, 0}, "stove");
    paint(grid, {1, 0}, "ice");
    EXPECT_THAT(grid.view().why({1, 0}).gains, testing::ElementsAre(0, 0, 0, 440'000 * 120 / 1024));
    grid.step();
    EXPECT_EQ(grid.view().at({1, 0}).material, grid.view().find("water"));
    EXPECT_EQ(grid.view().why({1, 0}).cause, Cause::heated);
    EXPECT_EQ(grid.view().at({0, 0}).temperature, 400'000);

    paint(grid, {2, 3}, "fire");
    for (int tick = 0; tick < 200; ++tick) grid.step();
    EXPECT_EQ(grid.view().why({2, 3}).reaction, "die");
}

TEST(Cells, AReactionTakesItsTimeOnAverage) {
    const CellRules rules{
        .materials = {{.name = "a"}, {.name = "b"}, {.name = "c"}},
        .reactions = {{.name = "alone", .first = "a", .first_becomes = "air", .ticks = 100},
                      {.name = "pair", .first = "c", .second = "b", .first_becomes = "air", .ticks = 100}}};
    CellGrid grid = grid_of(4000, 5, rules);
    paint(grid, {0, 0, 4000, 1}, "a");
    paint(grid, {0, 2, 4000, 1}, "b");
    paint(grid, {0, 3, 4000, 1}, "c");
    for (int tick = 0; tick < 100; ++tick) grid.step();
    for (const char* material : {"a", "c"}) {
        EXPECT_NEAR(static_cast<double>(count_of(grid, material, grid.view().bounds())),
                    4000 / std::numbers::e, 100);
    }
}

TEST(Cells, WeatherRainsInSpellsAndFreezesInWinter) {
    CellRules rules = closed_cell_rules();
    rules.view = CellRules::View::above;
    rules.weather =
        Weather{.spell = 10, .year = 4000, .summer = 30, .winter = -10, .rain = "water", .wet_percent = 25};
    CellGrid field = grid_of(20, 20, rules);
    int wet = 0;
    for (; field.tick() < 1000; field.step()) wet += field.view().weather().is_raining ? 1 : 0;
    EXPECT_NEAR(wet, 250, 120);
    EXPECT_NEAR(static_cast<double>(count_of(field, "water", field.view().bounds())), wet * 2, 1);
    EXPECT_EQ(field.view().weather().temperature, 30'000);
    while (field.tick() < 3000) field.step();
    EXPECT_EQ(field.view().weather().temperature, -10'000);
    EXPECT_EQ(count_of(field, "water", field.view().bounds()), 0);
    EXPECT_GT(count_of(field, "ice", field.view().bounds()), 500);
}

TEST(Cells, ASaveFindsItsMaterialsByName) {
    CellGrid before = grid_of(70, 9);
    paint(before, {60, 0, 9, 2}, "oil");
    const Bytes save = before.save();

    CellRules rules = closed_cell_rules();
    std::ranges::reverse(rules.materials);
    std::erase_if(rules.materials, [](const Material& material) { return material.name == "sand"; });
    CellGrid after = grid_of(70, 9, rules);
    ASSERT_TRUE(after.restore(save));
    EXPECT_EQ(count_of(after, "oil", {60, 0, 9, 2}), 18);

    paint(before, {0, 0}, "sand");
    const std::uint64_t hash = after.hash();
    EXPECT_THAT(after.restore(before.save()).error().message, HasSubstr("the material 'sand'"));
    EXPECT_THAT(after.restore(grid_of(9, 70).save()).error().message, HasSubstr("9 by 70 cells"));
    EXPECT_EQ(after.hash(), hash);
}

TEST(Cells, RulesThatCouldNotWorkAreRefused) {
    const auto error_after = [](const std::function<void(CellRules&)>& change) {
        CellRules rules = open_cell_rules();
        change(rules);
        const auto grid = CellGrid::create(rules, 4, 4);
        return grid ? "" : grid.error();
    };
    EXPECT_EQ(error_after([](CellRules&) {}), "");
    EXPECT_THAT(error_after([](CellRules& rules) { rules.materials[3].weight = 2; }),
                HasSubstr("same weight"));
    EXPECT_THAT(error_after([](CellRules& rules) { rules.materials[3].heated = {-5, "water"}; }),
                HasSubstr("back and forth"));
    EXPECT_THAT(error_after([](CellRules& rules) { rules.materials[0].name = "oil"; }), HasSubstr("twice"));
    EXPECT_THAT(error_after([](CellRules& rules) { rules.materials[0].name = "air"; }),
                HasSubstr("must be a gas"));
    EXPECT_THAT(error_after([](CellRules& rules) { rules.materials[0].conductivity = 256; }),
                HasSubstr("0 to 255"));
    EXPECT_THAT(error_after([](CellRules& rules) { rules.reactions[0].second = "ayr"; }), HasSubstr("'ayr'"));
    EXPECT_THAT(error_after([](CellRules& rules) { rules.reactions[2].first_becomes = ""; }),
                HasSubstr("changes nothing"));
    EXPECT_FALSE(CellGrid::create({}, 4097, 1));
}

}  // namespace
}  // namespace steelyard::test
