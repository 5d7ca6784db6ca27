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
