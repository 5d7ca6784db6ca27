#include "cli/script.hpp"

#include <gmock/gmock.h>

#include "content/text.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

/// The status of comparing a replay with that of running its own list of commands.
int difference_from_its_script(const std::string& room, const Bytes& recorded,
                               const std::string& seed = "0") {
    Scratch scratch;
    const std::string replay = scratch.write("a.replay", {recorded.begin(), recorded.end()});
    const std::string script = scratch.write("script", steelyard({"replay", replay, "--list"}).out);
    EXPECT_EQ(steelyard({"run", room, script, "--seed", seed, "--record", scratch.path("b.replay")}).status,
              0);
    return steelyard({"diff", replay, scratch.path("b.replay")}).status;
}

TEST(Scripts, HoldAnyAnswerThatAHostGave) {
    World world(case_room("sanctum"));
    Recorder recorder(world);
    const std::vector<std::string> answers{"two\nlines",
                                           "  padded\r\n",
                                           "C:\\x41\\new",
                                           "\\x0A\n",
                                           "a\u00A0b\tc",
                                           "\xFF\x1B[2J",
                                           " ",
                                           std::string(Command::longest_answer, '\n')};
    for (const std::string& answer : answers) {
        const std::string key = "key\u00A0" + std::to_string(world.tick());
        ASSERT_TRUE(recorder.apply(world, Command::ask(key)).ok);
        ASSERT_TRUE(recorder.apply(world, Command::answer(key, answer)).ok);
    }
    EXPECT_EQ(difference_from_its_script(case_file("sanctum"), recorder.finish(world)), 0);
}

TEST(Scripts, AreEscapedOnlyWhereTheyMustBe) {
    const Room room = case_room("sanctum");
    EXPECT_EQ(cli::script_line(room, Command::answer("k", "C:\\x41 \u00E9")), "answer k C:\\x41 \u00E9");
    EXPECT_EQ(cli::parse_script_line(room, "answer k C:\\x41").value().text, "C:\\x41");
    EXPECT_EQ(cli::script_line(room, Command::answer("k", "a b\n\u00E9")), "escaped answer k a b\\x0A\u00E9");
    for (const std::string text : {"\\", "a\\x4", "\\n000", "\\x4G", "\\x-1"}) {
        EXPECT_FALSE(cli::parse_script_line(room, "escaped answer k " + text)) << text;
    }
}

TEST(Scripts, ReadBackAnyBytes) {
    const Room room = case_room("sanctum");
    const std::vector<std::string> parts{" ",    "\\",   "x",        "4",    "\n",  "\t",
                                         "\xC2", "\xA0", "\xE2\x82", "\xAC", {'\0'}};
    Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        for (int part = 0; part <= round % 6; ++part) text += dice.pick(parts);
        const std::string line = cli::script_line(room, Command::answer("k", text));
        ASSERT_EQ(content::printable(line), line);
        ASSERT_EQ(cli::parse_script_line(room, line).value().text, text) << line;
    }
}

TEST(Scripts, WaitWhereTicksPassedWithNoCommand) {
    const std::string file = project_path("examples/worlds/household.toml").string();
    Scratch scratch;
    const std::string replay = scratch.path("a.replay");
    ASSERT_EQ(steelyard({"simulate", file, "--seed", "3", "--ticks", "40", "--record", replay}).status, 0);
    EXPECT_EQ(steelyard({"replay", replay, "--list"}).out, "# Play this with --seed 3.\nwait 40\n");
    ASSERT_EQ(steelyard({"run", file, "--record", replay}, "wait 50\n").status, 0);
    EXPECT_EQ(steelyard({"replay", replay, "--list"}).out, "# tick 1\nwait 50\n")
        << "in a world with no player";

    World world(case_room("sanctum"));
    Recorder recorder(world);
    for (const char* line : {"take large", "wait 3", "walk vault", "take small"}) {
        recorder.step(world, {command_in(world.room(), line)});
        for (int idle = 0; idle < 4; ++idle) recorder.step(world);
    }
    const Bytes bytes = recorder.finish(world);
    const std::string script =
        steelyard({"replay", scratch.write("b", {bytes.begin(), bytes.end()}), "--list"}).out;
    const std::string save = scratch.path("a.save");
    ASSERT_EQ(steelyard({"run", case_file("sanctum"), "--save", save}, script).status, 0);
    EXPECT_EQ(steelyard({"diff", save, scratch.path("b")}).status, 0) << script;
    EXPECT_THAT(steelyard({"run", case_file("sanctum"), "--json"}, script).out,
                testing::HasSubstr("\"tick\":20"));
}

/// As libc++'s standard input does, it never says that anything is waiting.
class UnbufferedInput final : public std::streambuf {
public:
    explicit UnbufferedInput(const std::string& text) : source_(text) {}

protected:
    int_type underflow() override { return source_.sgetc(); }
    int_type uflow() override { return source_.sbumpc(); }

private:
    std::stringbuf source_;
};

TEST(Input, NeedsNoBufferForArrowsOrLineEnds) {
    UnbufferedInput bytes("one\r\n\r\ntwo\rthree\n\x1B[A\x1BOD\x1Bt");
    std::istream in(&bytes);
    std::ostringstream out;
    const cli::Console console{in, out, out};
    for (const char* line : {"one", "", "two", "three"}) {
        EXPECT_EQ(cli::read_line(in).value_or(cli::Line{"?"}).text, line);
    }
    for (const cli::Key key :
         {cli::Key::up, cli::Key::left, cli::Key::other, cli::Key{'t'}, cli::Key::quit}) {
        EXPECT_EQ(console.read_key(), key);
    }
}

}  // namespace
}  // namespace steelyard::test
