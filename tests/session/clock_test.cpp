#include "steelyard/session/clock.hpp"

#include <gtest/gtest.h>

namespace steelyard::test {
namespace {

constexpr Micros second = 1'000'000;

/// A host with made-up time, whose ticks and frames cost what the test says.
struct Host {
    /// Returns how many ticks ran.
    std::int64_t run(Micros span) {
        std::int64_t ticks = 0;
        longest_frame = 0;
        for (const Micros end = now + span; now < end;) {
            const Micros start = now;
            clock.begin_frame(now);
            for (; clock.next_tick(now); now += tick_cost) ++ticks;
            now += drawing_cost;
            longest_frame = std::max(longest_frame, now - start);
        }
        return ticks;
    }

    [[nodiscard]] double percent() const { return static_cast<double>(clock.speed_reached().parts) / 100; }

    Micros tick_cost = 100;
    Micros drawing_cost = 5000;
    Clock clock{};
    Micros now = 123'456;
    Micros longest_frame = 0;
};

TEST(Clock, KeepsAFixedRateAtAnyFrameRateWithNoDrift) {
    for (const Micros drawing : {700, 6944, 16'667, 100'000}) {
        Host host{.drawing_cost = drawing};
        const std::int64_t ticks = host.run(600 * second);
        EXPECT_LE(ticks, 36'000);
        EXPECT_GE(ticks, 36'000 - 1 - (drawing * 60 / second));
        EXPECT_EQ(host.clock.pace(), Clock::Pace::steady);
        EXPECT_EQ(host.percent(), 100);
    }
}

TEST(Clock, OwesNothingForAPause) {
    Host host;
    host.run(second);
    host.clock.set_paused(true);
    EXPECT_EQ(host.run(5 * second), 0);
    EXPECT_EQ(host.clock.pace(), Clock::Pace::paused);
    EXPECT_EQ(host.percent(), 0);
    host.now += 60 * second;
    host.clock.set_paused(false);
    EXPECT_NEAR(static_cast<double>(host.run(second)), 60, 1);
    EXPECT_EQ(host.clock.pace(), Clock::Pace::steady);
}

TEST(Clock, RunsFastOrSlowAsAsked) {
    for (const std::int64_t percent : {5, 50, 800}) {
        Host host;
        host.clock.set_speed(Fraction::from_percent(percent));
        EXPECT_NEAR(static_cast<double>(host.run(10 * second)), static_cast<double>(6 * percent), 3);
        EXPECT_EQ(host.clock.pace(), Clock::Pace::steady);
        EXPECT_EQ(host.percent(), percent);
    }
}

TEST(Clock, ReportsTheSpeedThatFastForwardReallyReaches) {
    Host host{.tick_cost = 1000};
    host.clock.set_speed(Fraction::from_percent(10'000));
    const std::int64_t ticks = host.run(10 * second);
    EXPECT_EQ(host.clock.pace(), Clock::Pace::slowed);
    EXPECT_NEAR(host.percent(), static_cast<double>(ticks) / 6, 10);
    EXPECT_EQ(host.longest_frame, 17'000);
}

TEST(Clock, SlowsGameTimeRatherThanTheFramesAndRecoversWithNoRush) {
    Host host{.tick_cost = 40'000};
    host.run(10 * second);
    EXPECT_EQ(host.clock.pace(), Clock::Pace::slowed);
    EXPECT_NEAR(host.percent(), 100.0 * second / 60 / 45'000, 2);
    EXPECT_EQ(host.longest_frame, 45'000);
    host.tick_cost = 100;
    EXPECT_NEAR(static_cast<double>(host.run(2 * second)), 120, 3);
    EXPECT_EQ(host.clock.pace(), Clock::Pace::steady);
}

TEST(Clock, GivesUpFramesToHoldTheFloor) {
    // One tick a frame would be under 8 %.
    Host host{.tick_cost = 60'000, .drawing_cost = 150'000};
    EXPECT_NEAR(static_cast<double>(host.run(100 * second)), 600, 3);
    for (int sample = 0; sample < 50; ++sample) {
        host.run(second / 2);
        EXPECT_EQ(host.clock.pace(), Clock::Pace::slowed);
        EXPECT_NEAR(host.percent(), 10, 3);
    }
}

TEST(Clock, BelowTheFloorDropsTheDebtAndSaysSo) {
    Host host{.tick_cost = 200'000};
    host.run(10 * second);
    for (int sample = 0; sample < 50; ++sample) {
        host.run(second / 2);
        EXPECT_EQ(host.clock.pace(), Clock::Pace::overloaded);
        EXPECT_NEAR(host.percent(), 8.2, 0.3);
        EXPECT_EQ(host.longest_frame, 405'000);
    }
    host.tick_cost = 100;
    EXPECT_LE(host.run(2 * second), 120 + 15);
    EXPECT_EQ(host.clock.pace(), Clock::Pace::steady);
}

TEST(Clock, TakesAnyReadings) {
    Host host;
    host.run(second);
    host.now += 8 * second * 3600;
    EXPECT_LE(host.run(1), 16);
    host.now = 0;
    EXPECT_EQ(host.run(1), 0);

    Clock fastest = Clock::create({10'000, 60 * second, 60 * second, Fraction::from_percent(100)}).value();
    fastest.set_speed({INT64_MAX});
    for (const Micros now : {INT64_MIN, Micros{0}, Micros{499'999}, INT64_MAX}) fastest.begin_frame(now);
    EXPECT_TRUE(fastest.next_tick(INT64_MIN));
    EXPECT_FALSE(Clock::create({.ticks_per_second = 0}));
    EXPECT_FALSE(Clock::create({.floor = {}}));
}

TEST(Clock, BlendsBetweenTicks) {
    Clock clock = Clock::create({.ticks_per_second = 10}).value();
    clock.begin_frame(0);
    clock.begin_frame(125'000);
    EXPECT_TRUE(clock.next_tick(125'000));
    EXPECT_FALSE(clock.next_tick(125'000));
    EXPECT_EQ(clock.blend(), Fraction::from_percent(25));
}

}  // namespace
}  // namespace steelyard::test
