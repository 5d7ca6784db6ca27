// Needs, scores, the draw, and the three safeguards.

#include <map>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/life.hpp"

namespace steelyard::test {
namespace {

using Standing = Candidate::Standing;
using testing::ElementsAre;

Candidate snack_in(const std::string& text) {
    return candidate_for(World(room_from(text)), "snack");
}

std::string another(const std::string& kind, const std::string& at, const std::string& need, int points) {
    return fmt::format(
        "objects.{0} = {{ at = '{1}', offers.use = {{ advertises.{2} = {3}, script = [{{ wait = 10, "
        "change.{2} = {3} }}] }} }}\n",
        kind, at, need, points);
}

TEST(Needs, RiseWithTimeAndAreNotWrittenMeanwhile) {
    World world(room_from(
        "format = 1\nmap = '.'\nminds.idle = 100000\nneeds.hunger.worst_in = 300\nneeds.duty.worst_in = 9\n"
        "characters.ada = { at = '0,0', needs.hunger = 10, lacks = ['duty'] }"));
    const Bytes before = world.save();
    run(world, 150);
    EXPECT_EQ(std::pair(level_of(world, "hunger"), level_of(world, "duty")), std::pair(Count{60}, Count{0}));
    run(world, 150);
    EXPECT_EQ(level_of(world, "hunger"), 100);
    const std::vector<Difference> changes = must(compare_saves(before, world.save()));
    ASSERT_EQ(changes.size(), 1);
    EXPECT_EQ(changes.front().field, "world.tick");
    for (const SystemWork& line : world.profile()) EXPECT_EQ(line.total, 0) << line.system;
}

TEST(Scores, AreTheGainOnTheCurveTimesTraitsAndNearness) {
    const std::vector<std::pair<std::string, int>> reliefs{{"'linear'", 4000},
                                                           {"'square'", 6400 - 1600},
                                                           {"'cube'", 5120 - 640},
                                                           {"[[50, 10], [90, 50]]", 4000 - 1000}};
    for (const auto& [curve, relief] : reliefs) {
        const Candidate snack = snack_in(replaced(bedsit, "\"linear\"", curve) +
                                         "traits.greedy.hunger = 150\ntraits.big.hunger = 200\n"
                                         "characters.ada.traits = ['greedy', 'big']\nminds.patience = 15");
        EXPECT_EQ(std::tuple(snack.gain.parts, snack.walking, snack.nearness.parts, snack.score.parts),
                  std::tuple(relief * 3, 5, 7500, relief * 9 / 4))
            << curve;
    }
}

TEST(Scores, CountAChangeForTheWorseAgainstAnOffer) {
    const std::string text = replaced(bedsit, "{ hunger = -40 }\n", "{ hunger = -40, guilt = 15 }\n") +
                             "needs.guilt.curve = 'linear'";
    EXPECT_EQ(snack_in(text).gain.parts, 2500);
}

TEST(Scores, AreNotDraggedDownByManyConsiderations) {
    const auto considered = [](const std::vector<int>& values) {
        std::string text = bedsit;
        for (const int value : values) {
            text += fmt::format("objects.fridge.offers.snack.consider.c{} = {}\n", text.size(), value);
        }
        return snack_in(text).considered.whole_percent();
    };
    EXPECT_EQ(considered({50}), 50);
    EXPECT_EQ(considered({100, 50, 100, 250}), 50);
    EXPECT_EQ(considered({80, 50}), 45);
    EXPECT_EQ(considered(std::vector(20, 90)), 81);
    EXPECT_EQ(considered({100, -3, 100}), 0);
}

TEST(Scores, GoByWhatIsAdvertisedAndNeedsByWhatIsDelivered) {
    World world(room_from(replaced(bedsit, "change = { hunger = -40 }", "change = { hunger = -5 }")));
    EXPECT_EQ(candidate_for(world, "snack").gain.parts, 4000);
    run(world, 16);
    EXPECT_EQ(level_of(world, "hunger"), 75);
}

TEST(Draws, FollowTheChancesAndWidenAsTheCharacterDoesWorse) {
    const auto choices = [](int distress) {
        const Room room = room_from(
            bedsit + another("bowl", "5,0", "hunger", -30) + another("crumb", "5,0", "hunger", -10) +
            fmt::format("minds.spread = [0, 30]\nneeds.pain.curve = 'linear'\ncharacters.ada.needs.pain = {}",
                        distress));
        std::map<std::string, int> counts;
        for (std::uint64_t seed = 0; seed < 700; ++seed) {
            World world(room, Seed{seed});
            world.step();
            ++counts[room.name_of(world.task(ada).object)];
        }
        return std::pair(counts, candidate_for(World(room), "snack").chance.whole_percent());
    };
    const auto [calm, sure] = choices(0);
    EXPECT_THAT(calm, ElementsAre(testing::Pair("fridge", 700)));
    EXPECT_EQ(sure, 100);
    const auto [desperate, chance] = choices(100);
    EXPECT_EQ(std::pair(desperate.size(), chance), std::pair(std::size_t{2}, Count{57}));
    EXPECT_NEAR(desperate.at("fridge"), 400, 40);
}

TEST(Templates, MakeCharactersByTheThousandEachWithItsOwnDraws) {
    const Room room = room_from(bedsit +
                                "traits.keen = {}\ncharacters.guest = { at = ['1,0', '2,0'], count = 1000, "
                                "traits.keen = 25, needs.hunger = [10, 19] }");
    const World world(room, Seed{3});
    int keen = 0;
    std::set<std::int64_t> levels;
    for (const ActorId actor : room.actors()) {
        keen += world.has_trait(actor, TraitId{0}) ? 1 : 0;
        if (actor != ada) levels.insert(level_of(world, "hunger", actor));
    }
    EXPECT_NEAR(keen, 500, 60);
    EXPECT_THAT(levels, ElementsAre(10, 11, 12, 13, 14, 15, 16, 17, 18, 19));
    EXPECT_EQ(room.name_of(world.place_of(room.find_actor("guest_2000"))), "2,0");
}

TEST(Candidates, ThatWhyListsAreThoseInTheDrawAndTheBestOfTheRest) {
    std::string sparse =
        replaced(replaced(bedsit, "\"...........\"", "'.'\nrepeat = [60, 60]"), "0,0", "15,15");
    sparse = replaced(sparse, "\"5,0\"", "['0,0', '15,3', '17,16', '15,40', '59,59']") +
             "minds.candidates = 2\nminds.spread = 50\n";
    std::vector<Tick> walks;
    for (const Candidate& candidate : World(room_from(sparse)).why(ada).candidates) {
        walks.push_back(candidate.walking);
    }
    EXPECT_THAT(walks, ElementsAre(3, 12, 25, 30));
    EXPECT_EQ(World(room_from(replaced(sparse, "spread = 50", "spread = 0"))).why(ada).candidates.size(), 3);

    World cut_off(room_from(sparse));
    play(cut_off,
         {"remove fridge", "remove fridge_2", "remove fridge_3", "remove fridge_4", "interrupt ada"});
    EXPECT_EQ(cut_off.room().name_of(cut_off.task(ada).object), "fridge_5");
}

TEST(Candidates, SayWhyTheyAreRuledOutOrUnseen) {
    const std::string offer = "objects.fridge.offers.snack.";
    const std::string hauling = replaced(bedsit, "[{ wait", "[{ take = 'ham', count = 2 }, { wait");
    const std::vector<std::pair<std::string, Standing>> cases{
        {bedsit, Standing::chosen},
        {bedsit + another("feast", "0,0", "hunger", -80), Standing::outscored},
        {bedsit + "minds.threshold = 50", Standing::slight},
        {replaced(bedsit, "= 80", "= 0"), Standing::unseen},
        {replaced(bedsit, "objects.fridge.at = \"5,0\"", ""), Standing::absent},
        {bedsit + offer + "repairs = true", Standing::sound},
        {bedsit + offer + "if = 'self.hunger < 80'", Standing::condition},
        {replaced(bedsit, "\"...........\"", "'..#...'"), Standing::no_route},
        {bedsit + "minds.range = 4", Standing::no_route},
        {hauling + "things.ham = { weight = 1, at = '5,0' }", Standing::not_there},
        {hauling + "things.ham = { weight = 80, at = '5,0', count = 2 }", Standing::cannot_carry},
    };
    for (const auto& [text, standing] : cases) {
        EXPECT_EQ(to_string(snack_in(text).standing), to_string(standing));
    }
}

int count_of(const std::vector<std::pair<Tick, TaskEnded>>& all, TaskEnding ending) {
    return static_cast<int>(
        std::ranges::count(all, ending, [](const auto& one) { return one.second.ending; }));
}

TEST(Safeguards, CommitmentStopsCloseScoresFromMakingACharacterDropTasks) {
    const std::string torn = R"(format = 1
map = "..."
needs = { hunger = { worst_in = 400 }, fatigue = { worst_in = 400 } }
characters.ada = { at = "1,0", needs = { hunger = 70, fatigue = 70 } }
objects.table = { at = "0,0", offers.eat = { advertises.hunger = -50, script = [{ wait = 40, change.hunger = -60 }] } }
objects.sofa = { at = "2,0", offers.nap = { advertises.fatigue = -50, script = [{ wait = 40, change.fatigue = -60 }] } }
minds.rethink = 5
)";
    World fickle(room_from(torn + "minds.commitment = 0"));
    const auto dithering = run_for<TaskEnded>(fickle, 85);
    EXPECT_GE(count_of(dithering, TaskEnding::dropped), 5);
    EXPECT_EQ(count_of(dithering, TaskEnding::finished), 0);

    World steady(room_from(torn));
    const auto getting_on = run_for<TaskEnded>(steady, 100);
    EXPECT_EQ(
        std::pair(count_of(getting_on, TaskEnding::dropped), count_of(getting_on, TaskEnding::finished)),
        std::pair(0, 2));
}

TEST(Safeguards, CommitmentStillYieldsToAnUrgentNeedUnlessTheOfferIsFirm) {
    const std::string text = replaced(bedsit, "wait = 10", "wait = 200") + "needs.bladder.worst_in = 80\n" +
                             another("toilet", "6,0", "bladder", -100);
    World yielding(room_from(text));
    EXPECT_THAT(endings(yielding, 102), ElementsAre("91 ada dropped", "102 ada finished"));
    World firm(room_from(text + "objects.fridge.offers.snack.firm = true"));
    EXPECT_THAT(endings(firm, 206), ElementsAre("206 ada finished"));
}

TEST(Safeguards, ReservationsStopACrowdFromQueueingAtOneObject) {
    const auto longest_queue_and_meals = [](const std::string& setting) {
        World world(room_from(
            replaced(bedsit, "\"5,0\"", "['3,0', '5,0', '7,0', '9,0']") +
            "characters.ada.count = 4\nobjects.fridge.queue = 3\nminds.spread = 0\nminds.rethink = 0\n" +
            setting));
        Count longest = 0;
        int meals = 0;
        while (world.tick() < 20) {
            meals += count_of(run_for<TaskEnded>(world, 1), TaskEnding::finished);
            longest = std::max<Count>(
                longest, std::ranges::count(world.room().actors(), Task::Stage::queueing,
                                            [&](ActorId actor) { return world.task(actor).stage; }));
        }
        return std::pair(longest, meals);
    };
    EXPECT_EQ(longest_queue_and_meals("minds.reservations = false"), std::pair(Count{3}, 1));
    EXPECT_EQ(longest_queue_and_meals(""), std::pair(Count{0}, 4));
}

TEST(Safeguards, MemoryStopsABrokenObjectFromDrawingACharacter) {
    const auto with_a_broken_fridge = [](const std::string& setting) {
        World world(room_from(bedsit + another("bowl", "10,0", "hunger", -20) + setting));
        EXPECT_TRUE(world.edit(command_in(world.room(), "break fridge")).ok);
        return world;
    };
    World forgetful = with_a_broken_fridge("minds.shun_for = 0");
    EXPECT_GT(count_of(run_for<TaskEnded>(forgetful, 60), TaskEnding::broken), 50);
    EXPECT_EQ(level_of(forgetful, "hunger"), 80);

    World wise = with_a_broken_fridge("minds.shun_for = 30");
    EXPECT_THAT(endings(wise, 22), ElementsAre("6 ada broken", "22 ada finished"));
    EXPECT_EQ(candidate_for(wise, "snack").standing, Standing::shunned);
    World mended = wise;
    give(mended, "mend fridge");
    EXPECT_FALSE(candidate_for(mended, "snack").is_ruled_out());
    run(wise, 15);
    EXPECT_FALSE(candidate_for(wise, "snack").is_ruled_out());
}

}  // namespace
}  // namespace steelyard::test
