// A room for each explanation: its message, and that mending the room ends it.
#include <gmock/gmock.h>

#include "support/checked.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// `faulty` must say all of that. With `from` changed to `to` it must be ok, and have no warning.
void expect_explained(const std::string& faulty, const std::vector<std::string>& sayings,
                      const std::string& from, const std::string& to) {
    const std::string text = checked_text(faulty);
    for (const std::string& saying : sayings) EXPECT_THAT(text, HasSubstr(saying));
    const CheckResult mended = check(room_from(replaced(faulty, from, to)));
    EXPECT_EQ(mended.verdict(), Verdict::ok);
    EXPECT_TRUE(!mended.impasse && mended.softlocks.empty() && mended.multipliers.empty() &&
                mended.warnings.empty());
}

std::string map_room(const std::string& rows, const std::string& rest) {
    return "format = 1\nplayer.at = '@'\ngoal.reach = 'X'\n" + rest + "\nmap = '''\n" + rows + "'''";
}

TEST(Unsolvable, TheSumsFail) {
    expect_explained(replaced(sanctum, "equals = 8", "equals = 9"),
                     {"Never reached: vault.", "gate never opens: `pedestal` is 0 (line 9).",
                      "pedestal never turns on: best 8, needs 9. The sums fail: no choice of small (2), "
                      "medium (3) and large (5) makes that (line 8)."},
                     "equals = 9", "equals = 7");
}

TEST(Unsolvable, OnlyTheReachFails) {
    expect_explained(sanctum + "player.capacity = 3",
                     {"Never moved: large (too heavy to lift).",
                      "best 5, needs 8. The sums work, with medium + large; only the reach fails"},
                     "capacity = 3", "capacity = 5");
}

TEST(Unsolvable, ADoorsExpressionIsShownAtItsNearestMissAndFollowedBack) {
    const std::string room =
        replaced(sanctum, R"(open = "pedestal")", R"(open = "ready and (plate.weight - 1) * 2 >= 14")") + R"x(
        vars.lit = {}
        signals.ready = "pedestal and not not lit"
        things.match = { weight = 0, at = "vault" }
        actions.light = { spend = { match = 1 }, set = { lit = 1 } })x";
    expect_explained(room,
                     {"gate never opens: `ready and (plate.weight - 1) * 2 >= 14` is false, at best with "
                      "ready = 0 and plate.weight = 8 (line 9).",
                      "ready is never true: `pedestal and not not lit` is false, at best with pedestal = 1 "
                      "and lit = 0 (line 13).",
                      "light can never be done: `player.has(match) >= 1` is false, at best with "
                      "player.has(match) = 0 (line 15)."},
                     R"(weight = 0, at = "vault")", R"(weight = 0, at = "hall")");
    EXPECT_THAT(checked_text(room), Not(HasSubstr("pedestal never turns on")));
}

TEST(Unsolvable, ADoorThatOpensOnlyWhileThePlayerIsElsewhere) {
    expect_explained(
        map_room("@P.DX",
                 "player.weight = 9\npans.plate.at = 'P'\ndoors.gate = { at = 'D', open = 'gauge' }\n"
                 "scales.gauge = { pan = 'plate', at_least = 9, include_avatar = true, latch = false }"),
        {"Never reached: the goal, X",
         "gate opens only while the player is elsewhere: beside it, `gauge` is 0"},
        "latch = false", "latch = true");
}

TEST(Unsolvable, ATimerThatRunsOutOnTheWay) {
    expect_explained(
        map_room("@....DX",
                 "vars.timer = { max = 3, loses = 1 }\ndoors.gate = { at = 'D', open = 'timer > 0' }\n"
                 "actions.pull = { at = '@', set.timer = 20 }"),
        {"timer runs down on the way, from at most 3, its `max` (line 4)"}, "max = 3", "max = 9");
}

TEST(Unsolvable, AScaleThatIsRightOnlyWhileItDoesNotCount) {
    expect_explained(replaced(sanctum, "equals = 8", "equals = 8, after = 'first'") +
                         "scales.first = { pan = 'plate', equals = 2 }",
                     {"pedestal waits for its `after`: whenever its weight is right, `first` is 0",
                      "pedestal never turns on, though it can read the 8 that it needs"},
                     "equals = 2", "equals = 2, latch = true");
}

TEST(Unsolvable, TheWayIsShutOnlyWhileTheGoalsConditionHolds) {
    expect_explained(
        replaced(sanctum, "equals = 8", "at_least = 6") + "goal.when = 'player.has(large)'",
        {"The goal's place is never reached while `player.has(large)` holds", "best 5, needs 6 or more"},
        "at_least = 6", "at_least = 5");
}

TEST(Unsolvable, BalancesAndWeighInsShowTheirNearestMiss) {
    const std::string balance =
        replaced(sanctum, R"(pan = "plate", equals = 8)", "left = 'plate', right = 'tray'") +
        "pans.tray.at = 'hall'";
    expect_explained(replaced(balance, "weight = 5", "weight = 7"), {"needs level sides. The sums fail"},
                     "weight = 7", "weight = 5");
    expect_explained(
        replaced(sanctum, "equals = 8", "readings = [5, 4]") + "actions.ring = { weigh = 'pedestal' }",
        {"pedestal never turns on: best 3, needs 4. The sums fail"}, "[5, 4]", "[5, 7]");
}

TEST(Unsolvable, WithNoDoorToBlameItNamesWhatIsInTheWay) {
    expect_explained(map_room("@.OX", "pits.hole.at = 'O'"),
                     {"The way to the goal is through 2,0, which is a pit"}, "@.OX", "@.XO");
    expect_explained(map_room("@bX", "things.boulder = { weight = 9, at = 'b', push = true }"),
                     {"through 2,0, where a block is always in the way"}, "@bX", "@bX.");
    expect_explained(map_room("@#X", ""), {"No way leads to the goal, whatever is open"}, "@#X", "@.X");
    expect_explained(map_room("@LX", R"x(goal.lose = 'player.at("L")')x"),
                     {"The room can be lost on the way, when `player.at(\"L\")` holds"}, "@LX", "@XL");
}

TEST(Unsolvable, AGoalsConditionIsGivenWithItsOwnLine) {
    EXPECT_THAT(checked_text(map_room("@LX", "\ngoal.lose = 'player.at(\"L\")'")),
                HasSubstr("holds (line 5)"));
    EXPECT_THAT(checked_text(map_room("@X", "vars.lit = {}\ngoal.when = 'lit'")), HasSubstr("(line 5)"));
    EXPECT_THAT(
        checked_text(replaced(sanctum, "equals = 8", "at_least = 6") + "goal.when = 'player.has(large)'"),
        HasSubstr("of those times (line 11)"));
}

TEST(Unsolvable, AMomentWithinACommandCountsAsTheBestReading) {
    const std::string room = R"x(format = 1
        areas = ["cellar"]
        player.at = "cellar"
        time.put = 50
        things.ice = { weight = 9, at = "player", loses = { amount = 1, every = 1, while = "chest.has(ice)" } }
        pans.chest.at = "cellar"
        scales.chilled = { pan = "chest", at_least = 10 }
        goal.when = "chilled")x";
    EXPECT_THAT(checked_text(room), HasSubstr("best 9, needs 10 or more"));
    const std::string cut = checked_text(room, {.review_moves = 1});
    EXPECT_THAT(cut, AllOf(HasSubstr("unsolvable"), HasSubstr("seen before --review-moves ran out")));
}

TEST(Softlocks, ThereIsOneForEachCauseWithItsFatalCommandAndItsEnd) {
    const std::string room = sanctum + "pits.chasm.at = 'hall'";
    expect_explained(room,
                     {R"(  The room can no longer be won after 2 actions: medium is destroyed (line 5):
      take medium
      put medium on chasm → medium gone   ← fatal
    From there:
      Root cause: pedestal never turns on: best 7, needs 8. The sums fail: no choice of small (2) and large (5) makes that (line 8).
      So: gate never opens: `pedestal` is 0 (line 9).
      Never reached: vault.
    It ends like this:
      hall: @ the player, small (2) and large (5)
        plate: nothing
        chasm: a pit
        gate: closed, to vault
)",
                      "large is destroyed"},
                     "pits.chasm.at = 'hall'", "pits.chasm.at = 'vault'");
    EXPECT_EQ(check(room_from(room)).softlocks.size(), 2);
}

TEST(Softlocks, EachKindOfCommandHasItsCause) {
    expect_explained(replaced(sanctum, R"("vault"])", R"("vault", "cellar"])") +
                         "doors.drop = { from = 'hall', to = 'cellar' }",
                     {"after walking alone: there is no way back through drop (line 11)"},
                     "from = 'hall', to = 'cellar'", "between = ['hall', 'cellar']");
    expect_explained(replaced(sanctum, "weight = 3,", "weight = 3, keep = false,") +
                         "things.curse = { weight = 150, at = 'hall', keep = true }",
                     {"taking curse cannot be undone"}, "keep = true", "keep = false");
    expect_explained(sanctum + "actions.melt = { spend = { large = 1 } }", {"melt spends large"}, "large = 1",
                     "small = 1");
    expect_explained(replaced(sanctum, "weight = 5, at = \"hall\"", "weight = 5, at = 'plate'") +
                         "things.anvil = { weight = 900, at = 'player' }",
                     {"putting anvil there cannot be undone"}, "weight = 900", "weight = 0");
    expect_explained(map_room(".....\n@b.X#\n", "things.crate = { weight = 1, at = 'b', push = true }"),
                     {"pushing crate there cannot be undone", "@ b>##"}, "@b.X#", "@b.X..\n");
}

TEST(Softlocks, AllThatOnlyTakesTooLongIsOneCause) {
    const std::string room =
        replaced(sanctum, "weight = 5,", "weight = 9, loses = { amount = 1, every = 2 },");
    const CheckResult result = check(room_from(room));
    ASSERT_EQ(result.softlocks.size(), 1);
    EXPECT_EQ(result.softlocks[0].cause, Softlock::Cause::waiting);
    expect_explained(
        room, {"waiting is the cause", "wait 8 → large weighs 5   ← fatal", "gate opens only for a moment"},
        "every = 2", "every = 2, down_to = 5");
}

TEST(Softlocks, PastAMeantTrapTheFatalCommandIsTheOneIntoIt) {
    const CheckResult result = check(room_from(R"x(format = 1
        areas = ["hall", "trap", "drain", "garden"]
        player.at = "hall"
        doors.a = { from = "hall", to = "trap" }
        doors.b = { from = "trap", to = "drain" }
        doors.c = { from = "hall", to = "garden" }
        goal.reach = "garden"
        expect.allow_stuck = "player.at(trap)")x"));
    EXPECT_EQ(std::tuple(must(result.softlock).commands.size(), must(result.softlock).fatal,
                         result.softlocks.at(0).subject),
              std::tuple(2U, 0U, "a"));
}

TEST(Traces, TakeNoNeedlessWalksAndNoteTheirEffects) {
    const std::string room = replaced(replaced(sanctum, R"("vault"])", R"("vault", "lane", "shed"])"),
                                      R"(3, at = "hall")", "3, at = 'shed'");
    EXPECT_THAT(checked_text(replaced(room, R"(5, at = "hall")", "5, at = 'shed'") +
                             "doors.a.between = ['hall', 'lane']\ndoors.b.between = ['lane', 'shed']"),
                HasSubstr(R"(  A shortest solution:
      walk lane, shed
      take medium
      take large
      walk lane, hall
      put medium on plate → 3 / 8
      put large on plate → 8 / 8, gate opens
      walk vault → the room is won
)"));
}

TEST(Combinations, AreListedWithWhetherEachCanBeReached) {
    const std::string room = sanctum + "things.spare = { weight = 6, at = 'vault' }\nexpect.unique = true";
    EXPECT_THAT(checked_text(room),
                HasSubstr("pedestal needs 8, and has 2 combinations:\n      medium + large: can be "
                          "reached\n      small + spare: cannot be reached\n"));
    expect_explained(replaced(room, "at = 'vault'", "at = 'hall'"),
                     {"violated", "pedestal should have one combination, but besides", "small + spare"},
                     "weight = 6", "weight = 9");
    EXPECT_THAT(checked_text(room, {.review_moves = 5}),
                HasSubstr("small + spare: not seen before the search was cut short"));
}

TEST(Combinations, UniqueTellsNamesApartButNotCopiesMirrorsOrSurplus) {
    const auto verdict = [](const std::string& text) {
        return check(room_from(text + "\nexpect.unique = ['pedestal']")).verdict();
    };
    EXPECT_EQ(verdict(sanctum + "things.twin = { weight = 3, at = 'hall' }"), Verdict::violated);
    EXPECT_EQ(verdict(replaced(sanctum, "weight = 5,", "weight = 5, count = 2,")), Verdict::ok);
    EXPECT_EQ(verdict(replaced(sanctum, "equals = 8", "at_least = 8")), Verdict::ok);
    EXPECT_EQ(verdict(replaced(sanctum, "equals = 8", "at_least = 7")), Verdict::violated);
    EXPECT_EQ(verdict(replaced(sanctum, R"(pan = "plate", equals = 8)", "left = 'plate', right = 'tray'") +
                      "pans.tray.at = 'hall'"),
              Verdict::ok);
    EXPECT_THAT(checked_text(sanctum + "scales.idle = { pan = 'plate', equals = 4 }\nexpect.unique = true"),
                HasSubstr("idle should have one combination, but no play makes any"));
}

TEST(Combinations, WhatCannotBeTakenOffIsPartOfEach) {
    const std::string room = replaced(sanctum, "equals = 8", "at_least = 1008") +
                             "things.statue = { weight = 1000, at = 'plate' }\nexpect.unique = true\n";
    EXPECT_EQ(check(room_from(room)).verdict(), Verdict::ok);
    const std::string spare =
        replaced(replaced(room, "weight = 1000", "weight = 1, push = true"), "1008", "9");
    EXPECT_THAT(checked_text(replaced(room, "1008", "8")),
                AllOf(HasSubstr("statue: can be reached"), HasSubstr("medium + large: cannot be reached")));
    EXPECT_EQ(check(room_from(spare)).verdict(), Verdict::violated);
}

TEST(Softlocks, ALatchThatJamsADoorIsNamed) {
    expect_explained(replaced(sanctum, R"(open = "pedestal")", "open = 'pedestal and not jam'") +
                         "scales.jam = { pan = 'plate', at_least = 10, latch = true }",
                     {"Root cause: jam has latched, and stays on (line 11)"}, "latch = true",
                     "latch = false");
}

TEST(Unsolvable, ItNamesAOneWayThatFacesBackwards) {
    expect_explained(map_room("@.o.X", "one_way.west = 'o'"),
                     {"whatever is open: the one-way cell at 2,0 leads only west"}, "west", "east");
    expect_explained(map_room("e@.w.X", "one_way = { east = 'e', west = 'w' }"),
                     {"the one-way cell at 3,0 leads only west"}, "west", "north");
    expect_explained(
        "format = 1\nareas = ['hall', 'vault']\nplayer.at = 'hall'\ngoal.reach = 'vault'\n"
        "doors.gate = { from = 'vault', to = 'hall' }",
        {"whatever is open: gate leads only from vault to hall (line 5)"}, "from = 'vault', to = 'hall'",
        "from = 'hall', to = 'vault'");
    EXPECT_THAT(checked_text(map_room("@o.#X", "one_way.west = 'o'")), Not(HasSubstr("one-way cell")))
        << "to turn it would not help";
}

TEST(Unsolvable, ItSaysThatThereIsNoHandForABulkyThing) {
    expect_explained(
        "format = 1\nareas = ['hall']\nplayer = { at = 'hall', hands = 0 }\ngoal.when = 'gauge'\n"
        "things.anvil = { weight = 8, at = 'hall', bulky = true }\npans.plate.at = 'hall'\n"
        "scales.gauge = { pan = 'plate', equals = 8 }",
        {"only the reach fails, and anvil is bulky while `hands` is 0",
         "Never moved: anvil (no hand to lift it)"},
        "hands = 0", "hands = 1");
}

TEST(Unsolvable, ItSaysWhatInTheFileHoldsAThingOrAVarBack) {
    expect_explained(replaced(sanctum, "pans.plate = {", "pans.plate = { accepts = ['small', 'medium'],"),
                     {"no choice of small (2) and medium (3) makes that, and it refuses large"}, "'small'",
                     "'large'");
    expect_explained(replaced(sanctum, "weight = 5,", "weight = 5, keep = true,"),
                     {"only the reach fails, and large cannot be put down"}, "keep = true", "keep = false");
    expect_explained(
        sanctum +
            "vars.pulls.max = 1\nactions.pull.set.pulls = 'pulls + 1'\ngoal.when = 'pulls >= 3 or "
            "not player.at(vault) and pulls > 5'",
        {"pulls = 1 (its `max`)"}, "vars.pulls.max = 1",
        "vars.pulls.max = 3\nrestart = true\nexpect.silence = 'dead_end'");
}

TEST(Combinations, UniqueSurvivesASearchThatStartsAgainWithWiderKeys) {
    const CheckResult result = check(room_from(R"x(format = 1
        areas = ["hall"]
        player.at = "hall"
        things = { a.weight = 1, b.weight = 2 }
        pans.plate = { at = "hall", accepts = [] }
        actions.other = { spawn.b = "plate", if = "b.count == 0 and player.has(a) == 2" }
        actions.one = { spawn.a = "plate", if = "a.count < 2 or (a.count == 2 and player.has(a) == 2)" }
        scales.gauge = { pan = "plate", equals = 2 }
        goal.when = "player.has(b)"
        expect.unique = true)x"));
    EXPECT_EQ(result.violations.at(0).combinations.size(), 2);
}

TEST(Combinations, ALimitLeavesUniqueUndecided) {
    const Room room = room_from(sanctum +
                                "restart = true\nthings.dust = { weight = 20, count = 7, at = 'hall' "
                                "}\nexpect.unique = true");
    const CheckResult whole = check(room);
    EXPECT_EQ(whole.verdict(), Verdict::ok);
    const CheckResult cut = check(room, {{.states = whole.states - 1}});
    EXPECT_TRUE(cut.solution && cut.verdict() == Verdict::undecided);
}

TEST(Undecided, ItNamesWhatMultipliesTheStatesAndWhatToTry) {
    const CheckOptions few{{.states = 2000}};
    const std::string endless =
        sanctum + "things.dust.weight = 9\nactions.sweep = { spawn = { dust = 'hall' }, if = 'true' }";
    EXPECT_THAT(
        checked_text(endless, few),
        AllOf(HasSubstr("limit of 2,000 states with a question open.\n      dust multiplies the states by"),
              HasSubstr("Try: Bound sweep, which keeps spawning dust"),
              HasSubstr("Try: Raise --max-states")));
    EXPECT_EQ(check(room_from(replaced(endless, "'true'", "'dust.count < 2'")), few).verdict(), Verdict::ok);

    EXPECT_THAT(checked_text(sanctum + "vars.n.max = 9999\nactions.up.set.n = 'n + 1'", few),
                HasSubstr("Try: Narrow the range of n"));
    EXPECT_THAT(checked_text(sanctum + "vars.n = { start = 9999, max = 9999, loses = 1 }", few),
                HasSubstr("Try: Shorten the clock of n"));
    EXPECT_THAT(
        checked_text(
            map_room("@ab.......\n..........\n.........X",
                     "things.a = { weight = 1, at = 'a', count = 2 }\nthings.b = { weight = 2, at = 'b' }"),
            {{.states = 200}}),
        AllOf(HasSubstr("describe the room as areas"), HasSubstr("With `restart = true`")));
}

TEST(Expectations, UniqueAndSilenceNameTheirMistakes) {
    EXPECT_THAT(errors_in(sanctum + "expect.unique = ['pedastal']"),
                ElementsAre("11:18: no scale named 'pedastal'; did you mean 'pedestal'?"));
    EXPECT_THAT(errors_in(sanctum + "expect.silence = 'dead-end'"),
                ElementsAre("11:18: no warning named 'dead-end'; did you mean 'dead_end'?"));
    EXPECT_THAT(errors_in(sanctum + "expect.silence = ['skippable: pedestl']"),
                ElementsAre(HasSubstr("did you mean 'pedestal'?")));
    EXPECT_THAT(errors_in(sanctum + "expect.silence = 'starts_on:plate'"),
                ElementsAre(HasSubstr("'starts_on' is about a scale, and 'plate' is none")));
    EXPECT_THAT(errors_in(sanctum + "expect.silence = true"), ElementsAre(HasSubstr("silence")));
}

}  // namespace
}  // namespace steelyard::test
