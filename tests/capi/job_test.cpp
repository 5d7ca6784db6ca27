#include <thread>

#include <gmock/gmock.h>

#include "capi/c_support.hpp"
#include "support/endless_room.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

std::shared_ptr<sy_job> endless_job() {
    return made_by(sy_job_start_check, made_by(sy_parse_room, endless_room.c_str(), nullptr, SY_NO_ID).get(),
                   nullptr);
}

/// A faulty world whose runs are short.
std::shared_ptr<sy_room> brief_liar() {
    const std::string text = read_text(project_path("examples/faulty/liar.toml")) +
                             "[soak]\nruns = 4\nticks = 400\nevidence = 5\n";
    return made_by(sy_parse_room, text.c_str(), "liar.toml", SY_NO_ID);
}

TEST(CJob, GivesWhatACheckGivesAndLeavesTheRoomFree) {
    const auto room = c_room("tests/rooms/pit.toml");
    sy_check_options options = usual(sy_check_options_init);
    options.threads = 2;
    const auto job = made_by(sy_job_start_check, room.get(), &options);
    const sy_check_result* const direct = got(sy_check, room.get(), nullptr, nullptr, nullptr);
    EXPECT_STREQ(got(sy_job_check_result, job.get())->json, direct->json);
    EXPECT_EQ(got(sy_job_check_result, job.get())->verdict, SY_VERDICT_SOFTLOCK);
    const sy_job_progress* const progress = got(sy_job_get_progress, job.get());
    EXPECT_TRUE(progress->is_done && progress->has_solution && progress->has_verdict);
    EXPECT_EQ(progress->states, direct->states);
    EXPECT_EQ(sy_job_soak_result(job.get(), nullptr), SY_REFUSED);

    options.threads = 0;
    EXPECT_EQ(sy_check(room.get(), &options, nullptr, nullptr, nullptr), SY_BAD_ARGUMENT);
}

TEST(CJob, IsPolledAndThenCancelledWhileAnotherThreadWaits) {
    const auto job = endless_job();
    while (got(sy_job_get_progress, job.get())->moves == 0) std::this_thread::yield();
    EXPECT_FALSE(got(sy_job_get_progress, job.get())->is_done);
    EXPECT_THAT(got(sy_job_get_progress, job.get())->text, HasSubstr("checking"));
    std::thread other([&] { EXPECT_EQ(sy_job_cancel(job.get()), SY_OK); });
    const sy_check_result* const result = got(sy_job_check_result, job.get());
    other.join();
    EXPECT_EQ(result->verdict, SY_VERDICT_UNDECIDED);
    EXPECT_THAT(result->json, HasSubstr(R"("limit":"interrupted")"));
}

TEST(CJob, IsStoppedByItsRelease) {
    const auto room = made_by(sy_parse_room, endless_room.c_str(), nullptr, SY_NO_ID);
    sy_job* const job = got(sy_job_start_check, room.get(), nullptr);
    EXPECT_EQ(sy_release(job), SY_OK);
    EXPECT_EQ(sy_job_cancel(job), SY_BAD_HANDLE);
}

TEST(CSoak, FindsAFaultWithItsLineAndAReplay) {
    const auto room = brief_liar();
    const sy_soak_result* const result = got(sy_soak, room.get(), nullptr);
    EXPECT_EQ(std::pair(result->runs, result->ticks), (std::pair<std::int64_t, std::int64_t>(4, 1600)));
    ASSERT_EQ(result->findings.count, 1U);
    const sy_soak_finding& liar = *result->findings.items[0];
    EXPECT_STREQ(liar.rule, "liar");
    EXPECT_STREQ(liar.subject, "vending_machine.snack");
    EXPECT_STREQ(liar.actor, "traveller");
    EXPECT_EQ(liar.line, 13);
    EXPECT_THAT(result->text, HasSubstr(liar.evidence.items[0]));
    const auto replay = made_by(sy_replay_read, got(sy_record_soak_run, room.get(), liar.seed, liar.tick));
    EXPECT_EQ(got(sy_replay_get_last_tick, replay.get()), liar.tick);
    EXPECT_EQ(sy_record_soak_run(room.get(), 0, 401, nullptr), SY_BAD_ARGUMENT);
}

TEST(CSoak, IsTheSameInAJobOnSeveralThreads) {
    const auto room = brief_liar();
    sy_soak_options options = usual(sy_soak_options_init);
    options.runs = 3;
    options.first_seed = 10;
    const sy_soak_result* const direct = got(sy_soak, room.get(), &options);
    EXPECT_EQ(direct->findings.items[0]->seed, 10);
    options.threads = 3;
    const auto job = made_by(sy_job_start_soak, room.get(), &options);
    EXPECT_STREQ(got(sy_job_soak_result, job.get())->json, direct->json);
    EXPECT_EQ(got(sy_job_get_progress, job.get())->runs, 3);
    EXPECT_EQ(sy_job_check_result(job.get(), nullptr), SY_REFUSED);
}

TEST(CSoak, ThatIsCancelledIsNeverCalledClean) {
    sy_soak_options options = usual(sy_soak_options_init);
    options.runs = 10'000;
    for (const int threads : {1, 2}) {
        options.threads = threads;
        const auto job = made_by(sy_job_start_soak, brief_liar().get(), &options);
        EXPECT_EQ(got(sy_job_get_progress, job.get())->all_runs, 10'000);
        must(sy_job_cancel(job.get()));
        EXPECT_EQ(sy_job_soak_result(job.get(), nullptr), SY_REFUSED);
        EXPECT_STREQ(sy_last_error()->reason, "cancelled");
    }
}

TEST(CSoak, RefusesRoomsCookedWorldsAndBadOptions) {
    const auto expect_refusal = [](sy_room* room, const sy_soak_options* options, sy_status status) {
        sy_job* job = nullptr;
        EXPECT_EQ(sy_soak(room, options, nullptr), status);
        EXPECT_EQ(sy_job_start_soak(room, options, &job), status);
        EXPECT_EQ(sy_record_soak_run(room, options != nullptr ? -1 : 0, 0, nullptr), status);
    };
    const auto liar = brief_liar();
    expect_refusal(nullptr, nullptr, SY_BAD_HANDLE);
    expect_refusal(c_room("tests/rooms/pit.toml").get(), nullptr, SY_REFUSED);
    expect_refusal(made_by(sy_room_read_cooked, got(sy_room_cook, liar.get())).get(), nullptr, SY_REFUSED);
    constexpr std::uint32_t size = sizeof(sy_soak_options);
    for (const sy_soak_options& options : std::initializer_list<sy_soak_options>{
             {size, 0, 0, 1}, {size, 100'001, 0, 1}, {size, 1, -1, 1}, {size, 1, 0, 257}, {4, 1, 0, 1}}) {
        expect_refusal(liar.get(), &options, SY_BAD_ARGUMENT);
    }
}

}  // namespace
}  // namespace steelyard::test
