// What `run` and `play` show of a world is what is so.
#include "report/scene.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "report/turn.hpp"
#include "support/misleading.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Scene, ADoorwayIsOpenWhileSomeoneIsInIt) {
    const std::string script = "ada: walk east\nbo: walk north\nbo: walk east\nada: walk west\n";
    EXPECT_THAT(steelyard({"run", misleading_file("doorway")}, script).out,
                AllOf(HasSubstr("gate stays open until its doorway is clear"),
                      HasSubstr("Doors: gate open (held at 3,1)"), Not(HasSubstr("gate close"))));
    World world(misleading_room("doorway"));
    play(world, {"ada: walk east", "bo: walk north", "bo: walk east", "ada: walk west"});
    EXPECT_THAT(report::map_text(world), HasSubstr("!/"));
    play(world, {"bo: walk east"});
    EXPECT_THAT(report::map_text(world) + report::mechanisms_text(world),
                AllOf(HasSubstr("++"), HasSubstr("gate closed")));
}

TEST(Scene, ADoorwayIsOpenWhileSomethingIsInIt) {
    const World world(
        room_from("format = 1\nmap = '@DX'\nplayer.at = '@'\ngoal.reach = 'X'\n"
                  "doors.gate = { at = 'D', open = false }\nthings.wedge = { weight = 1, at = 'D' }"));
    EXPECT_THAT(report::map_text(world) + report::mechanisms_text(world),
                AllOf(HasSubstr("w/"), HasSubstr("gate open")));
}

TEST(Scene, AnAbsentCharacterIsListedAsGoneAndNotDrawn) {
    EXPECT_THAT(steelyard({"run", misleading_file("dead-is-idle")}, "wait 2\n").out,
                AllOf(HasSubstr("Gone: ada\n"), Not(HasSubstr("ada is at"))));
    const World world(
        room_from("format = 1\nmap = '@.a.b'\nplayer.at = '@'\ncharacters.ada = { at = 'a', gone = true "
                  "}\ncharacters.bo.at = 'b'"));
    EXPECT_THAT(report::map_text(world),
                AllOf(HasSubstr("@       B"), Not(HasSubstr("ada")), Not(HasSubstr("another player"))));
    EXPECT_THAT(report::status_text(world), HasSubstr("bo is at 4,0, idle\nGone: ada\n"));
    const nlohmann::json others = nlohmann::json::parse(report::turn_json(world, nullptr)).at("others");
    EXPECT_EQ(std::tuple(others.at("ada").at("gone"), others.at("bo").at("gone")), std::tuple(true, false));
}

TEST(Scene, ThingsAreDrawnAsTheMapsOwnLabelsInEveryRoomOfAZone) {
    const std::string room = R"x(format = 1
        map = "@.a.c.$.k.X"
        player.at = "@"
        goal.reach = "0,0"
        pans.plate.at = "X"
        things.crate_c = { weight = 3, at = "c", push = true }
        things.crate_a = { weight = 1, at = "a", push = true }
        things.key = { weight = 0, at = "$" }
        things.anvil = { weight = 9, at = "k" }
        things.coin = { weight = 2, at = "X" })x";
    const auto is_as_written = AllOf(HasSubstr("a   c   $   k   o"), HasSubstr("crate_a (1)"));
    EXPECT_THAT(report::map_text(World(room_from(room))), is_as_written);

    Scratch scratch;
    scratch.write("first.toml", room);
    scratch.write("second.toml", replaced(room, R"(reach = "0,0")", R"(reach = "1,0")"));
    World world(room_from("format = 1\nrooms = ['first.toml', 'second.toml']", scratch.path("zone.toml")));
    play(world, {"walk second.0,0"});
    EXPECT_THAT(report::map_text(world), AllOf(is_as_written, HasSubstr("a second.crate_a")));
}

}  // namespace
}  // namespace steelyard::test
