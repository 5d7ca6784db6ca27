#include <array>

#include <gmock/gmock.h>

#include "capi/c_support.hpp"
#include "support/endless_room.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

std::shared_ptr<sy_room> endless_c_room() {
    return made_by(sy_parse_room, endless_room.c_str(), nullptr, SY_NO_ID);
}

TEST(CCheckOptions, OfTheFirstReleaseStillWorkAndNothingPastThemIsTouched) {
    struct FirstOptions {
        std::uint32_t struct_size;
        std::int64_t max_states, max_memory, max_moves, review_moves;
        sy_bool no_reset;
    };
    // The zeros that follow would be refused as a time limit, if they were read.
    struct {
        FirstOptions first;
        std::array<std::int64_t, 4> after;
    } memory{};
    auto* const options = reinterpret_cast<sy_check_options*>(&memory);
    must(sy_check_options_init(options, sizeof(FirstOptions)));
    EXPECT_THAT(memory.after, testing::Each(0));
    EXPECT_EQ(memory.first.struct_size, sizeof(FirstOptions));
    EXPECT_EQ(memory.first.review_moves, 1'000'000);

    const auto room = c_room("tests/rooms/pit-with-reset.toml");
    const auto verdict = [&] { return got(sy_check, room.get(), options, nullptr, nullptr)->verdict; };
    EXPECT_EQ(verdict(), SY_VERDICT_OK);
    memory.first.no_reset = 1;
    EXPECT_EQ(verdict(), SY_VERDICT_SOFTLOCK);
    EXPECT_EQ(sy_check_options_init(options, sizeof(FirstOptions) + 4), SY_BAD_ARGUMENT);
}

TEST(CCheckOptions, CanInsistOnShortestTraces) {
    sy_check_options options = usual(sy_check_options_init);
    options.shortest = 1;
    const auto world = c_world("examples/rooms/scale-sanctum.toml");
    EXPECT_TRUE(got(sy_find_hint, world.get(), &options)->solution->is_shortest);
    const auto room = made_by(sy_world_room, world.get());
    const sy_check_result* const result = got(sy_check, room.get(), &options, nullptr, nullptr);
    EXPECT_TRUE(result->solution->is_shortest);
    EXPECT_EQ(result->covered, nullptr);
}

TEST(CCheckOptions, LimitTheTimeOfACheckAndOfAHint) {
    const auto room = endless_c_room();
    sy_check_options options = usual(sy_check_options_init);
    options.max_milliseconds = 20;
    const sy_check_result* const result = got(sy_check, room.get(), &options, nullptr, nullptr);
    EXPECT_EQ(result->verdict, SY_VERDICT_UNDECIDED);
    EXPECT_THAT(result->text, HasSubstr("Time ran out after 0.02 seconds"));
    EXPECT_THAT(result->json, HasSubstr(R"("limit":"time")"));
    const auto world = made_by(sy_world_create, room.get(), SY_NONE, nullptr);
    EXPECT_FALSE(got(sy_find_hint, world.get(), &options)->is_decided);

    options.max_milliseconds = 0;
    EXPECT_EQ(sy_check(room.get(), &options, nullptr, nullptr, nullptr), SY_BAD_ARGUMENT);
}

TEST(CCheckResult, PointsEachReasonToItsLine) {
    const auto room = c_room("tests/rooms/pit.toml");
    const sy_finding& softlock = *got(sy_check, room.get(), nullptr, nullptr, nullptr)->findings.items[0];
    EXPECT_NE(softlock.subject, nullptr);
    ASSERT_EQ(softlock.remarks.count, softlock.reasons.count);
    int lines = 0;
    for (std::uint32_t index = 0; index < softlock.remarks.count; ++index) {
        const sy_remark& remark = *softlock.remarks.items[index];
        if (remark.line == SY_NO_ID) continue;
        EXPECT_THAT(softlock.reasons.items[index], HasSubstr("line " + std::to_string(remark.line)));
        ++lines;
    }
    EXPECT_GT(lines, 0);
}

TEST(CCheckResult, HasAStrategyThatWinsEveryCaseOrElseADilemma) {
    const std::string text = read_text(project_path("examples/rules/three-props.toml"));
    const auto room = made_by(sy_parse_room, text.c_str(), nullptr, SY_NO_ID);
    const sy_check_result* const result = got(sy_check, room.get(), nullptr, nullptr, nullptr);
    EXPECT_EQ(result->dilemma, nullptr);
    const std::span branches(result->strategy.items, result->strategy.count);
    ASSERT_GT(branches.size(), 1U);
    EXPECT_EQ(branches[0]->parent, SY_NO_ID);
    for (const sy_secret_case* const drawn : std::span(branches[0]->cases.items, branches[0]->cases.count)) {
        const auto world = made_by(sy_world_create, room.get(), drawn->seed, nullptr);
        std::int32_t reached = SY_NO_ID;
        for (std::size_t index = 0; index < branches.size(); ++index) {
            const sy_strategy_branch& branch = *branches[index];
            const auto is_drawn = [&](const sy_secret_case* one) { return one->seed == drawn->seed; };
            if (branch.parent != reached) continue;
            if (std::none_of(branch.cases.items, branch.cases.items + branch.cases.count, is_drawn)) continue;
            for (const char* const line : std::span(branch.commands.items, branch.commands.count)) {
                must(sy_world_apply(world.get(), line, nullptr));
            }
            reached = static_cast<std::int32_t>(index);
        }
        EXPECT_EQ(got(sy_world_get_status, world.get()), SY_WORLD_STATUS_WON);
    }

    const std::string blind = replaced(text, R"(beam = { left = "left", right = "right" })", "");
    const auto guess = made_by(sy_parse_room, blind.c_str(), nullptr, SY_NO_ID);
    const sy_check_result* const unsure = got(sy_check, guess.get(), nullptr, nullptr, nullptr);
    EXPECT_EQ(unsure->strategy.count, 0U);
    ASSERT_NE(unsure->dilemma, nullptr);
    EXPECT_GE(unsure->dilemma->cases.count, 2U);
}

TEST(CCheckUntil, StopsWhenToldAndAsksNoMore) {
    const sy_should_stop at_the_second_call = [](void* user, auto...) -> sy_bool {
        return ++*static_cast<int*>(user) == 2 ? 1 : 0;
    };
    int calls = 0;
    const auto room = endless_c_room();
    const sy_check_result* const result =
        got(sy_check_until, room.get(), nullptr, at_the_second_call, &calls);
    EXPECT_EQ(calls, 2);
    EXPECT_EQ(result->verdict, SY_VERDICT_UNDECIDED);
    EXPECT_THAT(result->json, HasSubstr(R"("limit":"interrupted")"));

    const sy_should_stop never = [](auto...) -> sy_bool { return 0; };
    const auto pit = c_room("tests/rooms/pit.toml");
    EXPECT_EQ(got(sy_check_until, pit.get(), nullptr, never, nullptr)->verdict, SY_VERDICT_SOFTLOCK);
}

}  // namespace
}  // namespace steelyard::test
