// What only a real process can show: signals, closed pipes, terminals and full disks.

#ifdef __linux__

#include <chrono>
#include <filesystem>
#include <thread>

#include <gmock/gmock.h>

#include "support/child_process.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

constexpr std::array interrupt_signals{SIGINT, SIGTERM, SIGHUP};

/// It waits for the condition, however long that takes.
void wait_until(const std::function<bool()>& holds) {
    while (!holds()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

class Process : public testing::Test {
protected:
    [[nodiscard]] static std::vector<std::string> program(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), STEELYARD_PROGRAM);
        return arguments;
    }

    /// With a new save and a new replay to write.
    [[nodiscard]] std::vector<std::string> saving(std::vector<std::string> arguments) const {
        std::filesystem::remove(save);
        std::filesystem::remove(replay);
        arguments.insert(arguments.end(), {"--save", save, "--record", replay});
        return program(std::move(arguments));
    }

    /// Where the replay ends, which must match and must be what the save holds.
    [[nodiscard]] World kept() const {
        EXPECT_EQ(steelyard({"replay", replay}).status, 0);
        EXPECT_EQ(steelyard({"diff", save, replay}).status, 0);
        const std::string bytes = read_text(replay);
        const Replay read = must(Replay::read(Bytes(bytes.begin(), bytes.end())));
        return read.world_at(read.last_tick());
    }

    [[nodiscard]] std::ptrdiff_t files() const {
        return std::ranges::distance(std::filesystem::directory_iterator(scratch.path()));
    }

    Scratch scratch;
    std::string save = scratch.path("game.save");
    std::string replay = scratch.path("game.replay");
    std::string room = case_file("sanctum");
    std::string map = case_file("map-carry");
    std::string household = project_path("examples/worlds/household.toml").string();
    std::vector<std::string> endless{"simulate", household, "--ticks", "999999999"};
};

TEST_F(Process, RunSavesWhenInterruptedInARead) {
    for (const int signal : interrupt_signals) {
        ChildProcess child(saving({"run", room}));
        // The last line may be the start of a longer one, so it must not be played.
        child.type("take large\ntake small");
        ASSERT_TRUE(child.prints("take large: "));
        child.send(signal);
        child.send(signal);
        EXPECT_THAT(child.all_output(), testing::Not(HasSubstr("take small")));
        EXPECT_EQ(child.ending(), -signal);
        EXPECT_EQ(kept().load(), 5);
    }
}

TEST_F(Process, RunSavesWhenInterruptedInALongWait) {
    const std::string script = scratch.write("script", "take large\n" + repeated("wait 1000000\n", 9999));
    for (const int signal : interrupt_signals) {
        // The signal may come between two commands, so try until it does not.
        bool is_in_mid_wait = false;
        for (int delay = 1; delay < 200 && !is_in_mid_wait; delay += 7) {
            ChildProcess child(saving({"run", room, script}));
            ASSERT_TRUE(child.prints("take large: "));
            std::this_thread::sleep_for(std::chrono::milliseconds(delay));
            child.send(signal);
            ASSERT_EQ(child.ending(), -signal);
            is_in_mid_wait = kept().busy_for() > 0;
        }
        EXPECT_TRUE(is_in_mid_wait);
    }
}

TEST_F(Process, RunAndPlaySaveWhenTheirOutputIsClosed) {
    for (const std::string command : {"run", "play"}) {
        ChildProcess child(saving({command, room}));
        child.type("take large\n");
        ASSERT_TRUE(child.prints("take large: "));
        child.close_output();
        child.type("take small\n");
        EXPECT_EQ(child.ending(), -SIGPIPE);
        EXPECT_GE(kept().load(), 5);
    }
}

TEST_F(Process, SimulateSavesWhenInterrupted) {
    for (const int signal : interrupt_signals) {
        ChildProcess child(saving(endless));
        ASSERT_TRUE(child.prints("day 1"));
        child.send(signal);
        EXPECT_THAT(child.all_output(), HasSubstr("Worst tick"));
        EXPECT_EQ(child.ending(), -signal);
        EXPECT_GT(kept().tick(), 0);
    }
}

TEST_F(Process, SimulateSavesWhenItsOutputIsClosed) {
    for (const auto& [ignored, ending] : {std::pair{0, -SIGPIPE}, {SIGPIPE, 2}}) {
        ChildProcess child(saving(endless), {.ignored = ignored});
        ASSERT_TRUE(child.prints("\n"));
        child.close_output();
        EXPECT_EQ(child.ending(), ending);
        EXPECT_GT(kept().tick(), 0);
    }
}

TEST_F(Process, RunSavesWhenInterruptedWhileNobodyReads) {
    const std::string nonsense = repeated(std::string(4000, 'x') + "\n", 100);
    ChildProcess child(
        saving({"run", room, scratch.write("script", "take large\n" + nonsense + "take small")}));
    wait_until([&] { return child.unread_bytes() > 4000; });
    child.send(SIGTERM);
    EXPECT_EQ(child.ending(), -SIGTERM);
    EXPECT_EQ(kept().load(), 5);
}

TEST_F(Process, ASignalThatIsIgnoredAtTheStartStaysIgnored) {
    ChildProcess child(saving({"run", room}), {.ignored = SIGHUP});
    child.type("take large\n");
    ASSERT_TRUE(child.prints("take large: "));
    child.send(SIGHUP);
    child.type("take small\n");
    child.close_input();
    EXPECT_EQ(child.ending(), 0);
    EXPECT_EQ(kept().load(), 7);
}

TEST_F(Process, PlayReadsArrowsAndRestoresTheTerminalWhenInterrupted) {
    constexpr tcflag_t usual = ICANON | ECHO | ISIG;
    for (const int signal : interrupt_signals) {
        ChildProcess child(saving({"play", map}), {.has_terminal = true});
        const auto press = [&](std::string_view key) {
            ASSERT_TRUE(child.prints("q quit"));
            wait_until([&] { return (child.terminal_modes() & usual) == 0; });
            child.type(key);
        };
        // Escape alone is answered at once, and does not swallow the next key.
        for (const char* key : {"\x1B[C", "\x1B", "\x1BOC", "\x1B[1;5C", "\x1B[D", ""}) press(key);
        child.send(signal);
        EXPECT_EQ(child.ending(), -signal);
        EXPECT_EQ(child.terminal_modes() & usual, usual);
        const World world = kept();
        EXPECT_EQ(std::pair(world.tick(), world.room().name_of(world.place_of())),
                  std::pair(Tick{4}, std::string("3,1")));
    }
}

TEST_F(Process, PlaySavesOnCtrlCAtItsPromptAndWhenItsTerminalIsClosed) {
    for (const bool is_closed : {false, true}) {
        ChildProcess child(saving({"play", room}), {.has_terminal = true});
        child.type("take large\n");
        ASSERT_TRUE(child.prints("take large: ") && child.prints("Then Enter: "));
        // So that these can only be from the end.
        std::filesystem::remove(save);
        std::filesystem::remove(replay);
        if (is_closed) {
            child.close_input();
            child.close_output();
        } else {
            child.type("\x03");
        }
        const int ending = child.ending();
        EXPECT_TRUE(is_closed || ending == -SIGINT);
        EXPECT_EQ(kept().load(), 5);
    }
}

TEST_F(Process, CheckWritesItsReportsWhenTerminated) {
    const std::string junit = scratch.path("a.xml");
    ChildProcess child(
        program({"check", room, project_path("bench/rooms/cloister.toml").string(), "--junit", junit}));
    ASSERT_TRUE(child.prints("sanctum.toml"));
    child.send(SIGTERM);
    EXPECT_EQ(child.ending(), -SIGTERM);
    EXPECT_THAT(read_text(junit), HasSubstr("undecided"));
}

TEST_F(Process, ReportsAndSavesAreWrittenThoughTheOutputIsClosed) {
    ASSERT_EQ(steelyard({"run", room, "--record", replay}, "take large").status, 0);
    const std::string file = scratch.path("file");
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"check", room, map, "--html", file},
             {"soak", household, "--runs", "1", "--html", file, "--record", scratch.path()},
             {"replay", replay, "--list", "--save", file}}) {
        ChildProcess child(program(arguments));
        child.close_output();
        std::ignore = child.ending();
        EXPECT_TRUE(std::filesystem::remove(file)) << arguments.front();
    }
}

TEST_F(Process, AFullDiskLeavesNothingNew) {
    const std::string file = scratch.path("file.toml");
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{"new", "room", file},
                                               {"cook", room, "-o", file},
                                               {"run", room, "--save", save, "--record", replay},
                                               {"check", room, "--html", file, "--record", scratch.path()}}) {
        ChildProcess child(program(arguments), {.largest_file = 100});
        child.close_input();
        EXPECT_THAT(child.all_output(), HasSubstr("cannot write this file"));
        EXPECT_EQ(std::pair(child.ending(), files()), std::pair(2, std::ptrdiff_t{0})) << arguments.front();
    }
    EXPECT_EQ(steelyard({"new", "room", file}).status, 0);
}

TEST_F(Process, AFullDiskLeavesWhatWasThereAndNoHalfLine) {
    const std::string log = scratch.path("log");
    const std::string script = scratch.write("script", "take large\nput large on floor_pan\n");
    const std::vector<std::string> arguments{"run",    room, script,        "--load", save,
                                             "--save", save, "--telemetry", log};
    ASSERT_EQ(steelyard(arguments).status, 0);
    scratch.write("script", "take large from floor_pan\n");
    const auto before = std::pair(read_text(save), read_text(log));
    ASSERT_GT(before.first.size(), before.second.size() + 10);
    ChildProcess child(program(arguments), {.largest_file = before.second.size() + 10});
    EXPECT_EQ(child.ending(), 2);
    EXPECT_EQ(std::pair(read_text(save), read_text(log)), before);
    EXPECT_EQ(files(), 3);
}

}  // namespace
}  // namespace steelyard::test

#endif
