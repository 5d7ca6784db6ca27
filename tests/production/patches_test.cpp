#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "production/works.hpp"
#include "world/saves.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string one_line(const std::string& keys) {
    return works_with("belts.line = { from = 'ore_pile', " + keys + " }\nbelts.spare = {}");
}

TEST(FactoryPatches, KeepABeltsThingsWhenItsLengthOrTierChanges) {
    const World before = after_running(one_line("length = 4, to = 'floor'"), 60);
    const PartId line = before.room().find_part("line");
    ASSERT_EQ(before.items_on(line).size(), 15);
    for (const char* const keys : {"length = 2", "length = 9", "length = 4, tier = 3"}) {
        World world = before;
        must(world.reload(room_from(one_line(std::string(keys) + ", to = 'floor'"))));
        EXPECT_EQ(world.items_on(line).size(), 15) << keys;
        run_for(world, 500);
        EXPECT_EQ(lying_on(world, "ore_pile", "ore") + lying_on(world, "floor", "ore") +
                      std::ssize(world.items_on(line)),
                  100'000);
        EXPECT_GT(lying_on(world, "floor", "ore"), 60) << keys;
    }
}

TEST(FactoryPatches, AreRefusedIfTheyWouldLoseThings) {
    World world = after_running(one_line("length = 4"), 60);
    const auto error_for = [&](const std::string& text) { return error_of(world.reload(room_from(text))); };
    EXPECT_THAT(error_for(one_line("length = 1")), HasSubstr("'line' is now too short"));
    EXPECT_THAT(error_for(works_with("belts.spare = {}")), HasSubstr("'line'"));
    EXPECT_THAT(error_for(replaced(one_line("length = 4"), "things.ore", "things.iron")), HasSubstr("'ore'"));
    EXPECT_EQ(error_for(replaced(one_line("length = 4"), "belts.spare = {}", "")), "");
}

TEST(FactoryPatches, GiveBackWhatAMachineNoLongerUses) {
    const std::string text = smelter_with("inserters.arm = { from = 'ore_pile', to = 'furnace' }");
    World world = after_running(text, 60);
    must(world.reload(room_from(replaced(text, "ore = 1, coal = 1", "coal = 1"))));
    EXPECT_THAT(world.part(world.room().find_part("furnace")).outputs,
                ElementsAre(ThingCount{world.room().find_thing("ore"), 2}));
}

TEST(FactoryPatches, AddAFactoryToAGameInProgress) {
    World world = after_running(works_with("objects.bench = {}"), 500);
    must(world.reload(room_from(one_line("to = 'floor'"))));
    run_for(world, 100);
    EXPECT_EQ(lying_on(world, "floor", "ore"),
              lying_on(after_running(one_line("to = 'floor'"), 100), "floor", "ore"));
}

TEST(FactorySaves, RefuseASlotPastTheEnd) {
    World world = after_running(one_line("length = 1"), 60);
    Save save = Save::of(world);
    std::ranges::find(save.snapshot.fields, "belt.slots", &Snapshot::Values::name)
        ->entries.push_back({16, 1});
    EXPECT_THAT(error_of(world.restore(seal(Format::save, encoded(save)))), HasSubstr("too many rows"));
}

}  // namespace
}  // namespace steelyard::test
