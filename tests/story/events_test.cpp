#include <set>

#include <gmock/gmock.h>

#include "steelyard/session/replay.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::IsEmpty;
using testing::Le;
using testing::Pair;
using Standing = Account::Standing;

const std::string court = R"(format = 1
minds.day = 10
vars.gold = { max = 100 }
stats.age = { max = 99 }
characters.king = { called = "Osric", stats.age = 70 }
characters.lord = { count = 5, stats.age = [20, 60] }
)";

const std::string plot = court + R"(
events.plot = { on = "start", roles = ["king", "lord"], then = { event = "strike", after = ["2 days", "4 days"], with.knife = "lord" } }
events.strike = { given = ["knife", "king"], text = "{knife} strikes {king}", instead = "too_late" }
events.too_late = { given = ["king"], text = "{king} is dead already" }
hooks.fever.given = "patient"
events.dies = { on = "fever", set.patient.gone = true }
)";

TEST(Events, FireFromEachKindOfHook) {
    World world(room_from(court + R"(
events.first = { on = "start", text = "once" }
events.tax = { on = { every = 4, at = 1 }, add.gold = 10 }
events.rich = { on = { when = "gold >= 20" }, text = "{gold} crowns, {{so}} {gold / 2}" }
events.birthday = { on = { every = 7, each = true }, if = "self.age > 65", add.self.age = 1, text = "{self} is {self.age}" }
hooks.ambush.given = ["victim", "robber"]
events.robbed = { on = "ambush", text = "{robber} robs {victim}" }
)"));
    EXPECT_THAT(told(world, 14),
                ElementsAre("1 once", "5 20 crowns, {so} 10", "7 Osric is 71", "14 Osric is 72"));
    play(world, {"fire ambush king lord_2"});
    EXPECT_THAT(texts(world), ElementsAre("lord_2 robs Osric"));
    EXPECT_EQ(give(world, "fire ambush king").reason, Reason::syntax);
    EXPECT_EQ(give(world, "fire ambush king player").reason, Reason::unknown);
    EXPECT_EQ(give(world, "fire tax").reason, Reason::forbidden);
}

TEST(Events, EvaluateAllEffectsBeforeMakingAny) {
    World world(room_from(
        court +
        "events.swap = { on = 'start', roles = 'king', set = { gold = 'king.age', king.age = 'gold' } }"));
    world.step();
    EXPECT_EQ(var(world, "gold"), 70);
    EXPECT_EQ(stat(world, "king", "age"), 0);
}

TEST(Events, CastRolesByConditionAndMeritAndNeverOneCharacterTwice) {
    const Room room = room_from(court + R"(
[events.duel]
on = "start"
roles.elder = { from = "lord", best = "elder.age" }
roles.next = { if = "next.age <= elder.age", best = "next.age" }
)");
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        World world(room, Seed{seed});
        const Casting roles = run_for<StoryEventFired>(world, 1).at(0).second.roles;
        std::multiset<std::int64_t, std::greater<>> ages;
        for (const ActorId actor : room.actors()) ages.insert(world.stat(actor, StatId{0}));
        EXPECT_NE(roles[0], roles[1]);
        EXPECT_EQ(world.stat(roles[0], StatId{0}), *std::next(ages.begin(), 1));
        EXPECT_EQ(world.stat(roles[1], StatId{0}), *std::next(ages.begin(), 2));
    }
}

TEST(Events, GoBackOnARoleWhenALaterOneCannotBeFilled) {
    const Room room = room_from(
        court +
        "events.audience = { on = 'start', roles = ['a', 'b'], if = 'a.age > b.age and a.is(king)' }");
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        World world(room, Seed{seed});
        EXPECT_EQ(run_for<StoryEventFired>(world, 1).size(), 1);
    }
}

TEST(Events, KeepCooldownsForEachCharacterAndDrawByWeight) {
    World world(room_from(court + R"(
events.feast = { on = { every = 1, each = true }, cooldown = 100 }
events.knighted = { on = { every = 1, each = true }, once = true }
events.rare = { on = { every = 1 }, chance = 10 }
hooks.weather = { every = 1, pick = "random" }
events.sun = { on = "weather", weight = 3 }
events.rain = { on = "weather" }
events.frogs = { on = "weather", weight = "gold" }
)"));
    const auto counts = firings(world, 2000);
    EXPECT_EQ(counts.at("feast"), 6 * 20);
    EXPECT_EQ(counts.at("knighted"), 6);
    EXPECT_THAT(counts.at("rare"), AllOf(Ge(160), Le(240)));
    EXPECT_THAT(counts.at("sun"), AllOf(Ge(1430), Le(1570)));
    EXPECT_EQ(counts.at("sun") + counts.at("rain"), 2000);
}

TEST(FollowUps, ThatArePendingAcrossASaveFireOnTheSameTickWithTheSameCharacters) {
    // The patch shifts the number of every character and event.
    const Room patched = room_from(
        replaced(plot, "characters.king", "characters.page = {}\nevents.new = {}\ncharacters.king"));
    std::set<std::string> outcomes;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        World world(room_from(plot), Seed{seed});
        ASSERT_THAT(told(world, 15), IsEmpty());
        World loaded(world.room());
        World later(patched);
        must(loaded.restore(world.save()));
        must(later.restore(world.save()));
        const std::vector<std::string> unbroken = told(world, 30);
        ASSERT_EQ(unbroken.size(), 1);
        EXPECT_EQ(told(loaded, 30), unbroken);
        EXPECT_EQ(told(later, 30), unbroken);
        EXPECT_EQ(loaded.hash(), world.hash());
        outcomes.insert(unbroken.front());
    }
    EXPECT_GT(outcomes.size(), 10) << "neither the tick nor the lord is fixed";
}

TEST(FollowUps, CopeWithACharacterHavingGone) {
    World world(room_from(plot));
    play(world, {"wait 2", "fire fever king"});
    World bare = world;
    EXPECT_THAT(told(world, 50), ElementsAre(testing::EndsWith("Osric is dead already")));
    must(bare.reload(room_from(replaced(plot, ", instead = \"too_late\"", ""))));
    EXPECT_EQ(run_for<StoryEventLapsed>(bare, 50).size(), 1);
}

TEST(FollowUps, ThatAPatchRemovesRefuseTheSaveButThePastDoesNot) {
    const Room patched = room_from(court + "events.peace = {}");
    World world(room_from(plot));
    run(world, 2);
    EXPECT_THAT(error_of(World(patched).restore(world.save())), testing::HasSubstr("the event 'strike'"));
    run(world, 50);
    EXPECT_TRUE(World(patched).restore(world.save()));
}

TEST(FollowUps, ThatFeedOnEachOtherAreSpreadOverTicks) {
    World world(room_from(court + "events.echo = { on = 'start', if = true, then = ['echo', 'echo'] }"));
    for (int tick = 0; tick < 5; ++tick) {
        EXPECT_THAT(run_for<StoryEventFired>(world, 1).size(), AllOf(Ge(200), Le(600)));
    }
}

const std::string petition = court + R"(
hooks.plea.given = "who"
hooks.fever.given = "patient"
events.dies = { on = "fever", set.patient.gone = true }
[events.petition]
on = "plea"
text = "{who} asks"
within = 10
otherwise = { text = "{who} gives up" }
options.grant = { label = "Pay {who}", if = "gold > 0", text = "{who} bows" }
options.send_away = { takes = 3 }
)";

TEST(Prompts, WaitForThePlayerUntilTheirDeadline) {
    World world(room_from(petition));
    play(world, {"fire plea king", "fire plea lord", "fire plea lord"});
    const std::vector<Prompt> prompts = world.prompts();
    ASSERT_EQ(prompts.size(), 2) << "nobody asks twice at once";
    EXPECT_EQ(std::tuple(prompts[0].text, prompts[0].deadline), std::tuple("Osric asks", 10));
    EXPECT_EQ(std::tuple(prompts[0].options[0].label, prompts[0].options[0].is_open),
              std::tuple("Pay Osric", false));
    EXPECT_EQ(prompts[0].options[1].label, "send away");
    EXPECT_EQ(give(world, "choose grant").reason, Reason::condition);
    play(world, {"choose send_away lord"});
    EXPECT_EQ(world.tick(), 6);
    EXPECT_EQ(give(world, "choose send_away lord").reason, Reason::unasked);
    EXPECT_THAT(told(world, 10), ElementsAre("10 Osric gives up"));
}

TEST(Prompts, LapseWhenTheirCharacterGoes) {
    World world(room_from(petition));
    play(world, {"fire plea king", "fire fever king"});
    EXPECT_THAT(world.prompts(), IsEmpty());
}

TEST(Prompts, HoldAKeyChangeUntilThePlayerConsents) {
    World world(room_from(
        court + "events.abdicate = { on = 'start', roles = 'king', consent = true, set.king.gone = true }"));
    run(world, 50);
    const ActorId king = world.room().find_actor("king");
    EXPECT_FALSE(world.is_gone(king));
    World refusing = world;
    play(refusing, {"choose refuse"});
    play(world, {"choose allow"});
    EXPECT_FALSE(refusing.is_gone(king));
    EXPECT_TRUE(world.is_gone(king));
}

TEST(Pulses, BeginAtTheirTickHoweverLateThatIs) {
    World world(
        room_from("format = 1\nevents.bell = { on = { every = '2 minutes', at = 7 }, text = 'Dong' }"));
    EXPECT_THAT(told(world, 12), ElementsAre("7 Dong", "9 Dong", "11 Dong"));
}

TEST(Pulses, AreSpreadOverTicksWithinTheBudgetAndMissNobody) {
    World world(room_from(R"(format = 1
characters.folk.count = 1000
budgets.story.per_tick = 240
events.census = { on = { every = 500, at = 1, each = true } }
)"));
    std::map<Tick, int> each_tick;
    std::set<ActorId> counted;
    for (int half = 0; half < 2; ++half) {
        for (const auto& [tick, fired] : run_for<StoryEventFired>(world, 30)) {
            ++each_tick[tick];
            EXPECT_TRUE(counted.insert(fired.roles[0]).second);
        }
        must(world.restore(world.save()));
    }
    EXPECT_EQ(counted.size(), 1000);
    EXPECT_THAT(each_tick, Each(Pair(testing::_, 20)));
}

TEST(Accounts, NameTheChainThatLedToAnEventAndChangeNothing) {
    World world(room_from(plot), Seed{3});
    const StoryEventId strike = event_of(world, "strike");
    EXPECT_FALSE(world.why(strike).tick);
    Recorder recorder(world);
    recorder.apply(world, Command::wait(60));
    must(world.restore(world.save()));
    const std::uint64_t hash = world.hash();
    const Account account = world.why(strike);
    EXPECT_EQ(world.hash(), hash);
    EXPECT_THAT(chain_of(world.room(), account), ElementsAre("1 start", "1 plot"));
    EXPECT_EQ(account.roles.at(1), std::pair(std::string("king"), world.room().find_actor("king")));

    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_EQ(must(replay.why(strike, 60)).tick, account.tick);
    EXPECT_FALSE(replay.why(strike, must(account.tick) - 1));
}

TEST(Accounts, JudgeAPendingFollowUpWithItsOwnCharactersAndSayWhenItIsDue) {
    World world(room_from(plot), Seed{3});
    const Casting plotters = run_for<StoryEventFired>(world, 1).at(0).second.roles;
    const Account account = world.why(event_of(world, "strike"));
    EXPECT_THAT(account.verdicts.at(0).roles,
                ElementsAre(Pair("knife", plotters[1]), Pair("king", plotters[0])));
    EXPECT_EQ(run_for<StoryEventFired>(world, 50).at(0).first, account.due);
    EXPECT_FALSE(world.why(event_of(world, "strike")).due);
}

TEST(Accounts, JudgeWithStandInsWhereNobodyHasBeenGiven) {
    const World world(
        room_from(court + "events.duel = { given = ['young', 'lord'], if = 'young.age < 65' }"));
    const Account::Verdict verdict = world.why(event_of(world, "duel")).verdicts.at(0);
    EXPECT_EQ(verdict.standing, Standing::fits);
    EXPECT_THAT(verdict.roles, ElementsAre(Pair("young", world.room().find_actor("lord")),
                                           Pair("lord", world.room().find_actor("lord_2"))));
}

TEST(Accounts, KeepTheEndOfALongChain) {
    World world(room_from(court + "events.toll = { on = 'start', then = { event = 'toll', after = 1 } }"));
    run(world, 40);
    const std::vector<std::string> chain = chain_of(world.room(), world.why(event_of(world, "toll")));
    EXPECT_EQ(std::tuple(chain.size(), chain.front(), chain.back()), std::tuple(12, "28 toll", "39 toll"));
}

TEST(Accounts, SayWhyAnEventDoesNotHappen) {
    World world(room_from(court + R"(
events.poor = { on = "start", if = ["gold == 0", "gold * 2 + poor.times > 5"] }
events.done = { on = "start", once = true }
events.tired = { on = "start", cooldown = 9 }
events.child = { on = "start", roles.child = "child.age < 10" }
events.old = { given = "who", if = "who.age > 65" }
)"));
    world.step();
    const auto verdict = [&](std::string_view name, std::string_view who = "") {
        return world.why(event_of(world, name), world.room().find_actor(who)).verdicts.at(0);
    };
    EXPECT_EQ(verdict("done").standing, Standing::spent);
    EXPECT_EQ(verdict("tired").standing, Standing::cooling);
    EXPECT_EQ(verdict("child").standing, Standing::uncast);
    EXPECT_EQ(verdict("old", "king").standing, Standing::fits);
    EXPECT_EQ(verdict("old", "lord").standing, Standing::condition);
    const Account::Condition check = verdict("poor").conditions.at(1);
    EXPECT_FALSE(check.holds);
    EXPECT_THAT(check.values, ElementsAre(Pair("gold", 0), Pair("poor.times", 0)));
}

}  // namespace
}  // namespace steelyard::test
