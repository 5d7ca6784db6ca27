#include <gmock/gmock.h>

#include "support/program.hpp"

namespace steelyard::test {
namespace {

TEST(New, WritesARoomThatIsProvedWithNoWarning) {
    const Scratch scratch;
    EXPECT_EQ(steelyard({"new", "room", scratch.path("first")}).status, 0);
    const ProgramRun checked = steelyard({"check", "--strict", scratch.path("first.toml")});
    EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
}

TEST(New, WritesAWorldThatPassesItsSoakTest) {
    const Scratch scratch;
    EXPECT_EQ(steelyard({"new", "world", scratch.path("home.toml")}).status, 0);
    const ProgramRun soaked = steelyard({"soak", "--runs", "5", scratch.path("home.toml")});
    EXPECT_EQ(soaked.status, 0) << soaked.out << soaked.err;
}

TEST(New, ReplacesNothing) {
    Scratch scratch;
    const std::string file = scratch.write("mine.toml", "# mine");
    const ProgramRun run = steelyard({"new", "room", file});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::HasSubstr("mine.toml"));
    EXPECT_EQ(read_text(file), "# mine");
}

}  // namespace
}  // namespace steelyard::test
