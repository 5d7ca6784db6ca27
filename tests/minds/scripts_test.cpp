// Scripts, carrying, routes and edits in a world.

#include <deque>
#include <map>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/dice.hpp"
#include "support/life.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string with_script(const std::string& steps) {
    return replaced(bedsit, R"({ wait = 10, play = "eat", change = { hunger = -40 } })", steps);
}

const std::string errand = with_script(
                               "{ take = 'sack', count = 2 }, { go = 'plate' }, { put = 'sack', count = "
                               "'all', change.hunger = -80 }") +
                           "things.sack = { weight = 75, at = '5,0', count = 2 }\npans.plate.at = '9,0'\n";

Work work_of(const World& world, std::string_view system) {
    const std::vector<SystemWork> profile = world.profile();
    return std::ranges::find(profile, system, &SystemWork::system)->total;
}

TEST(Scripts, WalkPlayAndDeliverGradually) {
    World world(room_from(bedsit));
    const auto played = run_for<AnimationPlayed>(world, 11);
    ASSERT_EQ(played.size(), 1);
    EXPECT_EQ(std::tuple(played[0].first, world.room().cast().name_of(played[0].second.animation),
                         played[0].second.ticks),
              std::tuple(6, "eat", 10));
    EXPECT_EQ(std::tuple(world.task(ada).stage, level_of(world, "hunger"), world.busy_for(ada)),
              std::tuple(Task::Stage::performing, 60, 5));
    EXPECT_THAT(endings(world, 5), ElementsAre("16 ada finished"));
    EXPECT_EQ(level_of(world, "hunger"), 40);
    EXPECT_EQ(work_of(world, "scripts"), 5 + 1) << "a stride each, and one for the whole wait";
}

TEST(Scripts, SetVarsAllAtOnceSkipStepsAndDoActions) {
    World world(room_from(
        with_script(
            "{ set = { a = 'object.b', object.b = 'a + 100' } }, { if = 'a != 7', set.a = 0 }, { do = 'bake' "
            "}, "
            "{ set.c = 'object.b + self.has(bun) + clock.hour + object.users', change.hunger = -80 }") +
        "vars = { a = { start = 3, max = 99 }, c.max = 99 }\nobjects.fridge.vars.b = { start = 7, max = 50 "
        "}\nminds.day = 24\n"
        "things.bun.weight = 1\nactions.bake = { spawn.bun = 'player', takes = 4 }"));
    EXPECT_THAT(endings(world, 20), ElementsAre("10 ada finished"));
    EXPECT_EQ(std::pair(world.value(VarId{0}), world.value(VarId{1})),
              std::pair(Count{7}, Count{50 + 1 + 10 + 1}));
}

TEST(Scripts, TakeTurnsAtASlotInTheOrderOfArrival) {
    World world(room_from(replaced(bedsit, "= 80", "= 40") +
                          "objects.fridge.queue = 2\ncharacters.bo = { at = '3,0', needs.hunger = 40 }\n"
                          "characters.cy = { at = '4,0', needs.hunger = 40 }\ncharacters.di = { at = '5,0', "
                          "needs.hunger = 40 }"));
    world.step();
    EXPECT_EQ(candidate_for(world, "snack", ActorId{3}).standing, Candidate::Standing::full);
    EXPECT_THAT(endings(world, 50),
                ElementsAre("12 cy finished", "23 bo finished", "34 ada finished", "45 di finished"));
}

TEST(Scripts, ThatTakeNoTimeStillLetATickEnd) {
    World world(room_from(with_script("{ play = 'blink' }")));
    EXPECT_EQ(run_for<AnimationPlayed>(world, 15).size(), 10);
}

TEST(Scripts, ThatAreInterruptedReleaseTheirSlotAndTheirLoad) {
    World world(room_from(errand));
    run(world, 12);
    ASSERT_EQ(std::pair(world.load(ada), world.room().name_of(world.place_of(ada))),
              std::pair(Weight{150}, std::string("6,0")));
    EXPECT_TRUE(world.edit(Command::interrupt(ada)).ok);
    EXPECT_EQ(std::tuple(world.load(ada), world.count(Spot::on(world.place_of(ada)), ThingId{0}),
                         world.task(ada).stage, world.heading_of(ada)),
              std::tuple(0, 2, Task::Stage::idle, PlaceId{}));

    World two(
        room_from(bedsit + "characters.bo = { at = '0,0', needs.hunger = 80 }\nobjects.fridge.queue = 1"));
    run(two, 8);
    give(two, "interrupt ada");
    EXPECT_EQ(two.task(ActorId{1}).stage, Task::Stage::performing);
    EXPECT_EQ(level_of(two, "hunger"), 72) << "she keeps what she has eaten";
}

TEST(Scripts, EndWhereAPlayerWouldBeRefused) {
    World world(room_from(errand + "pans.plate.accepts = []"));
    EXPECT_THAT(endings(world, 60), ElementsAre("23 ada failed"));
    EXPECT_EQ(world.load(ada), 150) << "nor can she put them down on the spot";
}

TEST(Scripts, CanWearAnObjectOutAndRepairIt) {
    World world(room_from(
        with_script("{ wait = 2, change.hunger = -10, set.object.broken = true }") +
        "objects.fridge.offers.fix = { advertises.hunger = -5, repairs = true, script = [{ wait = 3 }] }"));
    EXPECT_THAT(endings(world, 16),
                ElementsAre("8 ada finished", "9 ada broken", "13 ada finished", "16 ada finished"));
}

TEST(Characters, SlowUnderLoadWeighOnScalesAndAreForeseenExactly) {
    World world(room_from(errand + "characters.ada.weight = 60\nscales.gauge = { pan = 'plate', at_least = "
                                   "210, include_avatar = true, include_load = true }"));
    EXPECT_EQ(candidate_for(world, "snack").walking, 5 + (4 * 4)) << "at 30 % a step takes four ticks";
    const auto changes = run_for<ScaleChanged>(world, 30);
    ASSERT_EQ(changes.size(), 1);
    EXPECT_EQ(changes.front().first, 1 + 5 + 1 + (4 * 4));
    EXPECT_EQ(world.readout(ScaleId{0}).load.reading(), 210);
}

TEST(Characters, ObeyDoorsAndTakeNoOrders) {
    World world(room_from(bedsit + "player.at = '0,0'\nvars.lever = {}\nactions.pull.set.lever = '1 - "
                                   "lever'\ndoors.gate = { at = '3,0', open = 'lever' }"));
    const ActorId character = world.room().find_actor("ada");
    run(world, 20);
    EXPECT_EQ(world.task(character).stage, Task::Stage::idle);
    EXPECT_EQ(give(world, "ada: walk east").reason, Reason::character);
    play(world, {"do pull", "do pull"});
    run(world, 20);
    EXPECT_EQ(world.room().name_of(world.place_of(character)), "1,0") << "it shut in her face";
    EXPECT_EQ(world.status(), Status::playing) << "with no goal, nothing wins";
}

TEST(Characters, StopWhereTheyWinTheRoom) {
    World world(room_from(bedsit + "characters.ada.weight = 1\npans.mat.at = '2,0'\nscales.trip = { pan = "
                                   "'mat', at_least = 1, include_avatar = true }\ngoal.when = 'trip'"));
    run(world, 20);
    EXPECT_EQ(std::pair(world.status(), world.room().name_of(world.place_of(ada))),
              std::pair(Status::won, std::string("2,0")));
    const std::uint64_t hash = world.hash();
    must(world.restore(world.save()));
    EXPECT_EQ(world.hash(), hash);
}

TEST(Characters, InAreasTakeTheQuickestOpenWay) {
    const std::string house =
        replaced(replaced(replaced(bedsit, "map = \"...........\"", "areas = ['hall', 'yard', 'larder']"),
                          "0,0", "hall"),
                 "5,0", "larder") +
        "doors.a = { between = ['hall', 'yard'], length = 4 }\ndoors.b = { from = 'yard', to = 'larder', "
        "length = 3 }\n"
        "doors.back = { from = 'larder', to = 'hall' }\ndoors.c = { between = ['hall', 'larder'], ";
    EXPECT_EQ(candidate_for(World(room_from(house + "length = 6 }")), "snack").walking, 6);
    EXPECT_EQ(candidate_for(World(room_from(house + "length = 9 }")), "snack").walking, 7);
    World world(room_from(house + "open = false }"));
    EXPECT_THAT(endings(world, 18), ElementsAre("18 ada finished"));
}

/// By trying a player's commands.
std::optional<Tick> steps_between(const World& start, PlaceId goal) {
    std::map<PlaceId, Tick> steps{{start.place_of(), 0}};
    for (std::deque<World> open{start}; !open.empty(); open.pop_front()) {
        for (const Direction direction : all_directions) {
            World next = open.front();
            if (next.apply(Command::walk(direction)).ok &&
                steps.emplace(next.place_of(), steps[open.front().place_of()] + 1).second) {
                open.push_back(next);
            }
        }
    }
    return steps.contains(goal) ? std::optional(steps[goal]) : std::nullopt;
}

TEST(Routes, AreAsShortAsAPlayersBest) {
    int reachable = 0;
    for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
        Dice dice(seed);
        std::string map = "'''\n......>^Dko\n";
        for (int cell = 1; cell <= 55; ++cell) {
            map += dice.pick<std::string>(
                       {".", ".", ".", ".", ".", ".", ".", ".", "#", "#", ">", "^", "D", "k", "o"}) +
                   (cell % 11 == 0 ? "\n" : "");
        }
        const std::string text =
            replaced(replaced(bedsit, "\"...........\"", map + "...........'''"), "5,0", "10,6") +
            "one_way = { east = '>', north = '^' }\npits.hole.at = 'o'\nthings.crate = { weight = 1, at = "
            "'k', push = true }\n"
            "player.at = '0,0'\ndoors.gate = { at = 'D', open = " +
            (dice.chance(50) ? "true }" : "false }");
        World world(room_from(text));
        const ActorId character{1};
        const std::optional<Tick> best = steps_between(world, world.room().cell(10, 6));
        const Candidate snack = candidate_for(world, "snack", character);
        ASSERT_EQ(snack.is_ruled_out() ? std::nullopt : std::optional(snack.walking), best) << seed;
        if (!best) continue;
        ++reachable;
        EXPECT_EQ(run_for<AnimationPlayed>(world, *best + 1).at(0).first, *best + 1) << seed;
    }
    EXPECT_GT(reachable, enough(10));
}

TEST(Routes, AnEditReplansOnlyThoseNearItAndWithinTheBudget) {
    const auto street = [](const std::string& budget) {
        std::string text = replaced(bedsit, "\"...........\"",
                                    "'''\na..........F........\n....................'''\nrepeat = [10, 1]");
        text = replaced(replaced(text, "5,0", "F"), "0,0", "a");
        World world(room_from(
            replaced(text, "a..........F........", "a.......F...........") +
            "characters.ada.count = 5\nobjects.fridge.slots = 5\nminds.range = 11\nminds.rethink = 0\n" +
            budget));
        run(world, 2);
        give(world, "wall 105,0");
        return world;
    };
    World world = street("");
    // Five walkers share one field, of fewer cells than the 2 by 23 within its range.
    EXPECT_THAT(work_of(world, "routes"), testing::AllOf(testing::Gt(5 + 30), testing::Le(5 + 46)));
    EXPECT_EQ(run_for<AnimationPlayed>(world, 6).size(), 45);
    EXPECT_EQ(run_for<AnimationPlayed>(world, 2).size(), 5) << "they go round";

    World frugal = street("budgets.routes.per_tick = 1");
    EXPECT_EQ(frugal.profile().at(4).waiting, 4);
    EXPECT_EQ(run_for<AnimationPlayed>(frugal, 12).size(), 50);
}

TEST(Decisions, WaitTheirTurnForTheBudget) {
    World world(room_from(
        bedsit + "characters.ada.count = 6\nobjects.fridge.slots = 6\nbudgets.decisions.per_tick = 20"));
    std::vector<Tick> delays;
    for (const auto& [tick, decided] : run_for<Decided>(world, 5)) delays.push_back(decided.delay);
    EXPECT_THAT(delays, ElementsAre(0, 0, 1, 1, 2, 2));
}

TEST(Waits, AreShorterInACrowd) {
    const World world(room_from(bedsit + "characters.ada.count = 1000"));
    EXPECT_TRUE(world.preview(Command::wait(20'000)).ok);
    EXPECT_EQ(world.preview(Command::wait(20'001)).reason, Reason::amount);
}

TEST(Edits, PlaceMoveBreakAndRemoveObjectsUnderACharactersNose) {
    World world(room_from(bedsit + "minds.spare_objects = 1"));
    const auto heading_for = [&] {
        return world.task(ada).object ? world.room().name_of(world.object(world.task(ada).object).place)
                                      : "nothing";
    };
    play(world, {"wait 2", "move fridge to 9,0"});
    EXPECT_EQ(heading_for(), "9,0");
    play(world, {"remove fridge"});
    EXPECT_EQ(heading_for(), "nothing");
    play(world, {"place fridge at 2,0", "wait 3"});
    EXPECT_EQ(std::pair(world.room().name_of(world.task(ada).object), world.task(ada).stage),
              std::pair(std::string("new_1"), Task::Stage::performing));
    play(world, {"break new_1"});
    EXPECT_EQ(heading_for(), "nothing");
    play(world, {"place fridge at 4,0"});
    EXPECT_EQ(heading_for(), "4,0");
}

TEST(Edits, AreRefusedWithAReasonAndReadBackAsWritten) {
    World world(room_from(
        bedsit + "minds.spare_objects = 1\npits.hole.at = '10,0'\nthings.mug = { weight = 1, at = '8,0' }"));
    const std::vector<std::pair<std::string, Reason>> lines{{"break new_1", Reason::absent},
                                                            {"wall 5,0", Reason::blocked},
                                                            {"wall 8,0", Reason::blocked},
                                                            {"unwall 7,0", Reason::absent},
                                                            {"wall 7,0", Reason::none},
                                                            {"place fridge at 7,0", Reason::wall},
                                                            {"move fridge to 10,0", Reason::pit},
                                                            {"place fridge at 1,0", Reason::none},
                                                            {"place fridge at 2,0", Reason::none},
                                                            {"remove new_2", Reason::none},
                                                            {"remove new_3", Reason::absent},
                                                            {"unwall 7,0", Reason::none},
                                                            {"mend fridge", Reason::none},
                                                            {"remove fridge", Reason::none},
                                                            {"interrupt ada", Reason::none}};
    for (const auto& [line, reason] : lines) {
        EXPECT_EQ(to_string(world.room(), command_in(world.room(), line)), line);
        EXPECT_EQ(to_string(world.edit(command_in(world.room(), line)).reason), to_string(reason)) << line;
    }
    EXPECT_EQ(world.tick(), 0);
    EXPECT_FALSE(world.edit(Command::wait()).ok);
    EXPECT_EQ(World(case_room("sanctum")).edit(Command::wall(PlaceId{0})).reason, Reason::forbidden);
}

TEST(Worlds, WhoseGoalIsAPlaceAreNotProved) {
    const Room room =
        room_from("format = 1\nmap = '..'\nplayer.at = '0,0'\ngoal.reach = '1,0'\nobjects.rug.at = '1,0'");
    EXPECT_EQ(check(room).verdict(), Verdict::undecided);
    EXPECT_THAT(World(room).why(the_player).candidates, IsEmpty());
}

TEST(Edits, TakeALabelThatStandsForOneCell) {
    const Room room = room_from(replaced(replaced(bedsit, "...........", "aa...F....."), "5,0", "F") +
                                "objects.rug.at = 'a'");
    EXPECT_EQ(command_in(room, "place rug at F"), command_in(room, "place rug at 5,0"));
    EXPECT_EQ(parse_command(room, "place rug at a").error(), Reason::unknown);
}

TEST(Estimates, RoundEachStrideAsTheWalkDoes) {
    World world(room_from(R"(format = 1
areas = ["a", "b", "c", "d"]
doors = { ab.between = ["a", "b"], bc.between = ["b", "c"], cd.between = ["c", "d"] }
things.log = { weight = 11, at = "a" }
minds.idle = 1
needs.work = {}
characters.ada = { at = "a", capacity = 10, needs.work = 90 }
objects.pile = { at = "a", offers.haul = { advertises.work = -50, script = [{ take = "log" }, { go = "d" }] } }
)"));
    const Tick estimate = candidate_for(world, "haul").walking;
    const auto strides = run_for<ActorMoved>(world, 20);
    ASSERT_GE(strides.size(), 3);
    EXPECT_GT(estimate, 3);
    EXPECT_EQ(estimate, 3 * (strides[1].first - strides[0].first));
}

}  // namespace
}  // namespace steelyard::test
