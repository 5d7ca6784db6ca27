// A character finds the best offer that it can use, whatever else is nearer.

#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "minds/score.hpp"
#include "steelyard/minds/minds.hpp"
#include "support/life.hpp"
#include "support/program.hpp"
#include "support/random_world.hpp"
#include "world/systems/minds/host.hpp"

namespace steelyard::test {
namespace {

using Standing = Candidate::Standing;

/// The score of each offer, object and other.
using Draw = std::map<std::tuple<OfferId, ObjectId, ActorId>, std::int64_t>;

/// Scores everything that there is, with no index and no bound.
std::vector<Candidate> every_candidate(WorldState& state, ActorId actor, minds::OfferScorer& scorer) {
    WorldMindHost host(state);
    const minds::View view = view_of(state);
    ConditionIndex::Space sifting(std::pmr::get_default_resource());
    std::vector<Candidate> all;
    for (const OfferId offer : view.cast.offers.ids()) {
        const minds::Offer& written = view.cast.offers[offer];
        if (written.situation) all.push_back(scorer.appraise(offer));
        for (const ObjectId object : view.objects()) {
            if (written.kind && view.kind(object) == written.kind) {
                all.push_back(scorer.appraise(offer, object));
            }
        }
        for (const ActorId other : state.actors()) {
            if (!written.is_move() || other == actor) continue;
            const bool is_in_hand = offer == scorer.task().offer && other == scorer.task().other;
            if (is_in_hand || host.queries().are_beside(actor, other)) {
                all.push_back(
                    scorer.appraise(offer, minds::Influences(view, host.queries(), actor, other, sifting)));
            }
        }
    }
    for (Candidate& candidate : all) {
        if (!view.cast.looks_ahead() || candidate.is_ruled_out()) continue;
        host.task_runner().play_out(actor, candidate, false);
        candidate.score = minds::score_of(candidate);
    }
    return all;
}

Draw plain_draw(WorldState& state, ActorId actor) {
    WorldMindHost host(state);
    const minds::View view = view_of(state);
    const minds::Settings& settings = view.cast.settings;
    std::pmr::vector<minds::HostStep> host_steps;
    minds::OfferScorer scorer(view, host.queries(), actor, false, host_steps);
    std::vector<Candidate> all = every_candidate(state, actor, scorer);

    const auto is_in_hand = [&](const Candidate& one) { return scorer.is_in_hand(one); };
    if (const auto found = std::ranges::find_if(all, is_in_hand); found != all.end()) {
        const minds::Urgency urgency(view.cast, scorer, *found);
        const std::int64_t kept =
            settings.commitment > 0 ? view.store.get(view.fields.score, actor) : INT64_MIN;
        const std::int64_t bar = std::max(found->score.parts, kept) * (100 + settings.commitment) / 100;
        std::erase_if(all, [&](const Candidate& one) {
            return is_in_hand(one) || (one.score.parts <= bar && !urgency.favours(view.cast, one));
        });
    }
    std::erase_if(all, [&](const Candidate& one) {
        return one.is_ruled_out() || one.score.parts < std::max<std::int64_t>(1, settings.threshold * 100);
    });
    const std::int64_t spread =
        (settings.spread_at_best * 100) +
        (scorer.distress().parts * (settings.spread_at_worst - settings.spread_at_best) / 100);
    std::int64_t best = 0;
    for (const Candidate& one : all) best = std::max(best, one.score.parts);
    Draw draw;
    for (const Candidate& one : all) {
        if (one.score.parts >= best - (best * spread / 10'000)) {
            draw[{one.offer, one.object, one.other}] = one.score.parts;
        }
    }
    return draw;
}

Draw draw_in(const Choice& choice, const Task& task) {
    Draw draw;
    for (const Candidate& one : choice.candidates) {
        const std::tuple key{one.offer, one.object, one.other};
        if (one.standing <= Standing::unlucky && key != std::tuple{task.offer, task.object, task.other}) {
            draw[key] = one.score.parts;
        }
    }
    return draw;
}

void edit_at_random(World& world, Dice& dice) {
    const RoomData& room = RoomData::of(world.room());
    const ObjectId object{static_cast<std::size_t>(dice.bits() % (room.objects.size() - 63))};
    const PlaceId place{static_cast<std::size_t>(dice.bits() % room.places.size())};
    std::ignore = world.edit(dice.pick<Command>({Command::damage(object), Command::mend(object),
                                                 Command::move(object, place), Command::remove(object),
                                                 Command::place(KindId{0}, place), Command::wall(place)}));
}

TEST(RandomWorlds, DrawFromTheSameCandidatesAsScoringEveryOfferOfEveryObject) {
    int draws_of_several = 0;
    int urgent = 0;
    int moves = 0;
    int foreseen = 0;
    for (std::uint64_t seed = 0; seed < seeds(150) && !HasFailure(); ++seed) {
        Dice dice(seed);
        const std::string text = random_world(dice);
        SCOPED_TRACE(fmt::format("seed {}\n{}", seed, text));
        World world(room_from(text), Seed{seed});
        while (world.tick() < 150 && !HasFailure()) {
            run(world, dice.between(1, 12));
            edit_at_random(world, dice);
            const ActorId actor{
                static_cast<std::size_t>(dice.bits() % RoomData::of(world.room()).actors.size())};
            WorldState& state = WorldState::of(world);
            WorldMindHost host(state);
            minds::TaskRunner task_runner = host.task_runner();
            const Choice choice = task_runner.explain(actor, {});
            const Draw draw = draw_in(choice, world.task(actor));
            ASSERT_EQ(draw, plain_draw(state, actor)) << "tick " << world.tick();

            // A decision that is not explained leaves out more, and must come to the same.
            const minds::ChosenTask resolve = state.system<MindSystem>().space.chooser.decide(
                view_of(state), host.queries(), actor, [&](Candidate& candidate, bool explains) {
                    task_runner.play_out(actor, candidate, explains);
                });
            host.forget_estimates();
            const auto found = std::ranges::find(choice.candidates, Standing::chosen, &Candidate::standing);
            const Candidate chosen = found != choice.candidates.end() ? *found : Candidate{};
            ASSERT_EQ(std::tuple(resolve.offer, resolve.object, resolve.other),
                      std::tuple(chosen.offer, chosen.object, chosen.other));

            draws_of_several += draw.size() > 1 ? 1 : 0;
            urgent += chosen.is_urgent ? 1 : 0;
            moves += chosen.other ? 1 : 0;
            foreseen += chosen.foreseen > Fraction{} ? 1 : 0;
        }
        World rebuilt = world;
        WorldState::of(rebuilt).rebuild_caches();
        const auto index_of = [](const World& one) {
            return WorldState::of(one).store().entries(WorldState::of(one).system<MindSystem>().fields.index);
        };
        ASSERT_EQ(index_of(world), index_of(rebuilt));
    }
    EXPECT_GE(draws_of_several, enough(150));
    EXPECT_GE(std::min({urgent, moves, foreseen}), enough(20));
}

/// Ada is at the left end of a corridor, with so many objects of the kind `near` between her and the food.
std::string corridor(std::size_t nearer, const std::string& their_offer) {
    return fmt::format(R"(format = 1
map = "a{}F"
needs.hunger = {{ worst_in = 600 }}
characters.ada = {{ at = "a", needs = {{ hunger = 60 }} }}
objects.food.at = "F"
objects.food.offers.eat = {{ advertises.hunger = -60, script = [{{ wait = 5, change.hunger = -60 }}] }}
objects.near.at = "N"
objects.near.vars.stock = {{}}
objects.near.offers.graze = {{ {} }}
things.bread = {{ weight = 1 }}
minds.idle = 1
)",
                       std::string(nearer, 'N'), their_offer);
}

std::string first_choice(const std::string& text) {
    World world(room_from(text));
    world.step();
    return world.task(ada).offer ? world.room().cast().name_of(world.task(ada).offer) : "nothing";
}

TEST(BestOffer, IsFoundHoweverManyUnusableOrLesserOnesAreNearer) {
    const std::string meal = "advertises.hunger = -60, script = [{ wait = 5 }], ";
    for (const std::string& nearer : {
             meal + "if = 'object.stock'",
             meal + "if = 'self.hunger > 99'",
             meal + "if = 'object.stock > self.hunger'",
             meal + "repairs = true",
             meal + "consider.taste = 2",
             meal + "consider.taste = 'object.stock'",
             std::string("advertises.hunger = -1, script = [{ wait = 5 }]"),
             std::string("advertises.hunger = -60, script = [{ take = 'bread' }]"),
         }) {
        for (const std::size_t count : {32U, 300U}) {
            EXPECT_EQ(first_choice(corridor(count, nearer) + "minds.candidates = 1"), "food.eat") << nearer;
        }
    }
}

TEST(BestOffer, IsNotHiddenByFoodThatIsWalledOff) {
    const std::string text = corridor(1, "advertises.hunger = -100, script = [{ wait = 5 }]");
    const std::string map =
        fmt::format("'''\n{}\n{}\na{}F'''", std::string(82, 'N'), std::string(82, '#'), std::string(80, '.'));
    EXPECT_EQ(first_choice(replaced(text, "\"aNF\"", map)), "food.eat");
}

TEST(BestOffer, IsTheFireAndNotTheFourJobsBeforeIt) {
    World world(room_from(R"(format = 1
map = "assss.....F"
needs.work = { worst_in = 10 }
characters.ann = { at = "a", needs = { work = 100 } }
objects.dust = { at = "s", offers.sweep = { advertises.work = -50, consider.priority = 10, script = [{ wait = 5 }] } }
objects.fire = { at = "F", offers.douse = { advertises.work = -100, consider.priority = 100, script = [{ wait = 5 }] } }
)"));
    run(world, 10);
    EXPECT_EQ(world.room().cast().name_of(world.task(ada).offer), "fire.douse");
}

TEST(BestOffer, MayOweItsScoreToSeveralNeedsThatAreEachBelowTheThreshold) {
    EXPECT_EQ(first_choice(R"(format = 1
areas = ["inn"]
minds = { idle = 1, threshold = 10 }
needs = { hunger.curve = "linear", thirst.curve = "linear" }
characters.ada = { at = "inn", needs = { hunger = 8, thirst = 8 } }
objects.bar = { at = "inn", offers.sup = { advertises = { hunger = -8, thirst = -8 }, script = [{ wait = 5 }] } }
)"),
              "bar.sup");
}

TEST(BestOffer, CostsNoMoreAmongManyObjectsThatAreUnusableOrTooFarToWin) {
    const auto work_among = [](int side, const std::string& condition) {
        World world(room_from(fmt::format(R"(format = 1
map = "F"
repeat = [{0}, {0}]
minds = {{ idle = 1, range = 24, patience = 10 }}
needs.hunger = {{}}
characters.ada = {{ at = "15,15", needs.hunger = 80 }}
objects.shelf = {{ at = "F", vars.stock = {{}}, offers.eat = {{ if = "{1}", advertises.hunger = -60, script = [{{ wait = 5 }}] }} }}
)",
                                          side, condition)));
        world.step();
        return world.profile().back().total;
    };
    EXPECT_EQ(work_among(128, "true"), work_among(32, "true"));
    EXPECT_LT(work_among(128, "true"), 2000);
    EXPECT_EQ(work_among(128, "object.stock"), 1);
    EXPECT_EQ(work_among(128, "self.hunger > 99"), 2);
}

TEST(BestOffer, IsTheMoveTowardTheOneInACrowdWhoIsWanted) {
    const Room room = room_from(R"x(format = 1
minds = { idle = 1, candidates = 1, spread = 0 }
characters = { ada = {}, folk.count = 300, bo = {} }
moves.greet = { if = "self.is(ada)", script = [{ wait = 5 }] }
influences.polite = { wants = 5, reason = "manners" }
influences.smitten = { if = "other.is(bo)", wants = 50, reason = "love" }
)x");
    World world(room);
    world.step();
    const ActorId actor = room.find_actor("ada");
    EXPECT_EQ(world.task(actor).other, room.find_actor("bo"));
    EXPECT_THAT(world.why(actor).candidates, testing::SizeIs(2));
}

TEST(BestOffer, IsNotTheTrapThatComesAfterAsManyTrapsAsThereArePlayouts) {
    const std::string text = R"(format = 1
map = "aTTTTTT.U"
minds = { idle = 1, playouts = 3 }
needs.greed.curve = "linear"
stats.gold = { start = 100000, max = 1000000 }
characters.ada = { at = "a", needs.greed = 90 }
objects.trap = { at = "T", offers.bet = { advertises.greed = -80, script = [{ wait = 5, add.self.gold = -90 }] } }
objects.urn = { at = "U", offers.rummage = { advertises.greed = -10, script = [{ wait = 20 }] } }
desires.rich.value = "self.gold"
)";
    EXPECT_EQ(first_choice(text), "urn.rummage");
    const std::string windfalls = replaced(replaced(text, "gold = -90", "gold = 2000"), "{ wait = 20 }",
                                           "{ wait = 20, add.self.gold = 50000 }");
    EXPECT_EQ(first_choice(windfalls), "urn.rummage");
}

TEST(BestOffer, IsFoundOnTheHostsOwnMapAndItsFastestPaceSparesQuestions) {
    Scratch scratch;
    const Cast cast = load_cast(scratch.write("cast.toml", R"(format = 1
minds = { idle = 1, spread = 0 }
needs.hunger = {}
characters.lodger.needs.hunger = 80
objects.fridge.offers.eat = { advertises.hunger = -60, script = [{ wait = 5 }] }
)"))
                          .value();
    const auto choose = [&](Fraction pace, bool has_a_portal) {
        int questions = 0;
        const auto walk = [&](ActorId /*actor*/, Cell from, Cell to) -> std::optional<Tick> {
            ++questions;
            return has_a_portal && to.x == 200 ? 1
                                               : std::llround(2 * std::hypot(to.x - from.x, to.y - from.y));
        };
        Minds minds = Minds::create(cast, {.walking_time = walk}).value();
        EXPECT_TRUE(minds.set_fastest_pace(pace));
        for (int x = 1; x <= 200; ++x) minds.place(KindId{0}, {x, x + 4});
        minds.add_character(TemplateId{0}, {0, 0});
        must(minds.restore(minds.save()));
        minds.step();
        return std::pair(minds.task(ada).object, questions);
    };
    EXPECT_EQ(choose({}, true), std::pair(ObjectId{199}, 200));
    EXPECT_EQ(choose({}, false), std::pair(ObjectId{0}, 200));
    EXPECT_THAT(choose(Fraction::from_percent(200), false), testing::Pair(ObjectId{0}, testing::Lt(4)));
    EXPECT_FALSE(Minds::create(cast).value().set_fastest_pace({-1}));
}

}  // namespace
}  // namespace steelyard::test
