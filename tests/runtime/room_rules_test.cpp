// Time, weigh-ins, unknown pockets and the small rules, through the rooms of examples/rules.

#include <gmock/gmock.h>

#include "report/scene.hpp"
#include "steelyard/session/replay.hpp"
#include "support/answers.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string example(const std::string& stem) {
    return read_text(project_path("examples/rules/" + stem + ".toml"));
}

std::string checked(const std::string& text, const std::vector<std::string>& options = {}) {
    Scratch scratch;
    std::vector<std::string> arguments{"check", scratch.write("room.toml", text)};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const ProgramRun run = steelyard(arguments);
    return run.out + run.err;
}

TEST(ExampleRules, EachPassesAndFailsByOneChange) {
    struct Case {
        std::string stem;
        std::int64_t actions;
        std::string from, to, finding;
    };
    for (const auto& [stem, actions, from, to, finding] : std::vector<Case>{
             {"melting-ice", 3, "keep = false", "keep = true", ": unsolvable"},
             {"melting-ice", 3, R"(reset = "icehouse")", "",
              "after waiting alone: waiting is the cause (line 26):\n      wait 3 "},
             {"timed-gate", 1, "walk = 2", "walk = 3", ": unsolvable"},
             {"weigh-in", 9, "[5, 2, 7]", "[5, 3, 7]", ": unsolvable"},
             {"unknown-pockets", 2, "[0, 2]", "[0, 4]",
              "Of its 5 starts, this is the one where the player brings 3 coin.\n  `altar.has(idol)` is "
              "required"},
             {"throw", 2, "throw_limit = 2", "throw_limit = 1", ": unsolvable"},
             {"filled-pit", 2, "fills = true", "fills = false", ": unsolvable"},
             {"one-way", 1, R"(north = "^")",
              R"(north = "^")"
              "\n[pits]\nshaft.at = '^'",
              "no longer be won after walking alone"},
             {"small-pan", 4, "max_size = 2", "max_size = 4", "but one takes 2"},
             {"hidden-weights", 6, R"(["pebble"])", R"(["flour"])", "which a legend would give away"},
             {"meant-trap", 0, "player.at(oubliette)", "player.at(hall)", ": softlock"}}) {
        const CheckResult result = check(room_from(example(stem)));
        EXPECT_EQ(answers_of(result), Answers{actions}) << stem;
        EXPECT_THAT(checked(replaced(example(stem), from, to)), HasSubstr(finding)) << stem;
    }
}

TEST(Time, AWalkTakesLongerAsSpeedFalls) {
    World world(room_from(example("melting-ice")));
    const Command walk = command_in(world.room(), "walk cellar");
    const ThingId ice = world.room().find_thing("ice");
    play(world, {"take ice"});
    EXPECT_EQ(world.duration_of(walk), 22) << "10 ticks at 47.5 %";
    play(world, {"put anvil", "walk cellar"});
    EXPECT_EQ(std::tuple(world.tick(), world.weight_of(ice), world.load()), std::tuple(12, 6, 6));
    play(world, {"walk icehouse", "wait 100"});
    EXPECT_EQ(world.weight_of(ice), 0);
    play(world, {"reset"});
    EXPECT_EQ(world.weight_of(ice), 10);
}

TEST(Time, InRealTimeAnActorIsBusyUntilItArrives) {
    World world(room_from(example("timed-gate")));
    const PlaceId start = world.place_of();
    EXPECT_TRUE(world.step({Command::walk(Direction::east)})[0].ok);
    EXPECT_EQ(std::tuple(world.place_of(), world.busy_for(), world.heading_of()),
              std::tuple(start, 1, world.room().cell(2, 1)));
    World loaded(world.room());
    must(loaded.restore(world.save()));
    EXPECT_EQ(must(find_hint(loaded).solution).commands.front(), Command::wait(1));
    EXPECT_EQ(world.step({Command::walk(Direction::east)})[0].reason, Reason::busy);
    play(loaded, {"wait"});
    EXPECT_EQ(world.place_of(), world.room().cell(2, 1));
    EXPECT_EQ(loaded.hash(), world.hash());
}

TEST(Time, AReplayHasEveryTickOfALongCommand) {
    World world(room_from(example("melting-ice")));
    Recorder recorder(world);
    for (const char* line : {"take ice", "walk cellar", "wait 7"}) {
        recorder.apply(world, command_in(world.room(), line));
    }
    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_EQ(replay.last_tick(), 30);
    EXPECT_FALSE(replay.verify());
}

constexpr std::string_view fuse = R"(
    format = 1
    areas = ["hall"]
    player.at = "hall"
    vars.fuse = { max = 5, loses = 1 }
    vars.lit = {}
    actions.light = { set = { fuse = 5, lit = 1 }, takes = 5 }
    goal.when = "lit and fuse == 0"
)";

TEST(Time, WhatHoldsOnlyInMidCommandCounts) {
    EXPECT_EQ(answers_of(check(room_from(std::string(fuse) +
                                         "expect = { never = ['fuse == 3'], requires = ['fuse == 2'] }"))),
              (Answers{1, {}, {{"never fuse == 3", 1}}}));
}

TEST(Time, APatchThatEndsADriftGivesTheWeightBack) {
    const std::string text = example("melting-ice");
    World world(room_from(text));
    play(world, {"wait 20"});
    must(world.reload(room_from(replaced(text, "every = 3", "every = 1, down_to = 7"))));
    EXPECT_EQ(world.weight_of(ThingId{0}), 7);
    must(world.reload(room_from(replaced(text, ", loses = { amount = 1, every = 3 }", ""))));
    EXPECT_EQ(world.weight_of(ThingId{0}), 10);
}

TEST(Time, TheCauseOfASoftlockIsInItsJson) {
    EXPECT_THAT(
        checked(example("melting-ice"), {"--json", "--no-reset"}),
        testing::ContainsRegex(
            R"("softlock":."actions":0,"shortest":true,"trace":."wait 3".*"cause":"waiting".*"violations")"));
}

TEST(WeighIn, AWrongReadingStartsItAgain) {
    World world(room_from(example("weigh-in")));
    play(world, {"take large", "put large on plate", "do ring"});
    EXPECT_EQ(world.readout(ScaleId{0}).text, "5 / 2 (1 of 3 taken)");
    play(world, {"do ring"});
    EXPECT_EQ(world.readout(ScaleId{0}).text, "5 / 5 (0 of 3 taken)");
}

TEST(WeighIn, TakesReadingsOnlyWhileItsAfterHoldsAndThenStaysOn) {
    World world(room_from(replaced(example("weigh-in"), "[5, 2, 7]", "[0], after = 'player.has(small)'")));
    play(world, {"do ring"});
    EXPECT_FALSE(world.is_on(ScaleId{0}));
    play(world, {"take small", "do ring", "put small"});
    EXPECT_TRUE(world.is_on(ScaleId{0}));
}

TEST(Pockets, WhatIsBroughtComesBackWithAReset) {
    World world(room_from("reset = 'anywhere'\n" + example("unknown-pockets")));
    EXPECT_EQ(give(world, "bring coin 3").reason, Reason::amount);
    EXPECT_EQ(give(world, "bring idol 1").reason, Reason::forbidden);
    play(world, {"bring coin 2", "put coin 2", "reset"});
    EXPECT_EQ(world.load(), 4);
    EXPECT_THAT(checked(replaced(example("unknown-pockets"), "[0, 2]", "3"), {"--json"}),
                testing::AllOf(HasSubstr(R"("trace":["bring coin 3",)"),
                               HasSubstr(R"("starts":4,"brought":{"coin":3})")));
}

TEST(SmallRules, EachRefusalHasItsReason) {
    World gap(
        room_from(replaced(example("throw"), "[pits]", "anvil = { weight = 3, at = 'player' }\n[pits]")));
    play(gap, {"take stone from east"});
    EXPECT_EQ(give(gap, "throw stone on plate").reason, Reason::distance);
    play(gap, {"walk east", "walk east"});
    EXPECT_EQ(give(gap, "throw anvil on plate").reason, Reason::heavy);
    EXPECT_TRUE(give(gap, "throw stone on plate").ok);

    World ledge(room_from(example("one-way")));
    play(ledge, {"walk south"});
    EXPECT_EQ(give(ledge, "walk north").reason, Reason::one_way);

    World forge(room_from(example("small-pan")));
    play(forge, {"take log"});
    EXPECT_EQ(give(forge, "put log on dish").reason, Reason::size);

    World hole(room_from("reset = 'anywhere'\n" + example("filled-pit")));
    play(hole, {"push east", "push east", "walk east"});
    EXPECT_EQ(give(hole, "reset").reason, Reason::pit);
    play(hole, {"walk west", "reset"});
    EXPECT_TRUE(hole.is_pit(hole.room().cell(4, 1)));
}

TEST(SmallRules, APushThatAPanRefusesSaysWhy) {
    Scratch scratch;
    const std::string room = scratch.write("room.toml", R"(
        format = 1
        map = "@bP"
        player.at = "@"
        things.box = { weight = 1, at = "b", push = true, size = 2 }
        pans.plate = { at = "P", max_size = 1 }
        goal.reach = "P")");
    EXPECT_THAT(steelyard({"run", room}, "push east").out, HasSubstr("too large for the pan"));
}

TEST(SmallRules, AHiddenWeightIsNotShownAndALegendIs) {
    World world(room_from(example("hidden-weights")));
    play(world, {"take pebble", "put pebble on right_pan"});
    EXPECT_EQ(world.readout(ScaleId{0}).text, "0 / 1");
    play(world, {"take flour", "put flour on left_pan"});
    const std::string screen = report::area_text(world, the_player) + report::status_text(world);
    EXPECT_THAT(screen, testing::AllOf(HasSubstr("? > ?"), HasSubstr("bran (?)"),
                                       HasSubstr("Weights are in stone: pebble = 1"), Not(HasSubstr("(5)")),
                                       Not(HasSubstr("flour 5"))));
}

TEST(SmallRules, ATrapThatIsMeantHidesNoOther) {
    const std::string text =
        example("meant-trap") + "[things]\nkey = { weight = 0, at = 'hall' }\n[pits]\nwell.at = 'hall'";
    EXPECT_EQ(answers_of(check(
                  room_from(replaced(text, R"("garden"] })", R"x("garden"], open = "player.has(key)" })x")))),
              (Answers{1, 2}));
}

}  // namespace
}  // namespace steelyard::test
