// What the program says when `--max-seconds` runs out. Nothing here depends on how long that takes.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/endless_room.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST(MaxSeconds, LeavesARoomUndecidedAndGivesTheNextItsOwnTime) {
    Scratch scratch;
    const ProgramRun run =
        steelyard({"check", "--max-seconds", "1", "--json", "--sarif", scratch.path("out.sarif"),
                   scratch.write("endless.toml", endless_room), case_file("sanctum")});
    EXPECT_EQ(run.status, 3) << run.err;
    const nlohmann::json rooms = nlohmann::json::parse(run.out).at("rooms");
    const auto ending = [&](std::size_t index) {
        return nlohmann::json{rooms.at(index).at("verdict"), rooms.at(index).at("limit"),
                              rooms.at(index).at("timed_out")};
    };
    EXPECT_EQ(ending(0).dump(), R"(["undecided","time",true])");
    EXPECT_EQ(ending(1).dump(), R"(["ok",null,false])");
    EXPECT_THAT(rooms.at(0).at("advice").get<std::vector<std::string>>(), Contains("Raise --max-seconds"));
    EXPECT_THAT(
        read_text(scratch.path("out.sarif")),
        AllOf(HasSubstr("Time ran out after 1 second, with a question open"), Not(HasSubstr("interrupted"))));
}

TEST(MaxSeconds, CutsOnlyTheReviewOnceTheVerdictIsSettledAndHoldsUnderWatch) {
    Scratch scratch;
    const ProgramRun run = steelyard({"check", "--watch", "--max-seconds", "1", "--review-moves",
                                      "2000000000", scratch.write("room.toml", endless_review)});
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(
        run.out,
        AllOf(HasSubstr("room.toml: ok"), HasSubstr("Time ran out after 1 second. The verdict stands"),
              HasSubstr("The search for dead_end was cut short."), Not(HasSubstr("--review-moves"))));
}

TEST(MaxSeconds, EndsTheSearchForAHint) {
    Scratch scratch;
    EXPECT_THAT(
        steelyard({"play", "--max-seconds", "1", scratch.write("room.toml", endless_room)}, "h\n").out,
        HasSubstr("Hint: time ran out"));
}

TEST(MaxSeconds, IsAWholeNumberFromOne) {
    for (const char* const bad : {"0", "-1", "0.5", "soon", ""}) {
        const ProgramRun run = steelyard({"check", "--max-seconds", bad, case_file("sanctum")});
        EXPECT_EQ(run.status, 2) << bad;
        EXPECT_THAT(run.err, HasSubstr("--max-seconds")) << bad;
    }
    EXPECT_EQ(steelyard({"check", "--max-seconds", "999999999999999999", case_file("sanctum")}).status, 0);
}

}  // namespace
}  // namespace steelyard::test
