#include <filesystem>

#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

void add_text(sy_loader* loader, const char* path, const std::string& text) {
    must(sy_loader_add_file(
        loader, path,
        {reinterpret_cast<const std::uint8_t*>(text.data()), static_cast<std::uint32_t>(text.size())}));
}

/// Plays an engine whose "res://" is the project's folder of examples, and gives the paths that were wanted.
std::vector<std::string> serve(sy_loader* loader) {
    std::vector<std::string> asked;
    for (sy_text_list paths; (paths = got(sy_loader_wanted, loader)).count > 0;) {
        for (const char* const path : std::span(paths.items, paths.count)) {
            const auto real =
                project_path("examples") / asked.emplace_back(path).substr(std::size("res://") - 1);
            if (is_regular_file(real)) add_text(loader, path, read_text(real));
            if (!is_directory(real)) continue;
            std::vector<std::string> names;
            for (const auto& entry : std::filesystem::directory_iterator(real)) {
                if (entry.is_regular_file()) names.push_back(entry.path().filename().string());
            }
            std::vector<const char*> listed(names.size());
            std::ranges::transform(names, listed.begin(),
                                   [](const std::string& name) { return name.c_str(); });
            must(sy_loader_add_folder(loader, path,
                                      {listed.data(), static_cast<std::uint32_t>(listed.size())}));
        }
    }
    return asked;
}

TEST(CLoader, FindsAllThatAFileRefersToAndAsksForEachOnce) {
    for (const std::string path : {"worlds/household.toml", "zones/heavy-key/zone.toml",
                                   "tiled/storeroom.tmx", "rooms/tiled-vault.toml"}) {
        SCOPED_TRACE(path);
        const auto loader = made_by(sy_loader_create, ("res://" + path).c_str(), SY_CONTENT_KIND_ROOM);
        std::vector<std::string> asked = serve(loader.get());
        std::ranges::sort(asked);
        EXPECT_EQ(std::ranges::adjacent_find(asked), asked.end());
        EXPECT_EQ(got(sy_room_get_fingerprint, made_by(sy_loader_room, loader.get(), SY_NO_ID).get()),
                  got(sy_room_get_fingerprint, c_room("examples/" + path).get()));
    }
}

TEST(CLoader, LoadsACastWithAFolderOfPacksAndALevelOfACollection) {
    const auto loader = made_by(sy_loader_create, "res://hello/a.toml", SY_CONTENT_KIND_CAST);
    add_text(loader.get(), "res://hello/./a.toml",
             "format = 1\npacks = ['../worlds/packs']\nneeds.hunger.worst_in = 9\n");
    EXPECT_THAT(serve(loader.get()),
                testing::ElementsAre("res://worlds/packs", "res://worlds/packs/kitchen.toml"));
    EXPECT_GT(got(sy_cast_kinds, made_by(sy_loader_cast, loader.get()).get()).count, 0U);
    sy_room* room = nullptr;
    EXPECT_EQ(sy_loader_room(loader.get(), SY_NO_ID, &room), SY_REFUSED);

    const auto levels = made_by(sy_loader_create, "res://rooms/crates.xsb", SY_CONTENT_KIND_ROOM);
    serve(levels.get());
    EXPECT_STREQ(got(sy_room_get_name, made_by(sy_loader_room, levels.get(), 2).get()), "Two abreast");
    EXPECT_EQ(sy_loader_room(levels.get(), 0, &room), SY_BAD_ARGUMENT);
}

TEST(CLoader, IsRefusedWhileAPathIsWantedAndNamesAFileThatIsNotThere) {
    const auto loader = made_by(sy_loader_create, "res://keep.toml", SY_CONTENT_KIND_ROOM);
    add_text(loader.get(), "res://keep.toml", "format = 1\nrooms = ['hall.toml', 'yard.toml']");
    sy_room* room = nullptr;
    EXPECT_EQ(sy_loader_room(loader.get(), SY_NO_ID, &room), SY_REFUSED);
    EXPECT_THAT(sy_last_error()->message, HasSubstr("still wants 'res://hall.toml'"));
    EXPECT_EQ(got(sy_loader_wanted, loader.get()).count, 2U);
    EXPECT_EQ(got(sy_loader_wanted, loader.get()).count, 0U);
    EXPECT_EQ(sy_loader_room(loader.get(), SY_NO_ID, &room), SY_BAD_CONTENT);
    EXPECT_THAT(sy_last_error()->message, HasSubstr("res://hall.toml:1:1: error: cannot read this file"));
    EXPECT_EQ(sy_loader_add_folder(loader.get(), "res://keep.toml", {}), SY_BAD_ARGUMENT);
}

}  // namespace
}  // namespace steelyard::test
