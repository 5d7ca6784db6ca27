// A need at its worst breaks off a long task.

#include <gmock/gmock.h>

#include "support/life.hpp"

namespace steelyard::test {
namespace {

const std::string workshop = R"(format = 1
areas = ["shop", "kitchen"]
doors.hall = { between = ["shop", "kitchen"], length = 1 }
needs.duty = {}
needs.hunger = { worst_in = 300 }
characters.ada.at = "shop"
characters.ada.needs.duty = 100
objects.bench.at = "shop"
objects.bench.offers.craft.advertises = { duty = -100 }
objects.bench.offers.craft.script = [{ wait = 2000, change = { duty = -100 } }]
objects.chest.at = "kitchen"
objects.chest.offers.eat = { advertises = { hunger = -100 }, script = [{ wait = 5, change = { hunger = -100 } }] }
)";

const std::string long_wait = "{ wait = 2000, change = { duty = -100 } }";

Tick longest_starving(const std::string& text) {
    World world(room_from(text));
    Tick longest = 0;
    for (Tick starving = 0; world.tick() < 1900; longest = std::max(longest, starving)) {
        world.step();
        starving = level_of(world, "hunger") == 100 ? starving + 1 : 0;
    }
    return longest;
}

TEST(UrgentNeeds, BreakOffALongTaskHoweverItIsWritten) {
    for (const std::string& text : {
             workshop,
             replaced(workshop, long_wait, "{ wait = 2000 }, { change = { duty = -100 } }"),
             replaced(workshop, long_wait, repeated("{ wait = 10 }, ", 200) + "{ change = { duty = -100 } }"),
             replaced(workshop, long_wait, "{ do = 'toil' }") + "actions.toil = { takes = 2000 }",
             replaced(workshop, "advertises = { hunger = -100 }", "advertises = { hunger = -10 }"),
             workshop + "minds.commitment = 1000",
             replaced(workshop, "length = 1", "length = 50"),
         }) {
        EXPECT_LT(longest_starving(text), 100) << text;
    }
}

TEST(UrgentNeeds, LeaveAFirmTaskAndOneThatMattersMore) {
    EXPECT_GT(longest_starving(workshop + "objects.bench.offers.craft.firm = true"), 1500);
    const std::string devoted = replaced(workshop, long_wait, "{ wait = 2000 }") +
                                "traits.devoted.duty = 300\ncharacters.ada.traits = ['devoted']";
    EXPECT_GT(longest_starving(devoted), 1500);
    EXPECT_GT(
        longest_starving(replaced(workshop, "worst_in = 300", "worst_in = 300, curve = [[0, 0], [100, 80]]")),
        1500);
}

/// Bo works at the table for longer than any test runs.
const std::string shared_table = R"(format = 1
map = "b..F.....a........G"
needs = { hunger.worst_in = 300, duty = {} }
minds = { idle = 1, spread = 0 }
characters.ada = { at = "a", needs.hunger = 90, lacks = ["duty"] }
characters.bo = { at = "b", needs.duty = 100, lacks = ["hunger"] }
objects.bush = { at = "G", offers.pick = { advertises.hunger = -60, script = [{ wait = 5, change.hunger = -60 }] } }
[objects.table]
at = "F"
queue = 3
offers.eat = { advertises.hunger = -60, script = [{ wait = 5, change.hunger = -60 }] }
offers.work = { advertises.duty = -90, script = [{ wait = 5000 }] }
)";

TEST(Queues, AreReckonedByWhatThoseAheadHaveLeftAndLeftByTheStarving) {
    World world(room_from(shared_table));
    run(world, 10);
    EXPECT_EQ(world.task(ada).stage, Task::Stage::queueing) << "she set out first, and he came first";
    EXPECT_EQ(candidate_for(world, "eat").queueing, 4994);
    EXPECT_LT(longest_starving(shared_table), 100);
}

TEST(AStepThatFails, HidesNoOtherOfferAndNoOtherObject) {
    const std::string kitchen = R"(format = 1
map = "aSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS.K"
needs.hunger.worst_in = 600
characters.ada.at = "a"
vars.gas = {}
things.coin.weight = 1
actions = { pay.spend.coin = 1, light.if = "gas", toast.if = "player.load > 0" }
[objects.kitchen]
at = "K"
offers.roast = { advertises.hunger = -90, script = [{ do = "toast" }, { change.hunger = -90 }] }
offers.stew = { advertises.hunger = -80, script = [{ do = "toast" }, { change.hunger = -80 }] }
offers.bread = { advertises.hunger = -20, script = [{ wait = 5, change.hunger = -60 }] }
[objects.stall]
at = "S"
offers.buy = { advertises.hunger = -90, script = [{ wait = 15 }, { do = "pay" }, { change.hunger = -90 }] }
offers.fry = { advertises.hunger = -90, script = [{ wait = 15 }, { do = "light" }, { change.hunger = -90 }] }
)";
    EXPECT_EQ(longest_starving(kitchen), 0);
    World world(
        room_from(replaced(kitchen, R"(15 }, { do = "light")", R"(15, set.gas = 1 }, { do = "light")")));
    run(world, 40);
    EXPECT_EQ(candidate_for(world, "buy").standing, Candidate::Standing::not_there);
    EXPECT_FALSE(candidate_for(World(world.room()), "fry").is_ruled_out())
        << "its own script turns on the gas";
}

TEST(UrgentNeeds, LetATaskFinishThatIsAboutTo) {
    World world(room_from(replaced(workshop, "wait = 2000", "wait = 320") + "minds.idle = 1"));
    EXPECT_THAT(endings(world, 325), testing::ElementsAre("321 ada finished"));
}

TEST(UrgentNeeds, DoNotTakeTurnsAtBreakingOffEachOther) {
    World world(room_from(
        replaced(replaced(replaced(workshop, long_wait, "{ wait = 2000 }"), "length = 1", "length = 200"),
                 "{ wait = 5, change", "{ wait = 100 }, { change") +
        "characters.ada.needs.hunger = 100\nminds.idle = 1"));
    EXPECT_THAT(endings(world, 340), testing::ElementsAre("31 ada dropped", "331 ada finished"));
}

TEST(UrgentNeeds, AreMarkedInTheExplanation) {
    World world(room_from(workshop + "minds.rethink = 1000"));
    run(world, 200);
    EXPECT_EQ(candidate_for(world, "eat").standing, Candidate::Standing::committed);
    run(world, 100);
    const Candidate meal = candidate_for(world, "eat");
    EXPECT_TRUE(meal.is_urgent);
    EXPECT_EQ(meal.standing, Candidate::Standing::chosen);
    EXPECT_LT(meal.score, world.why(ada).bar);
}

}  // namespace
}  // namespace steelyard::test
