// Decks, directors, requests, forms and procedures.

#include <cstdlib>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "steelyard/session/replay.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

const std::string deck = R"(format = 1
vars.gold = { start = 2, max = 4 }
deck = { every = 5, meters.gold = { empty = "Poor", full = "Rich at {gold}" } }
cards.offer.options = { take.add.gold = 1, give.add.gold = -1 }
)";

TEST(Decks, DrawNoCardWhileOneIsWaiting) {
    World world(room_from(deck));
    EXPECT_THAT(firings(world, 50), ElementsAre(Pair("offer", 1)));
}

TEST(Decks, EndARunWhenAMeterIsEmptyOrFull) {
    for (const auto& [option, ending] :
         {std::pair{"choose take", "Rich at 4"}, std::pair{"choose give", "Poor"}}) {
        World world(room_from(deck));
        play(world, {"wait 1", option, "wait 5"});
        EXPECT_EQ(world.meters().at(0).ending, "");
        play(world, {option});
        EXPECT_EQ(world.status(), Status::lost);
        EXPECT_EQ(world.meters().at(0).ending, ending);
        play(world, {"restart", "wait 5", option});
    }
}

TEST(Decks, FavourWhatHasBeenSeenLeastEvenInEarlierRuns) {
    const auto widest_gap = [](const std::string& head, const std::string& entry) {
        std::string text = "format = 1\nrestart = true\n" + head;
        for (int card = 0; card < 20; ++card) text += fmt::format(fmt::runtime(entry), card);
        World world(room_from(text));
        std::map<std::string, int> seen;
        for (int run = 0; run < 100; ++run) {
            for (const auto& [name, times] : firings(world, 10)) seen[name] += times;
            play(world, {"restart"});
            seen[world.room().name_of(std::get<StoryEventFired>(world.events().back()).event)] += 1;
        }
        const auto [least, most] =
            std::ranges::minmax_element(seen, {}, [](const auto& card) { return card.second; });
        return most->second - least->second;
    };
    EXPECT_LE(widest_gap("deck.every = 1\n", "cards.c{} = {{}}\n"), 3);
    EXPECT_GT(widest_gap("hooks.draw = { every = 1, pick = 'random' }\n", "events.c{}.on = 'draw'\n"), 15);
}

TEST(Directors, FollowTheCurveWithTheBeatsThatFit) {
    World world(room_from(R"(format = 1
vars.fear = { max = 100 }
director = { every = 1, tension = "fear", curve = [0, 80, 20, 60], period = 40 }
beats = { creak.tension = 4, scream.tension = 10, pause = {}, joke.tension = -4, dawn.tension = -10, ghost = { tension = 8, if = "fear > 100" } }
)"));
    const std::map<Tick, std::int64_t> wanted{{1, 0},   {6, 40}, {11, 80}, {21, 20},
                                              {31, 60}, {41, 0}, {51, 80}};
    for (const auto& [tick, fear] : wanted) {
        EXPECT_FALSE(firings(world, tick - world.tick()).contains("ghost"));
        EXPECT_LE(std::abs(var(world, "fear") - fear), 3) << tick;
    }
}

const std::string errand = R"(format = 1
areas = ["yard", "shed"]
player = { at = "yard", capacity = 5, hard_limit_percent = 100 }
vars.thanks = { max = 9 }
doors.gate = { between = ["yard", "shed"], length = 5, open = true }
things.red_apple = { weight = 1, at = "shed" }
needs.hunger = {}
characters.ada = { at = "yard", needs.hunger = 80 }
[requests.snack]
need = "hunger"
wants = "red_apple"
within = 20
every = 1
cooldown = 100
text = "{self} wants {count} {wanted}"
reward = { add.thanks = 1 }
otherwise = { text = "Too late" }
)";

TEST(Requests, ComeFromARealNeedAndPayWhenMet) {
    World world(room_from(errand));
    EXPECT_THAT(told(world, 1), ElementsAre("1 ada wants 1 red apple"));
    World idle = world;
    EXPECT_THAT(told(idle, 30), ElementsAre("21 Too late"));

    EXPECT_EQ(give(world, "choose give").reason, Reason::absent);
    play(world, {"walk shed", "take red_apple"});
    EXPECT_EQ(give(world, "choose give").reason, Reason::absent);
    play(world, {"walk yard", "choose give"});
    EXPECT_EQ(std::tuple(var(world, "thanks"), level_of(world, "hunger", ActorId{1}), world.load()),
              std::tuple(1, 0, 0));
    EXPECT_THAT(told(world, 200), IsEmpty());
}

TEST(Requests, AreNeverForWhatCannotBeHad) {
    const std::vector<std::pair<std::string, std::string>> obstacles{
        {"hunger = 80", "hunger = 50"},
        {"at = \"shed\" }", "at = \"shed\", count = 0 }"},
        {"within = 20", "within = 20\ncount = 2"},
        {"open = true", "open = false"},
        {R"(between = ["yard", "shed"])", "from = 'yard', to = 'shed'"},
        {R"(between = ["yard", "shed"])", "from = 'shed', to = 'yard'"},
        {"weight = 1", "weight = 6"},
        {"within = 20", "within = 11"},
    };
    for (const auto& [from, to] : obstacles) {
        World world(room_from(replaced(errand, from, to)));
        EXPECT_THAT(told(world, 10), IsEmpty()) << to;
    }
    World crowd(room_from(replaced(errand, "needs.hunger = 80", "needs.hunger = 80, count = 3")));
    EXPECT_EQ(told(crowd, 10).size(), 1) << "the one apple is promised";
}

TEST(Requests, LeaveJustTimeEnough) {
    World world(room_from(replaced(errand, "within = 20", "within = 12")));
    play(world, {"wait 1", "walk shed", "take red_apple", "walk yard", "choose give"});
    EXPECT_EQ(var(world, "thanks"), 1);
}

TEST(Forms, FollowFromAHistoryOfCareAndSayWhy) {
    const Room room = room_from(R"(format = 1
stats.meals = { max = 9 }
characters.pet.form = "egg"
events.feed = { on = "player", roles = "pet", add.pet.meals = 1 }
forms.egg = { lasts = 10, next = [{ form = "hen", if = "self.meals > 2", reason = "It had {self.meals} meals" }, { form = "runt" }] }
forms.hen.text = "{self} clucks"
forms.runt.text = "{self} peeps"
)");
    World fed(room);
    play(fed, {"choose feed", "choose feed", "choose feed"});
    EXPECT_THAT(told(fed, 20), ElementsAre("11 It had 3 meals", "11 pet clucks"));
    EXPECT_EQ(std::tuple(stat(fed, "pet", "egg"), stat(fed, "pet", "hen"), stat(fed, "pet", "runt")),
              std::tuple(0, 1, 0));

    World world(room);
    Recorder recorder(world);
    recorder.apply(world, command_in(room, "choose feed"));
    recorder.apply(world, Command::wait(20));
    const Account account = must(must(Replay::read(recorder.finish(world))).why(event_of(world, "runt"), 21));
    EXPECT_THAT(chain_of(room, account),
                ElementsAre("1 forms", "1 egg.begins", "1 egg", "11 egg.grows", "11 egg.grows.row_2"));
    const Account::Verdict& missed = account.verdicts.at(1);
    EXPECT_EQ(std::tuple(room.name_of(missed.event), missed.standing),
              std::tuple("egg.grows.row_1", Account::Standing::condition));
    EXPECT_THAT(missed.conditions.at(0).values, ElementsAre(Pair("self.meals", 1)));
}

TEST(Procedures, ServeAsAChecklist) {
    World world(room_from(R"(format = 1
procedures.launch.steps = { fuel = {}, crew = {}, go.after = ["fuel", "crew"] }
procedures.launch.done.text = "Away"
)"));
    world.step();
    EXPECT_THAT(open_options(world), ElementsAre("fuel", "crew"));
    play(world, {"choose crew"});
    EXPECT_EQ(give(world, "choose go").reason, Reason::condition);
    play(world, {"choose fuel", "choose go"});
    EXPECT_THAT(texts(world), ElementsAre("Away"));
    EXPECT_THAT(open_options(world), IsEmpty());
}

TEST(Procedures, KeepAStepThatIsTheFirstCommandOfAll) {
    World world(room_from("format = 1\nprocedures.launch.steps = { fuel = {}, go.after = 'fuel' }"));
    play(world, {"choose fuel"});
    EXPECT_THAT(open_options(world), ElementsAre("go"));
}

TEST(Procedures, AreDoneOnceForEachBeginning) {
    World world(room_from(R"(format = 1
vars.pay = { max = 9 }
procedures.lamp = { steps.open.undo = "Close", done.add.pay = 1 }
events.next = { on = "player", then = "lamp.begin" }
)"));
    play(world, {"wait", "choose open", "choose lamp.open.undo", "choose open"});
    EXPECT_EQ(var(world, "pay"), 1);
    play(world, {"choose next", "choose open"});
    EXPECT_EQ(var(world, "pay"), 2);
}

TEST(Procedures, ComeApartInOrderAndShowAFaultOnlyThroughSymptoms) {
    const Room room = room_from(R"(format = 1
[procedures.clock_case]
steps.listen = { repeats = true, normal = "Tick" }
steps.back = { undo = "Shut" }
steps.plate = { after = "back", undo = "Refit" }
steps.oil = { after = "plate" }
steps.wind = {}
faults.dry = { mended_by = "oil", symptoms.listen = "Squeak" }
faults.run_down = { mended_by = "wind", symptoms.listen = "Silence" }
)");
    std::set<std::string> symptoms;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        World world(room, Seed{seed});
        EXPECT_THAT(told(world, 1), IsEmpty());
        EXPECT_THAT(open_options(world), ElementsAre("listen", "back", "wind"));
        const auto listen = [&] {
            play(world, {"choose listen"});
            return texts(world).at(0);
        };
        const std::string symptom = *symptoms.insert(listen()).first;
        play(world, {"choose back", "choose plate", "choose oil"});
        EXPECT_THAT(open_options(world), ElementsAre("listen", "plate.undo", "wind"));
        play(world, {"choose plate.undo", "choose back.undo"});
        EXPECT_EQ(listen(), symptom == "Squeak" ? "Tick" : "Silence");
    }
    EXPECT_THAT(symptoms, ElementsAre("Silence", "Squeak"));
}

}  // namespace
}  // namespace steelyard::test
