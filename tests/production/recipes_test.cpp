#include <gmock/gmock.h>

#include "production/works.hpp"
#include "steelyard/carry/inventory.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

constexpr const char* sawmill = R"(format = 1
map = "LaB.P"
player.at = "a"
needs.boredom.worst_in = 50
things.log = { weight = 4, at = { L = 3, player = 1 } }
things.plank.weight = 1
recipes.saw = { inputs = { log = 1 }, outputs = { plank = 3 }, time = 20, station = "bench" }
characters.sawyer.at = "a"
objects.bench.at = "B"
objects.bench.offers.work.advertises.boredom = -50
objects.bench.offers.work.script = [
  { go = "L" }, { take = "log" }, { go = "object" }, { do = "saw" }, { go = "P" }, { put = "plank", count = "all" },
]
)";

TEST(Recipes, AreMadeByACharacterAtItsBench) {
    EXPECT_EQ(lying_on(after_running(sawmill, 500), "4,0", "plank"), 9);
    EXPECT_EQ(lying_on(after_running(replaced(sawmill, R"({ go = "object" }, )", ""), 500), "4,0", "plank"),
              0);
}

TEST(Recipes, AreMadeByAPlayerAtAWorkingStation) {
    World world(room_from(sawmill));
    EXPECT_EQ(give(world, "do saw").reason, Reason::distance);
    play(world, {"walk east", "break bench"});
    EXPECT_EQ(give(world, "do saw").reason, Reason::distance);
    play(world, {"mend bench"});
    EXPECT_EQ(world.duration_of(command_in(world.room(), "do saw")), 20);
    play(world, {"do saw"});
    EXPECT_EQ(world.count(Spot::with(the_player), world.room().find_thing("plank")), 3);
    EXPECT_EQ(give(world, "do saw").reason, Reason::absent);

    Scratch folder;
    EXPECT_THAT(steelyard({"run", folder.write("mill.toml", sawmill)}, "do saw\n").out,
                HasSubstr("at a working bench"));
}

TEST(Recipes, WithNoStationAreProvedAsActions) {
    const std::string text = R"toml(format = 1
areas = ["camp"]
player.at = "camp"
things = { log = { weight = 4, at = { camp = 2 } }, plank.weight = 1, raft.weight = 5, ash.weight = 0 }
recipes.split = { inputs = { log = 1 }, outputs = { plank = 3 } }
recipes.lash = { inputs = { plank = 5 }, outputs = { raft = 1 } }
goal.when = "player.has(raft)"
)toml";
    EXPECT_EQ(check(room_from(text)).verdict(), Verdict::ok);
    EXPECT_EQ(check(room_from(replaced(text, "plank = 5", "plank = 7"))).verdict(), Verdict::unsolvable);
    EXPECT_EQ(
        check(room_from(text + "recipes.burn = { inputs = { plank = 2 }, outputs = { ash = 1 } }")).verdict(),
        Verdict::softlock);
}

TEST(Recipes, WorkInAZonesRoom) {
    Scratch folder;
    folder.write("camp.toml", R"(format = 1
        areas = ["camp"]
        player.at = "camp"
        things = { log = { weight = 4, at = "camp" }, plank.weight = 1 }
        recipes.split = { inputs = { log = 1 }, outputs = { plank = 3 } }
        goal.when = "plank.count == 3")");
    const Room zone = load_room(folder.write("zone.toml", "format = 1\nrooms = ['camp.toml']")).value();
    EXPECT_EQ(must(check(zone).solution).actions(), 2);
}

class Crafting : public testing::Test {
protected:
    Catalog catalog = Catalog::create({{.name = "log", .weight = 4},
                                       {.name = "plank", .weight = 1},
                                       {.name = "axe", .weight = 3, .is_unique = true},
                                       {.name = "sack", .weight = 1, .container = Container{}}})
                          .value();
    Inventory bag = Inventory::create(catalog, {.carry = {.capacity = 10}}).value();

    [[nodiscard]] Count count(std::string_view item) const { return bag.count(catalog.find(item)); }
};

TEST_F(Crafting, UsesARoomsRecipeAtItsStation) {
    const Room room = room_from(sawmill);
    const Recipe saw = room.recipe(room.find_recipe("saw"));
    ASSERT_TRUE(bag.take(catalog.find("log"), 3));
    EXPECT_EQ(bag.craft(saw).error().error, CarryError::no_station);
    EXPECT_EQ(bag.craft(saw, 4, "bench").error().error, CarryError::not_carried);
    EXPECT_TRUE(bag.preview_craft(saw, 2, "bench"));
    EXPECT_EQ(count("plank"), 0);
    EXPECT_TRUE(bag.craft(saw, 2, "bench"));
    EXPECT_EQ(count("log"), 1);
    EXPECT_EQ(count("plank"), 6);
}

TEST_F(Crafting, IsJudgedByItsResult) {
    ASSERT_TRUE(bag.take(catalog.find("log"), 3));
    const Bytes before = bag.save();
    EXPECT_EQ(bag.craft({"swell", {{"log"}}, {{"plank", 8}}}).error().limit, Limit::weight);
    EXPECT_EQ(bag.craft({"flood", {}, {{"axe", 2'000'000}}}).error().limit, Limit::slots);
    EXPECT_EQ(bag.craft({"huge", {}, {{"plank", 4}}}, INT64_MAX).error().error, CarryError::bad_count);
    EXPECT_EQ(bag.craft({"typo", {{"lgo"}}}).error().error, CarryError::bad_item);
    EXPECT_EQ(bag.save(), before);
    bag.set_capacity(1);
    EXPECT_TRUE(bag.craft({"forge", {{"log", 2}}, {{"axe", 2}}}));
    EXPECT_EQ(count("axe"), 2);
}

TEST_F(Crafting, NeverUsesUpWhatIsInAContainer) {
    const StackId sack = bag.take(catalog.find("sack"))->stack;
    ASSERT_TRUE(bag.take(catalog.find("plank"), 2, sack));
    EXPECT_EQ(bag.craft({"unpick", {{"sack"}}}).error().error, CarryError::not_empty);
    EXPECT_TRUE(bag.craft({"glue", {{"plank", 2}}, {{"log"}}}));
}

}  // namespace
}  // namespace steelyard::test
