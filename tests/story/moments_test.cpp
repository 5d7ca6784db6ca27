// What a story shows and tests belongs to the right moment: texts, consent, and the calendar after a restart.

#include <gmock/gmock.h>

#include "support/program.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string windfall = R"(format = 1
vars.gold = { start = 101, max = 1000 }
[events.wages]
on = { every = 1000, at = 2 }
text = "first: gold={gold}"
add.gold = 10
then = { text = "second: gold={gold}", add.gold = 500 }
)";

TEST(Texts, ShowTheValuesOfTheirOwnMoment) {
    World world(room_from(windfall));
    EXPECT_THAT(told(world, 2), ElementsAre("2 first: gold=111", "2 second: gold=611"));
}

TEST(Texts, KeepThoseValuesThroughAWaitAndInEveryCommand) {
    Scratch scratch;
    const std::string file =
        scratch.write("windfall.toml", windfall + "[events.tax]\non = { every = 3 }\nadd.gold = -1");
    const std::string script = scratch.write("script.txt", "wait 5\n");
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"simulate", file, "--ticks", "5"}, {"run", file, script}, {"run", file, script, "--json"}}) {
        EXPECT_THAT(steelyard(arguments).out,
                    AllOf(HasSubstr("first: gold=111"), HasSubstr("second: gold=611")));
    }
}

TEST(Texts, OfAPromptStayAsTheyWereWhenItWasPut) {
    const std::string story = windfall + R"(
[events.offer]
on = "start"
text = "You have {gold}"
options.pay.label = "Pay all {gold}"
)";
    World world(room_from(story));
    run(world, 5);
    must(world.restore(world.save()));
    EXPECT_EQ(world.prompts().at(0).text, "You have 101");
    EXPECT_EQ(world.prompts().at(0).options.at(0).label, "Pay all 611") << "an option is chosen now";
    must(world.reload(room_from(replaced(story, "You have {gold}", "It is day {clock.day}"))));
    EXPECT_EQ(world.prompts().at(0).text, "It is day 1");
}

TEST(Texts, OfAPromptKeepEachNumberThatAPatchKeeps) {
    const std::string story = windfall + R"(set.debt = 7
[vars.debt]
max = 9
[events.offer]
on = "start"
text = "gold {gold} debt {debt}"
options.pay = {}
)";
    for (const auto& [text, shown] : {std::pair{"Gold {gold}, debt {debt}.", "Gold 101, debt 0."},
                                      {"{debt} of {gold}, yes {gold}", "0 of 101, yes 101"},
                                      {"gold {gold + 1} debt {debt}", "gold 612 debt 0"}}) {
        World world(room_from(story));
        run(world, 5);
        must(world.reload(room_from(replaced(replaced(story, "gold {gold} debt {debt}", text), "vars.gold",
                                             "vars.added = {}\nvars.gold"))));
        EXPECT_EQ(world.prompts().at(0).text, shown);
    }
}

TEST(Consent, DoesNotBetrothAVillagerTwice) {
    const std::filesystem::path path = project_path("examples/worlds/village.toml");
    World world(room_from(replaced(read_text(path), R"(on = { accepted = "propose" })",
                                   R"(on = { given = ["self", "other"] })"),
                          path.string()));
    const HookId banns = world.room().find_hook("banns");
    const StoryEventId allow = event_of(world, "banns.allow");
    const ActorId beloved{3};
    for (const ActorId suitor : {ActorId{4}, ActorId{5}}) world.step({Command::fire(banns, suitor, beloved)});
    EXPECT_TRUE(world.apply(Command::choose(allow, ActorId{4})).ok);
    EXPECT_EQ(world.apply(Command::choose(allow, ActorId{5})).reason, Reason::condition);
    EXPECT_TRUE(world.apply(Command::choose(event_of(world, "banns.refuse"), ActorId{5})).ok);
}

TEST(Consent, TestsTheConditionsOfRolesAgainButNotAgainstTheEventItself) {
    const Room room = room_from(R"(format = 1
stats.rich = { start = 1 }
characters.earl = {}
events.ruin = { on = "player", roles = "earl", set.earl.rich = false }
events.levy = { on = "start", roles.payer = "payer.rich", if = "levy.times == 0", consent = true, set.payer.gone = true }
)");
    World world(room);
    world.step();
    World ruined = world;
    play(ruined, {"choose ruin"});
    EXPECT_EQ(give(ruined, "choose allow").reason, Reason::condition);
    EXPECT_TRUE(give(world, "choose allow").ok);
}

TEST(Restarts, BeginTheKingdomsCalendarAgain) {
    World world(example_world("kingdom"));
    const StoryEventId illness = event_of(world, "illness");
    run(world, 333);
    EXPECT_EQ(world.why(illness).verdicts.at(0).conditions.at(0).values.at(0).second, 334);
    play(world, {"restart"});
    const Account::Verdict verdict = world.why(illness).verdicts.at(0);
    EXPECT_EQ(verdict.standing, Account::Standing::condition);
    EXPECT_EQ(verdict.conditions.at(0).values.at(0).second, 2);
}

const std::string almanac = R"(format = 1
minds.day = 24
restart = true
events.bell = { on = { every = 10, at = 7 }, text = "day {clock.day} hour {clock.hour}" }
)";

TEST(Restarts, BeginPulsesAndTheClockAgainAndASaveKeepsThat) {
    World world(room_from(almanac));
    run(world, 333);
    play(world, {"restart"});
    must(world.restore(world.save()));
    EXPECT_EQ(world.calendar_start(), 333);
    EXPECT_THAT(told(world, 30), ElementsAre("340 day 1 hour 7", "350 day 1 hour 17", "360 day 2 hour 3"));
}

TEST(Restarts, AreShownByWhy) {
    Scratch scratch;
    const std::string replay = scratch.path("almanac.replay");
    const ProgramRun played =
        steelyard({"run", scratch.write("almanac.toml", almanac),
                   scratch.write("script.txt", "wait 333\nrestart\nwait 8\n"), "--record", replay});
    ASSERT_EQ(played.err, "");
    EXPECT_THAT(steelyard({"why", replay, "--event", "bell"}).out, HasSubstr("tick 340 (day 1 07:00)"));
    EXPECT_THAT(steelyard({"why", replay, "--event", "bell", "--tick", "335"}).out,
                Not(HasSubstr("has not happened by")));
}

}  // namespace
}  // namespace steelyard::test
