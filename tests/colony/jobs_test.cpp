// Work, materials, hauling and orders.

#include <gmock/gmock.h>

#include "support/story.hpp"

namespace steelyard::test {
namespace {

using Standing = Candidate::Standing;
using testing::ElementsAre;

const std::string yard = R"(format = 1
map = "............"
minds.idle = 1
minds.spread = [0, 0]
things.log = { weight = 10, at = { "3,0" = 1, "5,0" = 2 } }
work.haul.priority = 20
work.build.priority = 0
characters.ada = { at = "0,0", capacity = 20 }
objects.pile = { at = "11,0", slots = 2, offers.stack = { work = "haul", hauls = "log" } }
objects.hut = {}
objects.site.at = "8,0"
objects.site.offers.build.work = "build"
objects.site.offers.build.materials = { log = 3 }
objects.site.offers.build.script = [{ wait = 5, destroy = { thing = "log", count = 3 }, remove = "object", place = "hut" }]
)";

/// The logs on each cell that has some, each as "x:count", with any that are reserved after a slash.
std::vector<std::string> logs_in(const World& world) {
    std::vector<std::string> found;
    for (const auto& [spot, thing, count] : world.piles()) {
        const Count reserved = spot.place ? world.reserved(spot.place, thing) : 0;
        found.push_back(
            (spot.place ? std::to_string(world.room().place(spot.place).x) : world.name_of(spot.carrier)) +
            ":" + std::to_string(count) + (reserved > 0 ? "/" + std::to_string(reserved) : ""));
    }
    return found;
}

TEST(Jobs, AHaulerFillsItsLoadAndLeavesTheStockpileAlone) {
    World world(room_from(yard));
    run(world, 1);
    EXPECT_THAT(logs_in(world), ElementsAre("3:1/1", "5:2/1"));
    EXPECT_EQ(endings(world, 100).size(), 2);
    EXPECT_THAT(logs_in(world), ElementsAre("11:3"));
    EXPECT_EQ(candidate_for(world, "stack").standing, Standing::not_there);
}

TEST(Jobs, WhatACharacterCarriesAlreadyCountsAsAMaterialAndIsKept) {
    World world(room_from(R"(format = 1
map = "......"
things = { axe = { weight = 1 }, wedge = { weight = 1, at = "2,0", count = 5 } }
work.chop.priority = 50
characters.ada.at = "0,0"
objects.tree = { at = "5,0", offers.fell = { work = "chop", materials = { axe = 1, wedge = 3 }, script = [{ wait = 5, remove = "object" }] } }
events.equip = { on = { start = true, each = true }, make = ["axe", "wedge"] }
)"));
    EXPECT_THAT(endings(world, 100), ElementsAre(testing::EndsWith("finished")));
    EXPECT_THAT(logs_in(world), testing::UnorderedElementsAre("ada:1", "ada:1", "2:3", "5:2"));
}

TEST(Jobs, TwoNeverWalkToTheSameLog) {
    World world(room_from(
        replaced(replaced(yard, "capacity = 20", "capacity = 20, count = 3"), "slots = 2", "slots = 3")));
    run(world, 1);
    EXPECT_THAT(logs_in(world), ElementsAre("3:1/1", "5:2/2"));
    EXPECT_EQ(candidate_for(world, "stack", ActorId{2}).standing, Standing::reserved);
    EXPECT_THAT(endings(world, 100),
                ElementsAre(testing::EndsWith("finished"), testing::EndsWith("finished")));
}

TEST(Jobs, PrioritiesDecideAndMaterialsAreFetchedFromWhereTheyLie) {
    World world(room_from(replaced(yard, "capacity = 20", "capacity = 30")));
    EXPECT_EQ(candidate_for(world, "build").standing, Standing::unwilling);
    ASSERT_TRUE(world.edit(command_in(world.room(), "set stat ada build 60")).ok);
    const Candidate building = candidate_for(world, "build");
    EXPECT_EQ(std::tuple(building.standing, building.priority.whole_percent(), building.walking),
              std::tuple(Standing::chosen, 60, 8));
    EXPECT_THAT(endings(world, 40), ElementsAre(testing::EndsWith("ada finished")));
    EXPECT_THAT(logs_in(world), testing::IsEmpty());
    const ObjectView hut = world.object(world.find_object("new_1"));
    EXPECT_EQ(std::pair(hut.kind, hut.place),
              std::pair(world.room().cast().find_kind("hut"), world.room().cell(8, 0)));
}

TEST(Jobs, AreRuledOutIfTheMaterialsAreTooHeavyOrCutOff) {
    World world(room_from(
        replaced(replaced(yard, "capacity = 20", "capacity = 15"), "priority = 0", "priority = 9")));
    EXPECT_EQ(candidate_for(world, "build").standing, Standing::cannot_carry);
    ASSERT_TRUE(world.edit(command_in(world.room(), "wall 2,0")).ok);
    EXPECT_EQ(candidate_for(world, "stack").standing, Standing::no_route);
}

TEST(Jobs, OneThatIsInterruptedAtAnyTickGivesBackAllThatItHeld) {
    for (const char* const line : {"interrupt ada", "dismiss ada", "remove pile", "move pile to 10,0"}) {
        for (Tick ticks = 1; ticks < 13; ++ticks) {
            World world(room_from(yard));
            run(world, ticks);
            ASSERT_TRUE(world.edit(command_in(world.room(), line)).ok);
            EXPECT_THAT(logs_in(world), testing::Each(testing::MatchesRegex("[0-9]+:[0-9]")))
                << line << " at " << ticks;
        }
    }
}

TEST(Jobs, APatchThatTakesTheJobAwayTakesItsReservationsToo) {
    World world(room_from(yard));
    run(world, 1);
    must(world.reload(room_from(replaced(yard, "hauls = \"log\"", "script = [{ wait = 1 }]"))));
    EXPECT_THAT(logs_in(world), ElementsAre("3:1", "5:2"));
}

TEST(Jobs, LeftoversArePutDownAndWhatWasAlreadyCarriedIsKept) {
    const std::string text = replaced(replaced(yard, "count = 3 }, remove", "count = 1 }, remove"),
                                      "capacity = 20", "capacity = 50");
    World world(room_from(replaced(text, "haul.priority = 20", "haul.priority = 0") +
                          "events.gift = { on = 'start', roles = 'ada', make = 'log' }"));
    play(world, {"wait 2", "order ada build at site", "wait 40"});
    EXPECT_THAT(logs_in(world), ElementsAre("5:1", "8:1", "ada:1"));
}

TEST(Jobs, FailIfTheirMaterialsSpoilOnTheWay) {
    World world(room_from(
        replaced(replaced(yard, "weight = 10,", "weight = 1, spoils = { after = 12, into = 'rot' },"),
                 "haul.priority = 20", "haul.priority = 0") +
        "things.rot.weight = 1"));
    play(world, {"order ada build at site"});
    EXPECT_THAT(endings(world, 40), ElementsAre(testing::EndsWith("ada failed")));
    EXPECT_TRUE(world.has(world.find_object("site")));
    EXPECT_EQ(world.load(ada), 0);
}

TEST(Jobs, ARecipeThatIsInterruptedMakesNothing) {
    World world(room_from(yard + R"(things.plank.weight = 1
recipes.saw = { inputs.log = 1, outputs.plank = 2, time = 100 }
objects.bench = { at = "3,0", offers.saw = { advertises = {}, materials.log = 1, script = [{ do = "saw" }] } }
)"));
    const ThingId plank = world.room().find_thing("plank");
    const auto planks = [&] { return std::ranges::count(world.piles(), plank, &Pile::thing); };
    play(world, {"order ada saw at bench", "wait 90", "order ada saw at bench", "wait 90"});
    EXPECT_EQ(planks(), 0);
    run(world, 20);
    EXPECT_EQ(planks(), 1);
}

TEST(Jobs, OneStockpileTakesAListAndOtherWorkCoversTheRest) {
    const std::string text = replaced(yard, "hauls = \"log\"", "hauls = ['log', 'ore']") +
                             "things.ore = { weight = 1, at = '1,0' }\n";
    World world(room_from(text));
    run(world, 200);
    EXPECT_THAT(logs_in(world), ElementsAre("11:3", "11:1"));
    const World idler(
        room_from(replaced(text, "capacity = 20", "capacity = 20, work.build = 9, other_work = 0")));
    EXPECT_EQ(std::pair(stat(idler, "ada", "build"), stat(idler, "ada", "haul")),
              std::pair(Count{9}, Count{0}));
}

const std::string parlour = bedsit + R"(
characters.bo.at = "10,0"
objects.piano = { at = "2,0", offers.play = { advertises = {}, script = [{ wait = 50 }] } }
objects.stool = { at = "3,0", offers.sit = { advertises = {}, if = "self.hunger < 50", script = [{ wait = 2 }] } }
moves.shadow = { if = "self.hunger > 100 or clock.tick < 5", script = [{ follow = "other", for = 30 }] }
)";

std::vector<std::string> tasks_ended(World& world, Tick ticks) {
    std::vector<std::string> found;
    for (const auto& [tick, ended] : run_for<TaskEnded>(world, ticks)) {
        if (ended.actor == ada) {
            found.push_back(world.room().cast().name_of(ended.offer) + " " += to_string(ended.ending));
        }
    }
    return found;
}

TEST(Orders, NowBreaksOffTheTaskAndNoNeedBreaksOffTheOrder) {
    World world(room_from(parlour));
    play(world, {"wait 2", "order ada play at piano"});
    EXPECT_TRUE(world.task(ada).is_ordered);
    EXPECT_THAT(tasks_ended(world, 70), ElementsAre("piano.play finished", "fridge.snack finished"));
}

TEST(Orders, NextWaitsItsTurnAndIsJudgedThen) {
    World world(room_from(parlour));
    EXPECT_EQ(give(world, "order ada sit at stool").reason, Reason::condition);
    EXPECT_EQ(give(world, "order ada sit at piano").reason, Reason::syntax);
    play(world, {"wait 2", "order ada sit at stool next", "order ada play at piano next"});
    EXPECT_THAT(tasks_ended(world, 72),
                ElementsAre("fridge.snack finished", "stool.sit finished", "piano.play finished"));
}

TEST(Orders, AreCancelledWithTheirObject) {
    World world(room_from(parlour));
    play(world, {"wait 2", "order ada play at piano next", "remove piano", "place piano at 2,0"});
    EXPECT_THAT(tasks_ended(world, 90), testing::Each("fridge.snack finished"));
}

TEST(Orders, ACharacterFollowsAnother) {
    World world(room_from(parlour));
    play(world, {"order ada shadow with bo", "wait 12"});
    EXPECT_EQ(world.place_of(ada), world.room().cell(9, 0));
    play(world, {"order bo play at piano", "wait 14"});
    EXPECT_EQ(world.place_of(ada), world.room().cell(3, 0));
}

TEST(Actions, OneForCharactersOnlyIsNotThePlayers) {
    World world(room_from(
        replaced(bedsit, "{ wait = 10,", "{ do = 'ring' }, { wait = 10,") +
        "player.at = '5,0'\nvars.rung = {}\nactions.ring = { characters_only = true, set.rung = true }"));
    EXPECT_EQ(give(world, "do ring").reason, Reason::forbidden);
    EXPECT_THAT(world.options(), testing::Not(testing::Contains(Command::act(ActionId{0}))));
    run(world, 10);
    EXPECT_EQ(var(world, "rung"), 1);
}

}  // namespace
}  // namespace steelyard::test
