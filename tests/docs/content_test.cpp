// The manual's TOML examples. Those of the tutorial are followed by test_commands.py.

#include <numeric>

#include <gmock/gmock.h>

#include "support/life.hpp"
#include "support/manual.hpp"

namespace steelyard::test {
namespace {

using testing::IsEmpty;

std::string all_on(const std::string& page) {
    const std::vector<std::string> blocks = examples_in(page, "toml");
    EXPECT_THAT(blocks, testing::Not(IsEmpty())) << page;
    return std::accumulate(blocks.begin(), blocks.end(), std::string());
}

TEST(Manual, ItsRoomsAreOk) {
    std::vector<std::string> rooms = examples_in("rooms", "toml");
    rooms.push_back(all_on("puzzles"));
    for (const char* const page : {"dungeons", "coop", "secrets", "recipes"}) {
        std::ranges::copy(examples_in(page, "toml"), std::back_inserter(rooms));
    }
    EXPECT_EQ(rooms.size(), 14);
    for (const std::string& room : rooms) EXPECT_EQ(check(room_from(room)).verdict(), Verdict::ok) << room;
}

TEST(Manual, ItsWorldRuns) {
    World world(room_from(all_on("worlds")));
    EXPECT_THAT(endings(world, 30).at(0), testing::HasSubstr("ada finished"));
}

TEST(Manual, ItsColonyBuildsItsHut) {
    World world(room_from(examples_in("colonies", "toml").at(0)));
    run(world, 1500);
    EXPECT_TRUE(std::ranges::any_of(world.objects(), [&](ObjectId object) {
        return world.object(object).kind == world.room().cast().find_kind("hut");
    }));
    EXPECT_GT(world.actors().size(), 2);
}

TEST(Manual, ItsSledgeMakesFiveLogsFeelLikeOne) {
    World world(room_from(examples_in("colonies", "toml").at(1)));
    play(world, {"take log 5"});
    EXPECT_EQ(world.load(), 4 + 10);
}

TEST(Manual, ItsLeakingSackOpensTheGate) {
    World world(room_from(all_on("cells")));
    play(world, {"walk east", "walk east", "wait 40"});
    EXPECT_TRUE(world.is_open(world.room().find_door("gate")));
}

TEST(Manual, ItsSawmillFillsTheCart) {
    World world(room_from(all_on("production")));
    play(world, {"wait 1000"});
    EXPECT_EQ(world.readout(world.room().find_scale("loaded")).load.reading(), 60);
}

TEST(Manual, ItsZonesAreOk) {
    const std::string beside_its_rooms = project_path("examples/zones/heavy-key/page.toml").string();
    const std::vector<std::string> zones = examples_in("zones", "toml");
    EXPECT_EQ(zones.size(), 2);
    for (const std::string& zone : zones) {
        EXPECT_EQ(check(room_from(zone, beside_its_rooms)).verdict(), Verdict::ok) << zone;
    }
}

TEST(Manual, ItsFragmentsLoadAmongWhatTheyName) {
    EXPECT_THAT(errors_in(R"(
        format = 1
        areas = ["hall"]
        player.at = "hall"
        pans.side.at = "hall"
        scales.side_scale = { pan = "side", at_least = 1 }
        goal.when = "side_scale"
    )" + all_on("findings") +
                          all_on("time")),
                IsEmpty());

    EXPECT_THAT(errors_in("areas = ['kitchen']\nstats.coins = {}\n" +
                          replaced(all_on("society"), "count = 4", "count = 4, at = 'kitchen'")),
                IsEmpty());

    const std::string roles = examples_in("stories", "toml").at(1);
    const std::string story =
        replaced(all_on("stories"), roles, "[events.secret_ending]\non = 'start'\n" + roles);
    EXPECT_THAT(errors_in(R"(
        vars.stir.max = 100
        stats = { claim = {}, hunts = {} }
        relations.liking = {}
        characters.noble.count = 2
    )" + story + "[forms.hawk]\n[forms.hen]\n" +
                          all_on("soak")),
                IsEmpty());
}

}  // namespace
}  // namespace steelyard::test
