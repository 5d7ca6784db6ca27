// The limits on what the program reads and is asked.

#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

void expect_refusal(const std::vector<std::string>& arguments, const std::string& words) {
    const ProgramRun run = steelyard(arguments);
    EXPECT_EQ(run.status, 2) << testing::PrintToString(arguments);
    EXPECT_THAT(run.err, HasSubstr(words)) << testing::PrintToString(arguments);
}

/// A sparse file, one byte longer than so many MiB.
std::string just_over(Scratch& folder, std::uintmax_t mebibytes, const std::string& name,
                      const std::string& start = "") {
    std::string path = folder.write(name, start);
    std::filesystem::resize_file(path, (mebibytes << 20U) + 1);
    return path;
}

TEST(ProgramLimits, OfEachKindOfFile) {
    Scratch folder;
    const std::string room = case_file("sanctum");
    const std::string small = just_over(folder, 2, "small.toml");
    expect_refusal(
        {"simulate", folder.write("world.toml", "format = 1\nareas = ['hall']\npacks = ['small.toml']")},
        "small.toml': a file of this kind may be at most 2 MiB");
    EXPECT_THAT(load_cast(small).error().at(0).message, HasSubstr("at most 2 MiB"));

    const Bytes cooked = cook(case_room("sanctum"));
    const std::string map =
        replaced(read_text(project_path("examples/tiled/storeroom.tmx")), "crate.tx", "vast.tx");
    just_over(folder, 32, "vast.tx");
    for (const std::string& file : {just_over(folder, 32, "room.toml"), just_over(folder, 32, "levels.xsb"),
                                    just_over(folder, 32, "map.tmx"),
                                    just_over(folder, 32, "room.cooked", {cooked.begin(), cooked.end()}),
                                    folder.write("tiled.tmx", map)}) {
        expect_refusal({"check", file}, "at most 32 MiB");
    }
    expect_refusal({"import", just_over(folder, 32, "items.csv"), "--unit", "g"}, "at most 32 MiB");
    expect_refusal({"run", room, just_over(folder, 32, "script")}, "at most 32 MiB");

    const std::string vast = just_over(folder, 256, "vast");
    expect_refusal({"run", room, "--load", vast}, "at most 256 MiB");
    expect_refusal({"replay", vast}, "at most 256 MiB");
    expect_refusal({"diff", vast, vast}, "at most 256 MiB");
    expect_refusal({"telemetry", room, vast}, "at most 256 MiB");
}

TEST(ProgramLimits, ARoomFileMayBeJustSoLarge) {
    Scratch folder;
    std::string text = read_text(case_file("sanctum")) + "#";
    text.resize(32U << 20U, ' ');
    EXPECT_TRUE(RoomFile::open(folder.write("room.toml", text)));
}

TEST(ProgramLimits, NothingIsCookedThatIsTooLargeToOpen) {
    Scratch folder;
    const std::string world =
        "format = 1\nevents = {}\ncharacters." + std::string(1U << 16U, 'n') + ".count = 512";
    expect_refusal({"cook", folder.write("world.toml", world)}, "a cooked room may be at most 32 MiB");
    EXPECT_FALSE(std::filesystem::exists(folder.path("world.cooked")));
}

TEST(ProgramLimits, OfALogsLinesAndErrors) {
    Scratch folder;
    const auto errors = [&](const std::string& log) {
        const ProgramRun run = steelyard({"telemetry", case_file("sanctum"), folder.write("log", log)});
        EXPECT_EQ(run.status, 2);
        return run.err;
    };
    const std::string longest(1U << 20U, 'x');
    EXPECT_THAT(errors(longest), testing::Not(HasSubstr("1 MiB")));
    EXPECT_THAT(errors(longest + "x"), HasSubstr("a line of a log may be at most 1 MiB"));
    const std::string many = errors(repeated("x\n", 1500));
    EXPECT_EQ(std::ranges::count(many, '\n'), 1001);
    EXPECT_THAT(many, HasSubstr(":1000:1: error: there are too many errors, so the rest is not read"));
}

TEST(ProgramLimits, OfAWaitAndOfAScriptsLine) {
    Scratch folder;
    const std::string room = case_file("sanctum");
    const std::string town =
        folder.write("town.toml", "format = 1\nevents = {}\ncharacters.folk.count = 100");
    EXPECT_THAT(steelyard({"run", room}, "wait 1000001").out, HasSubstr("a wait is from 1 to 1000000 ticks"));
    EXPECT_THAT(steelyard({"run", town}, "wait 200001").out, HasSubstr("a wait is from 1 to 200000 ticks"));
    EXPECT_TRUE(World(case_room("sanctum")).preview(Command::wait(1'000'000)).ok);
    EXPECT_TRUE(World(load_room(town).value()).preview(Command::wait(200'000)).ok);

    const std::string longest = "wait" + std::string(4092, ' ');
    EXPECT_THAT(steelyard({"run", room}, longest).out, testing::StartsWith("wait: done"));
    EXPECT_THAT(steelyard({"run", room}, longest + " ").out, testing::StartsWith("wait: refused"));
}

TEST(ProgramLimits, OfTheTitlesAboveATablesHeader) {
    Scratch folder;
    const auto arguments = [&](std::size_t titles) {
        const std::string table = repeated("A title\n", titles) + "name,weight_g\nCup,1\n";
        return std::vector<std::string>{"import", folder.write("items.csv", table), "--unit", "g"};
    };
    EXPECT_THAT(steelyard(arguments(100)).out, HasSubstr("cup = "));
    expect_refusal(arguments(101), "column");
}

TEST(ProgramLimits, OfThreads) {
    expect_refusal({"check", "--jobs", "257", case_file("sanctum")}, "256");
}

TEST(ProgramLimits, OfAHint) {
    Scratch folder;
    // Each number of turns is a state, and each crank costs at least one move from it.
    const auto hint_for = [&](int turns, int cranks) {
        std::string room =
            "format = 1\nareas = ['hall']\nplayer.at = 'hall'\nvars.turns.max = 9_000_000\n"
            "goal.when = 'turns == " +
            std::to_string(turns) + "'\n";
        for (int crank = 1; crank <= cranks; ++crank) {
            room += "actions.crank" + std::to_string(crank);
            room += ".set.turns = 'turns + " + std::to_string(crank) + "'\n";
        }
        return steelyard({"play", folder.write("winch.toml", room)}, "h\n").out;
    };
    EXPECT_THAT(hint_for(900, 1), HasSubstr("A win takes 900 more actions."));
    EXPECT_THAT(hint_for(900, 100), HasSubstr("A win takes 9 more actions."));
    if (is_brief()) GTEST_SKIP() << "these searches are too long for a brief run";
    EXPECT_THAT(hint_for(5'000'001, 1), HasSubstr("Hint: there are too many possibilities"));
    EXPECT_THAT(hint_for(1'010'000, 100), HasSubstr("Hint: there are too many possibilities"));
}

TEST(ProgramLimits, OfSumsThatAreLargeAndUnalike) {
    Dice dice(1);
    std::vector<std::string> arguments{"sums", "--partition", "--tolerance", "9"};
    for (int weight = 0; weight < 48; ++weight) arguments.push_back(std::to_string(dice.bits() >> 25U));
    expect_refusal(arguments, "48 weights with sums this large are too many to count; use at most 46");
    const std::size_t weights = 26 + effort(20U);
    arguments.resize(4 + weights);
    EXPECT_EQ(steelyard(arguments).status, 0);
}

}  // namespace
}  // namespace steelyard::test
