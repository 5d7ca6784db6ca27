// What `check` says of stories.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "steelyard/world/cooked.hpp"
#include "support/checked.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"
#include "support/random_story.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Burning the map makes the goal impossible, and the game never ends.
const std::string burnt_map = R"(format = 1
vars = { has_map = { start = 1 }, won = {} }
goal.when = "won"
events.ask.on = "start"
events.ask.options.burn = { set = { has_map = false }, then = { after = 1, text = "It burns." } }
events.ask.options.keep = { then = { event = "grail", after = 5 } }
events.grail = { if = "has_map", set.won = true }
)";

/// It is in dotted keys, so a test can add any key at its end.
const std::string errand = R"(format = 1
vars.done = {}
vars.late = {}
goal.when = "done"
)";

CheckResult check_of(const std::string& text, const CheckOptions& options = {}) {
    return check(room_from(text), options);
}

std::vector<std::string> causes_in(const CheckResult& result) {
    std::vector<std::string> causes;
    causes.reserve(result.softlocks.size());
    for (const Softlock& softlock : result.softlocks) causes.push_back(softlock.subject);
    return causes;
}

TEST(Quests, ASoftlockNamesTheChoiceAndWhatItSpoils) {
    EXPECT_THAT(
        checked_text(burnt_map),
        HasSubstr("  The story can no longer be won after 1 action: ask.burn cannot be undone (line 5):\n"
                  "      wait 1 → ask happens\n"
                  "      choose ask.burn → has_map is 0, ask.burn.then happens   ← fatal\n"
                  "    From there:\n"
                  "      Root cause: grail never happens: `has_map` is 0 (line 7).\n"
                  "      So: The goal's `when` never holds: `won` is 0 (line 3).\n"));
}

TEST(Quests, AGoalThatNothingSetsIsUnsolvable) {
    const std::string text = replaced(burnt_map, ", set.won = true", "");
    EXPECT_EQ(check_of(text).verdict(), Verdict::unsolvable);
    EXPECT_THAT(warnings_of(room_from(text)), ElementsAre("unset:won"));
}

TEST(Quests, EachCauseIsReported) {
    const CheckResult result =
        check_of(burnt_map + "events.ask.options.sell.set.has_map = false\nevents.ask.within = 9");
    EXPECT_THAT(causes_in(result), testing::UnorderedElementsAre("ask", "ask.burn", "ask.sell"));
    EXPECT_TRUE(result.has_every_softlock);
}

TEST(Quests, TheExamplePassesAndItsFaultyFormFails) {
    const Room ferry = example_world("ferry");
    EXPECT_EQ(check(ferry).verdict(), Verdict::ok);
    EXPECT_THAT(warnings_of(ferry), IsEmpty());
    const std::string faulty = read_text(project_path("examples/faulty/last-ferry.toml"));
    EXPECT_THAT(causes_in(check_of(faulty)), ElementsAre("sell"));
    EXPECT_THAT(warnings_of(room_from(faulty)), ElementsAre("dead:reward", "unset:thanked"));
    const Room mended = room_from(replaced(replaced(faulty, "\nonce = true", ""), "add.coins = -1, then",
                                           "add.coins = -1, set.thanked = true, then"));
    EXPECT_EQ(check(mended).verdict(), Verdict::ok);
    EXPECT_THAT(warnings_of(mended), IsEmpty());
}

TEST(Quests, ACookedWorldGetsTheSameFindings) {
    const Room room = load_room(project_path("examples/faulty/last-ferry.toml")).value();
    const Room cooked = must(read_cooked_room(cook(room)));
    EXPECT_EQ(causes_in(check(cooked)), causes_in(check(room)));
    EXPECT_EQ(warnings_of(cooked), warnings_of(room));
}

TEST(Quests, ALongQuestIsDecided) {
    const int side_quests = is_brief() ? 3 : 12;
    const Room room = room_from(long_quest(side_quests));
    const CheckResult result = check(room);
    EXPECT_EQ(result.verdict(), Verdict::ok);
    EXPECT_EQ(played(room, must(result.solution)).status(), Status::won);
    EXPECT_THAT(result.warnings, IsEmpty());
    EXPECT_THAT(result.unproven, IsEmpty());
    EXPECT_THAT(causes_in(check_of(long_quest((side_quests / 2) + 1, 1))), ElementsAre("sighting_1"));
}

TEST(Quests, ARaceIsDecidedByItsTimes) {
    const auto race = [](const std::string& ride) {
        return errand +
               "events.off = { on = 'start', then = [{ after = '5 days', set.late = true }, { after = " +
               ride + ", if = 'not late', set.done = true }] }";
    };
    EXPECT_EQ(check_of(race("'4 days'")).verdict(), Verdict::ok);
    EXPECT_EQ(check_of(race("7199")).verdict(), Verdict::ok);
    // Of two that fall due together, the one that was written first comes first.
    EXPECT_EQ(check_of(race("'5 days'")).verdict(), Verdict::unsolvable);
    EXPECT_EQ(check_of(race("['4 days', '6 days']")).verdict(), Verdict::softlock);
}

TEST(Quests, ADefeatIsAnEndingButAChoiceThatMakesItCertainIsADeadEnd) {
    const std::string text = burnt_map + "goal.lose = 'not has_map and won'";
    EXPECT_THAT(warnings_of(room_from(text)), ElementsAre("dead:lose"));
    const std::string mortal = errand + R"(goal.lose = 'late'
vars.cursed = {}
events.dusk = { on = { every = '30 days' }, set.late = true }
events.drink = { on = 'player', set.cursed = true }
events.deliver = { on = 'player', if = 'not cursed', set.done = true })";
    EXPECT_EQ(check_of(mortal).verdict(), Verdict::ok);
    EXPECT_THAT(warnings_of(room_from(mortal)), ElementsAre("dead_end:drink"));
    EXPECT_THAT(warnings_of(room_from(mortal + "\nexpect.silence = ['dead_end:drink']")), IsEmpty());
}

TEST(Quests, ARestartRescuesAllButAnUnluckyStart) {
    EXPECT_EQ(check_of(burnt_map + "restart = true").verdict(), Verdict::ok);
    EXPECT_THAT(warnings_of(room_from(burnt_map + "restart = true")), ElementsAre("dead_end:ask.burn"));
    EXPECT_EQ(check_of(burnt_map + "restart = true", {.no_reset = true}).verdict(), Verdict::softlock);
    const Room room = room_from(errand + R"(restart = true
stats.might.max = 9
characters.hero.stats.might = [0, 9]
events.lift = { on = 'player', roles = ['hero'], if = 'hero.might > 0', set.done = true })");
    const Trace stuck = must(check(room).softlock);
    EXPECT_THAT(stuck.commands, IsEmpty());
    EXPECT_EQ(stat(World(room, stuck.seed), "hero", "might"), 0);
}

TEST(Quests, ATraceThatNeedsLuckHasASeedThatRunTakes) {
    Scratch scratch;
    scratch.write("a.toml", errand + "events.luck = { on = 'start', chance = 2, set.done = true }");
    const ProgramRun run =
        steelyard({"check", "--json", "--record", scratch.path("traces"), scratch.path("a.toml")});
    const nlohmann::json room = nlohmann::json::parse(run.out)["rooms"][0];
    EXPECT_EQ(room["verdict"], "softlock");
    const std::string seed = room["solution"]["seed"].dump();
    ASSERT_NE(seed, "0");
    EXPECT_THAT(steelyard({"check", scratch.path("a.toml")}).out, HasSubstr("(with --seed " + seed + ")\n"));
    const std::string script = room["solution"]["trace"][0].get<std::string>() + "\n";
    EXPECT_THAT(steelyard({"run", scratch.path("a.toml"), "--seed", seed}, script).out, HasSubstr("won"));
    EXPECT_THAT(steelyard({"replay", room["replays"]["solution"].get<std::string>()}).out, HasSubstr("won"));
}

TEST(Quests, AWinThatNoSeedIsFoundForIsUndecided) {
    const std::string text =
        errand +
        "events.luck = { on = 'start', chance = 1, then = { chance = 1, then = { chance = 1, "
        "then = { chance = 1, then = { chance = 1, set.done = true } } } } }";
    if (is_brief()) GTEST_SKIP() << "It tries thousands of seeds.";
    const CheckResult result = check_of(text, {.review_moves = 0});
    EXPECT_EQ(result.verdict(), Verdict::undecided);
    EXPECT_THAT(result.doubts, ElementsAre(Doubt{Doubt::Kind::seed}));
}

/// Ada sets `fed` whenever she eats.
const std::string with_a_cook = replaced(bedsit, "play = \"eat\"", "set.fed = true") + R"(player.at = "9,0"
vars = { fed = {}, done = {}, rude = {} }
goal.when = "done"
)";

TEST(Quests, WhatCharactersFeedIsUnknown) {
    const std::string text = with_a_cook + "events.thank = { on = 'player', if = 'fed', set.done = true }\n";
    const CheckResult result = check_of(text);
    EXPECT_EQ(result.verdict(), Verdict::undecided);
    EXPECT_TRUE(result.solution);
    EXPECT_THAT(checked_text(text),
                testing::AllOf(HasSubstr("It may depend on `fed`"), HasSubstr("steelyard soak")));
    // These hold whatever she does.
    EXPECT_EQ(check_of(text + "events.leave = { on = 'player', set.done = true }").verdict(), Verdict::ok);
    EXPECT_THAT(causes_in(check_of(replaced(text, "'fed'", "'fed and not rude'") +
                                   "events.insult = { on = 'player', set.rude = true }")),
                ElementsAre("insult"));
}

TEST(Quests, WhatTheModelWasNotTaughtIsNeverOk) {
    const std::string sound = errand + "events.finish = { on = 'player', set.done = true }\n";
    ASSERT_EQ(check_of(sound).verdict(), Verdict::ok);
    for (const auto& [more, kind] : std::vector<std::pair<std::string, Doubt::Kind>>{
             {"budgets.story.per_tick = 5\nevents.a = { on = 'start', then = { after = 2 } }",
              Doubt::Kind::budget},
             {"events.a = { on = 'start', chance = 50, then = 'a' }", Doubt::Kind::cascade},
             {"areas = ['here']\nplayers = { ann.at = 'here', bo.at = 'here' }", Doubt::Kind::players},
             {"characters.folk.count = 200\nevents.a = { on = 'player', roles = ['folk'], set.done = true }",
              Doubt::Kind::term}}) {
        const CheckResult result =
            check_of(sound + more, {.limits = {.moves = 1'000'000}, .review_moves = 1000});
        EXPECT_EQ(result.stopped_by, SearchLimits::Kind::unknown) << more;
        EXPECT_THAT(result.doubts, ElementsAre(testing::Field(&Doubt::kind, kind))) << more;
    }
}

TEST(Quests, ACrowdsStoryCanStillBeShownToStrandThePlayer) {
    const std::string text = burnt_map + "characters.folk.count = 200\nevents.ask.roles = ['folk']";
    EXPECT_THAT(causes_in(check_of(text, {.review_moves = 10'000})), ElementsAre("ask.burn"));
}

TEST(Quests, ProceduresTraitsAndTheHostsHooksAreSearched) {
    const std::string text = errand + R"(traits.handy = {}
characters.mate.traits = { handy = 50 }
procedures.pump.steps = { open = {}, seal = { after = 'open' } }
procedures.pump.faults.leak.mended_by = 'seal'
events.test = { on = {}, roles = ['mate'], if = 'not pump.faulty and pump.open', set.done = true }
)";
    EXPECT_EQ(check_of(text).verdict(), Verdict::ok);
    EXPECT_EQ(check_of(replaced(text, "pump.open", "mate.handy")).verdict(), Verdict::softlock);
}

TEST(Quests, AnEventThatChangesNothingCanStillShutOutItsRivals) {
    const std::string text = errand + R"(hooks.daily = { every = 5, pick = 'first' }
events.gossip = { on = 'daily', if = 'late' }
events.reward = { on = 'daily', set.done = true }
events.dawdle = { on = 'player', set.late = true })";
    EXPECT_THAT(causes_in(check_of(text)), ElementsAre("dawdle"));
}

TEST(Quests, NoVarChangesOnceTheStoryHasEnded) {
    const std::string text = errand + R"(expect.never = ['late']
events.finish = { on = 'player', set.done = true, then = { set.late = true } })";
    EXPECT_EQ(check_of(text).verdict(), Verdict::ok);
}

TEST(Quests, ManyTightDeadlinesAreDecided) {
    const std::string job = R"(
vars.taken_# = {}
vars.found_# = {}
vars.paid_# = {}
events.take_# = { on = 'player', if = 'not taken_#', set.taken_# = true, then = { after = 1#, set = { taken_# = false, found_# = false } } }
events.seek_# = { on = 'player', if = 'taken_#', then = { chance = 50, set.found_# = true } }
events.give_# = { on = 'player', if = 'found_#', set.paid_# = true })";
    const std::string text =
        "format = 1\ngoal.when = '" + numbered("paid_# and ", 4) + "true'" + numbered(job, 4);
    EXPECT_EQ(check_of(text).verdict(), Verdict::ok);
    EXPECT_EQ(check_of(replaced(text, "after = 12", "after = 2"), {.review_moves = 0}).verdict(),
              Verdict::unsolvable);
}

TEST(Quests, AFollowUpCanBeSetOffAgainBeforeItHasCome) {
    const std::string forge = errand + R"(vars.mould = {}
events.shape = { on = "player", if = "not mould", then = { after = ["2 hours", "5 hours"], set.mould = 1 } }
events.cast = { on = "player", if = "mould", set.mould = 0, pick = "random", options.good.set.done = 1, options.crack = {} }
)";
    EXPECT_EQ(check_of(forge).verdict(), Verdict::ok);
    // A second copy, which has no timer in the first model, spoils the work.
    const CheckResult spoilt = check_of(errand + R"(vars.coats = { max = 2 }
events.paint = { on = "player", if = "coats == 0", then = { after = 5, add.coats = 1 } }
events.sell = { on = "player", if = "coats == 1", set.done = 1 }
)");
    EXPECT_EQ(spoilt.verdict(), Verdict::softlock);
}

TEST(Quests, AWorldMayHaveTriggers) {
    const std::string text = errand + R"(areas = ["yard", "cellar"]
player.at = "yard"
doors.stairs.between = ["yard", "cellar"]
triggers.alarm = { at = "cellar", set.late = 1 }
events.finish = { on = "player", set.done = 1 }
)";
    EXPECT_EQ(check_of(text).verdict(), Verdict::ok);
    EXPECT_NE(check_of(replaced(text, "set.done = 1", "if = 'not late', set.done = 1")).verdict(),
              Verdict::ok);
}

TEST(Quests, ACounterWithNoLimitIsDecided) {
    const std::string text = errand + R"(vars.gold = {}
events.work = { on = 'player', add.gold = 7 }
events.buy = { on = 'player', if = 'gold >= 500', add.gold = -500, set.done = true })";
    const CheckResult result = check_of(text);
    EXPECT_EQ(result.verdict(), Verdict::ok);
    EXPECT_EQ(must(result.solution).actions(), 73);
}

TEST(Quests, DeadContentIsNamedWithWhatFollowsFromIt) {
    const std::string text = R"(format = 1
vars = { day = { start = 1 }, night = {} }
events.turn = { on = { every = '12 hours' }, set = { day = 'night', night = 'day' } }
events.eclipse = { on = 'player', if = 'day and night', then = { event = 'omen', after = 3 } }
events.omen = { options.pray = {} }
)";
    EXPECT_THAT(
        checked_text(text),
        testing::AllOf(HasSubstr(": ok (room; no goal"),
                       HasSubstr("Warning dead:eclipse. eclipse never happens: no course of events leads to "
                                 "it. So neither do omen and omen.pray (line 4).")));
    EXPECT_THAT(warnings_of(room_from(text + "expect.silence = ['dead:eclipse']")), IsEmpty());
    EXPECT_THAT(errors_in(text + "expect.silence = ['dead:eclips']"),
                ElementsAre(HasSubstr("did you mean 'eclipse'")));
}

TEST(Quests, TheKingdomHasNoDeadContentUntilSomeIsPlanted) {
    if (is_brief()) GTEST_SKIP() << "It plays hundreds of reigns.";
    const std::string text =
        read_text(project_path("examples/worlds/kingdom.toml")) + "[expect]\nsilence = ['dead_end']";
    const CheckResult result = check_of(text);
    EXPECT_EQ(result.verdict(), Verdict::ok);
    EXPECT_THAT(result.warnings, IsEmpty());
    EXPECT_THAT(result.unproven, IsEmpty());
    // To rebuild the sea wall is what makes the dykes.
    const std::string flood = "[events.flood]\nif = \"";
    const std::string planted = replaced(text, flood, flood + "sea_wall.times(rebuild) > 0 and ");
    EXPECT_THAT(warnings_of(room_from(planted), {.review_moves = 100'000}), ElementsAre("dead:flood"));
}

TEST(Quests, AFlagThatIsNeverSetIsReportedInAnyWorld) {
    const Room room = room_from(bedsit + R"(vars = { hot = {}, price.start = 3, unused = {} }
stats.shy = {}
objects.fridge.vars.empty = {}
objects.fridge.offers.snack.if = 'not hot and not self.shy and not object.empty and price > 0')");
    EXPECT_THAT(warnings_of(room),
                testing::UnorderedElementsAre("unset:hot", "unset:shy", "unset:fridge.empty"));
    EXPECT_THAT(check(room).doubts, ElementsAre(Doubt{Doubt::Kind::no_story}));
}

TEST(Quests, ExpectationsAreProved) {
    const std::string text = burnt_map + "expect.allow_stuck = 'not has_map'\n";
    EXPECT_EQ(
        check_of(text + "expect.never = ['won and not has_map']\nexpect.requires = ['has_map']").verdict(),
        Verdict::ok);
    EXPECT_EQ(check_of(text + "expect.never = ['not has_map']\nexpect.requires = ['not has_map']")
                  .violations.size(),
              2U);
    EXPECT_THAT(errors_in(text + "expect.min_actions = 2"), ElementsAre(HasSubstr("but not of a world")));
}

TEST(Quests, AHintWinsWithTheWorldsOwnSeed) {
    World world(example_world("ferry"), Seed{7});
    play(world, {"choose dice", "wait 2000"});
    for (const Command& command : must(find_hint(world).solution).commands) {
        ASSERT_TRUE(world.apply(command).ok);
    }
    EXPECT_EQ(world.status(), Status::won);

    World stuck(load_room(project_path("examples/faulty/last-ferry.toml")).value());
    while (var(stuck, "herb") == 0) play(stuck, {"choose forage"});
    play(stuck, {"choose brew", "wait 500", "choose sell"});
    EXPECT_FALSE(find_hint(stuck).solution || find_hint(stuck).stopped_by);
}

TEST(Quests, EachLimitLeavesItUndecided) {
    using enum SearchLimits::Kind;
    const Room room = room_from(
        replaced(burnt_map, "has_map = false }, then = { after = 1,", "}, then = { set.won = true,"));
    constexpr std::uint64_t brief = 10'000;
    EXPECT_EQ(check(room, {.limits = {.moves = 2000}, .review_moves = brief}).stopped_by, moves);
    EXPECT_EQ(check(room, {.limits = {.states = 20}, .review_moves = brief}).stopped_by, states);
    EXPECT_EQ(check(room, {.limits = {.memory = 100'000}, .review_moves = brief}).stopped_by, memory);
    int polls = 0;
    EXPECT_EQ(check(room, {.is_interrupted = [&] { return ++polls > 5; }}).stopped_by, interrupted);
    EXPECT_EQ(check_of(burnt_map, {.shortest = true}).verdict(), Verdict::undecided);
}

TEST(Quests, ReachEveryReport) {
    Scratch scratch;
    scratch.write("game/a.toml", read_text(project_path("examples/faulty/last-ferry.toml")));
    scratch.write("game/b.toml", bedsit);
    const ProgramRun run =
        steelyard({"check", scratch.path("game"), "--json", "--sarif", scratch.path("a.sarif"), "--junit",
                   scratch.path("a.xml"), "--html", scratch.path("a.html")});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("b.toml: passed over"));
    for (const std::string& report : {run.out, read_text(scratch.path("a.sarif")),
                                      read_text(scratch.path("a.xml")), read_text(scratch.path("a.html"))}) {
        EXPECT_THAT(report, testing::AllOf(HasSubstr("sell cannot be undone"),
                                           HasSubstr("reward never happens"), HasSubstr("thanked is read")));
    }
    EXPECT_EQ(steelyard({"check", scratch.path("game/b.toml")}).status, 3);
}

}  // namespace
}  // namespace steelyard::test
