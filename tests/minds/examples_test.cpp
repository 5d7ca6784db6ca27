// The worlds of examples/worlds.

#include <gmock/gmock.h>

#include "report/life/simulation_stats.hpp"
#include "support/dice.hpp"
#include "support/life.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

std::string text_of(const std::string& stem) {
    return read_text(project_path("examples/worlds/" + stem + ".toml"));
}

Room example(const std::string& text) {
    return room_from(text, project_path("examples/worlds/edited.toml").string());
}

report::SimulationStats stats_of(World world, Tick ticks) {
    report::SimulationStats stats(world.room());
    while (world.tick() < ticks) {
        world.step();
        stats.observe(world);
    }
    return stats;
}

TEST(Household, RunsAMonthOnTwentySeedsWithNoNeedStuckAtItsWorst) {
    const Room room = example(text_of("household"));
    const Cast& cast = room.cast();
    ASSERT_GE(std::ranges::distance(room.actors()), 4);
    ASSERT_GE(std::ranges::distance(cast.kinds()), 20);
    Table<OfferId, Count> finished(static_cast<std::size_t>(std::ranges::distance(cast.offers())));
    for (std::uint64_t seed = 0; seed < effort(20U); ++seed) {
        const report::SimulationStats stats = stats_of(World(room, Seed{seed}), Tick{30} * 1440);
        for (const NeedId need : cast.needs()) {
            EXPECT_LE(stats.needs[need].longest_at_worst, 60) << cast.name_of(need) << ", seed " << seed;
            EXPECT_LT(stats.needs[need].mean().whole_percent(), 45)
                << cast.name_of(need) << ", seed " << seed;
        }
        for (const OfferId offer : cast.offers()) finished[offer] += stats.offers[offer].endings.front();
    }
    for (const OfferId offer : cast.offers()) EXPECT_GT(finished[offer], 0) << cast.name_of(offer);
}

TEST(Household, WouldShowANeedThatIsStuck) {
    const std::string thirsty =
        replaced(text_of("household"), "[needs]\n", "[needs]\nthirst = { worst_in = 100 }\n");
    EXPECT_EQ(stats_of(World(example(thirsty)), 500).needs[NeedId{0}].longest_at_worst, 401);
}

TEST(Household, GainsARefrigeratorFromAPackAlone) {
    const std::string text = text_of("household");
    EXPECT_FALSE(example(replaced(text, "packs = [\"packs\"]", "")).cast().find_kind("fridge"));
    const Room room = example(text);
    const OfferId snack = room.cast().find_offer("kitchen.fridge.snack");
    EXPECT_GT(stats_of(World(room), 1440).offers[snack].endings.front(), 0);
}

TEST(Mine, HaulersFillTheScaleAndThenEatBehindTheGate) {
    const Room room = example(text_of("mine"));
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        World world(room, Seed{seed});
        EXPECT_EQ(run_for<DoorChanged>(world, 600).size(), 1);
        EXPECT_TRUE(world.is_open(room.find_door("gate")));
        EXPECT_GE(world.readout(room.find_scale("quota")).load.reading(), 400);
        EXPECT_GT(stats_of(world, 1500).offers[room.cast().find_offer("eat")].endings.front(), 0);
    }
}

TEST(Mine, AHaulerChoosesBetweenOneSlowTripAndTwoQuickOnes) {
    const auto favourite = [](const std::string& text, const std::string& who) {
        const World world(example(text));
        const ActorId hauler = world.room().find_actor(who);
        return candidate_for(world, "haul_four", hauler).score >
                       candidate_for(world, "haul_two", hauler).score
                   ? "one"
                   : "two";
    };
    const std::string mine = text_of("mine");
    EXPECT_STREQ(favourite(mine, "hauler"), "two");
    EXPECT_STREQ(favourite(mine, "ox"), "one") << "it is not slowed";
    EXPECT_STREQ(favourite(replaced(mine, "at = \"P\"", "at = \"4,1\"") + "[places]\nold = 'P'", "hauler"),
                 "one")
        << "the hopper is near";
}

TEST(Town, MeetsItsNeedsAtASmallSize) {
    const Room room = example(replaced(text_of("town"), "repeat = [16, 16]", "repeat = [2, 2]"));
    const report::SimulationStats stats = stats_of(World(room), 6000);
    EXPECT_GE(stats.characters() * 64, 100'000);
    for (const NeedId need : room.cast().needs()) EXPECT_LT(stats.needs[need].mean().whole_percent(), 40);
}

}  // namespace
}  // namespace steelyard::test
