// Growth stands still while a character is off stage.

#include <gmock/gmock.h>

#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string nursery = R"(format = 1
characters.cub.form = "young"
forms.young = { lasts = 100, next = [{ form = "grown" }] }
forms.grown.text = "{self} is grown"
hooks = { leave.given = "who", come.given = "who" }
events.leaves = { on = "leave", set.who.gone = true }
events.comes = { on = "come", may_be_gone = "who", set.who.gone = false }
)";

TEST(Growth, GoesOnAfterAnAbsenceWithTheTimeThatItHadLeft) {
    World home(room_from(nursery));
    EXPECT_THAT(told(home, 200), ElementsAre("101 cub is grown"));
    for (const Tick leaves : {10, 95, 100}) {
        for (const Tick away : {1, 10, 300}) {
            World world(room_from(nursery));
            run(world, leaves);
            play(world, {"fire leave cub"});
            ASSERT_THAT(told(world, away - 1), IsEmpty());
            must(world.restore(world.save()));
            play(world, {"fire come cub"});
            std::vector<std::string> lines = texts(world);
            for (std::string& line : lines) line.insert(0, std::to_string(world.tick()) + " ");
            std::ranges::copy(told(world, 200), std::back_inserter(lines));
            EXPECT_THAT(lines, ElementsAre(std::to_string(101 + away) + " cub is grown"));
        }
    }
}

TEST(Growth, StandsStillForATripThatTheStoryMakes) {
    World world(room_from(nursery + R"(
[events.trip]
on = { every = 1000, at = 95 }
roles = "cub"
set.cub.gone = true
then = { after = 10, may_be_gone = "cub", set.cub.gone = false }
)"));
    EXPECT_THAT(told(world, 200), ElementsAre("111 cub is grown"));
}

TEST(Growth, BeginsAtBirthForOneWhoStartsGone) {
    World world(
        room_from(replaced(nursery, "cub.form = \"young\"", "cub = { form = 'young', gone = true }")));
    EXPECT_THAT(told(world, 500), IsEmpty());
    play(world, {"fire come cub"});
    EXPECT_THAT(told(world, 200), ElementsAre("601 cub is grown"));
}

TEST(Growth, BeginsForCharactersThatAPatchAdds) {
    World world(room_from(nursery));
    run(world, 50);
    must(world.reload(room_from(replaced(
        nursery, "characters.cub",
        "characters.kit.form = 'young'\ncharacters.pup = { form = 'young', gone = true }\ncharacters.cub"))));
    EXPECT_THAT(told(world, 250), ElementsAre("101 cub is grown", "151 kit is grown"));
    play(world, {"fire come pup"});
    EXPECT_THAT(told(world, 200), ElementsAre("401 pup is grown"));
}

TEST(Growth, IsNotBegunAgainByAPatchThatLeavesItAlone) {
    World world(room_from(nursery));
    run(world, 50);
    must(world.reload(room_from(nursery + "events.new = {}")));
    EXPECT_THAT(told(world, 100), ElementsAre("101 cub is grown"));
    must(world.reload(room_from(nursery)));
    EXPECT_THAT(told(world, 200), IsEmpty());
}

}  // namespace
}  // namespace steelyard::test
