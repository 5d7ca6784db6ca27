// The search for an event's roles.

#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "steelyard/session/replay.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

SystemWork story_work(const World& world) {
    return world.profile().back();
}

Account::Standing standing_of(const World& world, std::string_view event) {
    return world.why(event_of(world, event)).verdicts.at(0).standing;
}

const std::string crowd_with_a_band = R"(format = 1
stats.skill = { max = 99 }
characters.extra.count = 27
characters.drummer.stats.skill = 1
characters.fiddler.stats.skill = 2
characters.piper.stats.skill = 3
[events.gig]
on = { every = 10 }
roles = ["a", "b", "c"]
if = "a.skill == 1 and b.skill == 2 and c.skill == 3"
text = "{a} {b} {c}"
)";

TEST(Roles, AreFilledEveryTimeThatOneCastFits) {
    World world(room_from(crowd_with_a_band));
    EXPECT_EQ(standing_of(world, "gig"), Account::Standing::fits);
    const std::vector<std::string> lines = told(world, 1000);
    EXPECT_THAT(lines, SizeIs(100));
    EXPECT_THAT(lines, Each(EndsWith("0 drummer fiddler piper")));
}

TEST(Roles, CostAPassEachWhenTheirConditionsAreTheirOwn) {
    World world(room_from(replaced(crowd_with_a_band, "count = 27", "count = 2000")));
    EXPECT_THAT(told(world, 10), ElementsAre("10 drummer fiddler piper"));
    EXPECT_LT(story_work(world).total, 4 * 2003);
}

TEST(Roles, GoToTheBestOfACrowd) {
    World world(room_from(R"(format = 1
stats.claim = { max = 99 }
characters.commoner = { count = 10000, stats.claim = 1 }
characters.prince.stats.claim = 99
events.crown = { on = { every = 1 }, roles.heir.best = "heir.claim", text = "{heir}" }
)"));
    EXPECT_THAT(told(world, 4), ElementsAre("1 prince", "2 prince", "3 prince", "4 prince"));
}

TEST(Roles, GoToTheBestWhoLeavesACastForTheRest) {
    World world(room_from(R"(format = 1
stats.age = { max = 99 }
characters = { old.stats.age = 90, middle.stats.age = 50, young.stats.age = 45, baby.stats.age = 1 }
[events.match]
on = "start"
roles.a.best = "a.age"
roles.b = "b.age < a.age and a.age - b.age < 10"
text = "{a} {b}"
)"));
    EXPECT_THAT(told(world, 1), ElementsAre("1 middle young"));
}

TEST(Roles, PassOverACastThatHasNoWeight) {
    const Room room = room_from(replaced(
        crowd_with_a_band, R"(if = "a.skill == 1 and b.skill == 2 and c.skill == 3")", "weight = 'c.skill'"));
    World world(room);
    EXPECT_THAT(told(world, 100), SizeIs(10));
}

TEST(Roles, AreFoundThroughRelationsWithoutTryingEveryPair) {
    for (const std::string_view condition : {"a.debt(b) > 0", "b.debt(a) > 0"}) {
        World world(room_from(fmt::format(R"(format = 1
relations.debt = {{}}
characters.folk.count = 2000
hooks.lend.given = ["lender", "debtor"]
events.loan = {{ on = "lend", set.'debtor.debt(lender)' = 5 }}
events.dun = {{ on = {{ every = 1000, at = 3 }}, roles = ["a", "b"], if = "{}" }}
)",
                                          condition)));
        play(world, {"fire lend folk_700 folk_1500"});
        EXPECT_EQ(firings(world, 30)["dun"], 1) << condition;
        EXPECT_LT(story_work(world).total, 20 * 2000) << condition;
    }
}

const std::string plotters = R"(format = 1
relations.liking = {}
characters.folk.count = 100
hooks.charm.given = ["fan", "idol"]
events.charms = { on = "charm", set.'fan.liking(idol)' = 30 }
[events.plot]
on = { every = 1000, at = 5 }
roles = ["a", "b", "c"]
if = "c.liking(a) + c.liking(b) > 50"
text = "{c}"
)";

TEST(Roles, AreFoundThroughTiesWithSeveralOthersWithoutTryingEveryCast) {
    World world(room_from(plotters));
    play(world, {"fire charm folk_7 folk_20", "fire charm folk_7 folk_90"});
    EXPECT_THAT(told(world, 40), ElementsAre(EndsWith("folk_7")));
    EXPECT_LT(story_work(world).total, 8 * 100 * 100);
}

TEST(Roles, AreGivenUpAtOnceWhereNobodyHasTheTiesThatTheyNeed) {
    World world(room_from(plotters));
    EXPECT_THAT(told(world, 5), IsEmpty());
    EXPECT_EQ(story_work(world).waiting, 0);
    EXPECT_LT(story_work(world).total, 10 * 100);
}

/// No part of its condition can be tested before all three roles are cast.
const std::string hard_gig =
    replaced(replaced(crowd_with_a_band, "a.skill == 1 and b.skill == 2 and c.skill == 3",
                      "a.skill * 100 + b.skill * 10 + c.skill == 123"),
             "every = 10", "every = 1000, at = 1") +
    "[budgets.story]\nper_tick = 100\n";

TEST(LongSearches, CarryOnOverTicksAndSavesWithinTheBudget) {
    World world(room_from(hard_gig), Seed{1});
    ASSERT_THAT(told(world, 2), IsEmpty());
    EXPECT_EQ(standing_of(world, "gig"), Account::Standing::searching);
    World loaded(world.room());
    must(loaded.restore(world.save()));
    World patched(room_from(replaced(hard_gig, "characters.extra", "characters.new = {}\ncharacters.extra")));
    must(patched.restore(world.save()));

    const std::vector<std::string> lines = told(world, 400);
    EXPECT_THAT(lines, ElementsAre(EndsWith("drummer fiddler piper")));
    EXPECT_LT(story_work(world).peak, 400);
    EXPECT_EQ(told(loaded, 400), lines);
    EXPECT_EQ(loaded.hash(), world.hash());
    EXPECT_THAT(told(patched, 400), ElementsAre(EndsWith("drummer fiddler piper")));
}

TEST(LongSearches, AreJudgedByTheClockOfTheTickOnWhichTheyBegan) {
    World world(room_from(replaced(hard_gig, "== 123", "== 123 and clock.tick == 1")), Seed{1});
    EXPECT_THAT(told(world, 400), ElementsAre(EndsWith("drummer fiddler piper")));
}

TEST(LongSearches, LoseNoPulseThatComesMeanwhile) {
    World world(room_from(
        replaced(replaced(hard_gig, "every = 1000", "every = 2"), "== 123", "== 123 and clock.tick < 6")));
    EXPECT_THAT(told(world, 1000), SizeIs(3));
}

TEST(LongSearches, KeepTheOrderOfAHooksEvents) {
    World world(room_from(replaced(hard_gig, "on = { every = 1000, at = 1 }", "on = 'night'") + R"(
[hooks]
night = { every = 1000, at = 1, pick = "first" }
[events.silence]
on = "night"
text = "Nobody plays"
)"),
                Seed{1});
    EXPECT_THAT(told(world, 400), ElementsAre(EndsWith("drummer fiddler piper")));
}

TEST(LongSearches, NeverCastOneWhoHasGoneMeanwhile) {
    World world(room_from(hard_gig + "[events.leaves]\non = { every = 1000, at = 2 }\nroles = 'piper'\n"
                                     "set.piper.gone = true"),
                Seed{1});
    EXPECT_THAT(told(world, 800), IsEmpty());
    EXPECT_EQ(story_work(world).waiting, 0);
    EXPECT_EQ(standing_of(world, "gig"), Account::Standing::uncast);
}

/// Nobody fits until the host changes something, and the search takes some 30 ticks.
const std::string council = R"x(format = 1
budgets.story.per_tick = 60
stats = { age.max = 99, rank.max = 999 }
vars.wanted = { start = 297, max = 999 }
relations.liking = {}
characters.folk = { count = 10, stats = { age = 1, rank = 5 } }
characters.old = { count = 2, stats.age = 99 }
characters.heir = { gone = true, stats = { age = 99, rank = 900 } }
hooks = { come.given = "who", go.given = "who", age.given = "who", raise.given = "who", like.given = ["who", "whom"], ease = {} }
events.comes = { on = "come", may_be_gone = ["who"], set.who.gone = false }
events.goes = { on = "go", set.who.gone = true }
events.ages = { on = "age", set.who.age = 99 }
events.rises = { on = "raise", set.who.rank = 103 }
events.likes = { on = "like", set."who.liking(whom)" = 98 }
events.eases = { on = "ease", set.wanted = 199 }
[events.council]
on = "start"
roles = { a = true, b = true, c = true }
if = "a.age + b.age + c.age + a.liking(b) == wanted"
text = "{a}"
)x";

/// What is told if those commands come while the search is under way.
std::vector<std::string> told_despite(const std::string& story, Tick ticks,
                                      const std::vector<std::string>& commands) {
    World world(room_from(story), Seed{1});
    EXPECT_THAT(told(world, ticks), IsEmpty());
    EXPECT_EQ(standing_of(world, "council"), Account::Standing::searching);
    play(world, commands);
    std::vector<std::string> lines = texts(world);
    must(world.restore(world.save()));
    std::ranges::copy(told(world, 150), std::back_inserter(lines));
    EXPECT_EQ(story_work(world).waiting, 0);
    return lines;
}

TEST(LongSearches, FindACastThatCameToFitMeanwhile) {
    const std::string story = replaced(council, "a = true", "a.best = 'a.age'");
    for (const std::string command :
         {"fire come heir", "fire age folk_3", "fire like old old_2", "fire ease"}) {
        EXPECT_THAT(told_despite(story, 20, {command}), SizeIs(1)) << command;
    }
    EXPECT_THAT(told_despite(story, 20, {}), IsEmpty());
}

TEST(LongSearches, GiveARoleToOneWhoBecameTheBestMeanwhile) {
    const std::string story = replaced(replaced(council, "a = true", "a.best = 'a.rank'"),
                                       "old = { count = 2", "old = { count = 3");
    EXPECT_THAT(told_despite(story, 5, {"fire come heir"}), ElementsAre(EndsWith("heir")));
    EXPECT_THAT(told_despite(story, 5, {"fire raise old_2"}), ElementsAre(EndsWith("old_2")));
    EXPECT_THAT(told_despite(story, 5, {"fire raise old_3"}), ElementsAre(EndsWith("old_3")));
}

TEST(LongSearches, AreNotMisledByOneWhoWasAwayForAWhile) {
    const std::string story = replaced(replaced(council, "old = { count = 2", "old = { count = 3"),
                                       "a = true, b = true", "a.best = 'a.age', b.best = '-b.age'");
    World world(room_from(story), Seed{1});
    play(world, {"wait 1", "fire go old", "wait 12", "fire come old"});
    EXPECT_THAT(told(world, 150), SizeIs(1));
}

TEST(LongSearches, EndThoughWhatTheyReadNeverStopsChanging) {
    const std::string restless = council + "[events.drift]\non.every = 1\nadd.wanted = 1\n";
    EXPECT_THAT(told_despite(restless, 5, {}), IsEmpty());
}

TEST(LongSearches, AreNamedByWhyAndSoakForTheEventsThatWaitForThem) {
    Scratch scratch;
    const std::string file = scratch.write(
        "gig.toml",
        replaced(replaced(hard_gig, "== 123", "== 999"), "on = { every = 1000, at = 1 }", "on = 'night'") +
            R"(
[hooks]
night = { every = 1000, at = 1 }
[events.pay]
on = "night"
text = "Pay"
[soak]
ticks = 20
)");
    const std::string replay = scratch.path("gig.replay");
    ASSERT_EQ(steelyard({"simulate", file, "--ticks", "5", "--record", replay}).err, "");
    EXPECT_THAT(steelyard({"why", replay, "--event", "pay"}).out,
                HasSubstr("It waits for the long search for the roles of gig."));
    EXPECT_THAT(steelyard({"why", replay, "--event", "pay", "--json"}).out,
                HasSubstr(R"("waits_for":"gig")"));
    EXPECT_THAT(steelyard({"why", replay, "--event", "gig", "--json"}).out, HasSubstr(R"("waits_for":null)"));
    EXPECT_THAT(steelyard({"soak", file, "--runs", "1", "--record", scratch.path("replays")}).out,
                HasSubstr("most often those of gig."));
}

TEST(LongSearches, AreExplainedWithTheCastThatTheyFound) {
    World world(room_from(hard_gig), Seed{1});
    Recorder recorder(world);
    recorder.apply(world, Command::wait(400));
    const Account account = must(must(Replay::read(recorder.finish(world))).why(event_of(world, "gig"), 400));
    EXPECT_EQ(account.verdicts.at(0).standing, Account::Standing::fits);
    EXPECT_EQ(account.verdicts.at(0).roles, account.roles);
}

/// A part of an event, as it is written and as this test works it out for itself.
struct CastFormula {
    std::string text;
    std::function<std::int64_t(const World&, const Casting&)> value;
};

/// A random world with one event, `scene`, whose roles are named r0, r1 and so on.
class RandomScene {
public:
    explicit RandomScene(std::uint64_t seed) : dice_(seed) {
        roles_.resize(static_cast<std::size_t>(dice_.between(1, 4)));
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            roles_[role] = {dice_.chance(20), dice_.chance(20), {}};
            if (dice_.chance(40)) roles_[role].best = measure(role, any_role(role + 1));
        }
        for (int left = dice_.between(1, 4); left > 0; --left) conditions_.push_back(condition(2));
    }

    /// Some characters have ties, and some have gone.
    World world() {
        World world(room_from(text()), Seed{dice_.bits()});
        const auto anyone = [&] {
            return ActorId{static_cast<std::size_t>(dice_.between(1, static_cast<int>(actors(world)) - 1))};
        };
        for (int left = dice_.between(0, 12); left > 0; --left) {
            const HookId hook =
                world.room().find_hook(dice_.pick<std::string>({"help", "help", "harm", "snub"}));
            world.step({Command::fire(hook, anyone(), anyone())});
        }
        if (dice_.chance(40)) world.step({Command::fire(world.room().find_hook("leave"), anyone())});
        return world;
    }

    [[nodiscard]] std::vector<Casting> every_cast_that_fits(const World& world) const {
        std::vector<Casting> casts{Casting{}};
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            std::vector<Casting> longer;
            for (Casting cast : casts) {
                for (std::size_t index = 1; index < actors(world); ++index) {
                    cast[role] = {};
                    if (!can_play(world, role, ActorId{index}, cast)) continue;
                    cast[role] = ActorId{index};
                    longer.push_back(cast);
                }
            }
            casts = std::move(longer);
        }
        std::erase_if(casts, [&](const Casting& cast) {
            return std::ranges::any_of(conditions_,
                                       [&](const CastFormula& test) { return test.value(world, cast) == 0; });
        });
        return casts;
    }

    /// Whether a rival has the same earlier roles as `cast`, and a better character in one that has a `best`.
    [[nodiscard]] bool beats(const World& world, const Casting& rival, const Casting& cast) const {
        const auto role = static_cast<std::size_t>(std::ranges::mismatch(rival, cast).in1 - rival.begin());
        if (role >= roles_.size()) return false;
        const std::optional<CastFormula>& best = roles_[role].best;
        return best && best->value(world, rival) > best->value(world, cast);
    }

private:
    struct Part {
        bool is_a_lord = false;
        bool may_be_gone = false;
        std::optional<CastFormula> best;
    };

    static std::size_t actors(const World& world) {
        return static_cast<std::size_t>(std::ranges::distance(world.room().actors()));
    }

    [[nodiscard]] bool can_play(const World& world, std::size_t role, ActorId actor,
                                const Casting& cast) const {
        return std::ranges::count(cast, actor) == 0 && (roles_[role].may_be_gone || !world.is_gone(actor)) &&
               (!roles_[role].is_a_lord || world.room().name_of(actor).starts_with("lord"));
    }

    std::size_t any_role(std::size_t among) { return static_cast<std::size_t>(dice_.bits() % among); }

    CastFormula measure(std::size_t one, std::size_t other) {
        if (one == other || dice_.chance(30)) {
            return {fmt::format("r{}.rank", one), [=](const World& world, const Casting& cast) {
                        return world.stat(cast[one], StatId{0});
                    }};
        }
        if (dice_.chance(50)) std::swap(one, other);
        const auto name = dice_.pick<std::string>({"liking", "liking", "kin", "awe", "pride"});
        return {fmt::format("r{}.{}(r{})", one, name, other), [=](const World& world, const Casting& cast) {
                    return world.relation(cast[one], world.room().cast().find_relation(name), cast[other]);
                }};
    }

    CastFormula condition(int depth) {
        const auto joined = [](const CastFormula& left, std::string_view sign, const CastFormula& right,
                               auto combine) {
            return CastFormula{fmt::format("({} {} {})", left.text, sign, right.text),
                               [=](const World& world, const Casting& cast) -> std::int64_t {
                                   return combine(left.value(world, cast), right.value(world, cast));
                               }};
        };
        if (depth > 0 && dice_.chance(30)) {
            const CastFormula left = condition(depth - 1);
            const CastFormula right = condition(depth - 1);
            return dice_.chance(50) ? joined(left, "and", right, std::logical_and{})
                                    : joined(left, "or", right, std::logical_or{});
        }
        const auto any_measure = [&] {
            const std::size_t one = any_role(roles_.size());
            return measure(one, any_role(roles_.size()));
        };
        const CastFormula left = any_measure();
        const std::int64_t number = dice_.between(0, 2);
        const CastFormula right =
            dice_.chance(30)
                ? any_measure()
                : CastFormula{std::to_string(number), [=](const World&, const Casting&) { return number; }};
        switch (dice_.between(0, 3)) {
            case 0: return joined(left, "==", right, std::equal_to{});
            case 1: return joined(left, "<", right, std::less{});
            default: return joined(left, ">", right, std::greater{});
        }
    }

    std::string text() {
        const int lords = dice_.between(1, 3);
        const int serfs = dice_.between(2, 5);
        std::string text = fmt::format(
            "format = 1\ncharacters.lord = {{ count = {}, stats.rank = [1, 4] }}\n"
            "characters.serf = {{ count = {}, stats.rank = [0, 3] }}\n"
            "budgets.story.per_tick = {}\n",
            lords, serfs, dice_.pick<int>({1, 4, 2000}));
        text += R"x(stats.rank.max = 4
relations = { liking = {}, kin.mutual = true, awe.base = "other.rank - 2", pride.base = "self.rank - 2" }
memories.slight.colours = { liking = -2, pride = 2 }
hooks = { help.given = ["a", "b"], harm.given = ["a", "b"], snub.given = ["a", "b"], leave.given = "a", go = {} }
events.helps = { on = "help", add = { "a.liking(b)" = 2, "a.kin(b)" = 1, "a.awe(b)" = 2 } }
events.harms = { on = "harm", add = { "a.liking(b)" = -1, "a.pride(b)" = 3 } }
events.snubs = { on = "snub", set."a.slight(b)" = true }
events.leaves = { on = "leave", set.a.gone = true }
[events.scene]
on = "go"
)x";
        std::vector<std::string> absent;
        for (std::size_t role = 0; role < roles_.size(); ++role) {
            const auto& [is_a_lord, may_be_gone, best] = roles_[role];
            text += fmt::format("roles.r{} = {{ if = true{}{} }}\n", role, is_a_lord ? ", from = 'lord'" : "",
                                best ? ", best = '" + best->text + "'" : "");
            if (may_be_gone) absent.push_back(fmt::format("'r{}'", role));
        }
        std::vector<std::string> tests;
        tests.reserve(conditions_.size());
        for (const CastFormula& test : conditions_) tests.push_back("'" + test.text + "'");
        if (!absent.empty()) text += fmt::format("may_be_gone = [{}]\n", fmt::join(absent, ", "));
        return text + fmt::format("if = [{}]\n", fmt::join(tests, ", "));
    }

    Dice dice_;
    std::vector<Part> roles_;
    std::vector<CastFormula> conditions_;
};

TEST(Roles, AreFilledExactlyWhenTryingEveryCastSaysSoAndTheBestIsTheBest) {
    int happened = 0;
    int impossible = 0;
    int put_off = 0;
    for (std::uint64_t seed = 0; seed < seeds(400); ++seed) {
        SCOPED_TRACE(seed);
        RandomScene scene(seed);
        World world = scene.world();
        const std::vector<Casting> casts = scene.every_cast_that_fits(world);
        ASSERT_EQ(standing_of(world, "scene"),
                  casts.empty() ? Account::Standing::uncast : Account::Standing::fits);

        std::vector<Casting> found;
        world.step({Command::fire(world.room().find_hook("go"))});
        for (int ticks = 0;; ++ticks) {
            for (const Event& event : world.events()) {
                if (const auto* const fired = std::get_if<StoryEventFired>(&event)) {
                    found.push_back(fired->roles);
                }
            }
            if (story_work(world).waiting == 0) break;
            ASSERT_LT(ticks, 10'000);
            if (ticks == 0) ++put_off;
            if (ticks % 16 == 1) must(world.restore(world.save()));
            world.step();
        }
        ASSERT_EQ(found.size(), casts.empty() ? 0 : 1);
        ++(casts.empty() ? impossible : happened);
        if (casts.empty()) continue;
        EXPECT_THAT(casts, testing::Contains(found.front()));
        EXPECT_TRUE(std::ranges::none_of(
            casts, [&](const Casting& rival) { return scene.beats(world, rival, found.front()); }));
    }
    EXPECT_GT(happened, enough(100));
    EXPECT_GT(impossible, enough(60));
    EXPECT_GT(put_off, enough(30));
}

}  // namespace
}  // namespace steelyard::test
