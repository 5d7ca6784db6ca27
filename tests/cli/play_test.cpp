#include <gmock/gmock.h>

#include "report/turn.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/program.hpp"
#include "support/random_room.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// What is on the screen after this input.
std::string last_screen(const std::string& stem, const std::string& input) {
    const std::string out = steelyard({"play", case_file(stem)}, input).out;
    return out.substr(out.rfind('\n', out.rfind("\nGoal: ") - 1));
}

TEST(Play, InAreasShowsLoadSharesAndAMenu) {
    EXPECT_THAT(last_screen("sanctum", "3\nput large on floor_pan\nset capacity 2\ntake medium\n"),
                AllOf(HasSubstr("Load 3 (capacity 2, limit 3): full, speed 30 %"),
                      HasSubstr("5 / 8 exactly, off  <- large 5"), HasSubstr("  1  take small (refused)"),
                      HasSubstr("  4  put medium on floor_pan")));
}

TEST(Play, SaysWhyACommandWasRefused) {
    EXPECT_THAT(last_screen("too-heavy-to-lift", "3\n"),
                HasSubstr("refused: large weighs 5, and you can take on only 4 more (limit 4)\n"));
    EXPECT_THAT(last_screen("map-carry", "w"), HasSubstr("walk north: refused: a wall is in the way"));
    EXPECT_THAT(last_screen("sanctum", "put small on floorpan\n"),
                HasSubstr("nothing here is named 'floorpan'; did you mean\n'floor_pan'?"));
    EXPECT_THAT(last_screen("sanctum", "put small on pedestal\n"), HasSubstr("'pedestal' is a scale"));
    EXPECT_THAT(last_screen("sanctum", "walk vault_door\n"), HasSubstr("'vault_door' is a door"));
    EXPECT_THAT(last_screen("sanctum", "99\n"), HasSubstr("Choose a number from the list."));
}

TEST(Play, HintsAndUndoLeadOutOfASoftlock) {
    const std::string blunder = "take large\nput large on chasm\n";
    EXPECT_THAT(last_screen("pit", blunder + "h\n"),
                HasSubstr("Hint: the room cannot be won from here. Undo."));
    EXPECT_THAT(last_screen("pit", blunder + "u\nh\n"),
                AllOf(HasSubstr("(1 action)"), HasSubstr("A win takes 3 more actions.")));
    EXPECT_THAT(last_screen("pit", blunder + "u\nu\nu\n"), HasSubstr("There is nothing to undo."));
}

TEST(Play, HintsKeepToOneWinWhileThePlayerFollowsIt) {
    const auto searches = [](const std::string& input) {
        const std::string out = steelyard({"play", case_file("pit")}, input).out;
        int count = 0;
        for (std::size_t at = 0; (at = out.find("Thinking", at)) != std::string::npos; ++at) ++count;
        return count;
    };
    const Room room = case_room("pit");
    const std::string first = to_string(room, must(find_hint(World(room)).solution).commands.front()) + "\n";
    EXPECT_EQ(searches("h\n" + first + "h\nh\n"), 1);
    EXPECT_THAT(last_screen("pit", "h\n" + first + "h\nh\n"), HasSubstr("A win takes 3 more actions."));
    EXPECT_EQ(searches("h\n" + first + "u\nh\n"), 2);
    EXPECT_EQ(searches("h\ntake small\nh\n"), 2);
}

TEST(Play, OnAMapTakesSingleKeys) {
    EXPECT_THAT(last_screen("map-carry", ""),
                HasSubstr("##@   a   b ##\n##  ==    c ##\n######++######\n    ##>>##\n"));
    EXPECT_THAT(last_screen("map-carry", "h"), HasSubstr("Hint: walk east x3, then take medium from east."));
    // Take the two crates, put each on the pan, and leave; two of the steps are arrow keys.
    const std::string solution = "ddd\x1B[Ct1ta\x1B[Dsp1apass";
    EXPECT_THAT(last_screen("map-carry", solution), HasSubstr("You won in 4 actions!"));
    EXPECT_THAT(last_screen("map-push", "dsu:push south\n"), HasSubstr("2 / 8 exactly, off  <- small 2"));
}

TEST(Play, OnAMapShowsWhatIsLeftToDo) {
    Scratch scratch;
    const std::string room = scratch.write("zone.toml", R"(format = 1
        player.at = "hall.@"
        goal.reach = "vault.X"
        things.key = { weight = 0, keep = true }
        exits.gate = { between = ["hall.E", "vault.W"], key = "key" }
        rooms.vault.map = "WX"
        [rooms.hall]
        map = "LR>@cE"
        conveyors.east = ">"
        chests.box = { at = "c", holds = "key" }
        pans = { left.at = "L", right.at = "R" }
        scales.beam = { left = "left", right = "right", min_total = 26 })");
    const auto screen_after = [&](const std::string& keys) {
        const std::string out = steelyard({"play", room}, keys).out;
        return out.substr(out.rfind("\nGoal: "));
    };
    EXPECT_THAT(screen_after(""), AllOf(HasSubstr("\n==__->@ $$[[\n"), HasSubstr("[ closed exit"),
                                        HasSubstr("must be level and total 26 or more")));
    EXPECT_THAT(screen_after("dep"), HasSubstr("You carry nothing that can be put down."));
    // Once the gate is unlocked, the exit is all that the key offers.
    EXPECT_THAT(screen_after("dede2"), HasSubstr("\n==__->    @<\n"));
    EXPECT_THAT(screen_after("dede2e"), HasSubstr("\n@<>>##\n"));
}

TEST(Play, EveryRefusalHasAnExplanation) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        World world(room_from(random_room(seed)));
        const std::vector<Command> commands = every_command(world.room(), 2);
        Dice dice(seed);
        for (int step = 0; step < 200; ++step) {
            const Command command = dice.pick(commands);
            const report::Turn turn{to_string(world.room(), command), command, world.apply(command)};
            const std::string text = report::turn_text(world, turn);
            ASSERT_EQ(text.starts_with("refused: ") && text.size() > 20, !turn.outcome.ok)
                << turn.line << ": " << text;
        }
    }
}

}  // namespace
}  // namespace steelyard::test
