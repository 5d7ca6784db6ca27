// Rooms that are too large for the search by states.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "check/engines/compiled_engine.hpp"
#include "check/summaries/summary.hpp"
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

/// Thirty halls in a row. Each has a coin, a gem that opens the next, and a pit with a rope to climb out by.
std::string pit_halls(const std::string& last_door, const std::string& more) {
    constexpr int halls = 30;
    std::string text =
        fmt::format("format = 1\nareas = [{}'end']\nplayer.at = 'h0'\ngoal.reach = 'end'\n",
                    numbered("'h#', 'p#', ", halls)) +
        "things.coin = { weight = 0, keep = true }\n" +
        numbered(
            "things.rope# = { weight = 0, keep = true, at = 'p#' }\n"
            "things.gem# = { weight = 0, keep = true, at = 'h#' }\nvars.robbed# = {}\n"
            "actions.rob# = { at = 'h#', if = 'not robbed#', set.robbed# = 1, spawn.coin = 'player' }\n"
            "doors.down# = { from = 'h#', to = 'p#' }\n"
            "doors.up# = { from = 'p#', to = 'h#', open = 'player.has(rope#)' }\n",
            halls);
    for (int hall = 1; hall < halls; ++hall) {
        text += fmt::format("doors.on{0} = {{ between = ['h{1}', 'h{0}'], open = 'player.has(gem{1})' }}\n",
                            hall, hall - 1);
    }
    return text +
           fmt::format("doors.last = {{ from = 'h29', to = 'end', open = '{}' }}\n{}", last_door, more);
}

/// Whether gathering, by itself and in few moves, finds a softlock or proves that there is none.
std::optional<bool> softlock_by_gathering(const std::string& text) {
    const World root(room_from(text));
    const search::Question question{.asks_for_softlock = true};
    search::Answer answer(question, 0);
    CheckOptions options{.limits = {.moves = 5'000'000}};
    attempt_compiled(search::symbolic::by_gathering, root, options, UINT64_MAX, [&](auto& room) {
        answer_with(search::symbolic::by_gathering, room, question, answer);
    });
    if (!answer.win.trace || !answer.softlock.is_settled) return std::nullopt;
    return answer.softlock.trace.has_value();
}

TEST(WholeGames, AShopLeavesTheOtherPickupsCheap) {
    const std::string shop =
        "vars.sold = {}\nactions.buy = { at = 'h3', if = 'not sold', spend.coin = 5, set.sold = 1 }";
    EXPECT_EQ(softlock_by_gathering(pit_halls("sold and player.has(coin) >= 25", shop)), false);
    EXPECT_EQ(softlock_by_gathering(pit_halls("player.has(coin) >= 26", shop)), true);
}

TEST(WholeGames, ATimedDoorLeavesTheOtherPickupsCheap) {
    const std::string timer = "vars.timer = { max = 4, loses = 1 }\n";
    const std::string lever = "actions.hit = { at = 'h27', set.timer = 4";
    EXPECT_EQ(softlock_by_gathering(pit_halls("timer > 0", timer + lever + " }")), false);
    EXPECT_EQ(softlock_by_gathering(pit_halls(
                  "timer > 0", timer + "vars.used = {}\n" + lever + ", if = 'not used', set.used = 1 }")),
              true);
}

TEST(WholeGames, AnUndecidedOneIsToldWhatItSpends) {
    const Room room = room_from(gem_hall("goal.reach = 'yard'", "actions.trade.spend.map = 1"));
    EXPECT_THAT(report::advice_for({"", {}, room, {}, check(room, {{.moves = 1000}})}).at(0).text,
                testing::StartsWith("Where you can, let trade "));
}

TEST(WholeGames, AnUndecidedOneIsToldWhatItRefills) {
    const Room room = room_from(gem_hall(
        "goal.reach = 'yard'", "actions.refill = { if = 'not player.has(map)', spawn.map = 'player' }"));
    EXPECT_THAT(report::advice_for({"", {}, room, {}, check(room, {{.moves = 1000}})}).at(0).text,
                testing::StartsWith("Leave out refill "));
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
Room row_of_rooms(std::size_t count, const std::string& more, const std::string& more_in_each = "") {
    Scratch scratch;
    scratch.write("blocks.toml", block_room + more_in_each);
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

TEST(WholeGames, AnEditElsewhereKeepsTheSummariesOfRooms) {
    search::SummaryCache cache;
    const CheckOptions cached{.review_moves = 0, .summary_cache = &cache};
    EXPECT_EQ(check(row_of_rooms(3, ""), cached).verdict(), Verdict::ok);
    const std::size_t puzzles = cache.size();
    EXPECT_GT(puzzles, 0);

    const Room edited = row_of_rooms(4, "");
    const CheckResult warm = check(edited, cached);
    EXPECT_EQ(cache.size(), puzzles);
    const CheckResult cold = check(edited, {.review_moves = 0});
    EXPECT_EQ(warm.verdict(), Verdict::ok);
    EXPECT_EQ(must(warm.solution).commands, must(cold.solution).commands);
    EXPECT_EQ(warm.states, cold.states);

    EXPECT_EQ(check(room_from(gem_hall("goal.reach = 'yard'")), cached).verdict(), Verdict::ok);
    EXPECT_EQ(cache.size(), 0);
}

TEST(WholeGames, ARoomWithAnotherRuleIsExploredAgain) {
    search::SummaryCache cache;
    const auto add_puzzles = [&](const std::string& open) {
        const World root(row_of_rooms(2, "", "doors.flap = { at = '4,4', open = '" + open + "' }"));
        CheckOptions options{.summary_cache = &cache};
        attempt_compiled(search::symbolic::by_summaries, root, options, UINT64_MAX, [](auto& room) {
            const search::symbolic::Summary summary(room, puzzles_in(room, {}));
        });
        return cache.size();
    };
    const std::size_t first = add_puzzles("plate.weight == 1");
    EXPECT_EQ(add_puzzles("plate.weight == 1"), first);
    EXPECT_GT(add_puzzles("plate.weight == 2"), first);
}

TEST(WholeGames, AFaultInsideOneOfManyBlockRoomsIsFound) {
    const auto result_with = [](const std::string& faulty, std::uint64_t review_moves) {
        Scratch scratch;
        scratch.write("blocks.toml", block_room);
        scratch.write("faulty.toml", faulty);
        const std::string zone = "format = 1\n" + numbered("rooms.r# = 'blocks.toml'\n", 3) +
                                 "rooms.faulty = 'faulty.toml'\nrooms.last = 'blocks.toml'";
        return check(load_room(scratch.write("zone.toml", zone)).value(),
                     {.limits = {.moves = 12'000'000}, .review_moves = review_moves});
    };
    const std::string small = replaced(replaced(block_room, "..a...\n", ""), "things.one", "# ");
    const CheckResult heavy = result_with(replaced(small, "equals = 4", "equals = 8"), 500'000);
    EXPECT_EQ(heavy.verdict(), Verdict::unsolvable);
    EXPECT_EQ(must(heavy.impasse).shortfalls.at(0).scale, ScaleId{3});
    const std::string slope = replaced(block_room, "..c...\n.....X", "#.c...\no....X") + "one_way.west = 'o'";
    EXPECT_EQ(result_with(slope, 0).verdict(), Verdict::softlock);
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
