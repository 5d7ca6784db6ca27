// The stated limits that are met in play or in a search, and not in a file.

#include <gmock/gmock.h>

#include "steelyard/scales/scale_set.hpp"
#include "steelyard/session/clock.hpp"
#include "steelyard/session/session.hpp"
#include "support/life.hpp"

namespace steelyard::test {
namespace {

TEST(StoryLimits, OneEventLeadsTo256InItsTickAndTheRestInTheNext) {
    World world(room_from("format = 1\nevents.echo = {}\nevents.shout = { on = 'start', then = [" +
                          repeated("'echo',", 260) + "] }"));
    EXPECT_EQ(run_for<StoryEventFired>(world, 1).size(), 1 + 256);
    EXPECT_EQ(run_for<StoryEventFired>(world, 1).size(), 4);
}

TEST(SessionLimits, OfPeersAndWindows) {
    const World world(room_from("format = 1\nareas = ['hall']\ngoal.when = '0'\n" +
                                numbered("players.p#.at = 'hall'\n", 65)));
    const auto objection = [&](const SessionOptions& options) {
        const auto session = Session::create(world, options);
        return session ? "" : session.error();
    };
    SessionOptions most{.actors = {}, .input_delay = 256, .max_rollback = 256};
    for (std::size_t actor = 0; actor < 64; ++actor) most.actors.emplace_back(actor);
    EXPECT_EQ(objection(most), "");
    most.actors.emplace_back(64);
    EXPECT_EQ(objection(most), "a session has from 1 to 64 peers");
    EXPECT_EQ(objection({.input_delay = 257}), "'input_delay' is from 0 to 256");
    EXPECT_EQ(objection({.max_rollback = 257}), "'max_rollback' is from 1 to 256");
}

TEST(SessionLimits, CommandsPast256WaitForTheNextTick) {
    Session alone = Session::create(World(fixture_room("yard")), {}).value();
    for (int command = 0; command < 260; ++command) ASSERT_TRUE(alone.submit(Command::wait(1)));
    std::vector<std::size_t> counts;
    for (int frame = 0; frame < 10; ++frame) {
        for (const ConfirmedTick& tick : alone.advance().confirmed) {
            if (!tick.commands.empty()) counts.push_back(tick.commands.size());
        }
    }
    EXPECT_THAT(counts, testing::ElementsAre(256, 4));
}

TEST(ClockLimits, FastForwardStopsAtAThousandTimes) {
    Clock clock;
    clock.set_speed(Fraction::from_percent(100'100));
    EXPECT_EQ(clock.speed_reached(), Fraction::from_percent(100'000));
}

TEST(ScaleSetLimits, OfEntitiesAndTheirWeights) {
    ScaleSet scales = ScaleSet::create({}).value();
    EXPECT_FALSE(scales.describe(0, {.weight = 1'000'000'000'001}));
    EntityId known = 0;
    while (known <= 1'000'000 && scales.describe(known, {.weight = 1'000'000'000'000})) ++known;
    EXPECT_EQ(known, 1'000'000);
    EXPECT_TRUE(scales.describe(0, {.weight = 1})) << "one that is known can still change";
}

TEST(ReportLimits, TwentySoftlocksAreListed) {
    const Room room = room_from(
        "format = 1\nareas = ['hall']\nplayer.at = 'hall'\nvars.won = {}\nvars.stuck.max = 99\n"
        "goal.when = 'won'\nactions.win = { if = 'not stuck', set.won = 1 }\n" +
        numbered("actions.slip# = { if = 'not stuck', set.stuck = '# + 1' }\n", 21));
    EXPECT_EQ(check(room).softlocks.size(), 20);
}

TEST(ReportLimits, AHundredCombinationsAreListed) {
    const Room room = room_from(R"(format = 1
areas = ["hall"]
player.at = "hall"
pans.tray.at = "hall"
scales.gauge = { pan = "tray", equals = 4 }
goal.when = "gauge"
)" + numbered("things.coin# = { weight = 1, at = 'hall' }\n", 9));
    EXPECT_EQ(check(room).scales.at(0).answers.size(), 100) << "of 126";
}

}  // namespace
}  // namespace steelyard::test
