#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

void play_in_c(sy_world* world, sy_text_list commands) {
    for (const char* const command : std::span(commands.items, commands.count)) {
        EXPECT_TRUE(got(sy_world_apply, world, command)->ok) << command;
    }
}

TEST(CCheck, GivesASoftlockWhoseTraceLeavesNoWin) {
    const auto room = c_room("examples/faulty/chasm.toml");
    const sy_check_result* const result = got(sy_check, room.get(), nullptr, nullptr, nullptr);
    EXPECT_EQ(result->verdict, SY_VERDICT_SOFTLOCK);
    const sy_finding& finding = **result->findings.items;
    EXPECT_EQ(std::tuple(finding.level, std::string(finding.rule), finding.line, finding.trace->fatal),
              std::tuple(SY_FINDING_LEVEL_FAULT, "softlock", 10, 1));

    const auto world = made_by(sy_world_create, room.get(), SY_NONE, nullptr);
    const std::int64_t start = got(sy_world_checkpoint, world.get());
    play_in_c(world.get(), finding.trace->commands);
    const sy_hint* const hint = got(sy_find_hint, world.get(), nullptr);
    EXPECT_TRUE(hint->is_decided);
    EXPECT_EQ(hint->solution, nullptr);

    must(sy_world_rewind(world.get(), start));
    play_in_c(world.get(), result->solution->commands);
    EXPECT_EQ(got(sy_world_get_status, world.get()), SY_WORLD_STATUS_WON);
}

TEST(CCheck, ProvesAStoryWithTracesThatHaveSeeds) {
    const auto room = made_by(sy_parse_room,
                              "format = 1\nvars.won = {}\ngoal.when = 'won'\n"
                              "events.luck = { on = 'start', chance = 2, set.won = true }",
                              nullptr, SY_NO_ID);
    const sy_check_result* const result = got(sy_check, room.get(), nullptr, nullptr, nullptr);
    EXPECT_EQ(result->verdict, SY_VERDICT_SOFTLOCK);
    EXPECT_NE(result->solution->seed, 0);
    const auto world = made_by(sy_world_create, room.get(), result->solution->seed, nullptr);
    play_in_c(world.get(), result->solution->commands);
    EXPECT_EQ(got(sy_world_get_status, world.get()), SY_WORLD_STATUS_WON);
}

TEST(CCheck, ThatIsCutShortIsUndecided) {
    sy_check_options options = usual(sy_check_options_init);
    options.max_states = 3;
    const auto world = c_world("examples/rooms/scale-sanctum.toml");
    EXPECT_FALSE(got(sy_find_hint, world.get(), &options)->is_decided);
    EXPECT_EQ(got(sy_check, made_by(sy_world_room, world.get()).get(), &options, nullptr, nullptr)->verdict,
              SY_VERDICT_UNDECIDED);
}

TEST(CLoading, GivesEachErrorItsPlace) {
    sy_room* room = nullptr;
    EXPECT_EQ(sy_parse_room("format = 1\n= 2", "a.toml", SY_NO_ID, &room), SY_BAD_CONTENT);
    const sy_diagnostic& error = **sy_last_error()->diagnostics.items;
    EXPECT_EQ(std::tuple(std::string(error.file), error.line, error.column), std::tuple("a.toml", 2, 1));
    EXPECT_EQ(sy_load_room(project_path("tests/no-such.toml").string().c_str(), SY_NO_ID, &room),
              SY_BAD_CONTENT);
    EXPECT_EQ(sy_load_room(nullptr, SY_NO_ID, &room), SY_BAD_ARGUMENT);
    EXPECT_EQ(sy_load_cast("", nullptr), SY_BAD_ARGUMENT);
}

TEST(CCommands, ThatMakeNoSenseAreRefusedAndRaiseNoEvents) {
    const auto world = c_world("examples/worlds/household.toml");
    for (const auto give : {sy_world_apply, sy_world_edit}) {
        EXPECT_TRUE(got(give, world.get(), "place bed at 3,2")->ok);
        EXPECT_GT(got(sy_world_events, world.get()).count, 0U);
        EXPECT_EQ(got(give, world.get(), "xyzzy")->reason, SY_REASON_SYNTAX);
        EXPECT_EQ(got(sy_world_events, world.get()).count, 0U);
    }
}

TEST(CWords, SayWhatIsRefusedAndWhatHappened) {
    const auto world = c_world("examples/rooms/scale-sanctum.toml");
    EXPECT_STREQ(*got(sy_describe_goal, made_by(sy_world_room, world.get()).get()).items, "reach vault");
    EXPECT_STREQ(got(sy_describe_refusal, world.get(), "walk vault"), "the door is closed");
    EXPECT_THAT(got(sy_describe_refusal, world.get(), "take larg"), testing::HasSubstr("'large'"));
    EXPECT_EQ(got(sy_describe_refusal, world.get(), "take large"), nullptr);
    must(sy_world_apply(world.get(), "take large", nullptr));
    EXPECT_STREQ(*got(sy_describe_events, world.get(), nullptr).items, "you get large");
    must(sy_world_apply(world.get(), "put large on floor_pan", nullptr));
    const sy_readout& readout = *got(sy_world_readout, world.get(), "pedestal");
    EXPECT_EQ(std::tuple(readout.zone, readout.level, readout.tilt),
              std::tuple(SY_SCALE_ZONE_UNDER, 6250, -3750));
}

TEST(CCheckpoints, ThatWereGivenUpAreRefused) {
    const auto world = c_world("examples/rooms/scale-sanctum.toml");
    const std::int64_t first = got(sy_world_checkpoint, world.get());
    must(sy_world_apply(world.get(), "take large", nullptr));
    const std::int64_t second = got(sy_world_checkpoint, world.get());
    must(sy_world_rewind(world.get(), first));
    must(sy_world_apply(world.get(), "take small", nullptr));
    EXPECT_NE(sy_world_rewind(world.get(), second), SY_OK);
    EXPECT_EQ(got(sy_world_actor, world.get(), nullptr)->load, 2);
}

TEST(CReplays, MatchAndSayWhyACharacterChose) {
    const auto world = c_world("examples/worlds/household.toml");
    must(sy_world_record(world.get()));
    std::int64_t tick = 0;
    for (; tick < 500 || got(sy_world_task, world.get(), "bo")->stage == SY_STAGE_IDLE; ++tick) {
        must(sy_world_step(world.get(), {}, nullptr));
    }
    const auto replay = made_by(sy_replay_read, got(sy_world_replay, world.get()));
    EXPECT_EQ(got(sy_replay_verify, replay.get()), nullptr);
    EXPECT_EQ(got(sy_world_get_hash, made_by(sy_replay_world_at, replay.get(), SY_NO_LIMIT).get()),
              got(sy_world_get_hash, world.get()));
    const sy_candidate& best = **got(sy_replay_why, replay.get(), "bo", tick, nullptr)->candidates.items;
    EXPECT_EQ(best.standing, SY_STANDING_CHOSEN);
    EXPECT_STREQ(best.offer, got(sy_world_task, world.get(), "bo")->offer);
    EXPECT_EQ(got(sy_replay_why, replay.get(), "bo", tick + 1, nullptr), nullptr);
}

TEST(CReplays, OfAnEarlierVersionGiveTheirKeyFramesAndAreNoDesync) {
    const Bytes bytes = fixture_bytes("brawl.replay");
    const auto replay =
        made_by(sy_replay_read, sy_bytes{bytes.data(), static_cast<std::uint32_t>(bytes.size())});
    EXPECT_TRUE(got(sy_replay_get_is_from_earlier_version, replay.get()));
    const sy_divergence* const divergence = got(sy_replay_verify, replay.get());
    ASSERT_NE(divergence, nullptr);
    EXPECT_TRUE(divergence->is_from_earlier_version);
    EXPECT_STREQ(*got(sy_replay_commands_of, replay.get(), 1).items, "take mug");
    EXPECT_EQ(got(sy_replay_key_frame_for, replay.get(), 1100), 1024);
    EXPECT_EQ(got(sy_world_get_tick, made_by(sy_replay_world_at, replay.get(), 1024).get()), 1024);
}

TEST(CSessions, SayThatAPeerBeganWithAnotherWorld) {
    const std::array names{"ada", "bo"};
    sy_session_options options = usual(sy_session_options_init);
    options.actors = {names.data(), 2};
    const auto world = c_world("tests/fixtures/release-1/yard.toml");
    const auto ada = made_by(sy_session_create, world.get(), &options);
    must(sy_world_apply(world.get(), "walk east", nullptr));
    options.self = 1;
    const auto bo = made_by(sy_session_create, world.get(), &options);
    EXPECT_EQ(got(sy_session_get_ending, bo.get()), nullptr);
    must(sy_session_receive(bo.get(), 0, got(sy_session_packet_for, ada.get(), 1)));
    EXPECT_EQ(got(sy_session_get_ending, bo.get())->cause, SY_ENDING_CAUSE_OTHER_START);
}

}  // namespace
}  // namespace steelyard::test
