// What a map cannot mean is named, at its place in its file.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tiled_fixture.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test::tiled {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_P(TiledMap, TheGamesOwnNamesAreNamedUntilTheyAreDeclared) {
    level.set("level", 3);
    level.set("audio.music", "cave.ogg");
    level.set("audio.volume", 5);
    level.add(object("thing", "rock", 2, 0, {property("weight", 3), property("sprite", "rock.png")}));
    level.add(object("ball", "", 3, 0, {property("bounce", 2)}));
    level.add(object("", "pit", 3));
    level.add_layer(tile_layer("Wall torches", {1, 0, 0, 0, 0, 0}));
    EXPECT_THAT(unread(), testing::UnorderedElementsAre("level", "audio.*", "sprite", "ball", "bounce", "pit",
                                                        "Wall torches"));
    const std::string path = level.save(folder, GetParam());
    EXPECT_EQ(steelyard({"check", path}).status, 0);
    const ProgramRun strict = steelyard({"check", "--strict", path});
    EXPECT_EQ(strict.status, 1);
    EXPECT_THAT(strict.out, HasSubstr("'sprite'"));

    level.objects().erase(4);
    level.objects()[2]["properties"].push_back(property("height", 2));
    EXPECT_THAT(picture(), HasSubstr("did you mean 'weight'? If it is the game's own, list it"));
    level.set("steelyard.ignore", "level, audio.*, Wall torches");
    level.project["properties"] =
        Json::array({property("steelyard.ignore", items({"sprite", "ball", "height"}))});
    EXPECT_THAT(unread(), IsEmpty());
}

TEST_P(TiledMap, DeclaringANameTakesNothingFromTheRoom) {
    level.add(object("chest", "", 2, 0, {property("open", true)}));
    level.add(object("door", "gate", 3, 0, {property("open", false)}));
    EXPECT_THAT(unread(), testing::UnorderedElementsAre("chest", "open"));
    level.set("steelyard.ignore", "chest, open, door, walls");
    EXPECT_EQ(verdict(), Verdict::unsolvable);
    EXPECT_THAT(unread(), IsEmpty());
}

TEST_P(TiledMap, ErrorsAndFindingsAreWhereTheyAreWritten) {
    const auto text_at = [](const std::string& file, std::size_t line, std::size_t column) {
        std::string text = read_text(file);
        for (; line > 1; --line) text.erase(0, text.find('\n') + 1);
        text.erase(0, column - 1);
        EXPECT_THAT(text, testing::AnyOf(testing::StartsWith("<"), testing::StartsWith("{")));
        return text.substr(0, text.find_first_of("}>"));
    };
    add_rock();
    level.set("never", items({"player.load > 9", "player.load > 0"}));
    const Room loaded = room();
    for (const char* rule : {"player.load > 9", "player.load > 0"}) {
        const Origin& origin = *RoomData::of(loaded).notes->sources.find(Sources::rule(rule));
        EXPECT_THAT(text_at(origin.file, origin.line, origin.column), HasSubstr("player.load"));
    }
    EXPECT_NE(RoomData::of(loaded).notes->sources.find("`player.load > 9")->line,
              RoomData::of(loaded).notes->sources.find("`player.load > 0")->line);

    level.object_template = {{"object", object("door", "gate", 0, 0, {property("open", "nothing")})}};
    level.add({{"template", "template.EXTENSION"}, {"x", 48}, {"y", 0}});
    const Diagnostic error = load().error().front();
    EXPECT_THAT(error.file, HasSubstr("template."));
    EXPECT_THAT(text_at(error.file, error.line, error.column), HasSubstr("nothing"));
}

TEST_P(TiledMap, AMapThatDoesNotLoadStillHasItsIncludes) {
    level.project = {{"folders", {"."}}};
    level.add({{"template", "gone.tx"}, {"x", 48}, {"y", 0}});
    ASSERT_FALSE(load());
    EXPECT_THAT(content::includes_of_map(folder.path("map." + GetParam())),
                ElementsAre(EndsWith("game.tiled-project"), EndsWith("gone.tx")));
}

TEST_P(TiledMap, SavingItsProjectHasAWatchedMapCheckedAgain) {
    level.add(object("dor", "", 3));
    level.add_type(class_type("dor", "object", {}));
    const std::string path = level.save(folder, GetParam());
    std::istringstream in;
    std::ostringstream out;
    std::vector<std::string> printed;
    // Each edit gets three pauses, in which to be noticed and to come to rest.
    int pauses = 0;
    const auto pause = [&] {
        if (pauses++ % 3 != 0) return true;
        printed.push_back(out.str());
        out.str("");
        level.project["properties"] = Json::array({property("steelyard.ignore", "dor")});
        if (printed.size() == 2) level.project["propertyTypes"][0]["members"][0] = property("wall", true);
        folder.write("game.tiled-project", level.project.dump(1));
        return printed.size() < 3;
    };
    std::ignore = cli::run_program({"check", "--watch", path}, {in, out, out, false, false, false, pause});
    EXPECT_THAT(printed,
                ElementsAre(HasSubstr("did you mean 'door'?"), HasSubstr(": ok"), HasSubstr(": unsolvable")));
}

TEST_P(TiledMap, ATerrainThatClaimsToBeAWallIsNamed) {
    const Json colours{{{"name", "Rock"}, {"class", "wall"}}, {{"name", "Mud"}}};
    level.tileset["wangsets"] = {{{"name", "Ground"}, {"properties", {property("depth", 2)}}}};
    level.tileset["wangsets"][0]["colors"] = colours;
    EXPECT_THAT(unread(), testing::UnorderedElementsAre("terrain Rock", "depth"));
}

TEST(TiledXml, WhatTiledWouldPassOverIsAnError) {
    const std::string map = as_xml("map", Level().map);
    EXPECT_THAT(
        errors_in(replaced(map, "</map>", "<properties name='never' value='true'/></map>"), "map.tmx"),
        ElementsAre(HasSubstr("<properties> has no 'name'")));
    EXPECT_THAT(errors_in(map + "<layer/>", "map.tmx"), ElementsAre(EndsWith("there is more after </map>")));
}

TEST(TiledJson, AValueOfTheWrongKindIsNamed) {
    const auto errors_with = [](const Json& more) {
        return errors_in(with(Level().map, more).dump(), "map.tmj");
    };
    EXPECT_THAT(errors_with({{"width", "6"}}), ElementsAre(EndsWith("'width' must be a number, not string")));
    EXPECT_THAT(errors_with({{"class", nullptr}}), ElementsAre(EndsWith("'class' must be text, not null")));
    EXPECT_THAT(errors_with({{"properties", Json::array({{{"value", 1}}})}}),
                ElementsAre(EndsWith("'name' is missing")));
    EXPECT_THAT(errors_in("{\"width\": 6,}", "map.tmj"), ElementsAre(HasSubstr("unexpected '}'")));
}

TEST(TiledJson, ColumnsCountCodePointsAndAKeyIsGivenOnce) {
    const std::string start =
        R"({"orientation":"orthogonal","width":1,"height":1,"tilewidth":1,"tileheight":1,)";
    EXPECT_THAT(errors_in(start + R"("class":"éé","layers":[{"type":"layer"}]})", "map.tmj"),
                ElementsAre(testing::StartsWith(
                    fmt::format("1:{}: layer '': 'type' is 'layer'", start.size() + 24))));
    EXPECT_THAT(errors_in(start + R"("layers":[],"layers":[]})", "map.tmj"),
                ElementsAre(EndsWith("'layers' is given twice")));
}

}  // namespace
}  // namespace steelyard::test::tiled
