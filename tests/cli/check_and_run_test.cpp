#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace steelyard::test {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

Json rooms_of(const ProgramRun& run) {
    return Json::parse(run.out).at("rooms");
}

std::vector<Json> lines_of(const ProgramRun& run) {
    std::vector<Json> lines;
    std::istringstream text(run.out);
    for (std::string line; std::getline(text, line);) lines.push_back(Json::parse(line));
    return lines;
}

TEST(CheckCommand, PrintsTheJsonOfTheContract) {
    Scratch scratch;
    const std::string file = scratch.write(
        "pockets.toml", read_text(case_file("pockets")) +
                            "requires = ['player.has(large)']\nnever = ['floor_pan.has(ore) == 3']");
    Json room = rooms_of(steelyard({"check", "--json", file})).at(0);
    EXPECT_GT(room.at("states"), 0);
    EXPECT_EQ(room.at("file"), file);
    room.erase("states");
    room.erase("file");
    // These go beyond the contract.
    for (const char* key :
         {"softlocks", "impasse", "scales", "multipliers", "advice", "cut_short", "covered", "timed_out"}) {
        room.erase(key);
    }
    room.at("warnings").clear();
    const auto keep_contract = [](Json& finding) {
        for (const char* key : {"shortest", "fatal", "steps", "message", "file", "line"}) finding.erase(key);
    };
    keep_contract(room.at("solution"));
    std::ranges::for_each(room.at("violations"), keep_contract);
    EXPECT_EQ(room,
              Json::parse(R"json({"name": "pockets", "level": null, "verdict": "violated", "limit": null,
        "solution": {"actions": 1, "trace": ["put ore 2 on floor_pan", "walk vault"]},
        "softlock": null,
        "violations": [
            {"expect": "never", "rule": "floor_pan.has(ore) == 3", "actions": 1, "trace": ["put ore 3 on floor_pan"]},
            {"expect": "requires", "rule": "player.has(large)", "actions": 1,
             "trace": ["put ore 2 on floor_pan", "walk vault"]},
            {"expect": "min_actions", "rule": 4, "actions": 1, "trace": ["put ore 2 on floor_pan", "walk vault"]}],
        "warnings": [], "replays": {}, "starts": 1, "brought": {}})json"));
}

TEST(CheckCommand, ExitsWithTheFirstStatusThatApplies) {
    const std::string large = project_path("bench/rooms/counting-house.toml").string();
    EXPECT_EQ(steelyard({"check", case_file("sanctum")}).status, 0);
    EXPECT_EQ(steelyard({"check", "--max-states", "500", case_file("sanctum"), large}).status, 3);
    EXPECT_EQ(steelyard({"check", "--max-states", "500", case_file("pit"), large}).status, 1);
    EXPECT_EQ(steelyard({"check", "--no-reset", case_file("pit-with-reset")}).status, 1);
    EXPECT_EQ(steelyard({"check", case_file("pit"), "missing.toml"}).status, 2);
    EXPECT_THAT(steelyard({"check", "--max-memory", "1M", large}).out, HasSubstr("its limit of 1 MiB"));
    EXPECT_EQ(rooms_of(steelyard({"check", "--json", "--max-moves", "900", large})).at(0).at("limit"),
              "moves");
}

TEST(CheckCommand, RefusesBadArguments) {
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{},
                                               {"prove"},
                                               {"check"},
                                               {"check", "--max-states", "-1", case_file("pit")},
                                               {"check", "--max-states", "1.5", case_file("pit")},
                                               {"check", "--level", "0", case_file("pit")},
                                               {"check", "--max-memory", "lots", case_file("pit")},
                                               {"check", "--max-memory", "-1", case_file("pit")},
                                               {"run"},
                                               {"play", "missing.toml"}}) {
        const ProgramRun run = steelyard(arguments);
        EXPECT_EQ(run.status, 2) << testing::PrintToString(arguments);
        EXPECT_NE(run.err, "");
    }
    EXPECT_EQ(steelyard({"--help"}).status, 0);
}

TEST(CheckCommand, WalksDirectoriesInOrderAndGoesOnPastBadFiles) {
    Scratch scratch;
    const std::string level = "#####\n#@$.#\n#####\n";
    scratch.write("b/deep/two.SOK", level + "\n" + level);
    scratch.write("c.toml", read_text(case_file("sanctum")));
    scratch.write("a.toml", read_text(case_file("pit")));
    scratch.write("b/broken.toml", "format = ");
    scratch.write("notes.txt", level);
    scratch.write("._c.toml", "\x05\x16");
    const ProgramRun run = steelyard({"check", "--json", scratch.path()});
    std::vector<std::string> names;
    for (const Json& room : rooms_of(run)) names.push_back(room.at("name"));
    EXPECT_THAT(names, ElementsAre("a", "two 1", "two 2", "Scale Sanctum"));
    EXPECT_THAT(run.err, HasSubstr("broken.toml:1:"));
    EXPECT_EQ(run.err.find("._c"), std::string::npos);
    EXPECT_EQ(run.status, 2);

    EXPECT_EQ(steelyard({"check", scratch.path("notes.txt")}).status, 0);
    const Json second = rooms_of(steelyard({"check", "--json", "--level", "2", scratch.path("b/deep")}));
    EXPECT_EQ(std::tuple(second.size(), second.at(0).at("level")), std::tuple(1U, 2));
    EXPECT_THAT(steelyard({"check", "--level", "3", scratch.path("b/deep")}).err,
                HasSubstr("no level 3; this file has 2"));
    EXPECT_THAT(steelyard({"check", Scratch().path()}).err, HasSubstr("there is no .toml"));
}

TEST(CheckCommand, AUsersTextStaysText) {
    Scratch scratch;
    const std::string file = scratch.write("set.xsb", "caf\xE9 \"\x1B[2J\n#####\n#@$.#\n#####\n");
    EXPECT_EQ(rooms_of(steelyard({"check", "--json", file})).at(0).at("name"), "caf\uFFFD \"\x1B[2J");
    for (const std::string command : {"check", "play"}) {
        EXPECT_THAT(steelyard({command, file}).out, HasSubstr("caf\uFFFD \"\\u001B[2J"));
    }
}

TEST(CheckCommand, TheExamplesAreWhatTheySay) {
    EXPECT_EQ(steelyard({"check", project_path("examples/rooms").string()}).status, 0);
    Scratch scratch;
    const std::string chasm = read_text(project_path("examples/faulty/chasm.toml"));
    const std::string ore = read_text(project_path("examples/faulty/smuggled-ore.toml"));
    scratch.write("1.toml", chasm);
    scratch.write("2.toml", chasm + "reset = 'hall'");
    scratch.write("3.toml", ore);
    scratch.write("4.toml", replaced(ore, "pans.plate = {", "pans.plate = { accepts = ['medium', 'large'],"));
    std::vector<std::string> verdicts;
    for (const Json& room : rooms_of(steelyard({"check", "--json", scratch.path()}))) {
        verdicts.push_back(room.at("verdict"));
    }
    EXPECT_THAT(verdicts, ElementsAre("softlock", "ok", "violated", "ok"));
}

TEST(CheckCommand, TheReadmeShowsRealOutput) {
    const std::string file = "examples/faulty/chasm.toml";
    const std::string out =
        replaced(steelyard({"check", project_path(file).string()}).out, project_path(file).string(), file);
    EXPECT_THAT(read_text(project_path("README.md")),
                HasSubstr(out.substr(0, out.rfind("  The room can no")) + "  ...\n"));
}

TEST(RunCommand, PrintsEveryFieldForTheStartAndEachCommand) {
    Scratch scratch;
    const std::string room = scratch.write("room.toml", R"(
        format = 1
        areas = ["hall"]
        player.at = "hall"
        things.ore   = { weight = 5, count = 24, at = "player" }
        things.gem   = { weight = 7, count = 10, at = "hall" }
        things.large = { weight = 5, at = "tray" }
        things.note  = { weight = 0, at = "tray" }
        pans.tray.at = "hall"
        scales.pedestal = { pan = "tray", equals = 8 }
        goal.when = "pedestal"
    )");
    const ProgramRun run =
        steelyard({"run", "--json", room},
                  "\xEF\xBB\xBF# gems\r\n\r\n# ore\r take gem 10\r\nfly \xFF\r\nset capacity 200");
    const std::vector<Json> lines = lines_of(run);
    ASSERT_EQ(lines.size(), 4);
    EXPECT_EQ(lines[1],
              Json::parse(R"({"command": "take gem 10", "ok": true, "moved": 4, "left": 6, "reason": "weight",
        "won": false, "lost": false,
        "player": {"at": "hall", "load": 148, "burden": "burdened", "speed": 32.8, "carries": {"gem": 4, "ore": 24}},
        "scales": {"pedestal": {"reading": 5, "on": false, "text": "5 / 8", "parts": {"large": 5}}},
        "others": {}, "questions": {}, "tick": 1, "hash": "9f5b274a6d55b476"})"));
    EXPECT_EQ(std::tuple(lines[0].at("command"), lines[0].at("ok"), lines[0].at("reason")),
              std::tuple(nullptr, true, nullptr));
    EXPECT_EQ(std::tuple(lines[2].at("ok"), lines[2].at("reason")), std::tuple(false, "syntax"));
    EXPECT_EQ(lines[3].at("player").at("speed"), 100);
    for (const Json& line : lines) EXPECT_EQ(line.size(), lines[1].size());
    EXPECT_EQ(run.status, 0);
}

TEST(RunCommand, AcceptsEveryTraceThatCheckPrints) {
    for (const Json& room : rooms_of(steelyard({"check", "--json", project_path("tests/rooms").string()}))) {
        std::vector<Json> findings = room.at("violations");
        findings.insert(findings.end(), {room.at("softlock"), room.at("solution")});
        for (const Json& finding : findings) {
            if (finding.is_null()) continue;
            std::string script;
            for (const Json& command : finding.at("trace")) script += command.get<std::string>() + "\n";
            const std::vector<Json> lines = lines_of(steelyard({"run", "--json", room.at("file")}, script));
            for (const Json& line : lines) EXPECT_TRUE(line.at("ok")) << line;
            EXPECT_TRUE(finding != room.at("solution") || lines.back().at("won")) << room;
        }
    }
}

TEST(RunCommand, ReadsAScriptFileAndExplainsItself) {
    Scratch scratch;
    const std::string script = scratch.write("script.txt", "take large\nwalk vault\n" + repeated(" ", 5000) +
                                                               "take small\nput large on floor_pan");
    const ProgramRun run = steelyard({"run", case_file("sanctum"), script});
    EXPECT_THAT(run.out,
                HasSubstr("walk vault: refused: the door is closed\n: refused: that is not a command"));
    EXPECT_THAT(run.out, HasSubstr("5 / 8"));
    EXPECT_EQ(steelyard({"run", case_file("sanctum"), scratch.path("missing")}).status, 2);
    EXPECT_EQ(steelyard({"run", case_file("sanctum"), scratch.path()}).status, 2);
}

}  // namespace
}  // namespace steelyard::test
