// No cap and no budget changes what happens in a story.

#include <set>

#include <gmock/gmock.h>

#include "support/dice.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using testing::SizeIs;

const std::string vassals = "format = 1\ncharacters.vassal.count = 300\n";

TEST(StoryLimits, EveryoneOfACrowdGetsAPrompt) {
    World world(
        room_from(vassals + "events.oath = { on = { start = true, each = true }, options.take = {} }"));
    run(world, 10);
    std::set<ActorId> asking;
    for (const Prompt& prompt : world.prompts()) asking.insert(prompt.roles[0]);
    EXPECT_THAT(asking, SizeIs(300));
    play(world, {"choose take vassal_300"});
    EXPECT_THAT(world.prompts(), SizeIs(299));
}

TEST(StoryLimits, NoFollowUpLapsesHoweverManyArePending) {
    if (is_brief()) GTEST_SKIP() << "It needs more than 262,144 follow-ups.";
    World world(
        room_from(vassals + "budgets.story.per_tick = 100000\n" +
                  "events.due.given = 'self'\nevents.tithe = { on = { start = true, each = true }, then = [" +
                  repeated("{ event = 'due', after = 1000 },", 875) + "] }"));
    EXPECT_THAT(run_for<StoryEventLapsed>(world, 2), IsEmpty());
    EXPECT_EQ(world.why(event_of(world, "due"), world.room().find_actor("vassal_300")).due, 1001);
}

TEST(StoryLimits, ALongCascadeIsFinishedOnLaterTicks) {
    const std::string counter = "format = 1\nvars.n = {}\nevents.go = { on = 'start', then = 'count' }\n";
    for (const std::string loop : {"events.count = { if = 'n < 1000', add.n = 1, then = 'count' }",
                                   "events.count = { if = 'n < 1000', pick = 'first', "
                                   "options.more = { add.n = 1, then = 'count' } }"}) {
        World world(room_from(counter + loop));
        world.step();
        EXPECT_LT(var(world, "n"), 1000);
        run(world, 30);
        EXPECT_EQ(var(world, "n"), 1000) << loop;
    }
}

TEST(StoryLimits, APulseThatComesDuringTheLastIsNotLost) {
    World world(room_from(vassals + R"(budgets.story.per_tick = 600
events.drill = { on = { every = 2, each = true }, if = "clock.tick <= 8" }
)"));
    EXPECT_THAT(firings(world, 60), ElementsAre(Pair("drill", 4 * 300)));
}

TEST(StoryLimits, ABudgetChangesNeitherTheClockThatConditionsReadNorACooldown) {
    const std::string story = vassals + R"(minds.day = 24
events.muster = { on = { every = 24, each = true }, if = "clock.hour == 0 and clock.day <= 4", cooldown = 24 }
events.dine = { on = { every = 1000, at = 1, each = true }, then = "eat" }
events.eat = { given = "self", if = "clock.tick == 1" }
events.fast = { on = { every = 1000, at = 40 }, then = [)" +
                              repeated("{ event = 'bell', after = 5 },", 100) + R"(] }
events.bell = { if = "clock.tick == 45" }
)";
    World unhurried(room_from(story + "budgets.story.per_tick = 1000000"));
    World hurried(room_from(story + "budgets.story.per_tick = 200"));
    const auto counts = firings(unhurried, 200);
    EXPECT_EQ(std::tuple(counts.at("muster"), counts.at("eat"), counts.at("bell")),
              std::tuple(900, 300, 100));
    EXPECT_EQ(firings(hurried, 200), counts);
}

TEST(StoryLimits, LargeWeightsKeepTheirRatio) {
    World world(room_from(R"(format = 1
hooks.weather = { every = 1, pick = "random" }
events.sun = { on = "weather", weight = 900000000 }
events.rain = { on = "weather", weight = 100000000 }
)"));
    EXPECT_NEAR(firings(world, 500).at("rain"), 50, 25);
}

TEST(StoryLimits, AChainThatIsCutSaysSo) {
    World world(
        room_from("format = 1\nevents.toll = { on = 'start', then = { event = 'toll', after = 1 } }"));
    run(world, 12);
    EXPECT_FALSE(world.why(event_of(world, "toll")).is_chain_cut);
    world.step();
    EXPECT_TRUE(world.why(event_of(world, "toll")).is_chain_cut);
}

const std::string orchard = R"(format = 1
map = "....aaa...."
player.at = "0,0"
characters.ada.at = "1,0"
things.apple = { weight = 1, at = "a" }
requests.pie = { wants = "apple", count = 3, within = 100, every = 1, text = "Apples, please" }
)";

TEST(StoryLimits, ARequestMayBeForThingsThatLieInSeveralPiles) {
    World world(room_from(orchard));
    EXPECT_THAT(told(world, 1), ElementsAre("1 Apples, please"));
    for (const auto& [from, to] : {std::pair{"count = 3", "count = 4"}, {"within = 100", "within = 8"}}) {
        World hopeless(room_from(replaced(orchard, from, to)));
        EXPECT_THAT(told(hopeless, 5), IsEmpty()) << to;
    }
}

TEST(StoryLimits, ARequestFindsThePileThatIsInReachAmongManyThatAreNot) {
    World world(room_from(R"(format = 1
map = "........aaaaaaaaa............a."
player.at = "30,0"
characters.ada.at = "20,0"
things.apple = { weight = 1, at = "a" }
requests.pie = { wants = "apple", within = 15, every = 1, text = "An apple, please" }
)"));
    EXPECT_THAT(told(world, 1), ElementsAre("1 An apple, please"));
}

}  // namespace
}  // namespace steelyard::test
