#include <regex>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "soak/factors.hpp"
#include "soak/run.hpp"
#include "support/program.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

class Soaking : public testing::Test {
public:
    Soaking() {
        scratch.write("packs/kitchen.toml", read_text(project_path("examples/worlds/packs/kitchen.toml")));
    }

    ProgramRun soak(const std::string& text, int runs, const std::vector<std::string>& more = {}) {
        std::vector<std::string> arguments{"soak",     scratch.write("world.toml", text),
                                           "--runs",   std::to_string(runs),
                                           "--record", scratch.path("replays")};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return steelyard(arguments);
    }

    json result(const std::string& text, int runs = 2) {
        // With no earlier replays to remove, it has nothing to say but errors.
        std::filesystem::remove_all(scratch.path("replays"));
        const ProgramRun run = soak(text, runs, {"--json"});
        if (!run.err.empty()) throw std::runtime_error(run.err);
        json world = json::parse(run.out)["worlds"][0];
        EXPECT_EQ(run.status, world["findings"].empty() ? 0 : 1);
        return world;
    }

    /// Each as "kind:name". Each must have a replay that matches, and a line that has the last part of its
    /// name.
    std::vector<std::string> findings(const std::string& text, int runs = 2) {
        std::vector<std::string> labels;
        const json world = result(text, runs);
        for (const json& finding : world["findings"]) {
            const std::string name = finding["subject"];
            labels.push_back(finding["kind"].get<std::string>() + ":" + name);
            EXPECT_THAT(line_of(finding["file"], finding["line"]),
                        HasSubstr(name.substr(name.rfind('.') + 1)));
            EXPECT_THAT(finding["evidence"], Not(IsEmpty()));
            const json replay = json::parse(steelyard({"replay", "--json", finding["replay"]}).out);
            EXPECT_EQ(replay["verdict"], "matches");
            EXPECT_EQ(replay["last_tick"], finding["tick"]);
        }
        return labels;
    }

    static std::string line_of(const std::string& file, int number) {
        std::istringstream lines(read_text(file));
        std::string line;
        while (number-- > 0) std::getline(lines, line);
        return line;
    }

    Scratch scratch;
};

std::string faulty(const std::string& stem) {
    return read_text(project_path("examples/faulty/" + stem + ".toml"));
}

std::string example(const std::string& stem) {
    return read_text(project_path("examples/worlds/" + stem + ".toml"));
}

TEST_F(Soaking, NamesTheFaultOfEachFaultyExampleAndIsSilentOnceItIsMended) {
    const std::vector<std::vector<std::string>> expected{{"magnet:slot_machine"},
                                                         {"liar:vending_machine.snack"},
                                                         {"dithering:hay.eat", "dithering:water.drink"},
                                                         {"starving:hunger"},
                                                         {"lopsided:sunshine"},
                                                         {"dominant:customer.haggle"},
                                                         {"unreached:knighthood"},
                                                         {"repeats:deck"},
                                                         {"dry:director"}};
    for (const std::vector<std::string>& labels : expected) {
        const std::string kind = labels[0].substr(0, labels[0].find(':'));
        const std::string text = faulty(kind);
        EXPECT_EQ(findings(text), labels);
        std::smatch advice;
        ASSERT_TRUE(std::regex_search(text, advice, std::regex("change `(.*)` to `(.*)`[.]")));
        EXPECT_THAT(findings(replaced(advice.suffix(), advice.str(1), advice.str(2)), 10), IsEmpty()) << kind;
    }
}

TEST_F(Soaking, FindsAGoalThatNoRunReaches) {
    const std::string grail = faulty("unwon");
    EXPECT_THAT(findings(grail), ElementsAre("unwon:"));
    EXPECT_THAT(soak(grail, 2).out, HasSubstr("nothing that could still happen would have won or lost"));
    const std::string mended = replaced(grail, "set.seen = true }", "set.won = true }");
    EXPECT_THAT(findings(mended), IsEmpty());
    EXPECT_THAT(soak(replaced(mended, "after = 5", "after = 500"), 2).out,
                AllOf(HasSubstr("[unwon]"), HasSubstr("2 runs were still going at tick 100")));
    EXPECT_THAT(findings(replaced(grail, "soak.ticks = 100", "soak = { ticks = 100, silence = 'unwon' }")),
                IsEmpty());
}

TEST_F(Soaking, FindsAChoiceAfterWhichTheGameCanNeitherBeWonNorLost) {
    const std::string island = faulty("dead_end");
    EXPECT_THAT(findings(island, 10), ElementsAre("dead_end:"));
    EXPECT_THAT(soak(island, 10).out, HasSubstr("that came with cold_night.burn"));
    for (const std::string& mended :
         {replaced(island, "\nif = \"has_map", "\nif = \"has_map or clock.tick > 50"),
          replaced(island, "goal.when", "goal.lose = 'not has_map'\ngoal.when"),
          island + "[events.redraw]\non = { every = 90 }\nchance = 50\nset.has_map = true"}) {
        EXPECT_THAT(findings(mended, 10), Not(Contains("dead_end:"))) << mended;
    }
}

struct Plant {
    std::string from;
    std::string to;
    std::string finding;
};

TEST_F(Soaking, FindsWhatOneValuePlantsInTheHousehold) {
    const std::string household = example("household");
    EXPECT_THAT(findings(household, 12), testing::Each(StartsWith("unreached")));
    for (const auto& [from, to, finding] :
         std::vector<Plant>{{"bladder = -100, dirt = 4", "bladder = -1, dirt = 4", "magnet:toilet"},
                            {"change = { dirt = -85 }", "change = { dirt = -8 }", "liar:shower.wash"},
                            {"commitment = 50", "commitment = 0", "dithering:"},
                            {"threshold = 6", "threshold = 90", "starving:boredom"},
                            {"\"20 + 80 * (clock.hour >= 22 + self.night_owl or clock.hour < 5)\"", "0",
                             "lopsided:night"}}) {
        EXPECT_THAT(findings(replaced(household, from, to), 12), Contains(StartsWith(finding)));
    }
}

TEST_F(Soaking, FindsWhatOneValuePlantsInTheKingdom) {
    const std::string kingdom = example("kingdom");
    EXPECT_THAT(findings(kingdom, 30),
                testing::Each(AllOf(StartsWith("unreached"), Not("unreached:blight"))));
    for (const auto& [from, to, finding] :
         std::vector<Plant>{{"army = -15, treasury = 10", "army = -150, treasury = 10", "dominant:boots.buy"},
                            {"clock.day > 150", "clock.day > 15000", "unreached:blight"},
                            {"\"400 days\"", "\"0 days\"", "repeats:deck"},
                            {"every = \"30 days\"", "every = \"3 days\"", "dry:deck"}}) {
        EXPECT_THAT(findings(replaced(kingdom, from, to), 30), Contains(finding));
    }
}

const std::string parlour = R"(format = 1
soak.ticks = 1000
minds.recovery = 10
needs.company.worst_in = 50
characters.guest.count = 3
moves.chat = { advertises.company = -40, script = [{ wait = 3, change.company = -40 }] }
moves.nod = { advertises.company = -1, if = "clock.tick < 12", script = [{ wait = 3 }] }
influences.polite = { move = "nod", wants = 2, reason = "" }
)";

TEST_F(Soaking, FindsAMoveThatAlwaysWins) {
    EXPECT_THAT(findings(parlour), ElementsAre("dominant:chat"));
}

TEST_F(Soaking, AnOptionThatCostsSomethingUnmeasuredOrMustBeEarnedIsNotDominant) {
    EXPECT_THAT(findings(replaced(faulty("dominant"), "{ takes = 0", "{ then = {}")), IsEmpty());
    EXPECT_THAT(findings(replaced(faulty("dominant"), "{ takes = 0", "{ if = 'standing > 0'")), IsEmpty());
}

TEST_F(Soaking, AScriptThatOnlyKeepsUpWithItsNeedIsNoLiar) {
    const std::string honest = replaced(faulty("liar"), "hunger = -4 }", "hunger = -40 }");
    EXPECT_THAT(findings(replaced(honest, "worst_in = 600", "worst_in = 5")),
                Not(Contains(StartsWith("liar"))));
}

TEST_F(Soaking, ReliefThatComesFromAnEventCounts) {
    EXPECT_THAT(findings(faulty("liar") + "[events.digest]\non.finished = 'snack'\nadd.self.hunger = -36"),
                IsEmpty());
}

TEST_F(Soaking, ReportsOnlyTheFirstOfWhatIsUnreachedAndNoFallback) {
    const std::string story = R"(format = 1
soak.ticks = 50
hooks.bell = {}
[events]
rung = { on = "bell", then = { after = 1, instead.text = "never needed" } }
locked = { on = "start", if = false, then = "beyond" }
beyond = {}
orphan = {}
ping.then = "pong"
pong.then = { event = "ping", after = 1 }
)";
    EXPECT_THAT(findings(story), ElementsAre("unreached:locked", "unreached:orphan", "unreached:ping"));
    EXPECT_THAT(soak(story, 2).out,
                AllOf(HasSubstr("locked was not seen in 2 runs"), HasSubstr("follows from it: beyond."),
                      HasSubstr("no event leads to it"), Not(HasSubstr("impossible"))));
    EXPECT_THAT(soak(faulty("unreached"), 2).out,
                HasSubstr("`renown > 10` held at none of them; renown ran from"));
}

TEST_F(Soaking, SaysWhenRunsAreTooShortForAFollowUp) {
    const std::string story =
        "format = 1\nevents.sown = { on = 'start', then = { after = 60, text = 'Ripe' } }\nsoak.ticks = ";
    EXPECT_THAT(soak(story + "60", 2).out,
                HasSubstr("2 runs ended while it was pending, typically for tick 61."));
    EXPECT_THAT(findings(story + "61"), IsEmpty());
}

TEST_F(Soaking, PointsAtAnEventOfAPoolThatRepeatsOrRunsDry) {
    EXPECT_THAT(soak(faulty("repeats"), 2).out, HasSubstr(".replay --event "));
    EXPECT_THAT(soak(faulty("dry"), 2).out,
                AllOf(HasSubstr(".replay --event "), HasSubstr("most often failed since")));
}

TEST_F(Soaking, TheGreedyPlayerClimbsTheScoreWhereChanceWouldNot) {
    const std::string ladder = R"(format = 1
minds.day = 1
soak.ticks = 60
vars.rung = { max = 30 }
goal.when = "rung == 30"
events.climb = { on = "player", add.rung = 1 }
events.slip = { on = "player", set.rung = 0 }
events.trip = { on = "player", set.rung = 0 }
)";
    const auto wins = [&](const std::string& text) {
        const soak::Subject subject(room_from(text));
        return soak::run(subject, 1).won + soak::run(subject, 3).won;
    };
    EXPECT_EQ(wins(ladder), 0);
    EXPECT_EQ(wins(ladder + "soak.score = 'rung'"), 2);
}

TEST_F(Soaking, AWorldSetsAndSilencesThresholds) {
    const auto with = [](const std::string& line) { return faulty("liar") + "[soak]\n" + line; };
    EXPECT_THAT(findings(with("liar = 5")), IsEmpty());
    EXPECT_THAT(findings(with("evidence = 100000")), IsEmpty());
    EXPECT_THAT(findings(with("silence = 'magnet'")), ElementsAre("liar:vending_machine.snack"));
    for (const std::string silence : {"liar", "liar:vending_machine.snack"}) {
        EXPECT_EQ(result(with("silence = ['" + silence + "']"))["silenced"],
                  json{"liar:vending_machine.snack"});
    }
    EXPECT_THAT(errors_in(with("silence = 'lair'")), ElementsAre(HasSubstr("did you mean 'liar'")));
    EXPECT_THAT(errors_in(with("silence = 'liar:hunger'")), ElementsAre(HasSubstr("nothing named 'hunger'")));
    EXPECT_THAT(errors_in(with("silence = 'mismatch'")), ElementsAre(HasSubstr("no finding named")));
    EXPECT_THAT(errors_in(with("repeat = [1, 1]")), ElementsAre(HasSubstr("is for rooms with a 'map'")));
}

TEST_F(Soaking, PlaysAMiniatureInPlaceOfALargeMap) {
    const Room street = room_from("repeat = [4, 1]\nsoak.repeat = [2, 1]\n" + faulty("dithering"));
    EXPECT_EQ(std::ranges::distance(street.actors()), 4);
    EXPECT_EQ(soak::Subject(street).characters(), 2);
}

TEST_F(Soaking, MeasuresTheFiveLimits) {
    const json limits = result(faulty("repeats"), 4)["limits"];
    EXPECT_EQ(limits["authoring"]["content"], 15);
    EXPECT_EQ(limits["authoring"]["pools"]["deck"]["draws"], 240);
    EXPECT_EQ(limits["authoring"]["pools"]["deck"]["first_repeat_draw"], 2);
    EXPECT_EQ(limits["determinism"]["matched"], 4);

    World world(room_from(faulty("dithering")));
    const auto decisions = run_for<Decided>(world, 4320);
    const json yard = result(faulty("dithering"), 1)["limits"];
    EXPECT_EQ(yard["believability"]["tasks"], std::ranges::count_if(decisions, [](const auto& one) {
                  return one.second.offer && !one.second.carries_on;
              }));
    EXPECT_NEAR(yard["believability"]["variety"], 2, 0.01);
    for (const SystemWork& system : world.profile()) {
        EXPECT_EQ(yard["compute"]["profile"][std::string(system.system)]["peak"], system.peak);
    }
}

TEST(DecisiveTerms, AreThoseWithoutWhichTheBestWouldBeOutOfTheDraw) {
    const auto names = [](const std::string& percent) {
        const World world(
            room_from("format = 1\nareas = ['a']\nminds.spread = 10\nneeds = { x.curve = 'linear', y.curve = "
                      "'linear' }\ncharacters.c = { at = 'a', needs = { x = 90, y = 90 } }\n"
                      "objects.o = { at = 'a', offers.small = { advertises.x = -20, script = [{}] }, "
                      "offers.large = { advertises.y = -40, script = [{}], consider.mood = " +
                      percent + " } }"));
        std::vector<std::string> found;
        for (const soak::Factor& factor :
             must(soak::decisive_factors(world.room().cast(), world.why(the_player)))) {
            found.push_back(factor.name);
        }
        return found;
    };
    EXPECT_THAT(names("90"), ElementsAre("y"));
    EXPECT_THAT(names("25"), ElementsAre("x", "mood"));
}

TEST(SecondRuns, NameTheFirstTickThatDiffers) {
    const Room room = room_from(fair_text());
    soak::Log log{3};
    for (World world(room, Seed{3}); world.tick() < 40;) {
        world.step();
        log.hashes.push_back(world.hash());
    }
    EXPECT_EQ(soak::first_mismatch(room, log), std::nullopt);
    log.commands[30] = {Command::walk(Direction::east)};
    EXPECT_EQ(soak::first_mismatch(room, log), 31);
}

TEST_F(Soaking, JobsChangeNothingInAnyOutput) {
    const auto all_output = [&](const std::string& jobs) {
        const ProgramRun run = soak("soak.ticks = 120\n" + fair_text(), 6,
                                    {"--jobs", jobs, "--json", "--html", scratch.path("a.html")});
        return std::tuple(run.status, run.out, run.err, read_text(scratch.path("a.html")));
    };
    const auto alone = all_output("1");
    EXPECT_THAT(std::get<1>(alone), HasSubstr("stall.tonic"));
    EXPECT_EQ(all_output("5"), alone);
}

TEST_F(Soaking, ShardsTogetherPlayEachSeedOnce) {
    const auto tasks_and_runs = [&](const std::string& shard) {
        const json world = json::parse(soak(parlour, 7, {"--json", "--shard", shard}).out)["worlds"][0];
        return std::pair<int, int>(world["limits"]["believability"]["tasks"], world["runs"]);
    };
    std::pair sum{0, 0};
    for (const std::string shard : {"1/3", "2/3", "3/3"}) {
        const auto [tasks, runs] = tasks_and_runs(shard);
        sum = {sum.first + tasks, sum.second + runs};
    }
    EXPECT_EQ(sum, tasks_and_runs("1/1"));
    EXPECT_THAT(soak(parlour, 2, {"--shard", "1/3"}).err, HasSubstr("fewer runs than shards"));
    EXPECT_THAT(soak(parlour, 100'001).err, HasSubstr("at most 100,000 runs"));
}

TEST_F(Soaking, TakesTheWorldsOfADirectoryAndCheckTakesItsRooms) {
    scratch.write("all/a.toml", faulty("liar"));
    const std::string room = scratch.write("all/rooms/b.toml", faulty("chasm"));
    const auto soak_at = [&](const std::string& path) {
        return steelyard({"soak", path, "--runs", "2", "--record", scratch.path("replays")});
    };
    EXPECT_EQ(soak_at(scratch.path("all")).status, 1);
    const ProgramRun checked = steelyard({"check", scratch.path("all")});
    EXPECT_EQ(checked.status, 1);
    EXPECT_THAT(checked.err, HasSubstr("a.toml: passed over"));

    scratch.write("worlds/a.toml", faulty("liar"));
    ASSERT_EQ(steelyard({"cook", scratch.path("worlds/a.toml")}).status, 0);
    for (const auto& [run, words] : std::vector<std::pair<ProgramRun, std::string>>{
             {soak_at(room), "'check' proves a room"},
             {soak_at(scratch.path("all/rooms")), "no world"},
             {soak_at(scratch.path("worlds/a.cooked")), "give its source"},
             {soak_at(scratch.path("missing.toml")), "missing.toml"},
             {soak(parlour, 1, {"--html", room}), "b.toml"},
             {steelyard({"check", scratch.path("worlds")}), "no room here"}}) {
        EXPECT_EQ(run.status, 2) << words;
        EXPECT_THAT(run.err, HasSubstr(words));
    }
}

}  // namespace
}  // namespace steelyard::test
