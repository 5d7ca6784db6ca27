// A var or a stat with no `max` is a counter if a rule can take it above 1.

#include <gmock/gmock.h>

#include "support/life.hpp"
#include "support/story.hpp"
#include "world/room_data.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Counters, KeepAllThatAnEventAddsOrSets) {
    const std::string purse = R"(format = 1
vars.gold = {}
stats.xp = {}
characters.ann = {}
events.pay = { on = "start", roles = "ann", add = { gold = 50, ann.xp = 10 }, text = "{gold} {ann.xp}" }
)";
    for (const std::string& text : {purse, replaced(purse, "add =", "set =")}) {
        World world(room_from(text));
        EXPECT_THAT(told(world, 1), ElementsAre("1 50 10"));
    }
    World bounded(room_from(replaced(purse, "gold = {}", "gold.max = 1")));
    EXPECT_THAT(told(bounded, 1), ElementsAre("1 1 10"));
}

TEST(Counters, AreAlsoMadeByActionsScriptsStartsAndOtherCounters) {
    World room(room_from(R"(format = 1
map = ".."
player.at = "0,0"
goal.when = "copy == 3"
vars = { copy = {}, presses = {}, lives.start = 3 }
actions.note.set.copy = "presses"
actions.press.set.presses = "presses + 1"
)"));
    play(room, {"do press", "do press", "do note"});
    EXPECT_EQ(std::tuple(var(room, "presses"), var(room, "copy"), var(room, "lives")), std::tuple(2, 2, 3));

    World world(room_from(replaced(bedsit, "play = \"eat\"", "add.self.meals = 5") + "stats.meals = {}"));
    run(world, 20);
    EXPECT_EQ(stat(world, "ada", "meals"), 5);
}

TEST(Counters, AreNotMadeOfFlagsWhichTheCheckerKeepsSmall) {
    const Room room = room_from(R"x(format = 1
map = ".."
player.at = "0,0"
goal.when = "a"
vars = { a = {}, b = {}, c = {}, d = {} }
actions.flip.set = { a = "not a", b = "1 - b", c = "a and b", d = "max(a, b)" }
)x");
    for (const VarDefinition& flag : RoomData::of(room).vars) EXPECT_EQ(flag.max, 1) << flag.name;
}

TEST(Counters, CannotBeMetersSinceTheyAreNeverFull) {
    EXPECT_THAT(errors_in(R"(format = 1
vars.gold.start = 50
deck.meters.gold = { empty = "Poor", full = "Rich" }
cards.tax.add.gold = 1
)"),
                ElementsAre(HasSubstr("'gold' is a meter, and needs a 'max'")));
}

}  // namespace
}  // namespace steelyard::test
