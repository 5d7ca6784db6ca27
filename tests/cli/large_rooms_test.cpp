#include <csignal>
#include <thread>

#include <gmock/gmock.h>

#include "cli/check/memory_cap.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

constexpr std::uint64_t mebibyte = 1U << 20U;

TEST(MemoryCaps, OfEveryControlGroupAboveTheProcessAreKeptWellWithin) {
    Scratch second;
    second.write("proc/self/cgroup", "0::/ci/job\n");
    second.write("sys/fs/cgroup/ci/job/memory.max", "max\n");
    second.write("sys/fs/cgroup/ci/memory.max", std::to_string(300 * mebibyte) + "\n");
    EXPECT_EQ(cli::memory_to_spare(second.path()), 200 * mebibyte);

    // In a container, its own group is at the top.
    Scratch first;
    first.write("proc/self/cgroup", "5:cpu,cpuacct:/box\n4:memory:/box\n");
    first.write("sys/fs/cgroup/memory/memory.limit_in_bytes", std::to_string(90 * mebibyte) + "\n");
    EXPECT_EQ(cli::memory_to_spare(first.path()), 60 * mebibyte);
}

#ifdef __unix__
TEST(CtrlC, EndsACheckAsUndecidedAndStillReports) {
    const auto before = std::signal(SIGINT, SIG_DFL);
    std::thread user([] {
        for (struct sigaction now{}; now.sa_handler == SIG_DFL; sigaction(SIGINT, nullptr, &now)) {
            std::this_thread::yield();
        }
        EXPECT_EQ(std::raise(SIGINT), 0);
    });
    const ProgramRun run = steelyard({"check", project_path("bench/rooms/cloister.toml").string()});
    user.join();
    EXPECT_EQ(std::signal(SIGINT, before), SIG_DFL);
    EXPECT_EQ(run.status, 3);
    EXPECT_THAT(run.out, HasSubstr("undecided"));
    EXPECT_THAT(run.out, HasSubstr("The search was interrupted"));
}
#endif

}  // namespace
}  // namespace steelyard::test
