#include "support/story.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace steelyard::test {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string toll = R"(format = 1
minds.day = 1
vars.gold = { start = 2, max = 4 }
characters.troll.called = "Gnash"
deck = { every = 5, meters.gold = { empty = "You are poor.", full = "You are rich." } }
[cards.toll]
roles = "troll"
text = "{troll} wants a coin.\u001b[2J"
options.pay = { label = "Pay {troll}", text = "Clink.", add.gold = -1 }
options.rob = { if = "gold < 2", add.gold = 3, then = { after = 2, text = "Later." } }
)";

TEST(PlayingAStory, ShowsCardsAndMetersAndEndsAndUndoes) {
    Scratch scratch;
    const ProgramRun run =
        steelyard({"play", scratch.write("toll.toml", toll), "--record", scratch.path("a.replay")},
                  "7\n1\n1\nu\n2\nr\n");
    EXPECT_THAT(run.out, AllOf(HasSubstr("gold [##########..........] 2\nGnash wants a coin."),
                               HasSubstr("  1  Pay Gnash  [gold]\nA number;"),
                               HasSubstr("Choose a number from the list."), HasSubstr("Clink."),
                               HasSubstr("  2  rob  [gold]"), HasSubstr("You are poor."),
                               HasSubstr("Undone."), HasSubstr("You are rich."), Not(HasSubstr("\x1b"))));
    EXPECT_EQ(steelyard({"replay", scratch.path("a.replay")}).status, 0);
}

TEST(PlayingAStory, TakesScriptsAndSaysWhyAChoiceIsRefused) {
    Scratch scratch;
    const std::string file = scratch.write("toll.toml", toll);
    EXPECT_THAT(steelyard({"run", file}, "choose pay\nwait\nchoose rob\nchoose toll.pya\nfire deck\n").out,
                AllOf(HasSubstr("nothing that is waiting has that option"),
                      HasSubstr("that option needs `gold < 2`"), HasSubstr("did you mean 'toll.pay'"),
                      HasSubstr("a cue of its own"), HasSubstr("  choose toll.pay troll: Pay Gnash\n")));
    const std::string out = steelyard({"run", file, "--json"}, "wait\n").out;
    const Json turn = Json::parse(out.substr(out.find('\n')));
    EXPECT_EQ(turn.at("told").at(0).at("event"), "toll");
    EXPECT_EQ(turn.at("prompts").at(0).at("options").at(1),
              Json({{"command", "choose toll.rob troll"}, {"label", "rob"}, {"open", false}}));
    EXPECT_EQ(turn.at("meters").at("gold"), 2);
}

TEST(AskingWhyOfAStory, GivesTheChainAndTheConditions) {
    Scratch scratch;
    const std::string replay = scratch.path("a.replay");
    std::ignore = steelyard({"run", scratch.write("toll.toml", toll), "--record", replay},
                            "wait\nchoose pay\nwait 5\nchoose rob\n");
    EXPECT_THAT(steelyard({"why", replay, "--event", "rob"}).out,
                AllOf(HasSubstr("with troll as troll"), HasSubstr("day 7  the hook deck\n"),
                      HasSubstr("true:  `gold < 2`: gold is 1")));
    const Json early = Json::parse(
        steelyard({"why", replay, "--event", "rob", "--tick", "1", "--who", "troll", "--json"}).out);
    EXPECT_EQ(early.at("fired_at"), nullptr);
    EXPECT_EQ(early.at("verdicts").at(0).at("conditions").at(0).at("values").at("gold"), 2);
    EXPECT_THAT(steelyard({"why", replay, "--event", "tol"}).err, HasSubstr("did you mean 'toll'"));
    EXPECT_THAT(steelyard({"why", replay}).err, HasSubstr("--event"));
}

TEST(AskingWhyOfAStory, SaysThatAFollowUpIsPendingOrHasLapsedAndWhoHadGone) {
    Scratch scratch;
    const std::string replay = scratch.path("a.replay");
    std::ignore = steelyard({"run", scratch.write("loan.toml", R"(format = 1
characters = { cook = {}, lord.called = "Ash" }
events.loan = { on = "start", roles.who.from = "lord", then = [{ event = "repaid", after = 9 }, { after = 4, set.who.gone = true }] }
events.repaid = { given = "who", instead = {} }
)"),
                             "--record", replay},
                            "wait 20\n");
    EXPECT_THAT(
        steelyard({"why", replay, "--event", "repaid", "--tick", "2", "--who", "Ash"}).out,
        AllOf(HasSubstr("pending, and due at tick 10"), HasSubstr("with lord as who:\n  - repaid: it fits")));
    EXPECT_THAT(steelyard({"why", replay, "--event", "repaid"}).out,
                AllOf(HasSubstr("It lapsed at tick 10"), HasSubstr("with lord as who"),
                      HasSubstr("false: `not who.gone`")));
    EXPECT_THAT(steelyard({"why", replay, "--event", "repaid.instead"}).out,
                HasSubstr("- repaid: one of its characters has gone"));
}

TEST(SimulatingAStory, ChoosesAtRandomAndCountsEvents) {
    Scratch scratch;
    const std::string file = scratch.write("toll.toml", toll);
    EXPECT_THAT(steelyard({"simulate", file}).out,
                AllOf(HasSubstr("> Pay Gnash"), HasSubstr("      2  toll\n"), Not(HasSubstr("\x1b"))));
    EXPECT_EQ(Json::parse(steelyard({"simulate", file, "--json"}).out).at("events").at("toll"), 2);
}

TEST(AskingWhyOfAMove, GivesInfluencesTheAnswerAndMemories) {
    Scratch scratch;
    const std::string replay = scratch.path("a.replay");
    const std::string file = scratch.write("pair.toml", R"toml(format = 1
minds.idle = 1
characters = { ada = {}, bo = {} }
memories.snub.text = "{other} said no"
moves.greet = { script = [{ wait = 5 }], refused = [{ wait = 5, set = { "self.snub(other)" = true } }] }
influences.bold = { if = "self.is(ada)", wants = 8, answer = -2, reason = "{self} is loud" }
)toml");
    EXPECT_THAT(steelyard({"simulate", file, "--ticks", "8", "--record", replay}).out,
                HasSubstr("ada is turned down by bo"));
    EXPECT_THAT(steelyard({"why", replay, "--who", "ada"}).out,
                AllOf(HasSubstr("* greet with bo: score 4"), HasSubstr("+ 8 as ada is loud (bold)"),
                      HasSubstr("50 % for having done so of late"), HasSubstr("The answer is no"),
                      HasSubstr("bo said no: 100 % fresh")));
}

}  // namespace
}  // namespace steelyard::test
