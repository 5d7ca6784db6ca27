#include <fmt/format.h>
#include <gmock/gmock.h>

#include "production/works.hpp"
#include "report/production/production_report.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Work turns_in(const World& world) {
    const std::vector<SystemWork> lines = world.profile();
    return std::ranges::find(lines, "production", &SystemWork::system)->total;
}

std::vector<std::string> why_text_of(const World& world, std::string_view part) {
    return report::sentences_on_parts(world.room(), world.why_part(world.room().find_part(part)));
}

TEST(Belts, DeliverFifteenThingsForEachTierInAnySixtyTicks) {
    for (int tier = 1; tier <= 4; ++tier) {
        for (const char* const next : {"'floor'", "'second'"}) {
            World world =
                after_running(works_with(fmt::format(
                                  "belts.first = {{ from = 'ore_pile', length = 3, tier = {0}, to = {1} }}\n"
                                  "belts.second = {{ length = 2, tier = {0}, to = 'floor' }}\n",
                                  tier, next)),
                              200);
            std::vector<Count> delivered;
            for (int tick = 0; tick < 300; ++tick, world.step()) {
                delivered.push_back(lying_on(world, "floor", "ore"));
            }
            for (std::size_t at = 60; at < delivered.size(); ++at) {
                ASSERT_EQ(delivered[at] - delivered[at - 60], 15 * tier) << tier << next << at;
            }
        }
    }
}

TEST(Belts, HoldEightThingsOnATileAndThenCostNothing) {
    World world = after_running(works_with("belts.line = { from = 'ore_pile', length = 5 }"), 400);
    const std::vector<BeltItem> items = world.items_on(world.room().find_part("line"));
    ASSERT_EQ(items.size(), 40);
    EXPECT_EQ(items.front().position, Fraction{50'000});
    EXPECT_EQ(items[19].position, Fraction{2'500});
    const Work turns = turns_in(world);
    run_for(world, 500);
    EXPECT_EQ(turns_in(world), turns);
}

TEST(Belts, TakeAsManyTurnsHoweverMuchIsOnThem) {
    const auto turns_of = [](int tiles) {
        World world = after_running(
            works_with(fmt::format(
                "belts.line = {{ from = 'ore_pile', length = {}, tier = 4, to = 'floor' }}", tiles)),
            2000);
        const Work before = turns_in(world);
        run_for(world, 600);
        return turns_in(world) - before;
    };
    EXPECT_EQ(turns_of(200), turns_of(2));
}

TEST(Belts, KeepTwoThingsApartInTheirLanes) {
    const World world = after_running(works_with(R"(
        belts.ores = { from = "ore_pile", to = "both", to_lane = "left" }
        belts.coals = { from = "coal_pile", to = "both", to_lane = "right" }
        belts.both.to = "last"
        belts.last.length = 2)"),
                                      400);
    const std::vector<BeltItem> items = world.items_on(world.room().find_part("last"));
    EXPECT_EQ(items.size(), 16);
    for (const BeltItem& item : items) {
        EXPECT_EQ(world.room().name_of(item.thing), item.lane == Lane::left ? "ore" : "coal");
    }
}

TEST(Splitters, ShareSortAndOverflow) {
    const auto shares_with = [](const std::string& keys) {
        const World world = after_running(works_with(R"(
            belts.ores.from = "ore_pile"
            belts.coals = { from = "coal_pile", lane = "left" }
            belts.first = { tier = 4, to = "floor" }
            belts.second = { tier = 4, to = "side" }
            splitters.fork = { to = ["first", "second"], )" +
                                                     keys + " }"),
                                          1000);
        return std::vector{lying_on(world, "floor", "ore"), lying_on(world, "side", "ore"),
                           lying_on(world, "side", "coal")};
    };
    EXPECT_THAT(shares_with("from = 'ores'"), ElementsAre(121, 120, 0));
    EXPECT_THAT(shares_with("from = 'ores', priority = true"), ElementsAre(241, 0, 0));
    EXPECT_THAT(shares_with("from = ['ores', 'coals'], only = 'ore'"),
                ElementsAre(testing::Ge(240), 0, testing::Ge(120)));
}

TEST(Inserters, FillAPanToItsExactWeightAndTopItUp) {
    World world = after_running(works_with(R"(
        pans.hopper.at = "floor"
        scales.gauge = { pan = "hopper", equals = 14 }
        belts.line = { from = "coal_pile", tier = 4 }
        inserters.arm = { from = "line", to = "hopper", every = 1, if = "not gauge" })"),
                                100);
    EXPECT_EQ(lying_on(world, "hopper", "coal"), 7);
    EXPECT_THAT(why_text_of(world, "arm"), ElementsAre("The inserter arm is off, since its `if` is false."));
    play(world, {"take coal 2 from hopper", "wait 5"});
    EXPECT_EQ(lying_on(world, "hopper", "coal"), 7);
}

TEST(Inserters, MoveWhatNothingMakesFromPlaceToPlace) {
    const World world = after_running(works_with("inserters.arm = { from = 'ore_pile', to = 'floor' }"), 100);
    EXPECT_EQ(lying_on(world, "floor", "ore"), 10);
}

constexpr const char* fed_furnace = R"(
inserters.ore_in = { from = "ore_pile", to = "furnace", every = 1 }
inserters.coal_in = { from = "floor", to = "furnace", every = 1 }
)";

TEST(Machines, WakeForWhatAPlayerBringsAndStopWhenTheirBufferIsFull) {
    World world =
        after_running(replaced(smelter_with(fed_furnace), "{ coal_pile = 100000 }", "{ player = 9 }") +
                          "goal.lose = 'furnace.made > 2'",
                      50);
    EXPECT_THAT(why_text_of(world, "furnace"),
                ElementsAre("The machine furnace waits for coal from coal_in.",
                            "The inserter coal_in waits for coal from floor, which has none."));
    play(world, {"put coal 9", "wait 5"});
    const PartId furnace = world.room().find_part("furnace");
    EXPECT_EQ(world.part(furnace).progress, Fraction::from_percent(40));
    play(world, {"wait 100"});
    EXPECT_EQ(
        std::ranges::count_if(world.events(),
                              [](const Event& event) { return std::holds_alternative<BatchMade>(event); }),
        2);
    EXPECT_EQ(world.part(furnace).made, 2);
    EXPECT_EQ(lying_on(world, "floor", "coal"), 5);
    EXPECT_THAT(why_text_of(world, "furnace"),
                ElementsAre("The machine furnace is backed up with bar, which nothing takes from it."));
}

TEST(Factories, StandStillOnceTheGameEndsAndStartAgainEmpty) {
    World world = after_running(
        works_with(
            "restart = true\nbelts.line = { from = 'ore_pile', length = 9 }\ngoal.lose = 'line.count >= 5'"),
        30);
    const PartId line = world.room().find_part("line");
    const std::vector<BeltItem> items = world.items_on(line);
    ASSERT_EQ(world.status(), Status::lost);
    run_for(world, 30);
    EXPECT_EQ(world.items_on(line), items);
    play(world, {"restart"});
    EXPECT_EQ(lying_on(world, "ore_pile", "ore") + std::ssize(world.items_on(line)), 100'000);
    run_for(world, 30);
    EXPECT_EQ(world.items_on(line), items);
}

constexpr const char* mixed_line = R"(
belts.line = { from = "ore_pile", to = "furnace" }
inserters.stoker = { from = "coal_pile", to = "line", every = 200 }
inserters.out = { from = "furnace", to = "floor" }
)";

TEST(Factories, ExplainAJamAndADeadlock) {
    EXPECT_THAT(
        why_text_of(after_running(smelter_with(mixed_line), 900), "furnace"),
        ElementsAre("The machine furnace waits for coal from line.",
                    "The belt line waits for coal from stoker.",
                    "The inserter stoker is backed up with coal, for line.", "So they wait for each other."));
    const World jammed = after_running(smelter_with(R"(
        things.rock = { weight = 1, at = "side" }
        belts.line = { from = "side", to = "furnace" })"),
                                       100);
    EXPECT_THAT(why_text_of(jammed, "line"),
                ElementsAre("The belt line is jammed by rock, which nothing at its end accepts."));
    EXPECT_THAT(why_text_of(after_running(smelter_with(""), 1), "furnace"),
                ElementsAre("The machine furnace waits for ore, and nothing leads to it."));
}

TEST(Factories, BlameTheMainLineAndNotALoopThatRecycles) {
    const World world = after_running(works_with(R"(
        things.plate.weight = 1
        things.scrap.weight = 1
        things.slag.weight = 1
        recipes.smelt.outputs = { plate = 1, slag = 1 }
        recipes.press = { inputs = { plate = 2 }, outputs = { scrap = 1 } }
        recipes.remelt = { inputs = { scrap = 2 }, outputs = { plate = 1 } }
        machines = { furnace.recipe = "smelt", presser.recipe = "press", remelter.recipe = "remelt" }
        belts.plates = { from = "furnace", only = "plate", to = "presser" }
        belts.scraps = { from = "presser", to = "remelter" }
        inserters.back = { from = "remelter", to = "presser" })"),
                                      300);
    EXPECT_THAT(why_text_of(world, "presser"),
                ElementsAre("The machine presser waits for plate from plates.",
                            "The belt plates waits for plate from furnace.",
                            "The machine furnace is backed up with slag, which cannot leave by plates."));
}

TEST(Factories, NameThePartThatAlwaysComesFirst) {
    const World world = after_running(works_with(R"(
        recipes = { mine = { outputs = { ore = 1 }, time = 30 }, use.inputs.ore = 1 }
        machines = { drill.recipe = "mine", first.recipe = "use", second.recipe = "use" }
        belts = { near = { from = "drill", to = "first" }, far = { from = "drill", to = "second" } })"),
                                      300);
    EXPECT_EQ(why_text_of(world, "second").back(), "An earlier turn at what it gives goes to near.");
    EXPECT_THAT(report::rates_text(economy::Rates(world.room())), HasSubstr("  idle: second\n"));
}

TEST(Factories, CanBeWonByWaitingLong) {
    const CheckResult result =
        check(room_from("goal.reach = 'dock'\n" + read_text(project_path("examples/worlds/factory.toml"))),
              {.review_moves = 0});
    EXPECT_TRUE(result.solution);
}

TEST(Factories, AreToldOfInSums) {
    Scratch folder;
    const std::string file =
        folder.write("works.toml", works_with("inserters.arm = { from = 'ore_pile', to = 'floor' }"));
    EXPECT_THAT(steelyard({"run", file}, "wait 100\n").out, HasSubstr("10 ore gone"));
}

TEST(Factories, AreSoakedAndAskedAbout) {
    Scratch folder;
    const std::string text = smelter_with(mixed_line) + "soak = { runs = 2, ticks = 900 }\n";
    const std::string file = folder.write("works.toml", text);
    const ProgramRun soaked = steelyard({"soak", "--record", folder.path("replays"), file});
    EXPECT_EQ(soaked.status, 1);
    EXPECT_THAT(soaked.out,
                HasSubstr("The machine furnace stood still for the second half of 100 % of 2 runs."));
    EXPECT_THAT(soaked.out, HasSubstr("--part furnace"));
    const std::string silenced =
        folder.write("quiet.toml", replaced(text, "runs = 2", "silence = 'stalled:furnace', runs = 2"));
    EXPECT_EQ(steelyard({"soak", silenced}).status, 0);

    const std::string replay = folder.path("works.replay");
    EXPECT_THAT(steelyard({"simulate", file, "--record", replay}).out, HasSubstr("waits for coal from line"));
    EXPECT_THAT(steelyard({"why", replay, "--part", "furnace"}).out, HasSubstr("Inputs: 2 ore\n"));
    EXPECT_THAT(steelyard({"why", replay, "--part", "line", "--json"}).out,
                HasSubstr(R"("activity":"blocked")"));
    EXPECT_THAT(steelyard({"why", replay, "--part", "furnance"}).err, HasSubstr("did you mean 'furnace'"));
}

/// The belt could fill the pan past its weight for good, which no engine has been taught to rule out.
TEST(Factories, AreNeverCalledOkByTheCheckerUnseen) {
    const CheckResult result = check(room_from(works_with(R"(
        pans.hopper.at = "side"
        scales.gauge = { pan = "hopper", equals = 6 }
        belts.line = { from = "coal_pile", to = "hopper" }
        actions.ring = { if = "gauge", set = { rung = 1 } }
        vars.rung = {}
        goal.when = "rung")")),
                                     {.limits = {.moves = 3'000'000}});
    EXPECT_EQ(result.verdict(), Verdict::undecided);
}

TEST(Factories, RefuseWhatCouldNotTakeEffect) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"belts.a = {}\nbelts.b.from = 'a'", "give 'a' to = \"b\" instead"},
        {"belts.a.only = 'ore'", "'only' is about what it loads"},
        {"belts.a = { to = 'floor', to_lane = 'left' }", "'to_lane' needs a belt in 'to'"},
        {"belts.a = { from = 'floor', lane = 'far' }", R"('lane' takes "left" or "right")"},
        {"belts.a.to = 'furnance'", "did you mean 'furnace'"},
        {"belts.a.to = 'ore'", "'ore' is a thing"},
        {"belts.a.tier = 5", "4"},
        {"belts.a.to = 's'\nsplitters.s = { from = 'a', to = 'a' }",
         "'s' is a splitter, which names its ends"},
        {"belts.a = {}\nsplitters.s = { from = 'a', to = 'a', priority = true }", "needs two belts"},
        {"belts.a = {}\nsplitters.s = { from = ['a', 'a'], to = 'a' }", "'a' is listed twice"},
        {"belts.a = {}\nsplitters.s = { from = [], to = 'a' }", "one belt or two"},
        {"pits.hole.at = 'floor'\nbelts.a.from = 'hole'", "nothing can be taken from a pit"},
        {"inserters.arm.from = 'floor'", "'to'"},
        {"inserters.arm = { from = 'floor', to = 'side', only = [] }", "'only' lists no thing"},
        {"machines.oven.station = 'kilm'", "did you mean 'kiln'"},
        {"machines.oven = { station = 'kiln', recipe = 'smelt' }", "cannot be used with 'recipe'"},
        {"machines.oven = {}", "'recipe' or 'station'"},
        {"recipes.bake = { outputs = { bar = 1 }, station = 'kilm' }", "did you mean 'kiln'"},
        {"recipes.bake.time = 3", "'inputs', 'outputs', or both"},
        {"things.box = { weight = 1, push = true }\nrecipes.pack.outputs.box = 1", "'box' is a block"},
        {"reset = 'anywhere'", "use restart = true"},
        {"signals.full = 'furnace.count'", "furnace.made"},
    };
    EXPECT_THAT(errors_in(smelter_with("")), IsEmpty());
    for (const auto& [parts, error] : cases) {
        EXPECT_THAT(errors_in(smelter_with(parts)), ElementsAre(HasSubstr(error))) << parts;
    }
    EXPECT_THAT(errors_in(works_with(numbered("belts.b#.length = 4096\n", 245))),
                Contains(HasSubstr("1000000 tiles")));
}

}  // namespace
}  // namespace steelyard::test
