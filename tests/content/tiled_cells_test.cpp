// Walls and objects are on the cells where Tiled draws them.

#include <gmock/gmock.h>

#include "tiled_fixture.hpp"

namespace steelyard::test::tiled {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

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

}  // namespace
}  // namespace steelyard::test::tiled
