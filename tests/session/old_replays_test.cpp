// Replays that an earlier version made, under rules that have been corrected since.

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "session/recording.hpp"
#include "support/faulty_room.hpp"

namespace steelyard::test {
namespace {

/// In the first release, each shove did less harm than the one before.
Replay old_brawl() {
    return must(Replay::read(fixture_bytes("brawl.replay")));
}

std::int64_t health_of_the_bard(const World& world) {
    return world.stat(world.room().find_actor("bard"), world.room().cast().find_stat("health"));
}

/// The old replay's commands, played and recorded by this version.
Bytes new_brawl() {
    const Replay old = old_brawl();
    World world(old.room());
    Recorder recorder(world);
    while (world.tick() < old.last_tick()) recorder.step(world, old.commands_of(world.tick() + 1));
    return recorder.finish(world);
}

Result<Replay, ReadError> read_with_revision(const Bytes& replay, std::uint32_t revision) {
    Recording recording = must(unsealed<Recording>(Format::replay, replay));
    recording.rules_revision = revision;
    return Replay::read(seal(Format::replay, encoded(recording)));
}

TEST(OldReplays, OfRoomsStillMatch) {
    for (const char* name : {"workshop.replay", "yard.replay", "quarry.replay"}) {
        const Replay replay = must(Replay::read(fixture_bytes(name)));
        EXPECT_FALSE(replay.is_from_earlier_version() || replay.verify()) << name;
    }
}

TEST(OldReplays, OfWorldsGiveEveryKeyFrameAndAreNeverADesync) {
    for (const char* name : {"hamlet.replay", "fair.replay", "brawl.replay"}) {
        const Bytes bytes = fixture_bytes(name);
        const Replay replay = must(Replay::read(bytes));
        EXPECT_TRUE(replay.is_from_earlier_version()) << name;
        const std::optional<Divergence> divergence = replay.verify();
        EXPECT_TRUE(!divergence || divergence->is_from_earlier_version) << name;
        EXPECT_FALSE(replay.compare(replay)) << name;
        const Rosters rosters = rosters_of(World(replay.room()));
        const Recording recording = must(unsealed<Recording>(Format::replay, bytes));
        for (const Snapshot& key_frame : recording.key_frames) {
            const Snapshot given = snapshot_of(replay.world_at(tick_of(key_frame)));
            EXPECT_THAT(differences(NamedSnapshot{given, rosters}, NamedSnapshot{key_frame, rosters}),
                        testing::IsEmpty())
                << name << " at " << tick_of(key_frame);
        }
    }
}

TEST(OldReplays, ThatDependedOnAFaultGiveOnlyWhatHappened) {
    const Replay replay = old_brawl();
    const Divergence divergence = must(replay.verify());
    EXPECT_TRUE(divergence.is_from_earlier_version);
    EXPECT_EQ(to_string(replay.room(), replay.commands_of(1).front()), "take mug");
    EXPECT_EQ(std::pair(replay.key_frame_for(1023), replay.key_frame_for(1024)),
              std::pair(Tick{0}, Tick{1024}));
    EXPECT_EQ(health_of_the_bard(replay.world_at(1024)), 9944);
    EXPECT_EQ(replay.world_at(1000).tick(), divergence.tick - 1);
    EXPECT_FALSE(replay.why(replay.room().find_actor("ogre"), 1000));
}

TEST(OldReplays, DifferFromNewOnesByTheirRules) {
    const Replay old = old_brawl();
    const Replay again = must(Replay::read(new_brawl()));
    EXPECT_FALSE(again.is_from_earlier_version() || again.verify());
    EXPECT_LT(health_of_the_bard(again.world_at(1024)), health_of_the_bard(old.world_at(1024)));
    EXPECT_TRUE(must(old.compare(again)).is_from_earlier_version);
    EXPECT_TRUE(must(again.compare(old)).is_from_earlier_version);
}

TEST(OldReplays, ThatDependedOnNoFaultMatchAndGiveReasons) {
    const Replay replay = must(read_with_revision(new_brawl(), 1));
    EXPECT_TRUE(replay.is_from_earlier_version());
    EXPECT_FALSE(replay.verify());
    EXPECT_EQ(replay.world_at(1000).tick(), 1000);
    EXPECT_TRUE(replay.why(replay.room().find_actor("ogre"), 1000));
}

TEST(OldReplays, AreNoExcuseForADesyncInARoomOrInThisVersion) {
    FaultyYard yard;
    World world(yard.room());
    Recorder recorder(world);
    yard.miscount(5);
    recorder.apply(world, command_in(world.room(), "do ring"));
    EXPECT_FALSE(must(must(read_with_revision(recorder.finish(world), 1)).verify()).is_from_earlier_version);

    Recording forged = must(unsealed<Recording>(Format::replay, new_brawl()));
    forged.hashes[9].hash = Hash{};
    const Divergence desync = must(must(Replay::read(seal(Format::replay, encoded(forged)))).verify());
    EXPECT_EQ(std::pair(desync.tick, desync.is_from_earlier_version), std::pair(Tick{10}, false));
}

TEST(OldReplays, UnderRulesThatThisVersionLacksAreRefused) {
    const Bytes bytes = new_brawl();
    const auto later = read_with_revision(bytes, rules_revision_of(old_brawl().room()) + 1);
    ASSERT_FALSE(later);
    EXPECT_EQ(later.error().kind, ReadError::Kind::newer);
    EXPECT_FALSE(read_with_revision(bytes, 0));
}

}  // namespace
}  // namespace steelyard::test
