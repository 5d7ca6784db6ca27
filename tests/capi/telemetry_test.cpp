#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

TEST(CTelemetry, FollowsAnAttemptUntilThePlayerLeaves) {
    const auto world = c_world("examples/rooms/scale-sanctum.toml");
    const auto telemetry = made_by(sy_telemetry_create, "Scale Sanctum");
    EXPECT_EQ(got(sy_telemetry_watch_world, telemetry.get(), world.get(), 0).count, 0U);
    for (const char* const line : {"take large", "put large on floor_pan"}) {
        must(sy_world_apply(world.get(), line, nullptr));
    }
    const sy_telemetry_event_list started = got(sy_telemetry_watch_world, telemetry.get(), world.get(), 1000);
    ASSERT_EQ(started.count, 1U);
    EXPECT_EQ(started.items[0]->kind, SY_TELEMETRY_EVENT_KIND_STARTED);
    EXPECT_EQ(started.items[0]->state_hash, got(sy_world_readout, world.get(), "pedestal")->state_hash);
    const sy_telemetry_event& left = *got(sy_telemetry_leave, telemetry.get(), 4000).items[0];
    EXPECT_EQ(left.left, 5);
    EXPECT_EQ(left.time, 3000);
    EXPECT_THAT(left.json_line,
                testing::StartsWith(R"({"event":"abandoned","room":"Scale Sanctum","scale":"pedestal")"));
    EXPECT_EQ(sy_telemetry_watch_scales(telemetry.get(), nullptr, 0, nullptr), SY_BAD_HANDLE);
}

}  // namespace
}  // namespace steelyard::test
