// `check` in CI and while editing. tests/reports holds the reports against their schemas and real parsers.
#include <thread>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "report/parallel.hpp"
#include "support/checked.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Rooms of every verdict, a collection, and a file that cannot be read.
std::vector<std::string> a_game(Scratch& scratch, std::vector<std::string> options) {
    options.insert(options.begin(), {"check", "--max-states", "300", project_path("tests/rooms").string(),
                                     project_path("examples/rooms/crates.xsb").string(),
                                     scratch.write("broken.toml", "format = ")});
    return options;
}

TEST(Jobs, ChangeNothingInAnyOutput) {
    Scratch scratch;
    const auto all_output = [&](const std::string& jobs, const std::string& form) {
        const ProgramRun run =
            steelyard(a_game(scratch, {"--jobs", jobs, form, "--sarif", scratch.path("a.sarif"), "--junit",
                                       scratch.path("a.xml"), "--html", scratch.path("a.html")}));
        return std::tuple(run.status, run.out, run.err, read_text(scratch.path("a.sarif")),
                          read_text(scratch.path("a.xml")), read_text(scratch.path("a.html")));
    };
    for (const std::string form : {"--json", "--strict"}) {
        const auto alone = all_output("1", form);
        EXPECT_THAT(std::get<1>(alone), AllOf(HasSubstr("undecided"), HasSubstr("softlock")));
        EXPECT_EQ(all_output("7", form), alone);
    }
}

TEST(Jobs, WhatOneThrowsComesOutInItsTurnAndStopsTheRest) {
    std::vector<std::size_t> delivered;
    const auto work = [](std::size_t piece, const std::atomic<bool>& is_cancelled) {
        if (piece == 1) throw std::logic_error("a bug");
        while (piece > 1 && !is_cancelled) std::this_thread::yield();
    };
    const report::TaskCallbacks callbacks{work, [](std::size_t /*piece*/) {},
                                          [&](std::size_t piece) { delivered.push_back(piece); }};
    EXPECT_THROW(report::work_in_order(5, 3, callbacks), std::logic_error);
    EXPECT_THAT(delivered, ElementsAre(0));
}

TEST(Shards, TogetherCoverEachRoomExactlyOnce) {
    Scratch scratch;
    const auto gather = [&](std::size_t count) {
        std::multiset<std::string> all;
        for (std::size_t shard = 1; shard <= count; ++shard) {
            const ProgramRun run = steelyard(
                a_game(scratch, {"--json", "--shard", std::to_string(shard) + "/" + std::to_string(count)}));
            const Json rooms = Json::parse(run.out).at("rooms");
            EXPECT_LE(rooms.size(), (38 + count - 1) / count);
            for (const Json& room : rooms) all.insert(room.dump());
            if (!run.err.empty()) all.insert(run.err);
        }
        return all;
    };
    const std::multiset<std::string> whole = gather(1);
    EXPECT_EQ(whole.size(), 38);
    for (const std::size_t count : {3U, 40U}) EXPECT_EQ(gather(count), whole);
    EXPECT_EQ(steelyard({"check", "--shard", "2/2", case_file("pit")}).status, 0);
    for (const char* shard : {"0/2", "3/2", "2", "1/0", "a/b", "1/2/3", "-1/2"}) {
        EXPECT_THAT(steelyard({"check", "--shard", shard, case_file("pit")}).err, HasSubstr("expected I/N"))
            << shard;
    }
}

TEST(Reports, NeverReplaceARoomOrEachOtherAndFailBeforeTheSearch) {
    Scratch scratch;
    const std::string level = "#####\n#@$.#\n#####\n";
    const std::string room = scratch.write("levels.txt", level);
    for (const std::vector<std::string>& options : std::vector<std::vector<std::string>>{
             {"--sarif", room},
             {"--junit", scratch.write("more.txt", level)},
             {"--html", scratch.write("other.toml", sanctum)},
             {"--junit", scratch.path("missing/a.xml")},
             {"--sarif", scratch.path("a"), "--junit", scratch.path("a")}}) {
        std::vector<std::string> arguments{"check", room};
        arguments.insert(arguments.end(), options.begin(), options.end());
        const ProgramRun run = steelyard(arguments);
        EXPECT_EQ(std::tuple(run.status, run.out), std::tuple(2, "")) << run.err;
    }
    EXPECT_EQ(read_text(room) + read_text(scratch.path("other.toml")), level + sanctum);
}

TEST(Reports, TheJsonHasEachExplanation) {
    const auto checked = [](const std::string& stem) {
        return Json::parse(steelyard({"check", "--json", case_file(stem)}).out).at("rooms").at(0);
    };
    const Json impasse = checked("no-subset").at("impasse");
    EXPECT_EQ(impasse.at("unreached"), Json({"vault"}));
    const Json& door = impasse.at("obstacles").at(0);
    EXPECT_EQ(std::tuple(door.at("name"), door.at("expression"), door.at("values"), door.at("line")),
              std::tuple("vault_door", "pedestal", Json({{"pedestal", 0}}), 20));
    const Json& scale = impasse.at("scales").at(0);
    EXPECT_EQ(std::tuple(scale.at("best"), scale.at("needs").at("low"), scale.at("fails")),
              std::tuple(8, 9, "sums"));

    const Json pit = checked("pit");
    EXPECT_EQ(pit.at("softlock"), pit.at("softlocks").at(0));
    const Json& second = pit.at("softlocks").at(1);
    EXPECT_EQ(std::tuple(second.at("fatal"), second.at("cause"), second.at("destroyed")),
              std::tuple(1, "destroyed", Json({{"large", 1}})));
    EXPECT_EQ(pit.at("solution").at("steps").at(3).at("effects"), Json({"8 / 8", "vault_door opens"}));
    EXPECT_EQ(pit.at("scales").at(0).at("combinations"),
              Json::parse(R"([{"left": {"medium": 1, "large": 1}, "right": {}, "reached": true}])"));
    const Json warning = checked("pit-with-reset").at("warnings").at(0);
    EXPECT_EQ(
        std::tuple(warning.at("kind"), warning.at("subject"), warning.at("line"), warning.at("actions")),
        std::tuple("destructible", "medium", 11, 2));
}

TEST(Watch, ChecksAgainJustWhatWasSavedAddedOrIncluded) {
    Scratch scratch;
    scratch.write("game/a.toml", sanctum);
    scratch.write("game/zone.toml", "format = 1\nrooms = ['../parts/member.toml']");
    scratch.write("parts/member.toml", sanctum);
    const std::vector<std::function<void()>> edits{
        [] {},
        [&] { scratch.write("game/a.toml", replaced(sanctum, "equals = 8", "equals = 99")); },
        [&] { scratch.write("parts/member.toml", "format = "); },
        [&] { scratch.write("parts/member.toml", sanctum); },
        [&] { scratch.write("game/b.toml", sanctum); },
        [&] { std::filesystem::remove(scratch.path("game/a.toml")); }};
    std::istringstream in;
    std::ostringstream out;
    std::vector<std::string> printed;
    // Each edit gets three pauses, in which to be noticed and to come to rest.
    std::size_t pauses = 0;
    const auto pause = [&] {
        if (pauses++ % 3 != 0) return true;
        printed.push_back(out.str());
        out.str("");
        if (printed.size() <= edits.size()) edits[printed.size() - 1]();
        return printed.size() <= edits.size();
    };
    EXPECT_EQ(cli::run_program({"check", "--watch", scratch.path("game")},
                               {in, out, out, false, false, false, pause}),
              cli::ExitStatus::ok);
    EXPECT_THAT(printed, ElementsAre(HasSubstr("2 rooms: 2 ok"), "",
                                     AllOf(HasSubstr("a.toml: unsolvable"), Not(HasSubstr("zone.toml"))),
                                     HasSubstr("member.toml:1:"),
                                     AllOf(HasSubstr("zone.toml: ok"), Not(HasSubstr("a.toml"))),
                                     HasSubstr("3 rooms: 2 ok, 1 unsolvable"), HasSubstr("2 rooms: 2 ok")));
}

}  // namespace
}  // namespace steelyard::test
