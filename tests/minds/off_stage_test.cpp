// What stands still while a character is gone.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

const std::string nursery = R"(format = 1
restart = true
areas = ["home"]
player = { at = "home", weight = 1 }
pans.cot.at = "home"
scales.occupied = { pan = "cot", at_least = 3, include_avatar = true }
needs.hunger = { worst_in = 100 }
characters.kid = { at = "cot", weight = 3, gone = true, needs.hunger = 10 }
hooks = { come = {}, go = {} }
events.come = { on = "come", roles = ["kid"], may_be_gone = ["kid"], set.kid.gone = false }
events.go = { on = "go", roles = ["kid"], set.kid.gone = true }
)";

constexpr ActorId kid{1};

TEST(OffStage, NeedsStandStill) {
    World world(room_from(nursery));
    play(world, {"wait 500"});
    EXPECT_EQ(level_of(world, "hunger", kid), 10);
    play(world, {"fire come", "wait 19"});
    EXPECT_EQ(level_of(world, "hunger", kid), 30);
    play(world, {"fire go", "wait 500"});
    must(world.restore(world.save()));
    play(world, {"fire come", "wait 9"});
    EXPECT_EQ(level_of(world, "hunger", kid), 40);
}

TEST(OffStage, ACharacterWeighsOnNoScale) {
    World world(room_from(nursery));
    const auto is_on_after = [&](std::string_view line) {
        EXPECT_TRUE(give(world, line).ok);
        const bool is_on = world.is_on(ScaleId{0});
        must(world.restore(world.save()));
        EXPECT_EQ(world.is_on(ScaleId{0}), is_on);
        return is_on;
    };
    EXPECT_FALSE(is_on_after("wait 1"));
    EXPECT_TRUE(is_on_after("fire come"));
    EXPECT_FALSE(is_on_after("fire go"));
    EXPECT_TRUE(is_on_after("fire come"));
    EXPECT_FALSE(is_on_after("restart"));
    EXPECT_FALSE(
        World(room_from(replaced(nursery, "at_least = 3", "at_least = 3, latch = true"))).is_on(ScaleId{0}));
}

TEST(OffStage, CharactersAreNotCountedInTheSummary) {
    Scratch scratch;
    const std::string file =
        scratch.write("world.toml", replaced(nursery, "needs.hunger = 10", "needs.hunger = 100") +
                                        "characters.nurse = { at = 'home', weight = 1, lacks = ['hunger'] }");
    const auto json = nlohmann::json::parse(steelyard({"simulate", file, "--ticks", "300", "--json"}).out);
    EXPECT_EQ(json["characters"], 1);
    EXPECT_EQ(json["needs"]["hunger"]["longest_at_worst"], 0);
    EXPECT_THAT(steelyard({"simulate", file, "--ticks", "1"}).out,
                testing::HasSubstr("1 character and 1 off stage"));
}

}  // namespace
}  // namespace steelyard::test
