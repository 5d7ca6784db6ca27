#include <fmt/format.h>
#include <gmock/gmock.h>

#include "content/tiled/read_tiled.hpp"
#include "steelyard/world/cooked.hpp"
#include "tiled_maps.hpp"
#include "world/room_data.hpp"

// Whatever a map says either takes effect or is an error, in both of Tiled's forms.
namespace steelyard::test::tiled {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

class TiledMap : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] Result<Room, Diagnostics> load() { return load_room(level.save(folder, GetParam())); }
    [[nodiscard]] Room room() {
        const auto loaded = load();
        if (!loaded) throw std::runtime_error(loaded.error().front().text());
        return *loaded;
    }
    [[nodiscard]] std::string picture() { return picture_of(load()); }
    [[nodiscard]] Verdict verdict() { return check(room()).verdict(); }
    [[nodiscard]] std::vector<std::string> unread() {
        const Room loaded = room();
        const auto& all = RoomData::of(loaded).sources.unread;
        return all.empty() ? std::vector<std::string>{} : all.front().names;
    }
    /// Of the plain corridor with one more layer.
    [[nodiscard]] std::string picture_with(const Json& layer) {
        level.map = Level().map;
        level.add_layer(layer);
        return picture();
    }
    void add_rock(int x = 2) { level.add(object("thing", "rock", x, 0, {property("weight", 3)})); }

    Level level;
    Scratch folder;
};

INSTANTIATE_TEST_SUITE_P(BothForms, TiledMap, testing::Values("tmx", "tmj"));

TEST_P(TiledMap, AWallLayersOffsetMovesItsWalls) {
    const Json fence = with(tile_layer("fence", {1, 0, 0, 0, 0, 0}), {{"class", "wall"}});
    EXPECT_EQ(picture_with(fence), "#@..X#");
    EXPECT_EQ(picture_with(with(fence, {{"offsetx", 32}})), "#@#.X#");
    EXPECT_EQ(verdict(), Verdict::unsolvable);
    std::swap(level.map["layers"][0], level.map["layers"][2]);
    EXPECT_EQ(picture(), "#@#.X#") << "whichever layer comes first";
    EXPECT_EQ(picture_with(with(group("far", {with(fence, {{"offsetx", 32}})}), {{"offsetx", 13}})),
              "#@.#X#");
    EXPECT_THAT(picture_with(with(fence, {{"offsetx", 40}})), HasSubstr("halfway between the cells"));
    EXPECT_THAT(picture_with(with(group("sky", {fence}), {{"parallaxx", 0.5}})), HasSubstr("parallax"));
    EXPECT_EQ(picture_with(with(tile_layer("sky", {1, 1, 1, 1, 1, 1}), {{"parallaxx", 0.5}, {"offsetx", 8}})),
              "#@..X#");
}

TEST_P(TiledMap, WallTilesAndObjectsInOneShiftedGroupStayTogether) {
    level.tileset["tiles"] = Json::array({{{"id", 0}, {"type", "wall"}}});
    level.map["layers"][0]["name"] = "rock";
    level.map["layers"] = Json::array({with(group("all", level.map["layers"]), {{"offsetx", 24}})});
    EXPECT_EQ(picture(), "#@..X#");
}

TEST_P(TiledMap, ATileObjectIsWhereTiledDrawsIt) {
    const auto gem_at = [&](const Json& tileset, const Json& shape) {
        level = Level();
        level.map["tilesets"].push_back(
            with({{"firstgid", 5}, {"tilewidth", 16}, {"tileheight", 16}}, tileset));
        level.add(with(with(object("thing", "gem", 2, 1, {property("weight", 1)}), {{"gid", 5}}), shape));
        return picture();
    };
    const Json none = Json::object();
    const auto offset = [](int x) { return Json{{"tileoffset", {{"x", x}, {"y", 0}}}}; };
    EXPECT_EQ(gem_at(none, none), "#@g.X#");
    EXPECT_EQ(gem_at(offset(16), none), "#@.gX#");
    EXPECT_EQ(gem_at(offset(16), {{"gid", 0x80000005U}}), "#@.gX#") << "a flip does not move it";
    EXPECT_EQ(gem_at(offset(16), {{"width", 4}}), "#@g.X#") << "the offset shrinks with it";
    EXPECT_EQ(gem_at(offset(16), {{"rotation", 180}, {"x", 80}, {"y", 0}}), "#@.gX#") << "and turns with it";
    EXPECT_EQ(gem_at(none, {{"width", 0}, {"height", 0}}), "#@g.X#") << "with no size it has its tile's";
    EXPECT_EQ(gem_at({{"objectalignment", "topright"}}, {{"x", 64}, {"y", 0}}), "#@.gX#");
    EXPECT_EQ(gem_at(with(offset(16), {{"fillmode", "preserve-aspect-fit"}}), {{"x", 16}, {"width", 48}}),
              "#@.gX#");
    EXPECT_THAT(gem_at({{"objectalignment", "centre"}}, none), HasSubstr("'objectalignment' is 'centre'"));
}

TEST_P(TiledMap, ATilesetsOffsetMovesAPaintedWallOnlyOffItsCell) {
    const auto wall_at = [&](int size, int x, int y, const std::string& drawn = "tile") {
        level = Level();
        level.map["tilesets"].push_back({{"firstgid", 5},
                                         {"tilewidth", size},
                                         {"tileheight", size},
                                         {"tilerendersize", drawn},
                                         {"tileoffset", {{"x", x}, {"y", y}}}});
        level.map["layers"][0]["data"][2] = 5;
        return picture();
    };
    EXPECT_EQ(wall_at(16, 16, 0), "#@.#X#");
    EXPECT_EQ(wall_at(16, 3, -3), "#@#.X#");
    EXPECT_EQ(wall_at(48, -16, 16), "#@#.X#") << "large art that is centred on its cell";
    EXPECT_EQ(wall_at(64, 64, 0, "grid"), "#@.#X#");
}

TEST_P(TiledMap, AnyLayerOrGroupOrTilesetCanBeOfWalls) {
    const Json block = object("", "", 3);
    const Json tiles = tile_layer("rocks", {0, 0, 0, 1, 0, 0});
    const Json is_wall{{"properties", {property("wall", true)}}};
    const Json is_no_wall{{"properties", {property("wall", false)}}};
    for (const Json& layer :
         {with(object_layer("rocks", {block}), {{"class", "wall"}}),
          with(object_layer("rocks", {block}), is_wall), object_layer("Walls", {block}),
          with(group("all", {object_layer("rocks", {block})}), {{"class", "wall"}}),
          with(group("all", {group("inner", {tiles})}), {{"class", "Walls"}}), group("walls", {tiles}),
          with(with(tiles, is_wall), {{"visible", false}}),
          with(tiles, {{"properties", {property("wall", 1)}}}),
          object_layer("rocks", {with(object("wall", "", 3), {{"capsule", true}, {"visible", false}})}),
          object_layer("rocks", {with(object("wall", "", 4), {{"width", -16}})})}) {
        EXPECT_EQ(picture_with(layer), "#@.#X#") << layer;
        EXPECT_THAT(unread(), IsEmpty());
    }
    EXPECT_EQ(verdict(), Verdict::unsolvable);
    for (const Json& layer :
         {group("walls", {with(tiles, is_no_wall)}), object_layer("walls", {with(block, is_no_wall)}),
          object_layer("walls", {object("door", "gate", 3)}),
          object_layer("walls", {with(block, {{"text", {{"text", "Keep out"}}}})})}) {
        EXPECT_EQ(picture_with(layer), "#@..X#") << layer;
    }
    level.tileset["class"] = "wall";
    EXPECT_EQ(picture_with(tiles), "#@.#X#");
    EXPECT_EQ(picture_with(object_layer("rocks", {with(object("", "", 3, 1), {{"gid", 1}})})), "#@.#X#");
    level = Level();
    level.tileset["tiles"] =
        Json::array({{{"id", 0}, {"objectgroup", object_layer("", {object("wall", "", 0)})}}});
    EXPECT_EQ(picture_with(tiles), "#@.#X#") << "by a collision shape";
}

TEST_P(TiledMap, WhatCannotTakeEffectWhereItIsIsAnError) {
    const Json tiles = tile_layer("holes", {0, 0, 0, 1, 0, 0});
    for (const auto& [layer, message] : std::vector<std::pair<Json, std::string>>{
             {with(tiles, {{"class", "pit"}}), "the tile at 3,0 has the class 'pit'"},
             {with(group("all", {object_layer("holes", {object("", "hole", 3)})}), {{"class", "pit"}}),
              "it has no class, and does not take 'pit' from its layer"},
             {{{"type", "imagelayer"}, {"name", "art"}, {"class", "wall"}}, "an image has no cells"},
             {{{"type", "imagelayer"}, {"name", "Walls"}}, "an image has no cells"},
             {group("walls", {{{"type", "imagelayer"}, {"name", "art"}}}), "an image has no cells"},
             {with(tiles, {{"properties", {property("never", "true")}}}),
              "'never' counts only on the map or its goal"},
             {with(tiles, {{"properties", {property("wall", "yes")}}}), "its 'wall' must be true or false"},
             {with(tiles, {{"properties", {property("wall", true), property("wall", false)}}}),
              "given twice"},
             {with(tiles, {{"name", "wals"}}), "did you mean 'walls'?"},
             {with(object_layer("more", {}), {{"x", 2}}), "move it by its offset"},
             {object_layer("walls", {with(object("", "", 3), {{"polygon", Json::object()}})}),
              "a polygon or a line"}}) {
        EXPECT_THAT(picture_with(layer), HasSubstr(message));
    }
}

TEST_P(TiledMap, AnImageNamedWallsCanSayThatItIsOnlyArt) {
    const Json image{{"type", "imagelayer"}, {"name", "walls"}};
    EXPECT_EQ(picture_with(with(image, {{"properties", {property("wall", false)}}})), "#@..X#");
}

TEST_P(TiledMap, AnEmptyStringLeavesWhatIsInherited) {
    level.add_type(class_type("Melting", "property", {property("amount", "2"), property("every", 5)}));
    level.add(object("thing", "ice", 2, 0,
                     {property("weight", 4), property("loses", {{"amount", ""}}, "Melting")}));
    const Room loaded = room();
    EXPECT_EQ(RoomData::of(loaded).drifts[DriftId{0}].amount, 2);

    level.add_type(class_type("door", "object", {property("open", "false")}));
    level.add(object("door", "gate", 3, 0, {property("open", "")}));
    EXPECT_EQ(verdict(), Verdict::unsolvable);

    level.add_type(class_type("boulder", "object", {property("wall", true)}));
    level.objects().back() = object("boulder", "", 3, 0, {property("wall", "")});
    EXPECT_THAT(picture(), EndsWith("#X#"));
}

TEST_P(TiledMap, AListPropertyIsAList) {
    add_rock();
    EXPECT_EQ(verdict(), Verdict::ok);
    level.set("never", items({"player.load > 99", "", "player.has(rock)"}));
    EXPECT_EQ(verdict(), Verdict::violated);
    level.map["properties"] = Json::array({property("expect", {{"never", items({"player.has(rock)"})}})});
    EXPECT_EQ(verdict(), Verdict::violated) << "also within a class";

    level.objects()[2]["id"] = 7;
    level.add(object("pan", "plate", 3, 0,
                     {property("accepts", Json::array({{{"type", "object"}, {"value", 7}}}))}));
    level.add(object("scale", "gauge", 0, 0, {property("pan", "plate"), property("between", items({2, 4}))}));
    const Room loaded = room();
    EXPECT_THAT(must(RoomData::of(loaded).pans[PanId{0}].accepts), ElementsAre(loaded.find_thing("rock")));
    EXPECT_EQ(loaded.scale(ScaleId{0}).rule.band.high, 4);
    level.objects()[3]["id"] = 7;
    EXPECT_THAT(picture(), HasSubstr("the object 7, and several have that id"));
}

TEST_P(TiledMap, ABlankMemberIsAbsent) {
    level.set("expect", {{"never", ""}}, "Expect");
    level.add(object("thing", "ice", 2, 0,
                     {property("weight", 3), property("loses", {{"every", 2}, {"while", ""}})}));
    EXPECT_EQ(verdict(), Verdict::ok);
    EXPECT_THAT(unread(), IsEmpty());
}

TEST_P(TiledMap, AMisspelledExpectationIsAnError) {
    for (const auto& [written, meant] :
         std::vector<std::pair<std::string, std::string>>{{"min_action", "min_actions"},
                                                          {"minActions", "min_actions"},
                                                          {"Never", "never"},
                                                          {"require", "requires"},
                                                          {"loose", "lose"}}) {
        level = Level();
        level.set(written, 3);
        EXPECT_THAT(picture(), HasSubstr(fmt::format("'{}'; did you mean '{}'?", written, meant)));
        std::swap(level.map["properties"], level.objects()[1]["properties"]);
        level.map.erase("properties");
        EXPECT_THAT(picture(), HasSubstr("did you mean '" + meant)) << "on the goal";
    }
}

TEST_P(TiledMap, AClassHasItsProjectsDefaults) {
    level.add(object("boulder", "", 3));
    EXPECT_EQ(verdict(), Verdict::ok);
    EXPECT_THAT(unread(), ElementsAre("boulder"));
    level.add_type(class_type("boulder", "object", {property("wall", true)}));
    EXPECT_EQ(verdict(), Verdict::unsolvable);
    EXPECT_THAT(unread(), IsEmpty());
    EXPECT_THAT(RoomData::of(room()).sources.includes, testing::Contains(EndsWith("game.tiled-project")));
    level.objects()[2]["properties"] = Json::array({property("wall", false)});
    EXPECT_EQ(picture(), "#@..X#");

    level.add_type(class_type("solid", "layer", {property("wall", true)}));
    level.add_type(class_type("granite", "tile", {property("wall", true)}));
    level.add_type(class_type("floor", "tile", {property("wall", false)}));
    level.tileset["tiles"] = {{{"id", 0}, {"type", "floor"}}, {{"id", 1}, {"type", "granite"}}};
    EXPECT_EQ(picture_with(with(tile_layer("rocks", {0, 0, 1, 0, 0, 0}), {{"class", "solid"}})), "#@#.X#");
    EXPECT_EQ(picture_with(tile_layer("rocks", {0, 0, 1, 2, 0, 0})), "#@.#X#");
    EXPECT_EQ(picture_with(object_layer("more", {object("solid", "", 3)})), "#@..X#") << "that is for layers";

    level.add_type(class_type("puzzle", "map", {property("min_actions", 9)}));
    level.map["class"] = "puzzle";
    EXPECT_EQ(verdict(), Verdict::violated);
}

TEST_P(TiledMap, DefaultsFillClassValuesAndEnumsHaveTheirNames) {
    level.add_type(class_type("Melting", "property", {property("amount", 2), property("every", 5)}));
    level.add_type(class_type(
        "thing", "object",
        {property("weight", 7), property("bulky", false), property("loses", {{"every", 3}}, "Melting")}));
    level.add_type(class_type("player", "object", {property("capacity", 100)}));
    level.add_type(
        {{"type", "enum"}, {"name", "Way"}, {"storageType", "int"}, {"values", {"north", "east"}}});
    level.add_type({{"type", "enum"},
                    {"name", "Things"},
                    {"storageType", "string"},
                    {"values", {"ice", "snow"}},
                    {"valuesAsFlags", true}});
    level.add(object("thing", "ice", 2, 0, {property("bulky", true)}));
    level.add(object("thing", "ice", 3));
    level.add(object("thing", "snow", 3));
    level.add(object("one_way", "", 2, 0, {property("direction", 1, "Way")}));
    level.add(object("pan", "plate", 3, 0, {property("accepts", "ice,snow", "Things")}));
    level.set("player.capacity", 20);
    const Room loaded = room();
    const RoomData& data = RoomData::of(loaded);
    const Thing& ice = loaded.thing(loaded.find_thing("ice"));
    EXPECT_EQ(
        std::tuple(ice.weight, ice.is_bulky, data.drifts[DriftId{0}].amount, data.drifts[DriftId{0}].every),
        std::tuple(7, true, 2, 3));
    EXPECT_EQ(loaded.place(loaded.cell(2, 0)).one_way, Direction::east);
    EXPECT_EQ(must(data.pans[PanId{0}].accepts).size(), 2);
    EXPECT_EQ(data.actors[the_player].carry.capacity, 20);
    level.objects()[2]["properties"].push_back(property("weight", 8));
    EXPECT_THAT(picture(), HasSubstr("its 'weight' is not the same")) << "Tiled shows 7 on the other";
}

TEST_P(TiledMap, AClassThatHoldsItselfIsRefused) {
    level.add_type(class_type("Loop", "property", {property("next", Json::object(), "Loop")}));
    level.set("chain", Json::object(), "Loop");
    EXPECT_THAT(picture(), HasSubstr("nested too deeply"));
}

TEST_P(TiledMap, ItsProjectIsTheNearestThatListsItsFolder) {
    level.add(object("boulder", "", 3));
    const auto project = [&](const std::string& path, const std::string& listed, bool is_wall) {
        const Json type = class_type("boulder", "object", {property("wall", is_wall)});
        folder.write(path + ".tiled-project", Json{{"folders", {listed}}, {"propertyTypes", {type}}}.dump());
    };
    const auto nested = [&] {
        level.map["tilesets"][0]["source"] = "../../tiles.EXTENSION";
        const std::string text = read_text(level.save(folder, GetParam()));
        return picture_of(load_room(folder.write("maps/caves/cave." + GetParam(), text)));
    };
    project("maps/other", "towns", true);
    EXPECT_EQ(nested(), "#@.#X#") << "the nearest, when none lists it";
    project("game", "maps", false);
    EXPECT_EQ(nested(), "#@..X#");
    project("twin", ".", true);
    EXPECT_THAT(nested(), HasSubstr("name one in its property 'steelyard.project'"));
    level.set("steelyard.project", "../../twin.tiled-project");
    EXPECT_EQ(nested(), "#@.#X#");
    folder.write("twin.tiled-project", "{\n  \"folders\": ]");
    EXPECT_THAT(steelyard({"check", folder.path("maps/caves/cave." + GetParam())}).err,
                HasSubstr("twin.tiled-project:2:14: error:"));
}

TEST_P(TiledMap, AnOlderProjectsObjectTypesCount) {
    level.add(object("boulder", "", 3));
    level.project = {{"objectTypesFile", GetParam() == "tmx" ? "types.xml" : "types.json"}};
    folder.write("types.xml", R"(<objecttypes><objecttype name="boulder" color="#000000">
        <property name="wall" type="bool" default="true"/></objecttype></objecttypes>)");
    folder.write("types.json",
                 R"([{"name": "boulder", "properties": [{"name": "wall", "type": "bool", "value": true}]}])");
    EXPECT_EQ(picture(), "#@.#X#");
    EXPECT_THAT(unread(), IsEmpty());
}

TEST_P(TiledMap, AnObjectWithAPropertyAtIsThere) {
    for (int copy = 0; copy < 2; ++copy) {
        level.add(object("thing", "coin", 0, 0,
                         {property("weight", 1), property("at", "player"), property("count", 2)}));
    }
    level.add(object("thing", "coin", 2));
    level.add(object("reset", "", 0, 0, {property("at", "anywhere")}));
    level.add(object("one_way", "", 0, 0, {property("at", "3,0"), property("direction", "east")}));
    level.objects()[1]["properties"] = Json::array({property("at", "3,0"), property("when", true)});
    EXPECT_EQ(picture(), "#@cX.#");
    World world(room());
    EXPECT_EQ(world.load(), 4);
    EXPECT_EQ(world.room().place(world.room().cell(3, 0)).one_way, Direction::east);
    play(world, {"reset"});
}

TEST_P(TiledMap, AnInfiniteMapKeepsTheFloorThatLeadsAroundItsWalls) {
    const auto chunked = [](Json layer, int y) {
        layer["chunks"] = {{{"x", 0}, {"y", y}, {"width", 6}, {"height", 1}, {"data", layer["data"]}}};
        layer.erase("data");
        return layer;
    };
    level.map["infinite"] = true;
    level.map["layers"][0]["data"][3] = 1;
    EXPECT_EQ(picture(), "#@.#X#") << "its tiles need not be in chunks";
    level.map["layers"][0] = chunked(level.map["layers"][0], 0);
    level.add_layer(chunked(tile_layer("far", {1, 1, 1, 1, 1, 1}), 9));
    EXPECT_EQ(picture(), "#@.#X#");
    level.map["layers"][2] = chunked(tile_layer("grass", {1, 1, 1, 1, 1, 1}), 1);
    EXPECT_EQ(picture(), "#@.#X#/......");
}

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
        const Origin& origin = *RoomData::of(loaded).sources.find(Sources::rule(rule));
        EXPECT_THAT(text_at(origin.file, origin.line, origin.column), HasSubstr("player.load"));
    }
    EXPECT_NE(RoomData::of(loaded).sources.find("`player.load > 9")->line,
              RoomData::of(loaded).sources.find("`player.load > 0")->line);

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

/// The shipped classes, as Tiled's defaults, must change nothing.
TEST_P(TiledMap, TheShippedTypesHaveSteelyardsOwnDefaults) {
    add_rock();
    for (const Json& one :
         {object("pan", "plate", 2), object("pan", "tray", 3),
          object("pit", "well", 3, 0, {property("at", "4,0")}),
          object("scale", "exact", 0, 0, {property("pan", "plate"), property("equals", 3)}),
          object("scale", "heavy", 0, 0, {property("pan", "plate"), property("at_least", 3)}),
          object("scale", "band", 0, 0, {property("pan", "plate"), property("between", items({1, 3}))}),
          object("scale", "steps", 0, 0, {property("pan", "plate"), property("readings", items({1, 3}))}),
          object("scale", "beam", 0, 0, {property("left", "plate"), property("right", "tray")}),
          object("action", "weigh", 1, 0, {property("weigh", "steps")}), object("var", "count", 0),
          object("modifier", "brace", 0, 0, {property("slots", 1)})}) {
        level.add(one);
    }
    level.objects()[1]["properties"] = Json::array({property("at", "1,0"), property("when", "exact")});
    const Bytes plain = cook(room());
    folder.write("types.xml", read_text(project_path("editors/tiled-object-types.xml")));
    level.project = {{"objectTypesFile", "types.xml"}};
    EXPECT_EQ(cook(room()), plain);
    EXPECT_THAT(unread(), IsEmpty());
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
