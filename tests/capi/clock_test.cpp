#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

TEST(CClock, GivesTheTicksThatAreDue) {
    sy_clock_rules rules = usual(sy_clock_rules_init);
    rules.ticks_per_second = 100;
    const auto clock = made_by(sy_clock_create, &rules);
    const auto ticks_at = [&](std::int64_t now) {
        must(sy_clock_begin_frame(clock.get(), now));
        int ticks = 0;
        while (got(sy_clock_next_tick, clock.get(), now) != 0) ++ticks;
        return ticks;
    };
    EXPECT_EQ(ticks_at(0), 0);
    EXPECT_EQ(ticks_at(25'000), 2);
    EXPECT_EQ(got(sy_clock_get_blend, clock.get()), SY_ONE / 2);
    must(sy_clock_set_speed(clock.get(), sy_fraction{3} * SY_ONE));
    EXPECT_EQ(ticks_at(50'000), 8);
    EXPECT_EQ(got(sy_clock_get_speed_reached, clock.get()), 3 * SY_ONE);
    must(sy_clock_set_paused(clock.get(), 1));
    EXPECT_EQ(ticks_at(90'000), 0);
    EXPECT_EQ(got(sy_clock_get_pace, clock.get()), SY_CLOCK_PACE_PAUSED);

    rules.floor = 0;
    sy_clock* refused = nullptr;
    EXPECT_EQ(sy_clock_create(&rules, &refused), SY_BAD_ARGUMENT);
}

}  // namespace
}  // namespace steelyard::test
