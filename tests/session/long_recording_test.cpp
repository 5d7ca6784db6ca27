#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "session/recorder_state.hpp"
#include "support/faulty_room.hpp"
#include "support/random_play.hpp"

namespace steelyard::test {
namespace {

Recording recording_in(const Bytes& replay) {
    return must(unsealed<Recording>(Format::replay, replay));
}

TEST(LongRecordings, DoNotGrowWithIdleTicks) {
    World world(case_room("sanctum"));
    Recorder recorder(world, {.key_frame_every = 64});
    const int waits = is_brief() ? 2 : 6;
    for (int wait = 0; wait < waits; ++wait) {
        recorder.apply(world, Command::wait(70'000));
        // All that a recorder holds goes into its replay, so this bounds its memory too.
        ASSERT_LT(recorder.finish(world).size(), 800'000) << world.tick();
    }
    recorder.apply(world, command_in(world.room(), "take large"));
    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_EQ(replay.last_tick(), (waits * 70'000) + 1);
    EXPECT_FALSE(replay.verify_at(100'001));
    EXPECT_FALSE(replay.verify_at(replay.last_tick()));
    EXPECT_EQ(replay.world_at(replay.last_tick()).hash(), world.hash());
}

TEST(LongRecordings, StillNameTheTickOfACommandThatDiverges) {
    FaultyYard yard;
    World world(yard.room());
    Recorder recorder(world);
    yard.miscount(5);
    for (const char* line : {"wait 30", "do ring", "wait 70000"}) {
        recorder.apply(world, command_in(world.room(), line));
    }
    const Bytes bytes = recorder.finish(world);
    ASSERT_FALSE(recording_in(bytes).hash_at(29));
    EXPECT_EQ(must(Replay::read(bytes)).verify().value_or(Divergence{}).tick, 31);
}

TEST(LongRecordings, FollowARewindToATickWhoseHashIsGoneButNoOtherGame) {
    World world(fixture_room("yard"));
    Recorder recorder(world);
    World other(world.room());
    other.apply(Command::walk(Direction::south));
    other.apply(Command::wait(100));
    recorder.apply(world, Command::wait(101));
    const Bytes early = world.save();
    recorder.apply(world, Command::wait(70'000));
    ASSERT_FALSE(recording_in(recorder.finish(world)).hash_at(101));

    must(world.restore(other.save()));
    for (int tick = 0; tick < 5; ++tick) {
        EXPECT_FALSE(recorder.follows(world));
        recorder.step(world);
    }
    must(world.restore(early));
    ASSERT_TRUE(recorder.follows(world));
    recorder.apply(world, Command::walk(Direction::east));
    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_FALSE(replay.verify());
    EXPECT_EQ(replay.world_at(999).hash(), world.hash());
}

TEST(LongRecordings, CanBeReadWhereverTheyAreCutAndAtAnyRateOfHashes) {
    World world(case_room("sanctum"));
    RecorderState recorder(world, {.hash_every = 1000});
    recorder.apply(world, Command::wait(140'000));
    const std::size_t whole = recorder.finish(world).size();
    for (const std::size_t bytes : {whole, whole / 2, whole / 8}) {
        EXPECT_EQ(error_of(Replay::read(recorder.start_within(bytes))), "") << bytes;
    }
}

TEST(LongRecordings, KeepEveryHashOfAGameWithFrequentCommands) {
    World world(case_room("sanctum"));
    Recorder recorder(world);
    while (world.tick() < 72'000) recorder.apply(world, Command::wait(60));
    EXPECT_EQ(recording_in(recorder.finish(world)).hashes.size(), 72'000);
}

TEST(LongRecordings, ThatAreTooLargeGiveTheirStart) {
    World world(case_room("sanctum"));
    RecorderState recorder(world, {});
    for (int turn = 0; turn < 2000; ++turn) recorder.apply(world, Command::wait());
    const std::size_t limit = recorder.finish(world).size() / 2;
    const Bytes start = recorder.start_within(limit);
    EXPECT_LE(start.size(), limit);
    const Replay replay = must(Replay::read(start));
    EXPECT_GT(replay.last_tick(), 700);
    EXPECT_FALSE(replay.verify());
}

TEST(LongRecordings, AreWholeWhenACommandIsStopped) {
    World world(case_room("sanctum"));
    RecorderState recorder(world, {});
    recorder.apply(world, Command::wait(100), [&] { return world.tick() == 40; });
    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_EQ(std::pair(replay.last_tick(), world.busy_for()), std::pair(Tick{40}, Tick{60}));
    EXPECT_FALSE(replay.verify());
}

}  // namespace
}  // namespace steelyard::test
