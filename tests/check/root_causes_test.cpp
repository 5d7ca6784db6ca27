// A report names the root cause first, shows where the player is, and says nothing that its own trace belies.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "report/finding.hpp"
#include "report/sketch.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/checked.hpp"
#include "support/misleading.hpp"
#include "support/program.hpp"
#include "support/scratch.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Those of the first finding, without their lines.
std::vector<std::string> first_reasons(const Room& room, const CheckOptions& options = {}) {
    const report::CheckedRoom checked{"room.toml", {}, room, options.limits, check(room, options)};
    const std::vector<report::Finding> findings = report::findings_of(checked);
    std::vector<std::string> reasons;
    for (const report::Remark& reason : findings.at(0).reasons) reasons.push_back(reason.text);
    return reasons;
}

std::vector<std::string> first_reasons(const std::string& text) {
    return first_reasons(room_from(text));
}

const std::string vault = R"x(format = 1
areas = ["hall", "vault", "attic"]
player.at = "hall"
goal.reach = "vault"
)x";

TEST(RootCause, ABlockOnTheResetIsNamed) {
    const Room room = misleading_room("reset-spot");
    EXPECT_THAT(checked_text(room), HasSubstr("after 2 actions: crate_b blocks the reset"));
    EXPECT_THAT(first_reasons(room),
                ElementsAre("Root cause: The reset at 1,1 is out of reach: crate_b is in the way at 1,1",
                            StartsWith("Also: The goal's `when`"), StartsWith("Also: gauge never turns on"),
                            "Never moved again: crate_b"));
}

TEST(RootCause, AResetThatWasNeverInReachIsOnlyMentioned) {
    EXPECT_THAT(first_reasons(sanctum + "pits.chasm.at = 'hall'\nreset = 'vault'"),
                ElementsAre(StartsWith("Root cause: pedestal never turns on"), StartsWith("So: gate"),
                            "Also: The reset at vault is out of reach", "Never reached: vault"));
}

TEST(RootCause, InAZoneItIsWhatTheFatalCommandSpoils) {
    const std::vector<std::string> reasons = first_reasons(misleading_room("tide-temple/zone"));
    EXPECT_THAT(reasons.at(0), AllOf(StartsWith("Root cause: "), HasSubstr("player.has(small_key) = 0")));
    EXPECT_THAT(reasons.at(1), StartsWith("So: "));
    EXPECT_THAT(reasons, Contains(StartsWith("Also in the way: ")));
    EXPECT_LE(reasons.size(), 8);
}

TEST(RootCause, ASharedThingIsCitedInTheRoomWhereItLies) {
    Scratch scratch;
    const std::string room = "format = 1\nareas = ['floor']\nplayer.at = 'floor'\ngoal.reach = 'floor'\n";
    scratch.write("hall.toml", room + "things.key = { weight = 0, keep = true }");
    scratch.write("vault.toml", room + "things.key = { weight = 0, keep = true, at = 'floor' }");
    const Room zone = room_from(
        "format = 1\nrooms = ['hall.toml', 'vault.toml']\nshared = ['key']\n"
        "exits.gate = { between = ['hall', 'vault'], open = 'player.has(key)' }",
        scratch.path("zone.toml"));
    const std::vector<report::Finding> findings =
        report::findings_of({"zone.toml", {}, zone, {}, check(zone)});
    const report::Remark& root = findings.at(0).reasons.at(0);
    EXPECT_THAT(root.text, StartsWith("Root cause: key lies at vault"));
    EXPECT_THAT(root.origin->file, testing::EndsWith("vault.toml"));
}

TEST(RootCause, AKeyBehindItsOwnDoor) {
    EXPECT_THAT(first_reasons(vault + R"x(things.key = { weight = 0, at = "vault" }
        doors.hatch = { between = ["hall", "attic"], open = false }
        doors.gate = { between = ["hall", "vault"], open = "player.has(key)" })x"),
                ElementsAre("Root cause: key lies at vault, out of the player's reach",
                            "So: gate never opens: `player.has(key)` is 0",
                            "Also: hatch never opens: it is set to `false`", "Never reached: vault and attic",
                            "Never moved: key"));
}

TEST(RootCause, AnActionOutOfReachIsFollowedToTheDoorBeforeIt) {
    const std::string room = vault + R"x(vars.pulled = {}
        actions.pull = { at = "attic", set.pulled = 1 }
        actions.push_back = { at = "attic", set.pulled = 0 }
        doors.gate = { between = ["hall", "vault"], open = "pulled" }
        doors.hatch = { between = ["hall", "attic"], open = "player.load > 0" })x";
    EXPECT_THAT(first_reasons(room),
                ElementsAre(StartsWith("Root cause: hatch never opens"),
                            "So: pull can never be done: its place is out of reach",
                            StartsWith("So: gate never opens"), "Never reached: vault and attic"));
    EXPECT_THAT(
        first_reasons(replaced(room, R"(at = "attic", set.pulled = 1)", "if = false, set.pulled = 1")),
        Contains("Root cause: pull can never be done: it is set to `false`"));
}

TEST(RootCause, ADoorBesideThePointDoesNotHideAPit) {
    EXPECT_THAT(
        first_reasons("format = 1\nmap = '.D@.OX'\nplayer.at = '@'\ngoal.reach = 'X'\npits.hole.at = 'O'\n"
                      "doors.closet = { at = 'D', open = false }"),
        ElementsAre("Root cause: The way to the goal is through 4,0, which is a pit",
                    StartsWith("Also: closet"), StartsWith("Never reached")));
}

TEST(RootCause, AWayThatOnlyAnActionOpensIsAWay) {
    EXPECT_THAT(first_reasons(vault + "actions.leap = { go = 'vault', if = 'player.load > 1' }"),
                ElementsAre(StartsWith("Root cause: leap can never be done"), StartsWith("Never reached")));
}

TEST(RootCause, AGoalThatIsNeverReachedStillHasItsConditionFollowed) {
    EXPECT_THAT(first_reasons(replaced(sanctum, R"(open = "pedestal")", "open = false") +
                              "scales.idle = { pan = 'plate', equals = 4 }\ngoal.when = 'idle'"),
                Contains(StartsWith("Also: idle never turns on")));
}

TEST(RootCause, ALatchIsFoundThroughASignalAndAfterAStep) {
    const std::string text = checked_text(vault + R"x(player.weight = 50
        pans.trap.at = "hall"
        scales.alarm = { pan = "trap", at_least = 1, include_avatar = true, latch = true }
        signals.danger = "alarm"
        doors.gate = { between = ["hall", "vault"], open = "not danger" })x");
    EXPECT_THAT(text,
                AllOf(HasSubstr("after walking alone: that step latches alarm"),
                      HasSubstr("Root cause: alarm has latched"), HasSubstr("So: gate never opens again")));
}

TEST(RootCause, TheSumsUseOnlyAsManyAsCanBeSpawned) {
    const std::string room = replaced(sanctum, "equals = 8", "at_least = 30") +
                             "things.coin.weight = 10\nvars.looted = {}\nactions.chest = { if = 'not "
                             "looted', set.looted = 1, spawn.coin = 'player' }\n";
    EXPECT_THAT(first_reasons(room).at(0),
                HasSubstr("The sums fail: no choice of small (2), medium (3), large (5) and coin (10)"));
    EXPECT_THAT(first_reasons(replaced(room, "if = 'not looted'", "if = 'looted'")).at(0),
                StartsWith("Root cause: chest can never be done"));
}

TEST(RootCause, OnlyAVarThatHasToRiseIsSaidToBeAtItsMax) {
    EXPECT_THAT(first_reasons(vault + R"x(vars = { lit = { start = 1 }, pulls = { start = 2, max = 2 } }
        doors.gate = { between = ["hall", "vault"], open = "lit and 10 - pulls < 5" })x")
                    .at(0),
                HasSubstr("at best with lit = 1 and pulls = 2 (its `max`)"));
}

TEST(RootCause, OfASearchThatWasCutShortIsOnlyLikely) {
    EXPECT_THAT(first_reasons(room_from(sanctum + "pits.chasm.at = 'hall'"), {.review_moves = 8}),
                AllOf(Contains(StartsWith("Likely cause")), Each(Not(StartsWith("Root cause")))));
}

TEST(RootCause, TheJsonHasTheChain) {
    const nlohmann::json impasse =
        nlohmann::json::parse(steelyard({"check", "--json", case_file("no-subset")}).out)
            .at("rooms")
            .at(0)
            .at("impasse");
    EXPECT_EQ(
        impasse.at("chain"),
        nlohmann::json::parse(R"([{"list": "scales", "index": 0}, {"list": "obstacles", "index": 0}])"));
}

TEST(Quotations, AreOfTheFileOrForACookedRoomOfItsMeaning) {
    const Room room = room_from(
        vault + "doors.gate = { between = ['hall', 'vault'], open = '''true and\n  (player.load>1)''' }");
    EXPECT_THAT(checked_text(room), HasSubstr("`true and (player.load>1)`"));
    EXPECT_THAT(checked_text(must(read_cooked_room(cook(room)))), HasSubstr("`true and player.load > 1`"));
}

TEST(Pictures, OfManyAreasBeginWithThePlayersAndTheReasonsSayAgain) {
    const Room room = misleading_room("picture-omits-player");
    const report::CheckedRoom checked{"room.toml", {}, room, {}, check(room, {.review_moves = 20'000})};
    const World end = played(room, must(checked.result.softlock));
    EXPECT_THAT(report::finding_text(checked, report::findings_of(checked).at(0), ""),
                AllOf(HasSubstr("It ends like this:\n    " + room.name_of(end.place_of()) + ": @ the player"),
                      HasSubstr("Never reached again: a0, a1"), HasSubstr("`true and player.has("),
                      Not(HasSubstr("Never reached: a0")), HasSubstr(" other areas")));
}

TEST(Pictures, OfAnAreaWithManyPansHaveThePlayers) {
    World world(room_from(vault + numbered("pans.p#.at = 'hall'\n", 40)));
    play(world, {"walk p39"});
    EXPECT_THAT(report::sketch_lines(world), Contains("  p39: @ the player"));
}

TEST(Pictures, ShowHiddenWeightsOnAMap) {
    const World world(
        room_from("format = 1\nmap = '@aX'\nplayer.at = '@'\ngoal.reach = 'X'\nthings.urn = { weight = 7, at "
                  "= 'a', hidden = true }"));
    EXPECT_THAT(report::sketch_lines(world), Contains(HasSubstr("a urn (7)")));
}

TEST(Scales, ThatAreOnlyReadHaveTheirReadersInPlaceOfATarget) {
    EXPECT_THAT(checked_text(misleading_room("seesaw-wrong-need")),
                AllOf(HasSubstr("plank is used only for its reading, in `plank.reading >= 9`"),
                      Not(HasSubstr("level"))));
    EXPECT_THAT(steelyard({"run", misleading_file("seesaw-wrong-need")}).out,
                AllOf(HasSubstr("Scale plank (l against r): reads 0"), Not(HasSubstr("level"))));
    EXPECT_THAT(
        warnings_of(room_from(
            sanctum + "scales.meter = { pan = 'plate', at_least = 0 }\ngoal.when = 'meter.reading > 1'")),
        ElementsAre());
}

TEST(Scales, ThatAreToBeKeptOffNeedNothing) {
    EXPECT_THAT(
        checked_text(sanctum + "scales.overload = { pan = 'plate', at_least = 10 }\ngoal.lose = 'overload'"),
        HasSubstr("overload turns on at 10 or more"));
}

TEST(DeadEnds, ThatAResetMayNotRescueNameTheRestartToo) {
    EXPECT_THAT(checked_text(sanctum + "reset = 'anywhere'\nrestart = true\nvars.rung = "
                                       "{}\nactions.ring.set.rung = 1\ngoal.when = 'not rung'"),
                HasSubstr("Only a reset or a restart rescues"));
}

}  // namespace
}  // namespace steelyard::test
