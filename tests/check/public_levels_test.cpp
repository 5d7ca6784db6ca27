// Published Sokoban levels: Microban by David W. Skinner, and Boxoban by DeepMind. They are not in the
// project.
#include <sstream>

#include <gtest/gtest.h>

#include "support/answers.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

class PublicLevels : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << "the public levels are not in " << folder;
    }

    std::filesystem::path folder = std::filesystem::path(STEELYARD_PUBLIC_DATA) / "sokoban";
};

TEST_F(PublicLevels, MicrobanMatchesThePublishedPushCounts) {
    const RoomFile file = RoomFile::open(folder / "microban.xsb").value();
    ASSERT_EQ(file.levels(), 155);
    const std::string table = read_text(folder / "microban_pushes.tsv");
    std::istringstream rows(table.substr(table.find('\n')));
    int published = 0;
    int matched = 0;
    std::size_t level = 0;
    for (std::int64_t pushes = 0; rows >> level >> pushes; ++published) {
        // Enough for all but a few of the largest levels, which keeps the test quick.
        const CheckResult result = check(file.room(level).value(), {{.states = 300'000}});
        if (result.stopped_by) continue;
        EXPECT_EQ(answers_of(result), Answers{pushes}) << "level " << level;
        ++matched;
    }
    EXPECT_EQ(published, 152);
    EXPECT_GE(matched, 147);
}

TEST_F(PublicLevels, EveryBoxobanLevelIsSolvable) {
    const RoomFile file = RoomFile::open(folder / "boxoban_hard_000.txt").value();
    ASSERT_EQ(file.levels(), 1000);
    for (std::size_t level = 1; level <= file.levels(); ++level) {
        EXPECT_EQ(check(file.room(level).value()).verdict(), Verdict::ok) << "level " << level;
    }
}

}  // namespace
}  // namespace steelyard::test
