// A replay of the first release that depended on a fault: each shove did less harm than the one before.

#include <filesystem>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

class AnOldReplay : public testing::Test {
protected:
    [[nodiscard]] static std::string released(const std::string& name) {
        return project_path("tests/fixtures/release-1/" + name).string();
    }

    static void expect_earlier_version(const ProgramRun& run) {
        EXPECT_EQ(run.status, 3);
        EXPECT_THAT(run.out + run.err,
                    testing::AllOf(HasSubstr("earlier version of Steelyard"),
                                   testing::Not(HasSubstr("diverge")), testing::Not(HasSubstr("desync"))));
    }

    Scratch scratch;
    std::string replay = released("brawl.replay");
    std::string save = scratch.path("game.save");
};

TEST_F(AnOldReplay, IsSaidToBeFromAnEarlierVersion) {
    expect_earlier_version(steelyard({"replay", replay}));
    expect_earlier_version(steelyard({"replay", replay, "--profile"}));
    expect_earlier_version(steelyard({"why", replay, "--who", "ogre", "--tick", "1000"}));
    expect_earlier_version(steelyard({"why", replay, "--who", "ogre"}));
    const auto json = nlohmann::json::parse(steelyard({"replay", replay, "--json"}).out);
    EXPECT_EQ(json["verdict"], "earlier_version");
    EXPECT_EQ(json["divergence"]["earlier_version"], true);
    EXPECT_EQ(json["key_frames"].dump(), "[0,1024,1113]");
    EXPECT_EQ(json["state"]["tick"], 1113);
}

TEST_F(AnOldReplay, IsOfAnotherRoomOnlyIfThatIsCertain) {
    const ProgramRun own = steelyard({"replay", replay, "--to", "1", "--room", released("brawl.toml")});
    expect_earlier_version(own);
    EXPECT_THAT(own.out, HasSubstr("It is not known whether it was played in"));
    EXPECT_EQ(steelyard({"replay", replay, "--room", case_file("sanctum")}).status, 1);
    const std::string quarry = project_path("tests/fixtures/release-1/quarry.toml").string();
    EXPECT_EQ(steelyard({"replay", released("quarry.replay"), "--room", quarry}).status, 0);
}

TEST_F(AnOldReplay, ListsAllItsCommands) {
    const ProgramRun run = steelyard({"replay", replay, "--list"});
    expect_earlier_version(run);
    std::istringstream lines(run.out);
    std::vector<std::string> commands;
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) commands.push_back(line);
    }
    EXPECT_THAT(commands, testing::ElementsAre("take mug", "wait 1100", "ask toast",
                                               "answer toast To the bard", "wait 10"));
}

TEST_F(AnOldReplay, SavesAKeyFrameAndNoStateThatNeverWas) {
    const ProgramRun between = steelyard({"replay", replay, "--to", "1000", "--save", save});
    EXPECT_EQ(between.status, 2);
    EXPECT_THAT(between.err, HasSubstr("the state at tick 1000 is not known"));
    EXPECT_FALSE(std::filesystem::exists(save));

    expect_earlier_version(steelyard({"replay", replay, "--save", save}));
    EXPECT_EQ(steelyard({"diff", save, released("brawl.save")}).status, 0);
    EXPECT_EQ(steelyard({"diff", replay, released("brawl.save")}).status, 0);
    EXPECT_EQ(steelyard({"run", released("brawl.toml"), "--load", save}, "wait 5").status, 0);
}

TEST_F(AnOldReplay, IsNotBlamedForDifferingFromThisVersionsPlay) {
    const std::string again = scratch.path("again.replay");
    const std::string script = steelyard({"replay", replay, "--list"}).out;
    ASSERT_EQ(steelyard({"run", released("brawl.toml"), "--record", again, "--save", save}, script).status,
              0);
    const std::string midway = scratch.path("midway.save");
    ASSERT_EQ(steelyard({"replay", again, "--to", "1000", "--save", midway}).status, 0);
    for (const std::string& other : {again, save, midway}) {
        expect_earlier_version(steelyard({"diff", replay, other}));
        expect_earlier_version(steelyard({"diff", other, replay}));
    }
    EXPECT_EQ(steelyard({"diff", replay, replay}).status, 0);
}

}  // namespace
}  // namespace steelyard::test
