#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include <gmock/gmock.h>

#include "bench/paths/scenario.hpp"
#include "steelyard/paths/distance_field.hpp"
#include "support/dice.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using Steps = Grid::Steps;
using testing::ElementsAre;
using testing::HasSubstr;

/// Routes cost within this of their true lengths, in cells.
constexpr double rounding = 0.001;

double in_cells(Fraction cost) {
    return static_cast<double>(cost.parts) / Fraction::parts_in_one;
}

/// The rules again, in the plainest way. None if the step cannot be taken.
std::optional<double> cost_of_step(const Grid& grid, Steps steps, Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (std::max(across, down) != 1 || (steps == Steps::four && across + down == 2)) return std::nullopt;
    for (const Cell cell : {from, to, {from.x, to.y}, {to.x, from.y}}) {
        if (grid.terrain(cell) == Grid::wall) return std::nullopt;
    }
    return (across + down == 2 ? std::numbers::sqrt2 : 1) * (grid.terrain(from) + grid.terrain(to)) / 2;
}

std::map<Cell, double> plain_distances(const Grid& grid, Steps steps, const std::vector<Cell>& goals) {
    std::map<Cell, double> distances;
    std::set<std::pair<double, Cell>> nearest;
    for (const Cell goal : goals) {
        if (grid.terrain(goal) != Grid::wall) nearest.emplace(0, goal);
    }
    while (!nearest.empty()) {
        const auto [distance, cell] = nearest.extract(nearest.begin()).value();
        if (!distances.emplace(cell, distance).second) continue;
        for (int near = 0; near < 9; ++near) {
            const Cell next{cell.x + (near % 3) - 1, cell.y + (near / 3) - 1};
            if (const auto cost = cost_of_step(grid, steps, cell, next)) {
                nearest.emplace(distance + *cost, next);
            }
        }
    }
    return distances;
}

/// It throws at a step that cannot be taken.
double cost_of_walking(const Grid& grid, Steps steps, const std::vector<Cell>& corners) {
    double cost = 0;
    for (std::size_t at = 1; at < corners.size(); ++at) {
        const Cell to = corners[at];
        const Cell step{std::clamp(to.x - corners[at - 1].x, -1, 1),
                        std::clamp(to.y - corners[at - 1].y, -1, 1)};
        for (Cell cell = corners[at - 1]; cell != to; cell = {cell.x + step.x, cell.y + step.y}) {
            cost += must(cost_of_step(grid, steps, cell, {cell.x + step.x, cell.y + step.y}));
        }
    }
    return cost;
}

/// Some are wider or taller than a word of bits.
struct RandomGrid {
    explicit RandomGrid(std::uint64_t seed) : dice(seed), steps(seed % 2 == 0 ? Steps::eight : Steps::four) {
        if (dice.chance(50)) std::swap(width, height);
        std::vector<Terrain> cells(static_cast<std::size_t>(width * height));
        for (Terrain& cell : cells) cell = terrain();
        grid = Grid::create(width, height, steps, cells).value();
    }

    Terrain terrain() { return dice.chance(walls) ? Grid::wall : dice.pick(terrains); }
    Cell cell() { return {dice.between(0, width - 1), dice.between(0, height - 1)}; }

    void edit() {
        std::vector<Grid::Edit> edits(static_cast<std::size_t>(dice.between(1, 20)));
        for (Grid::Edit& one : edits) one = {cell(), dice.chance(40) ? Grid::wall : terrain()};
        EXPECT_TRUE(grid.edit(edits));
    }

    Dice dice;
    Steps steps;
    int width = dice.pick<int>({1, 7, 12, 20, 62, 140});
    int height = dice.between(1, 14);
    int walls = dice.pick<int>({0, 1, 10, 25, 40});
    std::vector<Terrain> terrains =
        dice.pick<std::vector<Terrain>>({{1}, {1}, {1}, {3}, {1, 1, 1, 2}, {2, 5, Grid::roughest}});
    Grid grid = Grid::create(1, 1, Steps::four).value();
};

void expect_cheapest(const RandomGrid& random, const Route& route, Cell from, Cell to, double cheapest) {
    ASSERT_TRUE(route);
    EXPECT_EQ(std::pair(route.corners.front(), route.corners.back()), std::pair(from, to));
    EXPECT_NEAR(in_cells(route.cost), cheapest, rounding);
    EXPECT_NEAR(cost_of_walking(random.grid, random.steps, route.corners), cheapest, rounding);
}

TEST(Routes, AreAsCheapAsAPlainSearchFindsThroughEveryEdit) {
    RouteFinder finder;
    std::map<bool, int> tally;
    for (std::uint64_t seed = 0; seed < seeds(500) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        RandomGrid random(seed);
        for (int round = 0; round < 3; ++round, random.edit()) {
            const Cell to = random.cell();
            const auto distances = plain_distances(random.grid, random.steps, {to});
            for (int query = 0; query < 10; ++query) {
                const Cell from = random.cell();
                const Route& route = finder.find(random.grid, from, to);
                ++tally[distances.contains(from)];
                if (distances.contains(from)) {
                    expect_cheapest(random, route, from, to, distances.at(from));
                } else {
                    EXPECT_TRUE(!route && route.work == 0);
                }
            }
        }
    }
    EXPECT_GT(std::min(tally[true], tally[false]), enough(2000));
}

TEST(Routes, DependOnTheGridAloneAndNotOnHowItCameAboutOrWhatWasAskedBefore) {
    RouteFinder used;
    for (std::uint64_t seed = 0; seed < seeds(200); ++seed) {
        RandomGrid random(seed);
        random.edit();
        std::vector<Terrain> cells(static_cast<std::size_t>(random.width * random.height));
        for (int at = 0; at < std::ssize(cells); ++at) {
            cells[static_cast<std::size_t>(at)] = random.grid.terrain({at % random.width, at / random.width});
        }
        const Cell from = random.cell();
        const Cell to = random.cell();
        const Route ours = used.find(random.grid, from, to);
        const Route fresh = RouteFinder().find(
            Grid::create(random.width, random.height, random.steps, cells).value(), from, to);
        EXPECT_EQ(std::tie(ours.corners, ours.cost, ours.work),
                  std::tie(fresh.corners, fresh.cost, fresh.work))
            << seed;
    }
}

TEST(Routes, GoRoundRoughGroundAndCutNoCorner) {
    Grid grid = Grid::create(5, 3, Steps::eight).value();
    RouteFinder finder;
    EXPECT_THAT(finder.find(grid, {0, 1}, {4, 1}).corners, ElementsAre(Cell{0, 1}, Cell{4, 1}));
    grid.edit({{{2, 1}, 9}, {{2, 2}, Grid::wall}});
    EXPECT_EQ(finder.find(grid, {0, 1}, {4, 1}).cost, Fraction{48'284});
    grid.edit({{{1, 0}, Grid::wall}, {{2, 1}, Grid::wall}});
    EXPECT_FALSE(grid.connects({0, 1}, {4, 1}));
    EXPECT_THAT(finder.find(grid, {0, 0}, {0, 0}).corners, ElementsAre(Cell{0, 0}));
    EXPECT_FALSE(finder.find(grid, {INT32_MIN, 0}, {0, INT32_MAX}));
}

TEST(Grids, RefuseWhatIsPastTheirLimitsAndWorkAtThem) {
    EXPECT_THAT(Grid::create(0, 5, Steps::four).error(), HasSubstr("from 1 to 2048"));
    EXPECT_THAT(Grid::create(5, 2049, Steps::four).error(), HasSubstr("from 1 to 2048"));
    EXPECT_THAT(Grid::create(2, 2, Steps::four, std::vector<Terrain>(3)).error(),
                HasSubstr("has 4 cells, not 3"));
    EXPECT_THAT(Grid::create(1, 1, Steps::four, std::vector<Terrain>{65}).error(), HasSubstr("at most 64"));
    Grid grid = Grid::create(2048, 2, Steps::eight, std::vector<Terrain>(4096, Grid::roughest)).value();
    EXPECT_FALSE(grid.edit({{{0, 0}, Grid::wall}, {{2048, 0}, Grid::wall}}));
    EXPECT_FALSE(grid.edit({{{0, 0}, 65}}));
    EXPECT_NEAR(in_cells(RouteFinder().find(grid, {0, 0}, {2047, 1}).cost), 64 * (2046 + std::numbers::sqrt2),
                rounding);
}

TEST(DistanceFields, LeadEveryCellToItsNearestGoalHoweverTheirWorkIsCutUp) {
    for (std::uint64_t seed = 0; seed < seeds(200) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        RandomGrid random(seed);
        const std::vector goals{random.cell(), random.cell(), Cell{-1, 0}};
        const auto distances = plain_distances(random.grid, random.steps, goals);
        DistanceField field(random.grid, goals);
        Work covered = field.spread(9);
        const DistanceField early = field;
        while (!field.is_whole()) covered += field.spread(random.dice.between(0, 50));
        EXPECT_EQ(covered, distances.size());
        for (const auto& [cell, distance] : distances) {
            EXPECT_NEAR(in_cells(must(field.distance(cell))), distance, rounding);
            const Cell next = must(field.next(cell));
            const double step = next == cell ? 0 : must(cost_of_step(random.grid, random.steps, cell, next));
            EXPECT_NEAR(next == cell ? 0 : step + distances.at(next), distance, rounding);
            EXPECT_TRUE(!early.next(cell) || early.next(cell) == next);
        }
        EXPECT_FALSE(field.next({-1, 0}) || field.distance({0, 9999}));
    }
}

/// Moving AI's maps are by Nathan Sturtevant, and the changing one is from the Grid-based Path Planning
/// Competition. They are not in the project.
TEST(Routes, MatchThePublishedLengths) {
    const std::filesystem::path folder = std::filesystem::path(STEELYARD_PUBLIC_DATA) / "paths";
    if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << "the public maps are not in " << folder;
    RouteFinder finder;
    int matched = 0;
    for (const std::string map :
         {"16room_000.map", "den520d.map", "maze512-8-0.map", "random512-25-0.map", "dao_arena2.patch"}) {
        const std::string lines = map.ends_with(".map") ? map + ".scen" : "dao_arena2.scen";
        auto [grid, queries] = bench::read_scenario((folder / map).string(), (folder / lines).string());
        for (const auto& [edits, from, to, length] : queries) {
            grid.edit(edits);
            // The fixed maps' lengths have six figures.
            matched +=
                std::abs(bench::length_of(finder.find(grid, from, to)) - length) < length * 1e-5 ? 1 : 0;
        }
    }
    EXPECT_EQ(matched, 12'678);
}

}  // namespace
}  // namespace steelyard::test
