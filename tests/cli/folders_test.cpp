#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Folders : public testing::Test {
protected:
    /// The files that `check` gives a verdict on, from the scratch folder.
    std::vector<std::string> checked(const std::vector<std::string>& paths) {
        std::vector<std::string> arguments{"check", "--json"};
        for (const std::string& path : paths) arguments.push_back(scratch.path(path));
        run = steelyard(arguments);
        const nlohmann::json report = nlohmann::json::parse(run.out);
        std::vector<std::string> files;
        for (const nlohmann::json& room : report.at("rooms")) {
            files.push_back(room.at("file").get<std::string>().substr(scratch.path().size()));
        }
        return files;
    }

    void copy_example(const std::string& from, const std::string& to) {
        scratch.write(to, read_text(project_path("examples/" + from)));
    }

    Scratch scratch;
    ProgramRun run{};
    std::string sound = "#####\n#@$.#\n#####\n";
    std::string stuck = "#####\n#$@.#\n#####\n";
};

TEST_F(Folders, LinksAreFollowedAndEachFolderIsEnteredOnce) {
    scratch.write("game/real/a.xsb", sound);
    scratch.write("shared/b.xsb", stuck);
    std::filesystem::create_directory_symlink("../shared", scratch.path("game/linked"));
    std::filesystem::create_directory_symlink("real", scratch.path("game/alias"));
    std::filesystem::create_directory_symlink("..", scratch.path("game/real/up"));
    EXPECT_THAT(checked({"game"}), ElementsAre("game/linked/b.xsb", "game/real/a.xsb"));
    EXPECT_EQ(std::tuple(run.status, run.err), std::tuple(1, ""));
}

TEST_F(Folders, RoomsInAFolderNamedPacksAreChecked) {
    scratch.write("a.xsb", sound);
    scratch.write("packs/winter/b.xsb", stuck);
    copy_example("faulty/chasm.toml", "packs/chasm.toml");
    EXPECT_THAT(checked({""}), ElementsAre("a.xsb", "packs/chasm.toml", "packs/winter/b.xsb"));
    EXPECT_EQ(run.status, 1);
}

TEST_F(Folders, APackIsReadThroughItsWorldWhateverItsFolderIsCalled) {
    scratch.write("a.xsb", sound);
    scratch.write("world.toml", "format = 1\nareas = ['hall']\npacks = ['mods']\ncharacters.ada.at = 'hall'");
    scratch.write("mods/pets.toml", "format = 1\nneeds.play = {}");
    EXPECT_THAT(checked({""}), ElementsAre("a.xsb"));
    EXPECT_EQ(run.status, 0) << run.err;

    scratch.write("mods/pets.toml", "format = 1\nneds.play = {}");
    checked({""});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("unknown key 'neds' in a pack"));
}

TEST_F(Folders, WhatMayBeARoomAndIsNotCheckedIsNamed) {
    scratch.write("a.xsb", sound);
    scratch.write("readme.txt", "Hello.");
    scratch.write("package.json", "{}");
    scratch.write("._a.xsb", "\x05\x16");
    scratch.write("levels.txt", stuck);
    scratch.write("._real.xsb", stuck);
    scratch.write("a.cooked", "");
    scratch.write("packs/spare.toml", "format = 1\nneeds.play = {}");
    copy_example("tiled/storeroom.tmj", "map.json");
    std::filesystem::create_directory_symlink("nowhere", scratch.path("more"));
    EXPECT_THAT(checked({""}), ElementsAre("a.xsb"));
    for (const std::string name :
         {"levels.txt", "._real.xsb", "a.cooked", "spare.toml", "map.json", "more"}) {
        EXPECT_THAT(run.err, HasSubstr(name + ": passed over, since"));
    }
    EXPECT_EQ(std::ranges::count(run.err, '\n'), 6) << run.err;
}

TEST_F(Folders, AZonesRoomsAreCheckedOnlyWithinIt) {
    for (const std::string name : {"zone.toml", "gatehouse.toml", "shrine.toml"}) {
        copy_example("zones/heavy-key/" + name, "key/" + name);
    }
    scratch.write("key/spare.xsb", sound);
    EXPECT_THAT(checked({""}), ElementsAre("key/spare.xsb", "key/zone.toml"));
    EXPECT_THAT(checked({"key/zone.toml", "key/."}),
                ElementsAre("key/zone.toml", "key/./spare.xsb", "key/./zone.toml"));
    EXPECT_THAT(checked({"key/zone.toml", "key/shrine.toml"}),
                ElementsAre("key/zone.toml", "key/shrine.toml"));
}

TEST_F(Folders, ZonesThatListEachOtherAreErrors) {
    scratch.write("a.xsb", sound);
    scratch.write("b.toml", "format = 1\nrooms = ['c.toml']");
    scratch.write("c.toml", "format = 1\nrooms = ['b.toml']");
    checked({""});
    EXPECT_EQ(run.status, 2);
}

TEST_F(Folders, SoakFindsWorldsInTheSameWay) {
    scratch.write("game/a.xsb", sound);
    scratch.write("game/packs/spare.toml", "format = 1\nneeds.play = {}");
    copy_example("faulty/repeats.toml", "elsewhere/packs/world.toml");
    std::filesystem::create_directory_symlink("../elsewhere", scratch.path("game/linked"));
    run = steelyard({"soak", scratch.path("game"), "--runs", "1", "--record", scratch.path("replays")});
    EXPECT_THAT(run.err, HasSubstr("spare.toml: passed over, since it is a pack"));
    EXPECT_THAT(run.out + run.err, HasSubstr("linked/packs/world.toml"));
}

}  // namespace
}  // namespace steelyard::test
