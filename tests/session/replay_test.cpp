#include "steelyard/session/replay.hpp"

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "session/recording.hpp"
#include "support/damage.hpp"
#include "support/faulty_room.hpp"
#include "support/random_play.hpp"

namespace steelyard::test {
namespace {

using testing::IsEmpty;

std::string text_of(const std::optional<Divergence>& divergence) {
    if (!divergence) return "";
    std::string text =
        std::to_string(divergence->tick) + ", seen at " + std::to_string(divergence->compared_at);
    for (const Difference& difference : divergence->differences) text += "; " + difference.text();
    return text;
}

/// So many ticks in the yard, with one command at tick 30, on a machine that counts a bell as `bell`.
Bytes yard_replay(const std::string& line, Tick ticks = 100, std::int64_t bell = 1, Tick hash_every = 1) {
    FaultyYard yard;
    World world(yard.room());
    Recorder recorder(world, {.hash_every = hash_every, .key_frame_every = 50});
    yard.miscount(bell);
    while (world.tick() < ticks) {
        const std::vector<Command> commands(world.tick() == 29 ? 1 : 0, command_in(world.room(), line));
        recorder.step(world, commands);
    }
    return recorder.finish(world);
}

std::string comparison(const Bytes& ours, const Bytes& theirs) {
    return text_of(must(Replay::read(ours)).compare(must(Replay::read(theirs))));
}

TEST(Replays, ReachEveryTickFromTheirKeyFrames) {
    World world(fixture_room("workshop"), Seed{UINT64_MAX});
    const Replay replay =
        must(Replay::read(play_randomly(world, 200, 1, {.hash_every = 7, .key_frame_every = 32})));
    EXPECT_EQ(text_of(replay.verify()), "");
    EXPECT_TRUE(replay.is_from_start());

    World again(replay.room(), Seed{UINT64_MAX});
    for (Tick tick = 1; tick <= 200; ++tick) {
        again.step(replay.commands_of(tick));
        const World jumped = replay.world_at(tick);
        ASSERT_THAT(all_differences(jumped, again), IsEmpty());
        // What a world has run shows in its profile.
        ASSERT_TRUE(tick % 32 != 0 || jumped.profile().front().total == 0);
    }
    EXPECT_EQ(again.hash(), world.hash());
    EXPECT_EQ(replay.world_at(9999).tick(), 200);
}

TEST(Replays, MayBeginInAGameInProgress) {
    World world(fixture_room("workshop"));
    play_randomly(world, 40, 1);
    const Replay replay = must(Replay::read(play_randomly(world, 10, 2)));
    EXPECT_EQ(std::tuple(replay.first_tick(), replay.last_tick(), replay.is_from_start()),
              std::tuple(40, 50, false));
    EXPECT_EQ(text_of(replay.verify()), "");
}

TEST(Replays, LeaveOutWhatWasUndoneRefusedOrMissed) {
    World world(fixture_room("yard"));
    Recorder recorder(world, {.key_frame_every = 2});
    const auto give_and_record = [&](const char* line) {
        recorder.apply(world, command_in(world.room(), line));
    };
    give_and_record("walk east");
    const Checkpoint one = world.checkpoint();
    for (const char* line : {"push east", "push east", "do ring"}) give_and_record(line);
    world.rewind(one);
    EXPECT_EQ(must(Replay::read(recorder.finish(world))).last_tick(), 1);
    give_and_record("walk north");
    give_and_record("walk south");
    give_and_record("push north");
    EXPECT_TRUE(recorder.follows(world));

    world.step();
    give_and_record("do ring");
    EXPECT_FALSE(recorder.follows(world));
    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_EQ(text_of(replay.verify()), "");
    EXPECT_EQ(replay.room().name_of(replay.world_at(replay.last_tick()).place_of()), "2,2");
}

TEST(Replays, DoNotFollowAWorldIntoAnotherGameOrRoom) {
    World world(fixture_room("yard"));
    Recorder recorder(world);
    const Bytes start = world.save();
    recorder.apply(world, Command::walk(Direction::east));
    World other(world.room());
    other.apply(Command::walk(Direction::south));
    must(world.restore(other.save()));
    EXPECT_FALSE(recorder.follows(world));
    must(world.restore(start));
    EXPECT_TRUE(recorder.follows(world));
    must(world.reload(room_from(replaced(fixture_text("yard.toml"), "weight = 4,", "weight = 5,"))));
    EXPECT_FALSE(recorder.follows(world));
}

TEST(Replays, FromAFaultyMachineNameTheTickAndTheField) {
    const Replay replay = must(Replay::read(yard_replay("do ring", 100, 5)));
    EXPECT_EQ(text_of(replay.verify()), "30, seen at 50; var.value of bells: 1 against 5");
    EXPECT_EQ(text_of(replay.verify_at(29)), "");
    for (const Tick tick : {30, 50}) EXPECT_NE(text_of(replay.verify_at(tick)), "");
    EXPECT_EQ(text_of(must(Replay::read(yard_replay("do ring", 100, 5, 8))).verify()),
              "32, seen at 50; var.value of bells: 1 against 5");
}

TEST(Replays, WithAForgedKeyFrameOrHashDoNotMatch) {
    const Recording honest = must(unsealed<Recording>(Format::replay, yard_replay("do ring")));
    Recording forged = honest;
    forged.key_frames.back() =
        must(unsealed<Recording>(Format::replay, yard_replay("do ring", 100, 9))).key_frames.back();
    EXPECT_EQ(text_of(must(Replay::read(seal(Format::replay, encoded(forged)))).verify()),
              "100, seen at 100; var.value of bells: 1 against 9");
    forged = honest;
    forged.hashes[4].hash = Hash{};
    EXPECT_EQ(text_of(must(Replay::read(seal(Format::replay, encoded(forged)))).verify()), "5, seen at 5");
    forged.last_tick = forged.hashes.back().tick = Tick{1} << 39U;
    EXPECT_THAT(error_of(Replay::read(seal(Format::replay, encoded(forged)))),
                testing::HasSubstr("do not add up"));
}

TEST(Replays, AreComparedByWhatWasRecorded) {
    const Bytes ring = yard_replay("do ring");
    EXPECT_EQ(comparison(ring, yard_replay("do ring", 100, 1, 16)), "");
    EXPECT_EQ(comparison(yard_replay("bo: walk west"), yard_replay("bo: walk south")),
              "30, seen at 30; actor.place of bo: 6,1 against 7,2; scale.on of gauge: 1 against 0");
    EXPECT_EQ(comparison(ring, yard_replay("do ring", 70)),
              "70, seen at 70; replay.last_tick of replay: 100 against 70");
    // The same commands on two machines, one or both unlike this one.
    EXPECT_EQ(comparison(ring, yard_replay("do ring", 100, 5)),
              "30, seen at 50; var.value of bells: 1 against 5");
    EXPECT_EQ(comparison(yard_replay("do ring", 40, 4), yard_replay("do ring", 40, 5)),
              "30, seen at 40; var.value of bells: 4 against 5");
    EXPECT_EQ(comparison(yard_replay("do ring", 100, 5), yard_replay("do ring", 100, 5)), "");
}

TEST(Replays, OfDifferentEditionsAreComparedByName) {
    const auto replay_in = [](const std::string& text) {
        World world(room_from(text));
        Recorder recorder(world);
        for (const char* line : {"walk forge", "take anvil"}) {
            const std::vector commands{command_in(world.room(), line)};
            recorder.step(world, commands);
        }
        return recorder.finish(world);
    };
    const std::string text = fixture_text("workshop.toml");
    const std::string reordered = replaced(text, R"("hall", "forge", "loft")", R"("loft", "hall", "forge")");
    EXPECT_EQ(comparison(replay_in(text), replay_in(reordered)), "");
    EXPECT_EQ(
        comparison(replay_in(text), replay_in(replaced(reordered, "weight = 25", "weight = 31"))),
        "2, seen at 2; actor.carries of ada (anvil): 1 against 0; place.holds of forge (anvil): 0 against 1");
}

TEST(Replays, ThatAreDamagedGetAClearError) {
    World world(case_room("pit-with-reset"));
    for_each_damage(play_randomly(world, 12, 1), [](const Bytes& damaged, const std::string& how) {
        const auto replay = Replay::read(damaged);
        ASSERT_FALSE(replay) << how;
        EXPECT_TRUE(names_the_damage(replay.error())) << how << ": " << replay.error().message;
    });
}

}  // namespace
}  // namespace steelyard::test
