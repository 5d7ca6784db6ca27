// `simulate` and `why`, and the other commands on a world.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/life.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string with_a_bowl = bedsit + R"(objects.bowl.at = "9,0"
objects.bowl.offers.nibble = { advertises.hunger = -10, consider.fresh = 50, script = [{ wait = 1 }] }
objects.oven.offers.bake = { advertises.hunger = -90, script = [{ wait = 1 }] }
)";

TEST(Simulate, TellsAChronicleAndASummary) {
    Scratch scratch;
    const std::string world = scratch.write("bedsit.toml", bedsit);
    const ProgramRun run = steelyard({"simulate", world, "--ticks", "40"});
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.out, AllOf(HasSubstr("bedsit: 1 character, 1 object, seed 0\n"),
                               HasSubstr("    17  day 1 00:17  ada goes to snack at fridge (hunger 40)\n"
                                         "    28  day 1 00:28  ada has nothing to do\n\n"),
                               HasSubstr("fridge.snack          2          2\n")));
    EXPECT_THAT(steelyard({"simulate", world, "--quiet"}).out,
                AllOf(Not(HasSubstr("goes to")), HasSubstr("After 1,440 ticks")));
    EXPECT_THAT(steelyard({"simulate", world, "--watch", "--ticks", "4", "--speed", "2"}).out,
                AllOf(HasSubstr("\n  A       fr\n"), HasSubstr("\n      A   fr\n"),
                      HasSubstr("ada: on the way to snack at fridge")));
}

TEST(Simulate, GivesTheHashOfItsSeedAndCarriesOnFromASave) {
    const Scratch scratch;
    const std::string mine = project_path("examples/worlds/mine.toml").string();
    const auto hash = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"simulate", mine, "--json"});
        return Json::parse(steelyard(arguments).out).at("hash");
    };
    const Json whole = hash({"--ticks", "300", "--seed", "7", "--record", scratch.path("a.replay")});
    EXPECT_NE(hash({"--ticks", "300", "--seed", "8"}), whole);
    hash({"--ticks", "111", "--seed", "7", "--save", scratch.path("a.save")});
    EXPECT_EQ(hash({"--ticks", "189", "--load", scratch.path("a.save")}), whole);
    const ProgramRun replayed = steelyard({"replay", scratch.path("a.replay"), "--json"});
    EXPECT_EQ(replayed.status, 0);
    EXPECT_EQ(Json::parse(replayed.out)["state"]["hash"], whole);
}

TEST(Why, GivesEachScoreTermByTermAndWhyAnOfferLost) {
    Scratch scratch;
    const std::string replay = scratch.path("a.replay");
    ASSERT_EQ(
        steelyard({"simulate", scratch.write("a.toml", with_a_bowl), "--ticks", "30", "--record", replay})
            .status,
        0);
    EXPECT_EQ(steelyard({"why", replay, "--who", "ada", "--tick", "11"}).out,
              "At tick 11 (day 1 00:11) ada is busy: snack at fridge, with hunger 60.\n"
              "That was decided at tick 1.\n"
              "  * snack at fridge: score 34.28, chance 100 %: chosen\n"
              "      + 40 for hunger: from 80 to 40 is worth 40 on its curve, weighted 100 %\n"
              "      \u00D7 85.71 % for 5 ticks of walking\n"
              "  - nibble at bowl: score 3.84, chance 0 %: it is not within 26 % of the best\n"
              "      + 10 for hunger: from 80 to 70 is worth 10 on its curve, weighted 100 %\n"
              "      \u00D7 76.92 % for 9 ticks of walking\n"
              "      \u00D7 50 % for fresh, which is 50\n");
    EXPECT_THAT(
        steelyard({"why", replay, "--who", "ada", "--tick", "11", "--not", "oven"}).out,
        AllOf(HasSubstr("oven.bake: ruled out: there is no object of its kind"), Not(HasSubstr("nibble"))));

    const Json json = Json::parse(steelyard({"why", replay, "--who", "ada", "--tick", "11", "--json"}).out);
    EXPECT_EQ(std::tuple(json["decided_at"], json["candidates"][1]["standing"],
                         json["candidates"][1]["terms"]["walking"]),
              std::tuple(Json(1), Json("outscored"), Json(9)));
    EXPECT_THAT(steelyard({"why", replay, "--who", "ada", "--tick", "0"}).out,
                HasSubstr("holds no decision"));
}

TEST(WorldCommands, NameWhatIsWrong) {
    Scratch scratch;
    const std::string world = scratch.write("a.toml", with_a_bowl);
    const std::string replay = scratch.path("a.replay");
    const ProgramRun edited = steelyard({"run", world, "--record", replay},
                                        "wait 3\nplace oven at 2,0\nbreak frige\nwall 5,0\nwall 0,9\n");
    EXPECT_THAT(edited.out, AllOf(HasSubstr("new_1 (oven) is placed at 2,0"),
                                  HasSubstr("did you mean 'fridge'"), HasSubstr("a wall needs plain floor"),
                                  HasSubstr("outside the map"), HasSubstr("ada is at")));
    const std::vector<std::pair<std::vector<std::string>, std::string>> slips{
        {{"why", replay, "--who", "adda"}, "did you mean 'ada'"},
        {{"why", replay, "--who", "ada", "--not", "snak"}, "did you mean 'snack'"},
        {{"why", replay, "--who", "ada", "--tick", "99"}, "runs from 0 to 4"},
        {{"why", world, "--who", "ada"}, "a replay"},
        {{"simulate", case_file("sanctum")}, "no characters"},
        {{"simulate", world, "--record", world}, "a.toml"},
        {{"play", world}, "simulate --watch"},
    };
    for (const auto& [arguments, words] : slips) {
        const ProgramRun run = steelyard(arguments);
        EXPECT_EQ(run.status, 2) << words;
        EXPECT_THAT(run.err, HasSubstr(words));
    }
}

TEST(WorldCommands, CheckPassesOverAFolderOfPacks) {
    Scratch scratch;
    scratch.write("game/room.toml", read_text(case_file("sanctum")));
    scratch.write("game/packs/empty.toml", "format = 1");
    EXPECT_EQ(steelyard({"check", scratch.path("game")}).status, 0);
}

}  // namespace
}  // namespace steelyard::test
