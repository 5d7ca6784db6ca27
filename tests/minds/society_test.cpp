#include <gmock/gmock.h>

#include "rules/condition_index.hpp"
#include "steelyard/minds/minds.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"
#include "support/random_play.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Standing = Candidate::Standing;

const std::string pair_of = R"toml(format = 1
map = "....."
minds = { idle = 1, spread = 0, recovery = 100 }
needs.company = { curve = "linear" }
relations.liking = {}
characters.ada = { at = "0,0", needs.company = 80, called = "Ada" }
characters.bo = { at = "1,0", lacks = ["company"], called = "Bo" }
moves.chat.if = "self.is(ada)"
moves.chat.advertises.company = -16
moves.chat.script = [{ wait = 4, change.company = -16, add = { "other.liking(self)" = 40 } }]
)toml";

constexpr ActorId bo{1};
constexpr RelationId liking{0};

TEST(Moves, CompeteWithObjectsInOneChoice) {
    const std::string radio =
        "objects.radio = { at = '0,0', offers.listen = { advertises.company = -10, script = [{ wait = 1 }] } "
        "}";
    World world(room_from(pair_of + radio));
    world.step();
    EXPECT_EQ(world.task(ada).other, bo);
    World apart(room_from(replaced(pair_of, "1,0", "2,0") + radio));
    apart.step();
    EXPECT_EQ(apart.task(ada).object, ObjectId{0});
    EXPECT_EQ(candidate_for(apart, "chat").standing, Standing::absent);
}

TEST(Moves, YieldLessWhenRepeatedUntilTheyRecover) {
    World world(room_from(pair_of));
    std::vector<std::pair<std::int64_t, std::int64_t>> after;
    for (int round = 0; round < 3; ++round) {
        run(world, 5);
        after.emplace_back(level_of(world, "company"), world.relation(bo, liking, ada));
    }
    EXPECT_THAT(after, ElementsAre(std::pair(64, 40), std::pair(56, 60), std::pair(52, 70)));
    EXPECT_EQ(world.relation(ada, liking, bo), 0);
    EXPECT_EQ(candidate_for(world, "chat").score, Fraction::from_percent(2));
    must(world.reload(room_from(replaced(pair_of, "self.is(ada)", "self.is(ada) and clock.tick > 200"))));
    run(world, 186);
    EXPECT_EQ(candidate_for(world, "chat").freshness, Fraction::from_percent(100));
}

TEST(Influences, WeighTheWishAndTheAnswerEachWithAReason) {
    World world(room_from(pair_of + R"toml(moves.chat.answer = 2
moves.chat.refused = [{ add = { "self.liking(other)" = -7 } }]
influences.lonely = { if = "self.company > 50 and other.is(bo)", wants = 5, reason = "{self} misses {other}" }
influences.busy = { move = "chat", answer = -3, reason = "{other} is busy" }
influences.never = { if = "self.company > 50 and other.gone", wants = 90, answer = 90, reason = "no" }
)toml"));
    const Candidate chat = candidate_for(world, "chat");
    EXPECT_EQ(chat.score, Fraction::from_percent(21));
    ASSERT_EQ(std::pair(chat.influences.size(), chat.answer.size()),
              std::pair(std::size_t{1}, std::size_t{2}));
    EXPECT_EQ(chat.influences[0].reason, "Ada misses Bo");
    EXPECT_EQ(std::tuple(chat.answer[1].reason, chat.answer[1].points), std::tuple("Bo is busy", -3));
    EXPECT_THAT(endings(world, 1), ElementsAre("1 ada refused"));
    EXPECT_EQ(std::tuple(world.relation(ada, liking, bo), world.relation(bo, liking, ada)),
              std::tuple(-7, 0));
}

TEST(Sieves, PassJustWhatEvaluatingEveryConditionDoes) {
    const auto resolve = [](const Reference& name) {
        return Term{0, static_cast<std::uint32_t>(name.name.text[0] - 'a')};
    };
    for (std::uint64_t seed = 0; seed < seeds(40); ++seed) {
        Dice dice(seed);
        const auto clause = [&] {
            return dice.pick<std::string>({"a", "b", "not c", "d > 0", "(a or b and c)", "not (a and d)",
                                           "-b < min(c, d and a)", "(c and d)", "1"});
        };
        std::vector<Expression> conditions;
        for (int left = dice.between(0, 60); left > 0; --left) {
            std::string text = clause();
            while (dice.chance(60)) text += (dice.chance(90) ? " and " : " or ") + clause();
            conditions.push_back(Expression::compile(text, resolve).value());
        }
        std::vector<const Expression*> all;
        all.reserve(conditions.size());
        for (const Expression& condition : conditions) all.push_back(&condition);
        const ConditionIndex influence_index(all);
        ConditionIndex::Space space(std::pmr::get_default_resource());
        for (unsigned bits = 0; bits < 16; ++bits) {
            const auto holds = [&](const Expression& one) {
                return one.evaluate([&](Term term) { return (bits >> term.first) & 1U; }) != 0;
            };
            std::vector<std::uint32_t> expected;
            for (std::uint32_t index = 0; index < all.size(); ++index) {
                if (holds(*all[index])) expected.push_back(index);
            }
            influence_index.sift(holds, space);
            ASSERT_THAT(space.passed, testing::UnorderedElementsAreArray(expected)) << "seed " << seed;
        }
    }
}

const std::string gossips = R"toml(format = 1
minds = { idle = 1, max_memories = 3 }
vars.talk = {}
relations.liking = { base = "10 * other.is(cy)" }
relations.wed = { min = 0, max = 1, mutual = true }
memories.theft = { text = "{other} robbed {self}", importance = 60, lasts = 100, tags = "crime", colours.liking = -50, spreads = true }
memories.fair = { importance = 70, lasts = 1000, tags = "fun", spreads = true }
memories.dream = { importance = 5 }
characters = { ada = {}, bo = {}, cy = {} }
moves.tell = { if = "talk and self.news(other)", script = [{ tell = "crime" }] }
influences.eager = { wants = 50, reason = "there is news" }
hooks = { rob.given = ["self", "other"], dream.given = ["self", "other"], meet = {}, forgive.given = ["self", "other"] }
events.rob = { on = "rob", set = { "self.theft(other)" = true, self.fair = true } }
events.dream = { on = "dream", set = { "self.dream(other)" = true } }
events.meet = { on = "meet", set.talk = true }
events.forgive = { on = "forgive", set = { "self.theft(other)" = false, "self.wed(other)" = 1 } }
)toml";

std::vector<std::string> recalled(const World& world, std::string_view who,
                                  const std::vector<std::string>& tags = {}) {
    std::vector<std::string> names;
    for (const Recollection& memory : world.recall(world.room().find_actor(who), tags)) {
        names.push_back(world.room().cast().name_of(memory.memory));
    }
    return names;
}

TEST(Memories, ColourOpinionUntilTheyFade) {
    World world(room_from(gossips));
    const auto opinion = [&] { return world.relation(ActorId{1}, liking, ActorId{3}); };
    EXPECT_EQ(opinion(), 10);
    play(world, {"fire rob ada cy", "wait 9"});
    EXPECT_EQ(opinion(), 10 - 45);
    EXPECT_EQ(world.recall(ActorId{1}).at(1).text, "cy robbed ada");
    World forgiving = world;
    play(world, {"wait 70"});
    EXPECT_EQ(opinion(), 10 - 10);
    play(world, {"wait 20"});
    EXPECT_EQ(opinion(), 10);
    EXPECT_THAT(recalled(world, "ada"), ElementsAre("fair"));
    play(forgiving, {"fire forgive ada cy"});
    EXPECT_EQ(forgiving.relation(ActorId{1}, liking, ActorId{3}), 10);
    EXPECT_EQ(forgiving.relation(ActorId{3}, RelationId{1}, ActorId{1}), 1);
}

TEST(Memories, AreRecalledByRecencyImportanceAndRelevanceAndTheLeastMakesRoom) {
    World world(room_from(gossips));
    play(world, {"fire dream ada bo", "fire rob ada cy"});
    EXPECT_THAT(recalled(world, "ada"), ElementsAre("fair", "theft", "dream"));
    EXPECT_THAT(recalled(world, "ada", {"crime"}), ElementsAre("theft", "fair", "dream"));
    World later = world;
    play(later, {"wait 70"});
    EXPECT_THAT(recalled(later, "ada"), ElementsAre("fair", "dream", "theft"));
    play(world, {"fire rob ada bo"});
    EXPECT_THAT(recalled(world, "ada"), ElementsAre("fair", "theft", "dream")) << "only a theft fades";
    EXPECT_EQ(world.recall(ActorId{1}).at(1).text, "bo robbed ada");
}

TEST(Memories, SpreadByTalkButNotToTheirSubject) {
    World world(room_from(gossips));
    play(world, {"fire dream ada bo", "fire rob ada cy", "wait 5"});
    EXPECT_THAT(recalled(world, "bo"), IsEmpty());
    play(world, {"fire meet", "wait 10"});
    EXPECT_THAT(recalled(world, "cy"), ElementsAre("fair"));
    ASSERT_THAT(recalled(world, "bo"), ElementsAre("fair", "theft"));
    const Recollection heard = world.recall(ActorId{2}).at(1);
    EXPECT_EQ(std::tuple(heard.source, heard.about, heard.tick), std::tuple(ActorId{1}, ActorId{3}, 1));
    EXPECT_LT(world.relation(ActorId{2}, liking, ActorId{3}), 0);
}

TEST(Situations, OfferToThoseInThemWithoutControllingThem) {
    const std::string supper =
        "situations.supper = { if = 'self.at(\"0,0\")', offers.eat = { advertises.hunger = -50, script = [{ "
        "wait = 3 }] } }\n";
    World world(room_from(bedsit + supper));
    EXPECT_THAT(endings(world, 4), ElementsAre("4 ada finished"));
    const World outside(room_from(bedsit + replaced(supper, "0,0", "9,0")));
    EXPECT_EQ(candidate_for(outside, "eat").standing, Standing::absent);
    World choosy(room_from(bedsit + replaced(supper, "-50", "-5")));
    choosy.step();
    EXPECT_EQ(choosy.task(ada).object, ObjectId{0});
}

TEST(Learning, StopsACharacterUsingAnObjectThatLies) {
    const std::string world_with_a_liar =
        replaced(bedsit, "curve = \"linear\"", "curve = 'linear', worst_in = 100") +
        "objects.machine = { at = '4,0', offers.buy = { advertises.hunger = -90, script = [{ wait = 5, "
        "change.hunger = -2 }] } }\n";
    const auto late_uses = [&](const std::string& settings) {
        World world(room_from(world_with_a_liar + settings));
        run(world, 300);
        std::map<std::string, int> uses;
        for (const auto& [tick, ended] : run_for<TaskEnded>(world, 1000)) {
            ++uses[world.room().name_of(ended.object)];
        }
        return std::pair(uses["machine"], uses["fridge"]);
    };
    EXPECT_EQ(late_uses("").second, 0);
    EXPECT_GT(late_uses("").first, 100);
    EXPECT_EQ(late_uses("minds.learning = 50").first, 0);
    EXPECT_GT(late_uses("minds.learning = 50").second, 20);

    const auto trust_later = [&](const std::string& doubt) {
        World world(room_from(world_with_a_liar + "minds.learning = 50\nminds.doubt = " + doubt));
        run(world, 1000);
        return candidate_for(world, "buy").trust.parts;
    };
    EXPECT_LT(trust_later("100000"), Fraction::parts_in_one * 6 / 10);
    EXPECT_EQ(trust_later("100"), Fraction::parts_in_one);
}

/// Lifting the idol pays best, and shuts the door behind her.
const std::string tomb = R"toml(format = 1
areas = ["hall", "crypt"]
things.idol = { weight = 5, at = "plinth" }
pans.plinth.at = "crypt"
scales.held = { pan = "plinth", at_least = 5 }
doors.slab = { between = ["hall", "crypt"], open = "held" }
minds = { idle = 1, spread = 0 }
needs.greed.curve = "linear"
characters.ada = { at = "hall", needs.greed = 90 }
objects.altar = { at = "plinth", offers.loot = { advertises.greed = -80, script = [{ take = "idol", change.greed = -80 }] } }
objects.urn = { at = "hall", offers.rummage = { advertises.greed = -10, script = [{ wait = 20 }] } }
desires.way_out = { value = "100 * (held or self.at(hall))", reason = "{self} would be shut in" }
)toml";

TEST(LookingAhead, AvoidsATrapThatPlainScoringWalksInto) {
    World plain(room_from(replaced(tomb, "spread = 0", "spread = 0, playouts = 0")));
    run(plain, 10);
    EXPECT_FALSE(plain.is_open(DoorId{0}));
    EXPECT_NE(plain.room().name_of(plain.place_of(ada)), "hall");

    World wary(room_from(tomb));
    EXPECT_THAT(run_for<DoorChanged>(wary, 100), IsEmpty());
    EXPECT_EQ(wary.room().cast().name_of(wary.task(ada).offer), "urn.rummage");
    const Candidate loot = candidate_for(wary, "loot");
    EXPECT_EQ(loot.foreseen, Fraction::from_percent(-100));
    EXPECT_EQ(loot.desires.at(0).reason, "ada would be shut in");
}

TEST(LookingAhead, LeavesTheStateAndItsHashAsTheyWere) {
    // Here both choose the urn, and only one of them has tried the idol out.
    World wary(room_from(replaced(tomb, "greed = -80, script", "greed = -5, script")));
    World plain(room_from(replaced(replaced(tomb, "greed = -80, script", "greed = -5, script"), "spread = 0",
                                   "spread = 0, playouts = 0")));
    ASSERT_EQ(candidate_for(wary, "loot").foreseen, Fraction::from_percent(-100));
    for (int tick = 0; tick < 100; ++tick) {
        wary.step();
        plain.step();
        ASSERT_EQ(wary.hash(), plain.hash());
        ASSERT_EQ(wary.events().size(), plain.events().size());
    }
    EXPECT_THAT(all_differences(wary, plain), IsEmpty());
}

TEST(SocietyAlone, NeedsNoWorldAndForgetsThoseWhoAreRemoved) {
    Scratch scratch;
    const Cast cast = load_cast(scratch.write("cast.toml", replaced(pair_of, "map = \".....\"\n", "") +
                                                               "desires.calm.value = '-self.company'"))
                          .value();
    Minds minds = Minds::create(read_cooked_cast(cook(cast)).value()).value();
    minds.add_character(TemplateId{0}, {3, 3});
    minds.add_character(TemplateId{1}, {9, 9});
    EXPECT_THAT(minds.why(ada).candidates, IsEmpty());
    minds.move(bo, {3, 4});
    EXPECT_EQ(minds.why(ada).candidates.at(0).foreseen, Fraction::from_percent(16));
    for (int tick = 0; tick < 7; ++tick) minds.step();
    must(minds.restore(minds.save()));
    EXPECT_EQ(std::tuple(minds.relation(bo, liking, ada), minds.task(ada).other), std::tuple(40, bo));

    minds.remove(bo);
    EXPECT_EQ(minds.task(ada).stage, Task::Stage::idle);
    ASSERT_EQ(minds.add_character(TemplateId{1}, {3, 3}), bo);
    EXPECT_EQ(minds.relation(bo, liking, ada), 0);
    EXPECT_EQ(minds.why(ada).candidates.at(0).freshness, Fraction::from_percent(100));
}

}  // namespace
}  // namespace steelyard::test
