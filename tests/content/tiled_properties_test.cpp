// The values of properties, and what they inherit from classes and projects.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "tiled_fixture.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test::tiled {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

TEST_P(TiledMap, AnEmptyStringLeavesWhatIsInherited) {
    level.add_type(class_type("Melting", "property", {property("amount", "2"), property("every", 5)}));
    level.add(object("thing", "ice", 2, 0,
                     {property("weight", 4), property("loses", {{"amount", ""}}, "Melting")}));
    const Room loaded = room();
    EXPECT_EQ(RoomData::of(loaded).decays[DecayId{0}].amount, 2);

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
    EXPECT_THAT(RoomData::of(room()).notes->sources.includes,
                testing::Contains(EndsWith("game.tiled-project")));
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
        std::tuple(ice.weight, ice.is_bulky, data.decays[DecayId{0}].amount, data.decays[DecayId{0}].every),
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

TEST_P(TiledMap, DrawsTheDungeonRulesWithAPrefix) {
    level.add(object("thing", "key", 1, 0, {property("weight", 0), property("count", 0)}));
    level.add(object("steelyard.chest", "box", 1, 0, {property("holds", "key")}));
    level.add(object("steelyard.conveyor", "", 2, 0, {property("direction", "east")}));
    level.add(object("steelyard.ice", "", 3));
    level.add(object("steelyard.trigger", "bell", 3, 0, {property("once", true)}));
    level.add(object("door", "gate", 4, 0, {property("steelyard.key", "key")}));
    World world(room());
    play(world, {"do open_box", "walk east"});
    EXPECT_EQ(world.room().name_of(world.place_of()), "3,0");
    EXPECT_TRUE(world.room().place(world.place_of()).is_ice);
    EXPECT_EQ(world.value(world.room().find_var("bell")), 1);
    play(world, {"do unlock_gate", "walk east"});
    EXPECT_THAT(unread(), testing::IsEmpty());
}

TEST_P(TiledMap, HasSecrets) {
    for (const char* name : {"a", "b"}) level.add(object("thing", name, 2));
    level.add(object("steelyard.secret", "order", 0, 0,
                     {property("all_of", items({"a", "b"})), property("weighs", "[1, 2]")}));
    EXPECT_EQ(RoomData::of(room()).cases(), 2U);
    EXPECT_THAT(unread(), IsEmpty());
}

/// A map that was made for the first release may have any of these for the game.
TEST_P(TiledMap, LeavesThoseNamesToTheGameWithoutIt) {
    level.add(object("door", "gate", 3));
    add_rock();
    const Bytes plain = cook(room());
    level.map = Level().map;
    level.add(object("door", "gate", 3, 0, {property("key", "red"), property("keys", 2)}));
    level.add(object("thing", "rock", 2, 0, {property("weight", 3), property("pull", true)}));
    for (const char* kind : {"chest", "trigger", "ice", "conveyor"}) level.add(object(kind, "", 1));
    EXPECT_EQ(cook(room()), plain);
    EXPECT_THAT(unread(),
                testing::UnorderedElementsAre("key", "keys", "pull", "chest", "trigger", "ice", "conveyor"));
}

}  // namespace
}  // namespace steelyard::test::tiled
