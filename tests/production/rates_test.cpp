#include <gmock/gmock.h>

#include "economy/simplex.hpp"
#include "production/works.hpp"
#include "report/production/production_report.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string rates_of(const std::string& text, Work work = economy::Rates::usual_work) {
    return report::rates_text(economy::Rates(room_from(text), work));
}

/// Two furnaces make 10 plates in 60 ticks, and a motor takes 5.
TEST(Rates, OfTheExampleAgreeWithALongRun) {
    const std::string text = read_text(project_path("examples/worlds/factory.toml"));
    const std::string report = rates_of(text);
    EXPECT_THAT(report, HasSubstr("gives 2 motor to pallet\n  bottleneck: furnace_1, furnace_2, at 100 %"));
    EXPECT_THAT(report, HasSubstr("smelt          10         2       2      3\n"));
    EXPECT_NEAR(static_cast<double>(lying_on(after_running(text, 120'000), "pallet", "motor")), 4000, 40);
}

TEST(Rates, NameABeltOrAnInserterThatHoldsAChainBack) {
    EXPECT_THAT(
        rates_of(
            works_with("belts.fast = { from = 'ore_pile', tier = 4, to = 'slow' }\nbelts.slow.to = 'floor'")),
        HasSubstr("takes 15 ore from ore_pile\n  gives 15 ore to floor\n  bottleneck: slow, at 100 %"));
    EXPECT_THAT(
        rates_of(works_with(
            "belts.line.from = 'ore_pile'\ninserters.arm = { from = 'line', to = 'floor', every = 8 }")),
        HasSubstr("gives 7.5 ore to floor\n  bottleneck: arm, at 100 %"));
}

TEST(Rates, CountAMachineThatIsNotNeeded) {
    EXPECT_THAT(rates_of(works_with(R"(
        recipes.burn = { inputs = { coal = 1 }, time = 6 }
        machines = { first.recipe = "burn", second.recipe = "burn" }
        belts.line = { from = "coal_pile", lane = "left" }
        inserters.near = { from = "line", to = "first", every = 1 }
        inserters.far = { from = "line", to = "second", every = 1 })")),
                HasSubstr("burn        7.5         2    0.75"));
}

TEST(Rates, CountAPileThatGrowsAndWaitForOneThatShrinks) {
    const std::string text = works_with(R"(
        inserters.early = { from = "ore_pile", to = "side", every = 4 }
        inserters.late = { from = "side", to = "floor", every = 6 })");
    EXPECT_THAT(rates_of(text), HasSubstr("gives 10 ore to floor\n  gives 5 ore to side\n"));
    const std::string draining =
        replaced(replaced(text, "every = 6", "every = 3"), "ore_pile = 100000", "ore_pile = 1, side = 500");
    EXPECT_THAT(rates_of(draining), HasSubstr("gives 15 ore to floor\n  bottleneck: early"));
    EXPECT_THAT(rates_of(draining, 1000), HasSubstr("has not settled"));
}

TEST(Rates, ExplainAChainThatStops) {
    Scratch folder;
    const std::string file = folder.write("works.toml", smelter_with(R"(
        inserters.ore_in = { from = "ore_pile", to = "furnace" }
        inserters.coal_in = { from = "coal_pile", to = "furnace" })"));
    const ProgramRun run = steelyard({"rates", file});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr(": 1 fault\n"));
    EXPECT_THAT(
        run.out,
        HasSubstr("stopped: The machine furnace is backed up with bar, which nothing takes from it."));
    EXPECT_THAT(steelyard({"rates", "--json", file}).out, HasSubstr(R"("faults":1,"decided":true)"));
    EXPECT_EQ(steelyard({"rates", "--max-moves", "5", file}).status, 3);
}

TEST(Rates, TellACatalystFromASupply) {
    const std::string text = works_with(R"(
        things.flux = { weight = 1, at = "side" }
        recipes.smelt = { inputs = { ore = 1, flux = 1 }, outputs = { coal = 1, flux = 1 }, time = 10 }
        machines.kiln.recipe = "smelt"
        inserters.seed = { from = "side", to = "kiln" }
        belts.feed = { from = "ore_pile", to = "kiln" }
        belts.back = { from = "kiln", to = "kiln", only = "flux" }
        belts.out = { from = "kiln", to = "ore_pile", only = "coal" })");
    const std::string report =
        rates_of(replaced(text, R"("ore_pile", to = "kiln")", R"("ore_pile", only = "ore", to = "kiln")"));
    EXPECT_THAT(report, HasSubstr(": ok\n"));
    EXPECT_THAT(report, HasSubstr("takes 1.43 ore from ore_pile"));
}

std::string market_with(const std::string& rules) {
    return works_with(
        "things.bar.weight = 1\nvars.gold = { start = 5, max = 999 }\ngoal.when = 'gold > 900'\n" + rules);
}

TEST(Rates, FindWhatNothingCanMake) {
    const std::string report = rates_of(market_with(R"(
        things.flux.weight = 1
        recipes.smelt = { inputs = { ore = 1, flux = 1 }, outputs = { bar = 1 } })"));
    EXPECT_THAT(report, HasSubstr("Nothing can make bar: smelt needs flux."));
    EXPECT_THAT(report, HasSubstr("Nothing can make flux: there is none at the start"));
}

TEST(Rates, FindARecipeThatNoMachineMakes) {
    const std::string text =
        smelter_with("things.gem.weight = 1\nrecipes.cut = { outputs = { gem = 1 }, station = 'kiln' }\n");
    EXPECT_THAT(rates_of(text),
                HasSubstr("Nothing can make gem: no machine and no kind of object makes cut."));
    EXPECT_THAT(rates_of(text + "objects.kiln = {}"), Not(HasSubstr("Nothing can make")));
}

TEST(Rates, AreNeverOkOfAPriceThatTheyCannotRead) {
    const std::string text = market_with(R"(
        vars.heat.max = 9
        actions.buy = { if = "gold >= 4", add = { gold = -4, heat = 1 }, spawn = { bar = "player" } }
        actions.rub = { spend = { bar = 1 }, spawn = { bar = "player" }, add = { heat = 1 } }
        actions.cool.add.heat = -1
        actions.sell = { spend = { bar = 1 }, add = { gold = 3 } }
    )");
    EXPECT_THAT(rates_of(text), HasSubstr(": ok\n"));
    EXPECT_THAT(rates_of(replaced(text, "add = { gold = 3 }", "set = { gold = 100 }")),
                HasSubstr("undecided: sell"));
    EXPECT_THAT(rates_of(replaced(text, R"(if = "gold >= 4", )", "")), HasSubstr("unpaid: buy takes gold"));
    EXPECT_THAT(rates_of(text + R"(needs.greed = {}
        objects.stall.offers.deal = { advertises = { greed = -9 }, script = [{ do = "sell", add = { gold = 5 } }] })"),
                HasSubstr("undecided: sell"));
}

TEST(Rates, FindALoopOfRecipesUnlessItIsMeantToGrow) {
    const std::string text = market_with(R"(
        recipes.cast = { inputs = { ore = 3 }, outputs = { bar = 2 } }
        recipes.crush = { inputs = { bar = 3 }, outputs = { ore = 5 } })");
    EXPECT_THAT(rates_of(text), HasSubstr("loop: 3 × cast + 2 × crush makes 1 ore from nothing."));
    EXPECT_THAT(rates_of(replaced(text, "ore = 5", "ore = 4")), HasSubstr(": ok\n"));
    EXPECT_THAT(rates_of(replaced(text, "ore = 5 }", "ore = 5 }, grows = true")), HasSubstr(": ok\n"));
}

TEST(Rates, FindATradeThatMakesMoney) {
    const std::string text = market_with(R"(
        vars.sales = {}
        vars.sold_once = {}
        actions.buy = { if = "gold >= 4", set = { gold = "gold - 4" }, spawn = { bar = "player" } }
        actions.sell = { spend = { bar = 1 }, add = { gold = 5, sales = 1 } })");
    EXPECT_THAT(rates_of(text), HasSubstr("from nothing"));
    EXPECT_THAT(rates_of(replaced(text, "gold = 5,", "gold = 4,")), HasSubstr(": ok\n"));
    const std::string once =
        replaced(text, "sell = { ", "sell = { if = 'not sold_once', set = { sold_once = 1 }, ");
    EXPECT_THAT(rates_of(once), HasSubstr(": ok\n"));
    EXPECT_THAT(rates_of(once + "\nactions.sleep.set.sold_once = 0"), HasSubstr("from nothing"));
    const std::string haggling = rates_of(replaced(text, "gold = 5,", "gold = 'sales',"));
    EXPECT_THAT(haggling, HasSubstr("undecided: sell changes a var by no fixed amount"));
    EXPECT_THAT(haggling, Not(HasSubstr(": ok\n")));
}

bool is_a_surplus(const std::vector<economy::SparseVector>& columns, const economy::SparseVector& times) {
    economy::SparseVector sum;
    for (const auto& [column, count] : times) {
        if (count < 0) return false;
        for (const auto& [row, amount] : columns[column]) sum[row] += count * amount;
    }
    return std::ranges::all_of(sum, [](const auto& row) { return row.second >= 0; }) &&
           std::ranges::any_of(sum, [](const auto& row) { return row.second > 0; });
}

TEST(Simplex, FindsASurplusWheneverTryingSmallCountsDoes) {
    int found = 0;
    for (std::uint64_t seed = 0; seed < seeds(400); ++seed) {
        Dice dice(seed);
        std::vector<economy::SparseVector> columns(4);
        for (economy::SparseVector& column : columns) {
            for (std::size_t row = 0; row < 4; ++row) column[row] = dice.between(-3, 3);
        }
        Work work = 10'000;
        const economy::SparseVector times = must(economy::find_surplus(columns, work));
        found += times.empty() ? 0 : 1;
        ASSERT_TRUE(times.empty() || is_a_surplus(columns, times)) << seed;
        for (int code = 0; times.empty() && code < 625; ++code) {
            ASSERT_FALSE(is_a_surplus(
                columns, {{0, code % 5}, {1, code / 5 % 5}, {2, code / 25 % 5}, {3, code / 125}}))
                << seed;
        }
    }
    EXPECT_GT(found, enough(100));
}

TEST(Simplex, GivesUpRatherThanOverflow) {
    std::vector<economy::SparseVector> columns(6);
    for (std::size_t at = 0; at < 6; ++at) columns[at] = {{at, -999'983}, {(at + 1) % 6, 1'000'000}};
    Work work = 10'000;
    EXPECT_EQ(economy::find_surplus(columns, work), std::nullopt);
}

}  // namespace
}  // namespace steelyard::test
