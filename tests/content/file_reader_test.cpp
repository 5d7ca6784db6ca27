#include <gmock/gmock.h>

#include "content/file.hpp"
#include "content/limits.hpp"
#include "content/soak_plan.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/rooms.hpp"
#include "support/scratch.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

using FileList = std::vector<std::pair<std::string, std::string>>;

/// Reads every file under a folder of the disk, and gives each a path that starts with `prefix`.
FileList files_under(const std::filesystem::path& folder, const std::string& prefix) {
    FileList files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file()) continue;
        files.emplace_back(prefix + entry.path().lexically_relative(folder).generic_string(),
                           read_text(entry.path()));
    }
    return files;
}

std::string first_error_from(const std::string& path, FileList files) {
    const auto room = load_room(path, 1, files_in_memory(std::move(files)).value());
    return room ? "" : room.error().front().text();
}

TEST(FileReader, GivesTheSameRoomsAsTheDisk) {
    for (const auto& [folder, file] : FileList{{"rooms", "crates.xsb"},
                                               {"worlds", "household.toml"},
                                               {"zones", "heavy-key/zone.toml"},
                                               {"tiled", "storeroom.tmx"},
                                               {"tiled", "storeroom.tmj"}}) {
        const Bytes expected = cook(load_room(project_path("examples") / folder / file).value());
        for (const std::string prefix : {"", "game/", "/game/", "../game/", "res://", "res://levels/"}) {
            const Files files =
                files_in_memory(files_under(project_path("examples") / folder, prefix)).value();
            const auto room = load_room(prefix + file, 1, files);
            ASSERT_TRUE(room) << room.error().front().text();
            EXPECT_EQ(cook(*room), expected) << prefix << file;
        }
    }
}

TEST(FileReader, ServesACastsPacksAndAMiniatures) {
    const std::string cast = "packs = ['../packs']\n" + read_text(project_path("examples/hello/cast.toml"));
    const std::string world = replaced(read_text(project_path("examples/worlds/town.toml")), "format = 1",
                                       "format = 1\npacks = ['extra']");
    const Files files = files_in_memory({{"casts/a.toml", cast},
                                         {"packs/yard.toml", "format = 1\nneeds.sun = { worst_in = 900 }"},
                                         {"extra/yard.toml", "format = 1\nneeds.sun = { worst_in = 900 }"},
                                         {"packs/.hidden.toml", "="},
                                         {"packs/deeper/b.toml", "="}})
                            .value();
    const auto loaded = load_cast("casts/a.toml", files);
    ASSERT_TRUE(loaded) << loaded.error().front().text();
    EXPECT_TRUE(loaded->find_need("yard.sun"));
    const auto town = RoomFile::from_text(world, "town.toml", files).value().room();
    ASSERT_TRUE(town) << town.error().front().text();
    EXPECT_TRUE(must(RoomData::of(*town).notes->soak->miniature).cast().find_need("yard.sun"));
}

TEST(FileReader, FindsATiledProjectInAFolderAbove) {
    const std::string project = R"({"folders": ["maps"], "propertyTypes": []})";
    for (const std::string prefix : {"", "res://", "/game/"}) {
        FileList files = files_under(project_path("examples/tiled"), prefix + "maps/cellar/");
        files.emplace_back(prefix + "game.tiled-project", project);
        const Room room =
            load_room(prefix + "maps/cellar/storeroom.tmx", 1, files_in_memory(files).value()).value();
        EXPECT_THAT(RoomData::of(room).notes->sources.includes,
                    testing::Contains(prefix + "game.tiled-project"));
    }
}

TEST(FileReader, NeverFallsBackOnTheDisk) {
    for (const char* const name :
         {"worlds/household.toml", "zones/heavy-key/zone.toml", "tiled/storeroom.tmx"}) {
        const std::string path = (project_path("examples") / name).string();
        EXPECT_THAT(first_error_from(path, {}), HasSubstr("not among the files"));
        EXPECT_THAT(first_error_from(path, {{path, read_text(path)}}), HasSubstr("not among the files"));
    }
    Scratch disk;
    disk.write("broken.tiled-project", "{");
    EXPECT_EQ(first_error_from(disk.path("storeroom.tmx"),
                               files_under(project_path("examples/tiled"), disk.path())),
              "");
}

TEST(FileReader, HasTheLimitsOfTheDisk) {
    const std::string vast(content::limits::room_file_bytes + 1, '#');
    EXPECT_THAT(first_error_from("a.toml", {{"a.toml", vast}}), HasSubstr("at most 32 MiB"));
    const std::string world = read_text(project_path("examples/worlds/household.toml"));
    EXPECT_THAT(first_error_from("a.toml", {{"a.toml", world}, {"packs/b.toml", vast}}),
                HasSubstr("at most 2 MiB"));
    EXPECT_THAT(first_error_from("res://a.toml", {{"res://a.toml", world}, {"res://packs/b.toml", "="}}),
                testing::StartsWith("res://packs/b.toml:1:1"));
}

TEST(FileReader, IsAskedForNormalPaths) {
    for (const auto& [written, normal] : FileList{{"./a//b/../c.toml", "a/c.toml"},
                                                  {"a/..", ""},
                                                  {"a/", "a"},
                                                  {"/", "/"},
                                                  {"../a", "../a"},
                                                  {"res://a/../b/", "res://b"},
                                                  {"res://a/..", "res://"}}) {
        EXPECT_EQ(content::normal_path(written), normal);
    }
    EXPECT_EQ(files_in_memory({{"a", ""}, {"./a", ""}}).error(), "the file './a' is given twice");
}

}  // namespace
}  // namespace steelyard::test
