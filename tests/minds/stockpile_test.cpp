// A script takes from any cell of the place that it has gone to.

#include <gmock/gmock.h>

#include "support/life.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;

const std::string sawmill = R"(format = 1
map = """
##########
#aS.PPP.P#
##########"""
minds.idle = 1
pans.pile = { at = "P" }
things.wood = { weight = 1, at = "6,1", count = 9 }
things.nail = { weight = 1, at = "4,1" }
needs.work = {}
characters.ann = { at = "a", needs = { work = 100 } }
objects.saw.at = "S"
objects.saw.offers.saw.advertises = { work = -100 }
objects.saw.offers.saw.script = [{ go = "pile" }, { take = "wood" }, { go = "object", change.work = -100 }]
)";

/// One log on each of the pile's four cells, and the script wants three.
std::string scattered() {
    return replaced(replaced(sawmill, R"(at = "6,1", count = 9)", "at = 'P'"), R"(take = "wood")",
                    "take = 'wood', count = 3");
}

Count carried(const World& world, std::string_view thing) {
    return world.count(Spot::with(ada), world.room().find_thing(thing));
}

TEST(Stockpiles, GiveWhatLiesOnTheirFarCell) {
    World world(room_from(sawmill));
    EXPECT_EQ(candidate_for(world, "saw").walking, 1 + 4 + 4);
    EXPECT_THAT(endings(world, 30), ElementsAre("11 ann finished"));
    EXPECT_EQ(carried(world, "wood"), 1);
}

TEST(Stockpiles, GiveEachThingFromItsOwnCell) {
    for (const std::string steps :
         {"{ take = 'wood' }, { take = 'nail' }", "{ take = 'nail' }, { wait = 3 }, { take = 'wood' }"}) {
        World world(room_from(replaced(sawmill, R"({ take = "wood" })", steps)));
        run(world, 30);
        EXPECT_EQ(std::pair(carried(world, "wood"), carried(world, "nail")), std::pair(Count{1}, Count{1}));
    }
    World greedy(room_from(
        replaced(sawmill, R"({ take = "wood" })", "{ take = 'nail' }, { take = 'wood', count = 'all' }")));
    run(greedy, 30);
    EXPECT_EQ(carried(greedy, "wood"), 9);
}

TEST(Stockpiles, GiveANumberThatNoOneCellHas) {
    World world(room_from(scattered()));
    EXPECT_THAT(endings(world, 30), ElementsAre("13 ann finished"));
    EXPECT_EQ(carried(world, "wood"), 3);
    const World short_of_one(room_from(replaced(scattered(), "count = 3", "count = 5")));
    EXPECT_EQ(candidate_for(short_of_one, "saw").standing, Candidate::Standing::not_there);
}

TEST(Stockpiles, AreEmptiedByHaulersWhoRaceForTheSameCells) {
    World world(room_from(replaced(
        replaced(replaced(scattered(), "count = 3", "count = 1"), "needs = {", "count = 4, needs = {"),
        "objects.saw.at", "objects.saw.slots = 4\nobjects.saw.at")));
    EXPECT_THAT(endings(world, 40),
                testing::AllOf(testing::SizeIs(4), testing::Each(testing::EndsWith("finished"))));
}

TEST(Stockpiles, GetBackJustWhatWasTakenIfTheFetchingIsCutShort) {
    for (Tick ticks = 1; ticks < 12; ++ticks) {
        World world(room_from(scattered()));
        WorldState::of(world).shift(ThingId{0}, Spot::nowhere(), Spot::with(ada), 2);
        WorldState::of(world).rebuild_caches();
        run(world, ticks);
        ASSERT_TRUE(world.edit(Command::interrupt(ada)).ok);
        EXPECT_EQ(world.count(Spot::with(ada), ThingId{0}), 2) << ticks;
    }
}

TEST(Stockpiles, AreFetchedFromAlikeAfterASaveAndInAPlayout) {
    const Room room = room_from(scattered() + "minds.rethink = 1\ndesires.stocked.value = 'self.has(wood)'");
    World plain(room);
    World restored(room);
    EXPECT_EQ(candidate_for(plain, "saw").foreseen, Fraction::from_percent(3));
    while (plain.tick() < 13) {
        plain.step();
        must(restored.restore(restored.save()));
        restored.step();
        ASSERT_EQ(plain.hash(), restored.hash());
        if (plain.tick() < 13) {
            EXPECT_EQ(candidate_for(plain, "saw").foreseen,
                      Fraction::from_percent(3 - carried(plain, "wood")));
        }
    }
    EXPECT_EQ(carried(plain, "wood"), 3);
}

}  // namespace
}  // namespace steelyard::test
