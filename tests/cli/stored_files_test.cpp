#include <functional>
#include <regex>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/envelope.hpp"
#include "session/recording.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;
using testing::HasSubstr;

constexpr const char* solution =
    "take medium\nput medium on floor_pan\ntake large\nput large on floor_pan\nwalk vault\n";

class StoredFiles : public testing::Test {
protected:
    /// Returns the file's path.
    std::string made(const std::string& option, const std::string& name, const std::string& script) {
        const ProgramRun run = steelyard({"run", room, option, scratch.path(name)}, script);
        EXPECT_EQ(std::tuple(run.status, run.err), std::tuple(0, ""));
        return scratch.path(name);
    }

    [[nodiscard]] std::size_t files() const {
        return static_cast<std::size_t>(std::ranges::distance(fs::directory_iterator(scratch.path())));
    }

    Scratch scratch;
    std::string text = read_text(case_file("pit-with-reset"));
    std::string room = scratch.write("room.toml", text);
};

TEST_F(StoredFiles, ACookedRoomRunsAndChecksLikeItsSource) {
    const ProgramRun cooked = steelyard({"cook", room});
    const std::string file = scratch.path("room.cooked");
    EXPECT_THAT(cooked.out, testing::StartsWith(file + ": cooked ("));
    EXPECT_EQ(steelyard({"run", "--json", file}, solution).out,
              steelyard({"run", "--json", room}, solution).out);
    // A cooked room has no lines to point at.
    EXPECT_EQ(replaced(steelyard({"check", file}).out, ".cooked", ".toml"),
              std::regex_replace(steelyard({"check", room}).out, std::regex(R"( \(line \d+\))"), ""));

    const std::string levels =
        scratch.write("levels.xsb", read_text(project_path("examples/rooms/crates.xsb")));
    EXPECT_EQ(steelyard({"cook", levels, "--level", "2"}).status, 0);
    EXPECT_TRUE(fs::exists(scratch.path("levels-2.cooked")));
}

TEST_F(StoredFiles, ARunCarriesOnFromASave) {
    const std::string save = made("--save", "game.save", "take medium\nput medium on floor_pan\n");
    const ProgramRun rest = steelyard({"run", room, "--load", save, "--save", save},
                                      "take large\nput large on floor_pan\nwalk vault");
    EXPECT_THAT(rest.out, HasSubstr("The room is won."));
    EXPECT_EQ(read_text(save), read_text(made("--save", "whole.save", solution)));

    const ProgramRun patched =
        steelyard({"run", scratch.write("new.toml", replaced(text, "small ", "tiny ")), "--load", save});
    EXPECT_EQ(patched.status, 2);
    EXPECT_THAT(patched.err, HasSubstr("error: the game so far needs the thing 'small'"));
}

TEST_F(StoredFiles, ASaveIsStartedOrContinuedButNeverLostToAnotherLevel) {
    const std::string levels = project_path("examples/rooms/crates.xsb").string();
    const std::string save = scratch.path("game.save");
    EXPECT_EQ(steelyard({"run", levels, "--load", save}).status, 2);
    EXPECT_EQ(steelyard({"run", levels, "--level", "2", "--load", save, "--save", save}).status, 0);
    const std::string before = read_text(save);
    for (const ProgramRun& run : {steelyard({"run", levels, "--load", save, "--save", save}),
                                  steelyard({"run", room, "--save", save})}) {
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.err, HasSubstr("this save was made in"));
    }
    EXPECT_EQ(read_text(save), before);
    EXPECT_THAT(steelyard({"run", save}).err, HasSubstr("this is a save, not a room"));
}

TEST_F(StoredFiles, AReplayMatchesWithNoRoomAtHand) {
    const std::string replay =
        made("--record", "run.replay", std::string("nonsense\nwalk vault\n") + solution);
    fs::remove(room);
    const ProgramRun again = steelyard({"replay", replay});
    EXPECT_EQ(again.status, 0);
    EXPECT_THAT(again.out, testing::ContainsRegex("matches .*ticks 0 to 5, 5 commands.\n  The room is won"));
    EXPECT_THAT(steelyard({"replay", replay, "--to", "2"}).out, HasSubstr("3 / 8"));
    EXPECT_THAT(steelyard({"replay", replay, "--to", "0"}).out, HasSubstr("0 / 8"));
    EXPECT_THAT(steelyard({"replay", replay, "--to", "6"}).err, HasSubstr("runs from 0 to 5"));
    EXPECT_THAT(steelyard({"replay", replay, "--list"}).out,
                testing::StartsWith("# tick 1\ntake medium\n# tick 2\n"));

    const Json json = Json::parse(steelyard({"replay", replay, "--json", "--profile"}).out);
    EXPECT_EQ(std::tuple(json["verdict"], json["from_start"], json["host_commands"], json["state"]["won"]),
              std::tuple("matches", true, 0, true));
    EXPECT_EQ(json["profile"]["commands"]["total"], 5);
}

TEST_F(StoredFiles, AReplayShowsWhatALeaderboardWouldRefuse) {
    const std::string replay = made("--record", "run.replay", std::string("set capacity 999\n") + solution);
    const ProgramRun genuine = steelyard({"replay", replay, "--room", room});
    EXPECT_EQ(genuine.status, 0);
    EXPECT_THAT(genuine.out, HasSubstr("1 command that only a host can give"));
    const std::string easier = scratch.write("easier.toml", replaced(text, "equals = 8", "at_least = 8"));
    EXPECT_EQ(steelyard({"replay", replay, "--room", easier}).status, 1);

    std::ignore = steelyard({"replay", replay, "--to", "3", "--save", scratch.path("middle.save")});
    std::ignore =
        steelyard({"run", room, "--load", scratch.path("middle.save"), "--record", replay}, "take large");
    EXPECT_THAT(steelyard({"replay", replay}).out,
                HasSubstr("ticks 3 to 4, 1 command)\n  It begins in a game in progress"));
}

TEST_F(StoredFiles, AReplayThatDivergesExits1AndOneThatCannotBeRead2) {
    const std::string whole = read_text(made("--record", "run.replay", "take medium\ntake small\n"));
    Recording forged = must(unsealed<Recording>(Format::replay, Bytes(whole.begin(), whole.end())));
    forged.turns.back().commands.front() = Command::reset();
    const Bytes bytes = seal(Format::replay, encoded(forged));
    const ProgramRun run =
        steelyard({"replay", scratch.write("forged.replay", {bytes.begin(), bytes.end()})});
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.out, HasSubstr("diverges at tick 2"));
    EXPECT_THAT(run.out, HasSubstr("actor.carries of player (small): 0 against 1"));

    for (const std::string& bad :
         {scratch.write("cut.replay", whole.substr(0, 99)), room, scratch.path("none"), scratch.path()}) {
        const ProgramRun refused = steelyard({"replay", bad});
        EXPECT_EQ(refused.status, 2);
        EXPECT_THAT(refused.err, testing::StartsWith(bad + ":1:1: error: "));
    }
}

TEST_F(StoredFiles, DiffNamesTheTickEntityAndField) {
    const std::string other = replaced(solution, "take large", "take small");
    const std::string ours = made("--record", "a.replay", solution);
    const std::string theirs = made("--record", "b.replay", other);
    const ProgramRun run = steelyard({"diff", "--json", ours, theirs});
    EXPECT_EQ(run.status, 1);
    const Json divergence = Json::parse(run.out)["divergence"];
    EXPECT_EQ(divergence["tick"], 3);
    EXPECT_EQ(
        divergence["differences"][0],
        Json::parse(
            R"({"field": "actor.carries", "entity": "player", "item": "large", "ours": "1", "theirs": "0"})"));

    const std::string save = made("--save", "a.save", solution);
    EXPECT_EQ(steelyard({"diff", ours, ours}).status, 0);
    EXPECT_EQ(steelyard({"diff", save, ours}).status, 0);
    EXPECT_THAT(steelyard({"diff", save, made("--save", "b.save", other)}).out,
                HasSubstr("actor.place of player: vault against hall"));
    EXPECT_EQ(steelyard({"diff", save, room}).status, 2);
    const std::string start = made("--record", "start.replay", "take medium");
    EXPECT_THAT(steelyard({"diff", ours, start}).out,
                HasSubstr("no tick that they share: the first ends at tick 5, the second at tick 1"));
    EXPECT_THAT(steelyard({"diff", start, save}).out,
                HasSubstr("the first is at tick 1, the second at tick 5"));
}

TEST_F(StoredFiles, DiffSaysWhenTheContentDiffersThoughTheStatesDoNot) {
    const std::string ours = made("--record", "a.replay", "take large");
    room = scratch.write("lighter.toml", replaced(text, "weight = 5", "weight = 4"));
    const std::string theirs = made("--record", "b.replay", "take large");
    EXPECT_THAT(steelyard({"diff", ours, theirs}).out, HasSubstr("different rooms, or editions of one"));
    EXPECT_EQ(Json::parse(steelyard({"diff", "--json", ours, theirs}).out)["same_content"], false);
    EXPECT_EQ(Json::parse(steelyard({"diff", "--json", ours, ours}).out)["same_content"], true);
    EXPECT_THAT(steelyard({"diff", ours, project_path("tests/fixtures/release-1/bag.save").string()}).err,
                HasSubstr("this is a save of an inventory"));
}

TEST_F(StoredFiles, ASeedIsPrintedAsItIsTyped) {
    for (const std::string seed : {"16", "18446744073709551615"}) {
        EXPECT_EQ(steelyard({"run", room, "--seed", seed, "--record", scratch.path("a.replay")}).status, 0);
        EXPECT_EQ(Json::parse(steelyard({"replay", "--json", scratch.path("a.replay")}).out)["seed"], seed);
    }
    EXPECT_EQ(steelyard({"run", room, "--seed", "18446744073709551616"}).status, 2);
}

TEST_F(StoredFiles, CheckWritesEachTraceAsAReplay) {
    const std::string twin =
        scratch.write("other/pockets.toml", read_text(project_path("examples/faulty/chasm.toml")));
    const ProgramRun run =
        steelyard({"check", "--json", "--record", scratch.path("traces"), case_file("pockets"), twin});
    EXPECT_EQ(run.status, 1);
    const Json rooms = Json::parse(run.out)["rooms"];
    EXPECT_EQ(rooms[0]["replays"].size(), 3);
    EXPECT_EQ(rooms[1]["replays"]["softlock"], scratch.path("traces/pockets~2.softlock.replay"));
    for (const Json& checked : rooms) {
        for (const auto& [name, file] : checked["replays"].items()) {
            const Json replay = Json::parse(steelyard({"replay", "--json", file}).out);
            EXPECT_EQ(replay["verdict"], "matches");
            if (checked.contains(name)) {
                EXPECT_EQ(replay["last_tick"], checked[name]["trace"].size());
            }
        }
    }
}

TEST_F(StoredFiles, AFileOfAnotherKindIsNeverReplacedAndNothingIsPlayedInVain) {
    const std::string save = made("--save", "game.save", "");
    fs::permissions(save, fs::perms::owner_read);
    const std::string fresh = scratch.path("fresh");
    for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
             {"cook", room, "-o", room},
             {"run", room, "--record", room},
             {"run", room, "--save", save},
             {"run", room, "--save", scratch.path()},
             {"run", room, "--save", ""},
             {"run", room, "--save", fresh, "--record", scratch.path("./fresh")},
             {"play", room, "--record", scratch.path("no/such/folder")}}) {
        const ProgramRun run = steelyard(arguments, solution);
        EXPECT_EQ(std::tuple(run.status, run.out), std::tuple(2, "")) << run.err;
    }
    EXPECT_EQ(read_text(room), text);
    EXPECT_EQ(files(), 2);
}

TEST_F(StoredFiles, AFileIsReplacedWholeAndNeverWrittenInPlace) {
    const std::string save = made("--save", "game.save", "");
    const std::string before = read_text(save);
    fs::create_hard_link(save, scratch.path("witness"));
    fs::create_symlink(save, scratch.path("latest"));
    EXPECT_EQ(steelyard({"run", room, "--load", save, "--save", scratch.path("latest")}, solution).status, 0);
    EXPECT_EQ(read_text(scratch.path("witness")), before);
    EXPECT_NE(read_text(save), before);
    EXPECT_TRUE(fs::is_symlink(scratch.path("latest")));
    EXPECT_EQ(files(), 4);
}

TEST_F(StoredFiles, PlayRecordsWithoutWhatWasUndone) {
    const std::string replay = scratch.path("play.replay");
    EXPECT_EQ(
        steelyard({"play", room, "--record", replay}, std::string("take small\nu\nl\n") + solution + "x\nq\n")
            .status,
        0);
    EXPECT_EQ(read_text(replay), read_text(made("--record", "run.replay", solution)));
}

TEST_F(StoredFiles, PlayersTakeTurnsAtTheKeys) {
    const ProgramRun run = steelyard(
        {"play", project_path("examples/coop/room.toml").string()},
        "walk plate\nn\nwalk vault\ntake anvil\nput anvil on basket\nh\nada: walk hall\nn\nwalk vault\n");
    EXPECT_THAT(run.out, HasSubstr("You are bo."));
    EXPECT_THAT(run.out, HasSubstr("Hint: ada: walk"));
    EXPECT_THAT(run.out, HasSubstr("You won in 2 actions!"));
}

/// Input that edits a file part of the way through, as a designer would between two moves.
class EditingInput final : public std::stringbuf {
public:
    EditingInput(const std::string& first, std::function<void()> edit, std::string rest)
        : std::stringbuf(first), edit_(std::move(edit)), rest_(std::move(rest)) {}

protected:
    int_type underflow() override {
        if (gptr() == egptr() && edit_) {
            std::exchange(edit_, nullptr)();
            str(rest_);
        }
        return std::stringbuf::underflow();
    }

private:
    std::function<void()> edit_;
    std::string rest_;
};

TEST_F(StoredFiles, PlayCarriesOnInAnEditedRoom) {
    const auto edit = [&] { scratch.write("room.toml", replaced(text, "equals = 8", "equals = 3")); };
    EditingInput keys("take medium\nput medium on floor_pan\n", edit, "l\nwalk vault\n");
    std::istream in(&keys);
    std::ostringstream out;
    const std::string replay = scratch.path("play.replay");
    EXPECT_EQ(cli::run_program({"play", room, "--record", replay}, {in, out, out}), cli::ExitStatus::ok);
    EXPECT_THAT(out.str(), HasSubstr("You won in 2 actions!"));
    EXPECT_THAT(steelyard({"replay", replay}).out, testing::ContainsRegex("matches .*ticks 2 to 3"));
    EXPECT_THAT(steelyard({"replay", replay + ".1"}).out, testing::ContainsRegex("matches .*ticks 0 to 2"));
}

}  // namespace
}  // namespace steelyard::test
