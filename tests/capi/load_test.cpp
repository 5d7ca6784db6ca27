#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

sy_content_file c_file(const char* path, const std::string& contents) {
    sy_content_file file = usual(sy_content_file_init);
    file.path = path;
    file.contents = {reinterpret_cast<const std::uint8_t*>(contents.data()),
                     static_cast<std::uint32_t>(contents.size())};
    return file;
}

sy_room_entry c_entry(const char* key, const char* text = nullptr) {
    sy_room_entry entry = usual(sy_room_entry_init);
    entry.key = key;
    entry.text = text;
    return entry;
}

TEST(CLoading, TakesFilesFromMemoryAndNoneFromTheDisk) {
    const std::string world = read_text(project_path("examples/worlds/household.toml"));
    const std::string pack = read_text(project_path("examples/worlds/packs/kitchen.toml"));
    const std::string cast = read_text(project_path("examples/hello/cast.toml"));
    const std::array files{c_file("res://household.toml", world), c_file("res://packs/kitchen.toml", pack),
                           c_file("cast.toml", cast)};
    const std::array listed{files.data(), &files[1], &files[2], files.data()};
    const sy_content_file_list all{listed.data(), 3};
    EXPECT_EQ(
        got(sy_room_get_fingerprint, made_by(sy_load_room_from, all, "res://household.toml", SY_NO_ID).get()),
        got(sy_room_get_fingerprint, c_room("examples/worlds/household.toml").get()));
    EXPECT_GT(got(sy_cast_needs, made_by(sy_load_cast_from, all, "cast.toml").get()).count, 0U);

    sy_room* room = nullptr;
    const std::string on_disk = project_path("examples/rooms/scale-sanctum.toml").string();
    EXPECT_EQ(sy_load_room_from({}, on_disk.c_str(), SY_NO_ID, &room), SY_BAD_CONTENT);
    EXPECT_EQ(sy_load_room_from({nullptr, 1}, on_disk.c_str(), SY_NO_ID, &room), SY_BAD_ARGUMENT);
    EXPECT_EQ(sy_load_room_from({listed.data(), 4}, "cast.toml", SY_NO_ID, &room), SY_BAD_ARGUMENT);
    EXPECT_THAT(sy_last_error()->message, HasSubstr("given twice"));
}

TEST(CLoading, BuildsARoomFromEveryKindOfValue) {
    const std::array areas{"hall", "vault"};
    std::array entries{
        c_entry("areas"),     c_entry("player.at", "hall"), c_entry("things.gem.weight"),  c_entry("restart"),
        c_entry("vars.seen"), c_entry("expect.never"),      c_entry("goal.reach", "vault")};
    entries[0].texts = {areas.data(), 2};
    entries[2].number = 7;
    entries[3].flag = 1;
    entries[5].is_empty_list = 1;
    std::vector<const sy_room_entry*> listed;
    listed.reserve(entries.size());
    for (const sy_room_entry& entry : entries) listed.push_back(&entry);
    const sy_room_entry_list all{listed.data(), entries.size()};
    const auto built = made_by(sy_build_room, all, sy_content_file_list{});
    EXPECT_EQ(got(sy_room_things, built.get()).items[0]->weight, 7);

    sy_room* room = nullptr;
    entries[2].number = -7;
    ASSERT_EQ(sy_build_room(all, {}, &room), SY_BAD_CONTENT);
    EXPECT_STREQ(sy_last_error()->message, "room:3:1: error: things.gem.weight: 'weight' cannot be negative");
    EXPECT_STREQ(sy_last_error()->diagnostics.items[0]->key, "things.gem.weight");
    entries[2].text = "7";
    EXPECT_EQ(sy_build_room(all, {}, &room), SY_BAD_ARGUMENT);
}

TEST(CLoading, BlamesTheFirstEntryOnlyForItsOwnErrors) {
    const auto keys_at_fault = [](const sy_room_entry& entry) {
        const sy_room_entry* const listed = &entry;
        sy_room* room = nullptr;
        EXPECT_EQ(sy_build_room({&listed, 1}, {}, &room), SY_BAD_CONTENT);
        const sy_diagnostic_list errors = sy_last_error()->diagnostics;
        std::vector<std::string> keys;
        for (const sy_diagnostic* const error : std::span(errors.items, errors.count)) {
            if (error->key != nullptr) keys.emplace_back(error->key);
        }
        return keys;
    };
    EXPECT_THAT(keys_at_fault(c_entry("name", "Hall")), testing::IsEmpty());
    EXPECT_THAT(keys_at_fault(c_entry("a..b", "Hall")), testing::ElementsAre("a..b"));
}

}  // namespace
}  // namespace steelyard::test
