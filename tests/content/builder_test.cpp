#include "steelyard/content/builder.hpp"

#include <gmock/gmock.h>

#include "content/limits.hpp"
#include "content/toml/node.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/rooms.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void set_all_from(const content::Node& node, const std::string& key, RoomBuilder& builder) {
    using Kind = content::Node::Kind;
    if (node.kind == Kind::text) builder.set(key, node.text);
    if (node.kind == Kind::whole) builder.set(key, node.number);
    if (node.kind == Kind::boolean) builder.set(key, node.number != 0);
    if (node.children.empty() && node.kind == Kind::table) builder.set(key);
    if (node.children.empty() && node.kind == Kind::array) builder.set(key, std::vector<std::string>{});
    for (std::size_t index = 0; const content::Node& child : node.children) {
        const std::string part = node.kind == Kind::array ? "[" + std::to_string(index++) + "]"
                                                          : (key.empty() ? "'" : ".'") + child.key + "'";
        set_all_from(child, key + part, builder);
    }
}

RoomBuilder plain_hall() {
    RoomBuilder builder("hall");
    builder.set("areas", {"hall", "vault"}).set("player.at", "hall").set("goal.reach", "vault");
    return builder.set("doors.gate.between", {"hall", "vault"}).set("doors.gate.open", true);
}

std::vector<std::string> messages_of(const RoomBuilder& builder) {
    const auto room = builder.build();
    std::vector<std::string> messages;
    for (const Diagnostic& error : room ? Diagnostics{} : room.error()) messages.push_back(error.message);
    return messages;
}

TEST(RoomBuilder, MakesEveryExampleAsItsFileDoes) {
    int built = 0;
    for (const char* const folder : {"rooms", "rules", "zones", "dungeons", "worlds"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(project_path("examples") / folder)) {
            if (entry.path().extension() != ".toml" || entry.path().parent_path().filename() == "packs") {
                continue;
            }
            RoomBuilder builder(entry.path());
            content::ErrorLog::attempt([&](content::ErrorLog& log) {
                set_all_from(content::parse_toml(read_text(entry.path()), log), "", builder);
            });
            const auto room = builder.build();
            ASSERT_TRUE(room) << room.error().front().text();
            EXPECT_EQ(cook(*room), cook(load_room(entry.path()).value())) << entry.path();
            ++built;
        }
    }
    EXPECT_GT(built, 20);
}

TEST(RoomBuilder, GivesAFilesErrorsAtTheCallsThatCausedThem) {
    RoomBuilder builder = plain_hall();
    const std::size_t line = __LINE__ + 1;
    builder.set("things.gem.wieght", 2);
    builder.set("things.gem.at", "hal");
    const Diagnostics errors = builder.build().error();
    ASSERT_EQ(errors.size(), 2);
    EXPECT_EQ(
        errors[0].text(),
        __FILE__ ":" + std::to_string(line) +
            ":1: error: things.gem.wieght: unknown key 'wieght' in the thing 'gem'; did you mean 'weight'?");
    EXPECT_EQ(errors[1].line, line + 1);
    EXPECT_THAT(errors[1].message,
                testing::AllOf(testing::StartsWith("things.gem.at: "), HasSubstr("did you mean 'hall'?")));

    const Diagnostics missing =
        RoomBuilder("a", {"editor", 7}).set("areas", {"a"}).set("player.at", "a").build().error();
    EXPECT_EQ(missing.front().text(),
              "editor:7:1: error: the room needs a [goal] table, unless it is loaded as part of a zone");
}

TEST(RoomBuilder, RefusesKeysThatNoFileCouldHave) {
    for (const char* const key : {"", ".a", "a.", "a..b", "[0]", "a[", "a[]", "a[-1]", "a[0]b", "'a", "'a'b",
                                  "a[99999999999999999999]"}) {
        EXPECT_THAT(messages_of(plain_hall().set(key, 1)), ElementsAre(HasSubstr("this is not a key")))
            << key;
    }
    EXPECT_THAT(messages_of(plain_hall().set("player.at", "hall")),
                ElementsAre(HasSubstr("already set, on line")));
    EXPECT_THAT(messages_of(plain_hall().set("player.at.x", 1)),
                ElementsAre(HasSubstr("'at' is given twice")));
    EXPECT_THAT(messages_of(plain_hall().set("areas[3]", "x")), ElementsAre(HasSubstr("set [2] first")));
    EXPECT_THAT(messages_of(plain_hall().set("name", "\xFF")), ElementsAre(HasSubstr("not UTF-8")));
    EXPECT_THAT(messages_of(plain_hall().set("format", 2)), ElementsAre(HasSubstr("reads format 1, not 2")));
}

TEST(RoomBuilder, HasTheLimitsOfAFile) {
    EXPECT_THAT(messages_of(plain_hall().set("a" + repeated("[0]", 100'000), 1)),
                ElementsAre(HasSubstr("at most 16 parts")));
    EXPECT_THAT(messages_of(plain_hall().set("name", std::string(content::limits::room_file_bytes, 'a'))),
                ElementsAre(HasSubstr("at most 32 MiB")));
}

TEST(RoomBuilder, KeepsTextAsText) {
    const std::string name = "\"\"\"\n[things.x] \\u0041 '";
    EXPECT_EQ(plain_hall().set("name", name).build().value().name(), name);
}

TEST(RoomBuilder, JoinsBuiltRoomsAndNotesWhereTheirPartsWereSet) {
    const Room hall = plain_hall().build().value();
    EXPECT_EQ(RoomData::of(hall).notes->sources.find("gate")->file, __FILE__);
    RoomBuilder builder("keep");
    builder.add_room("first", hall).add_room("second", hall);
    const auto zone = builder.build(files_in_memory({}).value());
    ASSERT_TRUE(zone) << zone.error().front().text();
    EXPECT_TRUE(zone->find_door("second.gate"));
    EXPECT_THAT(messages_of(builder.add_room("first", hall)), ElementsAre(HasSubstr("already set")));
}

}  // namespace
}  // namespace steelyard::test
