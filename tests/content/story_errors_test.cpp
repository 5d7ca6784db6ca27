// Slips in the tables of stories and society.

#include <gmock/gmock.h>

#include "support/program.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string realm = R"(format = 1
vars.gold = { start = 1, max = 9 }
needs.hunger = {}
stats.age = { max = 99 }
relations.liking = {}
memories.slight = { tags = "scandal" }
characters.king = {}
moves.chat.script = [{}]
events.funeral.given = "dead"
)";

TEST(StoryErrors, EachSlipGetsOneMessageOnItsLine) {
    const auto event = [](const std::string& keys) { return "events.e = { roles = 'king', " + keys + " }"; };
    const std::vector<std::pair<std::string, std::string>> slips{
        {event("if = 'queen.age > 5'"), "no role named 'queen' is in scope; here there is only king"},
        {event("if = 'king.liking(queen) > 5'"), "no role named 'queen' is in scope"},
        {event("if = 'self.age > 5'"), "no role named 'self' is in scope"},
        {event("text = 'Hail {kign}'"), "did you mean 'king'"},
        {event("text = 'Hail {king'"), "never closed"},
        {event("text = '{king.agee}'"), "did you mean 'age'"},
        {event("set.queen.age = 1"), "no role named 'queen' is in scope"},
        {event("then = 'funeral'"), "'funeral' must be given 'dead', but no role named 'dead' is in scope"},
        {event("then = { event = 'funeral', with.dead = 'queen' }"), "no role named 'queen'"},
        {event("then = { event = 'funeral', with = { dead = 'king', widow = 'king' } }"),
         "is not given 'widow'"},
        {event("instead = { text = '{king}' }"), "no role named 'king' is in scope"},
        {event("then = 'funerel'"), "did you mean 'funeral'"},
        {event("then.after = '3 weeks'"), "such as \"3 days\""},
        {event("then.after = [5, 2]"), "the least first"},
        {event("on = 'strat'"), "did you mean 'start'"},
        {event("if = 'king.liking'"), "write this as 'king.liking(ROLE)'"},
        {event("if = 'age > 3'"), "say whose: 'king.age'"},
        {event("if = 'funerl.times'"), "did you mean 'funeral'"},
        {event("if = 'object.broken'"), "only in an object's offers"},
        {event("add.glod = 1"), "did you mean 'gold'"},
        {event("add.king.slight = 1"), "cannot be added to"},
        {event("set.king.load = 1"), "cannot be set"},
        {event("options.a.if = 'gold'"), "would wait for ever"},
        {event("options.a = {}, otherwise = 'a'"), "needs 'within'"},
        {event("within = 5"), "waits for the player"},
        {event("pick = 'first'"), "needs 'options'"},
        {event("label = 'Go'"), "unknown key 'label'"},
        {event("may_be_gone = 'queen'"), "no role named 'queen'"},
        {"events.e.roles = { a = 'b.age > 1', b = true }", "no role named 'b' is in scope"},
        {event("if = 'gold => 1'"), "did you mean '>='"},
        {"events.e.roles = ['kign']", "did you mean the character 'king'"},
        {"events.e.then = 'e'", "at once and for ever: e -> e"},
        {"events.e.then = { then = 'e' }", "at once and for ever"},
        {"events.e.roles = ['gold']", "cannot be named 'gold'"},
        {"events.e.roles = ['a', 'b', 'c', 'd', 'f']", "at most 4 roles"},
        {"cards.funeral = {}", "two events would have the name 'funeral'"},
        {"hooks.h = { every = 5, when = 'gold' }", "a hook of its own"},
        {"hooks.h = { accepted = 'chats' }", "did you mean 'chat'"},
        {"hooks.h = { every = 5, given = 'who' }", "just 0 characters"},
        {"hooks.h = { when = 'gold', each = true }", "goes with 'every' or 'start'"},
        {"deck.meters.glod = {}", "did you mean 'gold'"},
        {"beats.b = {}", "needs a [director]"},
        {"requests.r = { wants = 'cup', within = 5, text = '' }", "no thing named 'cup'"},
        {"forms.egg = { lasts = 5, next = [{ form = 'egg', if = 'gold' }] }",
         "the last row must have no 'if'"},
        {"forms.egg = { lasts = 5, next = [{ form = 'age' }] }", "that is a stat"},
        {"forms.egg = { lasts = 5 }", "both 'lasts' and 'next'"},
        {"procedures.p.steps = { a.after = 'b', b.after = 'a' }", "in a circle"},
        {"procedures.p = { steps.oil = {}, faults.dry.mended_by = 'oill' }", "did you mean 'oil'"},
        {"procedures.p.steps.oil.if = 'p.oill'", "did you mean 'p.oil'"},
        {"stats.hunger = {}", "already the name of a need"},
        {"characters.queen.stats.age = 100", "at most 99"},
        {"relations.love.base = 'self.liking(other)'", "cannot read a relation"},
        {"situations.feast.if = 'self.feast'", "cannot depend on a situation"},
        {"situations.feast.if = 'other.age'", "no role named 'other' is in scope"},
        {"influences.i = { move = 'chta', wants = 1, reason = '' }", "did you mean 'chat'"},
        {"influences.i = { wants = 1 }", "needs 'reason'"},
        {"moves.m.script = [{ tell = 'scandl' }]", "did you mean 'scandal'"},
        {"moves.m.script = [{ go = 'object' }]", "only an object's offers"},
    };
    ASSERT_THAT(errors_in(realm), testing::IsEmpty());
    for (const auto& [line, words] : slips) {
        EXPECT_THAT(errors_in(realm + line), ElementsAre(AllOf(StartsWith("10:"), HasSubstr(words)))) << line;
    }
}

TEST(StoryErrors, PointIntoATextOfSeveralLines) {
    EXPECT_THAT(errors_in(realm + "events.e.text = '''\nAll is well.\nSays {glod + 1}.'''"),
                ElementsAre(StartsWith("12:7:")));
}

TEST(StoryErrors, RefuseAMeterThatStartsAtAnEnd) {
    EXPECT_THAT(errors_in(replaced(realm, "start = 1", "start = 9") + "deck.meters.gold = {}"),
                ElementsAre(AllOf(StartsWith("2:"), HasSubstr("would end the run at once"))));
}

TEST(StoryErrors, RefuseACurveThatTheTensionCannotFollow) {
    const std::string director = realm + "director = { tension = 'gold', period = 5, curve = [0, 9] }";
    EXPECT_THAT(errors_in(director), testing::IsEmpty());
    EXPECT_THAT(errors_in(replaced(director, "[0, 9]", "[0, 10]")),
                ElementsAre(AllOf(StartsWith("2:"), HasSubstr("curve goes to 10"))));
}

TEST(StoryErrors, AreNotACircleThatCanEndOrARoleThatIsMeantForAnyone) {
    for (const char* const line :
         {"events.e = { if = 'gold < 5', add.gold = 1, then = 'e' }",
          "events.e = { chance = 50, then = 'e' }", "events.e.then = { event = 'e', after = [0, 1] }",
          "events.e.roles.kin = true"}) {
        EXPECT_THAT(errors_in(realm + line), testing::IsEmpty()) << line;
    }
}

TEST(StoryPacks, AddCardsAndEventsToTheirWorld) {
    Scratch scratch;
    scratch.write("packs/sea.toml",
                  "format = 1\ncards.wreck = { roles = 'king', text = 'A wreck', then = ['loot', { event = "
                  "'funeral', with.dead = 'king' }] }\nevents.loot.add.gold = 1");
    World world(
        load_room(scratch.write("realm.toml", "packs = ['packs']\n" + realm + "deck.every = 3")).value());
    EXPECT_THAT(firings(world, 4),
                ElementsAre(std::pair("funeral", 2), std::pair("sea.loot", 2), std::pair("sea.wreck", 2)));
}

}  // namespace
}  // namespace steelyard::test
