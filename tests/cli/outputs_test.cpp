// No slip in the arguments may cost a file.

#include <algorithm>
#include <array>
#include <filesystem>
#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;
using Arguments = std::vector<std::string>;

class OutputFiles : public testing::Test {
protected:
    void SetUp() override { ASSERT_EQ(steelyard({"run", room, "--record", replay}, "take large").status, 0); }

    /// Every way to name a file to write, each lacking just the path.
    [[nodiscard]] std::vector<Arguments> writers() const {
        std::vector<Arguments> all{{"cook", room, "--output"},
                                   {"replay", replay, "--save"},
                                   {"simulate", world, "--ticks", "1", "--save"},
                                   {"simulate", world, "--ticks", "1", "--record"},
                                   {"soak", world, "--runs", "1", "--html"},
                                   {"soak", world, "--runs", "1", "--record"}};
        for (const char* option : {"--sarif", "--junit", "--html", "--record"}) {
            all.push_back({"check", room, option});
        }
        for (const char* command : {"run", "play"}) {
            for (const char* option : {"--save", "--record", "--telemetry"}) {
                all.push_back({command, room, option});
            }
        }
        return all;
    }

    [[nodiscard]] static ProgramRun writing(Arguments arguments, const std::string& path) {
        arguments.push_back(path);
        return steelyard(std::move(arguments), "take large\nput large on floor_pan\n");
    }

    static void expect_left_alone(const Arguments& arguments, const std::string& path) {
        const std::string before = read_text(path);
        const ProgramRun run = writing(arguments, path);
        EXPECT_EQ(std::tuple(run.status, run.out, read_text(path)), std::tuple(2, "", before))
            << testing::PrintToString(arguments) << ' ' << path;
        EXPECT_THAT(run.err, HasSubstr(path));
    }

    [[nodiscard]] std::set<std::string> names_in(const std::string& folder) const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(scratch.path(folder))) {
            names.insert(entry.path().filename().string());
        }
        return names;
    }

    Scratch scratch;
    std::string room = scratch.write("room.toml", read_text(case_file("sanctum")));
    std::string world = scratch.write("world.toml", "format = 1\nevents = {}\ncharacters.ada = {}");
    std::string replay = scratch.path("given.replay");
    std::string save = scratch.path("game.save");
};

TEST_F(OutputFiles, EveryOptionThatNamesAFileIsKnownHere) {
    std::set<Arguments> known{
        {"run", "--load"}, {"play", "--load"}, {"simulate", "--load"}, {"replay", "--room"}};
    for (const Arguments& writer : writers()) known.insert({writer.front(), writer.back()});
    std::set<Arguments> offered;
    const auto each_match = [](const std::string& text, const char* pattern, const auto& visit) {
        const std::regex expression(pattern);
        std::for_each(std::sregex_iterator(text.begin(), text.end(), expression), {},
                      [&](const std::smatch& match) { visit(match.str(1)); });
    };
    each_match(steelyard({"--help"}).out, "\n  ([a-z]+)  ", [&](const std::string& command) {
        each_match(steelyard({command, "--help"}).out, "(--[a-z-]+) (FILE|DIR)",
                   [&](const std::string& option) { offered.insert({command, option}); });
    });
    EXPECT_EQ(offered, known);
}

TEST_F(OutputFiles, OnlyOneSourceFileChangesTheDisk) {
    const std::regex writes(
        R"(\b(ofstream|fstream|filebuf|fopen|freopen|fwrite|O_WRONLY|O_RDWR|save_file|create_director\w+|)"
        R"(create_\w*link|remove_all|resize_file|copy_file|unlink|open_file|replace_file)\b[^>]|)"
        R"((fs|filesystem|std)::(rename|remove)\(|(fs|filesystem)::(copy|permissions)\()");
    std::set<std::string> found;
    for (const char* folder : {"apps/cli", "src"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(project_path(folder))) {
            // The platform's files only wrap the system's calls for the others.
            if (entry.path().stem() == "platform" || entry.path().parent_path().filename() == "platform") {
                continue;
            }
            const std::string text = entry.is_regular_file() ? read_text(entry.path()) : "";
            // Without one of these headers, or ours that include them, a file has no way to the disk.
            const bool could = std::ranges::any_of(
                std::array{"filesystem", "fstream", "cstdio", "unistd", "pugi", "file.hpp", "\"cli/"},
                [&](const char* header) { return text.find(header) != std::string::npos; });
            if (could && std::regex_search(text, writes)) found.insert(entry.path().filename().string());
        }
    }
    EXPECT_THAT(found, testing::ElementsAre("outputs.cpp"));
}

TEST_F(OutputFiles, NoneReplacesAFileThatSteelyardDidNotWrite) {
    std::vector<std::string> others{
        scratch.write("index.html", "<!doctype html>\n<html lang=\"en\"><title>Steelyard</title></html>\n"),
        scratch.write("types.xml", "<?xml version=\"1.0\"?>\n<testsuites name=\"game\"></testsuites>\n"),
        scratch.write("lint.sarif",
                      R"({"$schema":"sarif-2.1.0.json","runs":[{"tool":{"driver":{"name":"L"}}}]})"),
        scratch.write("map.tmj", R"({"height":1,"layers":[],"type":"map"})"),
        scratch.write("party.json", R"({"event":"birthday","guests":3})"),
        scratch.write("notes.save", "Remember to save.")};
    std::filesystem::create_symlink(others.front(), others.emplace_back(scratch.path("link.html")));
    for (const Arguments& writer : writers()) {
        for (const std::string& path : others) expect_left_alone(writer, path);
    }
}

TEST_F(OutputFiles, EachReplacesItsOwnKindAndNoOther) {
    const std::vector<Arguments> kinds{{"cook", room, "-o"},       {"run", room, "--save"},
                                       {"run", room, "--record"},  {"run", room, "--telemetry"},
                                       {"check", room, "--sarif"}, {"check", room, "--junit"},
                                       {"check", room, "--html"}};
    for (const Arguments& first : kinds) {
        const std::string path = scratch.path("file" + first.back());
        ASSERT_EQ(writing(first, path).err, "");
        for (const Arguments& second : kinds) {
            if (second != first) expect_left_alone(second, path);
        }
        EXPECT_EQ(writing(first, path).err, "");
    }
}

TEST_F(OutputFiles, NoneIsAnInputByAnyName) {
    const std::string script = scratch.write("empty", "");
    const std::string cooked = scratch.path("room.cooked");
    ASSERT_EQ(steelyard({"cook", room}).status, 0);
    std::filesystem::create_directory_symlink(scratch.path(), scratch.path("here"));
    std::filesystem::create_symlink("empty", scratch.path("link"));
    for (const char* name : {"empty", "link", "here/empty", "here/./link"}) {
        for (const char* option : {"--save", "--record", "--telemetry"}) {
            expect_left_alone({"run", room, script, option}, scratch.path(name));
        }
    }
    expect_left_alone({"cook", cooked, "-o"}, cooked);
    expect_left_alone({"check", scratch.path("rooms"), "--html"}, scratch.write("rooms/new.toml", ""));
    const std::string packed = scratch.write("packed.toml", "packs = ['pack.toml']\n" + read_text(world));
    const std::string pack = scratch.write("pack.toml", "");
    expect_left_alone({"simulate", packed, "--save"}, pack);
    const std::string map =
        scratch.write("map.tmj", std::regex_replace(read_text(project_path("examples/tiled/storeroom.tmj")),
                                                    std::regex("\\s*\n\\s*"), ""));
    expect_left_alone({"run", map, "--telemetry"}, map);
}

TEST_F(OutputFiles, NoTwoAreOneFileEvenThroughALinkToNothing) {
    const std::string file = scratch.path("out/file");
    const std::string link = scratch.path("link");
    std::filesystem::create_directory(scratch.path("out"));
    std::filesystem::create_symlink("out/file", link);
    for (const Arguments& arguments : std::vector<Arguments>{{"run", room, "--save", file, "--record"},
                                                             {"run", room, "--save", file, "--telemetry"},
                                                             {"play", room, "--record", file, "--telemetry"},
                                                             {"check", room, "--junit", file, "--html"}}) {
        for (const std::string& path : {file, link}) {
            EXPECT_THAT(writing(arguments, path).err, HasSubstr("two outputs")) << arguments.back();
        }
    }
    EXPECT_THAT(names_in("out"), testing::IsEmpty());
    EXPECT_EQ(writing({"run", room, "--save"}, link).status, 0);
    EXPECT_TRUE(std::filesystem::is_symlink(link) && std::filesystem::exists(file));
    EXPECT_THAT(writing({"check", room, "--record", save, "--html"}, save).err, HasSubstr("two outputs"));
}

TEST_F(OutputFiles, AReplaysSaveDoesNotReplaceAnotherRooms) {
    ASSERT_EQ(steelyard({"simulate", world, "--ticks", "1", "--save", save}).status, 0);
    expect_left_alone({"replay", replay, "--save"}, save);
}

TEST_F(OutputFiles, ProgressThatWasNotLoadedIsBackedUp) {
    const auto saved = [&](const std::string& script, Arguments arguments = {}) {
        arguments.insert(arguments.begin(), {"run", room, "--save", save});
        const ProgramRun run = steelyard(std::move(arguments), script);
        EXPECT_EQ(run.status, 0);
        return std::pair(read_text(save), run.err);
    };
    EXPECT_EQ(saved("take large").second, "");
    const auto [progress, no_note] = saved("put large on floor_pan", {"--load", scratch.path("./game.save")});
    EXPECT_EQ(no_note, "");
    const auto [slip, note] = saved("take small");
    EXPECT_THAT(note, HasSubstr("is kept as " + save + ".1"));
    // The same slip again changes nothing, and another does not cost the first backup.
    EXPECT_EQ(saved("take small").second, "");
    EXPECT_EQ(steelyard({"replay", replay, "--save", save}).status, 0);
    EXPECT_EQ(std::pair(read_text(save + ".1"), read_text(save + ".2")), std::pair(progress, slip));
    EXPECT_THAT(saved("", {"--load", save + ".1"}).second, HasSubstr(save + ".3"));
    EXPECT_THAT(saved("").second, HasSubstr(save + ".1"));
    EXPECT_FALSE(std::filesystem::exists(save + ".4"));
}

TEST_F(OutputFiles, ALogThatAGameOrACrashBeganIsAddedTo) {
    for (const char* start : {R"({"event":"star)",
                              "{\"level\": 1}\n"
                              R"({"scale": "pedestal", "event": "read", "reading": 2})"}) {
        const std::string log = scratch.write("log", start);
        EXPECT_EQ(writing({"run", room, "--telemetry"}, log).status, 0);
        EXPECT_THAT(read_text(log), testing::StartsWith(start + std::string("\n{\"event\":\"started\"")));
    }
}

TEST_F(OutputFiles, CheckRemovesTheReplaysOfWhatWasMended) {
    const std::string pit = scratch.write("pit.toml", read_text(case_file("pit")));
    const Arguments check{"check", pit, "--record", scratch.path("traces")};
    ASSERT_EQ(steelyard(check).status, 1);
    ASSERT_THAT(names_in("traces"), testing::Contains("pit.softlock.replay"));
    std::ignore = steelyard({"check", pit, "--record", scratch.path("traces"), "--max-states", "2"});
    EXPECT_THAT(names_in("traces"), testing::Contains("pit.softlock.replay")) << "it is not disproved";

    for (const char* name : {"pit.mine.replay", "pit.old.softlock.replay", "pit.warning-99.replay"}) {
        scratch.write(std::string("traces/") + name, read_text(scratch.path("traces/pit.softlock.replay")));
    }
    scratch.write("traces/pit.softlock-7.replay", read_text(replay));
    scratch.write("traces/pit.violation-1.replay", "Notes.");
    scratch.write("pit.toml", "format = 1\nareas = ['hall']\nplayer.at = 'hall'\ngoal.reach = 'hall'");
    const std::string said = steelyard(check).err;
    EXPECT_THAT(said, testing::AllOf(HasSubstr("pit.softlock.replay: removed"),
                                     HasSubstr("pit.warning-99.replay: removed"),
                                     testing::Not(HasSubstr("softlock-7"))));
    EXPECT_THAT(names_in("traces"),
                testing::ElementsAre("pit.mine.replay", "pit.old.softlock.replay", "pit.softlock-7.replay",
                                     "pit.solution.replay", "pit.violation-1.replay"));
}

TEST_F(OutputFiles, RoomsWhoseFilesShareANameKeepTheirReplaysFromRunToRun) {
    const std::string one = scratch.write("one/room.toml", "name = 'One'\n" + read_text(case_file("pit")));
    const std::string two = scratch.write("two/room.toml", read_text(room));
    const std::string traces = scratch.path("traces");
    ASSERT_EQ(steelyard({"check", one, "--record", traces}).status, 1);
    const std::string solution = read_text(traces + "/room.solution.replay");
    std::set<std::string> names = names_in("traces");
    names.insert("room~2.solution.replay");
    for (const Arguments& check : {Arguments{"check", two, "--record"}, {"check", two, one, "--record"}}) {
        EXPECT_EQ(writing(check, traces).err, "");
        EXPECT_EQ(names_in("traces"), names);
        EXPECT_EQ(read_text(traces + "/room.solution.replay"), solution);
    }

    const std::string mine = scratch.write("traces/room.softlock.replay", read_text(replay));
    const ProgramRun run = steelyard({"check", one, "--record", traces});
    EXPECT_EQ(std::pair(run.status, read_text(mine)), std::pair(2, read_text(replay)));
    EXPECT_THAT(run.err, HasSubstr("not in 'One', so it is left alone"));
}

TEST_F(OutputFiles, ShardsThatShareAFolderKeepEachOthersReplays) {
    scratch.write("rooms/a/pit.toml", read_text(case_file("pit")));
    scratch.write("rooms/b/pit.toml", read_text(room));
    for (const char* shard : {"1/2", "2/2"}) {
        std::ignore =
            steelyard({"check", scratch.path("rooms"), "--shard", shard, "--record", scratch.path("traces")});
    }
    EXPECT_THAT(names_in("traces"), testing::IsSupersetOf({"pit.softlock.replay", "pit~2.solution.replay"}));
}

TEST_F(OutputFiles, SoakRemovesOldReplaysOfTheSeedsThatItPlayed) {
    scratch.write("traces/world.seed-0.tick-5.replay", read_text(replay));
    ASSERT_EQ(steelyard({"simulate", world, "--ticks", "1", "--record", replay}).status, 0);
    for (const char* name : {"world.seed-0.tick-777.replay", "world.seed-1.tick-777.replay"}) {
        scratch.write(std::string("traces/") + name, read_text(replay));
    }
    EXPECT_THAT(steelyard({"soak", world, "--runs", "1", "--record", scratch.path("traces")}).err,
                HasSubstr("world.seed-0.tick-777.replay: removed"));
    EXPECT_THAT(names_in("traces"), testing::Contains("world.seed-0.tick-5.replay"))
        << "it is another room's";
    EXPECT_THAT(names_in("traces"),
                testing::AllOf(testing::Not(testing::Contains("world.seed-0.tick-777.replay")),
                               testing::Contains("world.seed-1.tick-777.replay")));
}

}  // namespace
}  // namespace steelyard::test
