// Rooms that are too large for the search by states.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "check/engines/compiled_engine.hpp"
#include "report/advice.hpp"
#include "support/answers.hpp"
#include "support/rooms.hpp"
#include "support/scratch.hpp"

namespace steelyard::test {
namespace {

using testing::IsEmpty;

/// Forty gems in a hall, all of which open a gate. Past the gate is a ledge.
std::string gem_hall(const std::string& goal, const std::string& more = "") {
    return "format = 1\nareas = ['hall', 'porch', 'yard']\nplayer.at = 'hall'\n" +
           numbered("things.gem# = { weight = 0, keep = true, at = 'hall' }\n", 40) +
           "things.map = { weight = 0, keep = true, at = 'hall' }\n"
           "doors.gate = { between = ['hall', 'porch'], open = '" +
           numbered("player.has(gem#) and ", 40) +
           "true' }\ndoors.ledge = { from = 'porch', to = 'yard' }\n" + goal + "\n" + more;
}

TEST(WholeGames, HarmlessPickupsAreProvedWithoutTryingEachOrder) {
    const Room room = room_from(gem_hall("goal.reach = 'yard'"));
    const CheckResult result = check(room);
    EXPECT_EQ(result.verdict(), Verdict::ok);
    EXPECT_EQ(answers_of(result), Answers{40});
    EXPECT_EQ(played(room, must(result.solution)).status(), Status::won);
    EXPECT_EQ(actions_in(find_hint(World(room)).solution), 40);
}

TEST(WholeGames, APickupLeftAboveALedgeIsASoftlock) {
    const Room room = room_from(gem_hall("goal = { reach = 'yard', when = 'player.has(map)' }"));
    const CheckResult result = check(room);
    EXPECT_EQ(result.verdict(), Verdict::softlock);
    EXPECT_EQ(answers_of(result), (Answers{41, 40}));
    ASSERT_EQ(result.softlocks.size(), 1);
    EXPECT_EQ(result.softlocks[0].cause, Softlock::Cause::walked);
    EXPECT_TRUE(result.has_every_softlock);
}

TEST(WholeGames, TheFewestActionsAreProvedWhenTheyAreAskedFor) {
    const Room room = room_from(gem_hall("goal.reach = 'yard'"));
    EXPECT_TRUE(must(check(room, {.shortest = true}).solution).is_shortest);
    EXPECT_EQ(check(room_from(gem_hall("goal.reach = 'yard'", "expect.min_actions = 40"))).verdict(),
              Verdict::ok);
    EXPECT_EQ(check(room_from(gem_hall("goal.reach = 'yard'", "expect.min_actions = 41"))).verdict(),
              Verdict::violated);
}

TEST(WholeGames, APileIsTakenAtOnce) {
    const std::string darts = "things.dart = { weight = 0, keep = true, count = 5, at = 'hall' }\n";
    const Room room =
        room_from(gem_hall("goal = { reach = 'porch', when = 'player.has(dart) >= 4' }", darts));
    EXPECT_EQ(actions_in(find_hint(World(room), {.moves = 3'000'000}).solution), 41);
}

TEST(WholeGames, AnUndecidedOneIsToldWhatItSpends) {
    const Room room = room_from(gem_hall("goal.reach = 'yard'", "actions.trade.spend.map = 1"));
    EXPECT_THAT(report::advice_for({"", {}, room, {}, check(room, {{.moves = 1000}})}).at(0).text,
                testing::StartsWith("Where you can, let trade "));
}

TEST(WholeGames, ARuleThatWouldNeedTooDeepAStackIsNotCompiled) {
    const auto compiles = [](std::size_t gems) {
        const World root(
            room_from("format = 1\nareas = ['hall']\nplayer.at = 'hall'\n" +
                      numbered("things.gem# = { weight = 0, keep = true, at = 'hall' }\n", gems) +
                      "goal.when = '" + numbered("player.has(gem#) and ", gems) + "true'"));
        CheckOptions options;
        bool has_compiled = false;
        attempt_compiled(search::symbolic::by_gathering, root, options, UINT64_MAX,
                         [&](auto& /*room*/) { has_compiled = true; });
        return has_compiled;
    };
    EXPECT_TRUE(compiles(490));
    EXPECT_FALSE(compiles(510));
}

const std::string block_room = R"(format = 1
map = """
@.....
..a...
..b.P.
..c...
.....X
"""
reset = "anywhere"
player.at = "@"
things.one = { weight = 1, at = "a", push = true }
things.two = { weight = 2, at = "b", push = true }
things.four = { weight = 4, at = "c", push = true }
pans.plate.at = "P"
scales.solved = { pan = "plate", equals = 4, latch = true }
goal = { reach = "X", when = "solved" }
)";

/// So many block rooms in a row, and then a vault.
Room row_of_rooms(std::size_t count, const std::string& more) {
    Scratch scratch;
    scratch.write("blocks.toml", block_room);
    scratch.write("vault.toml",
                  "format = 1\nmap = '@C.'\nplayer.at = '@'\nvars.looted = {}\n"
                  "actions.loot = { at = 'C', set.looted = 1 }\ngoal.when = 'looted'");
    std::string zone =
        "format = 1\n" + numbered("rooms.r# = 'blocks.toml'\n", count) + "rooms.vault = 'vault.toml'\n";
    for (std::size_t at = 0; at < count; ++at) {
        zone += fmt::format("exits.e{0} = {{ between = ['r{0}.5,4', '{1}.0,0'], open = 'r{0}.solved' }}\n",
                            at, at + 1 < count ? fmt::format("r{}", at + 1) : "vault");
    }
    return load_room(scratch.write("zone.toml", zone + more)).value();
}

TEST(WholeGames, BlockRoomsInARowAddAndDoNotMultiply) {
    const Room room = row_of_rooms(6, "expect.never = ['r1.solved and not r0.solved']");
    const CheckResult result = check(room, {.review_moves = 0});
    EXPECT_EQ(result.verdict(), Verdict::ok);
    EXPECT_EQ(played(room, must(result.solution)).status(), Status::won);
}

/// The chute leads back to the start. Blocks that were left on a room's way in can then never be moved again.
TEST(WholeGames, ABlockLeftInADoorwayCanShutThePlayerOut) {
    const Room room = row_of_rooms(3,
                                   "exits.chute = { from = 'vault.2,0', to = 'r0.0,4' }\nexpect.never = "
                                   "['vault.looted and not r1.solved']");
    const CheckResult result = check(room, {.limits = {.moves = 12'000'000}, .review_moves = 0});
    EXPECT_EQ(result.verdict(), Verdict::softlock);
    EXPECT_THAT(result.violations, IsEmpty());
    EXPECT_EQ(room.room_at(played(room, must(result.softlock)).place_of()), "r0");
}

TEST(WholeGames, TheTideTempleHasOneMisplacedLock) {
    const CheckResult result =
        check(load_room(project_path("examples/faulty/tide-temple/zone.toml")).value());
    EXPECT_EQ(result.verdict(), Verdict::softlock);
    EXPECT_THAT(result.softlocks,
                testing::Contains(testing::Field(&Softlock::subject, "hub.use_key_to_reliquary")));
}

}  // namespace
}  // namespace steelyard::test
