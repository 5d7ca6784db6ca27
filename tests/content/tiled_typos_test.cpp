#include <array>

#include <gmock/gmock.h>

#include "tiled_maps.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

// Puts one mistake at a time in every place of a map and its files. None may give a silent `ok`.
namespace steelyard::test::tiled {
namespace {

/// Each kind of file, layer, class and value, and nothing that is the game's.
Level level_with_everything() {
    Level level;
    level.set("min_actions", 0);
    level.set("never", items({"player.load > 9"}));
    level.set("expect", {{"allow_stuck", "true"}}, "Expect");
    level.set("time.walk", 1);
    level.add_type(class_type("Expect", "property", {property("requires", "true")}));
    level.add_type(class_type("boulder", "object", {property("wall", true)}));
    level.add_type(class_type("thing", "object", {property("size", 1)}));
    level.tileset["tileoffset"] = {{"x", 0}, {"y", 0}};
    level.tileset["tiles"] = {{{"id", 0}, {"type", "wall"}},
                              {{"id", 1}, {"type", "thing"}, {"properties", {property("bulky", true)}}}};
    level.object_template = {
        {"tileset", level.map["tilesets"][0]},
        {"object", {{"gid", 2}, {"name", "urn"}, {"properties", {property("weight", 1)}}}}};
    level.objects()[0]["properties"] = Json::array({property("capacity", 9)});
    level.objects()[1]["properties"] = Json::array({property("lose", "false")});
    for (const Json& one :
         {Json{{"template", "template.EXTENSION"}, {"x", 32}, {"y", 16}}, object("boulder", "", 0),
          object("pan", "plate", 2, 0, {property("max_size", 5)}),
          object("door", "gate", 3, 0, {property("open", "true")}),
          object("scale", "gauge", 0, 0, {property("pan", "plate"), property("equals", 9)}),
          object("action", "pull", 1, 0, {property("takes", 1)}), object("place", "nook", 1),
          object("reset", "", 1), object("one_way", "", 4, 0, {property("direction", "east")}),
          object("var", "count", 0, 0, {property("start", 0)}),
          object("signal", "lit", 0, 0, {property("value", "true")}),
          object("modifier", "brace", 0, 0, {property("slots", 1)})}) {
        level.add(one);
    }
    level.add_layer(with(group("all", {object_layer("rocks", {object("", "", 5)})}),
                         {{"class", "wall"}, {"offsetx", 0}}));
    level.add_layer(
        with(tile_layer("fence", {1, 0, 0, 0, 0, 0}), {{"properties", {property("wall", true)}}}));
    level.add_layer({{"type", "imagelayer"}, {"name", "art"}});
    return level;
}

/// A letter dropped, a letter doubled, two swapped, and one changed.
std::array<std::string, 4> typos_of(const std::string& word) {
    std::array typos{word.substr(0, word.size() - 1), word + word.back(), word, word};
    std::swap(typos[2][0], typos[2][1]);
    typos[3][1] = 'j';
    return typos;
}

class TiledMistakes : public testing::TestWithParam<std::string> {
protected:
    /// Calls `change(object, path)` for each object of each file. It is to change that, try it and so on.
    void for_each_object(const auto& change) {
        ASSERT_EQ(outcome(), "silent");
        for (Json* file : {&level_.map, &level_.tileset, &level_.object_template, &level_.project}) {
            visit(*file, "", change);
        }
    }

    /// Of the files as they now are: "error", "warning" or "silent".
    [[nodiscard]] std::string outcome() {
        ++tried;
        const auto room = load_room(level_.save(folder_, GetParam()));
        if (!room) return "error";
        return RoomData::of(*room).notes->sources.unread.empty() ? "silent" : "warning";
    }

    /// With that object changed, which is then put back.
    [[nodiscard]] std::string outcome_with(Json& object, Json changed) {
        std::swap(object, changed);
        const std::string result = outcome();
        std::swap(object, changed);
        return result;
    }

    int tried = 0;

private:
    static void visit(Json& json, const std::string& path, const auto& change) {
        if (json.is_object()) change(json, path);
        if (!json.is_structured()) return;
        for (const auto& part : json.items()) visit(part.value(), path + "/" + part.key(), change);
    }

    Level level_ = level_with_everything();
    Scratch folder_;
};

INSTANTIATE_TEST_SUITE_P(BothForms, TiledMistakes, testing::Values("tmx", "tmj"));

bool is_property(const Json& object) {
    return object.contains("value");
}

TEST_P(TiledMistakes, AnUnknownKeyOrPropertyOrClassIsNeverSilent) {
    for_each_object([&](Json& object, const std::string& path) {
        EXPECT_NE(outcome_with(object, with(object, {{"zzqq", 1}})), "silent") << path;
        if (is_property(object) || path.ends_with("/value")) return;
        Json more = object;
        more[object.contains("members") ? "members" : "properties"].push_back(property("zzqq", 1));
        EXPECT_NE(outcome_with(object, more), "silent") << "a property at " << path;
        const bool has_class_as_type =
            path.find("/object") != std::string::npos || path.starts_with("/tiles/");
        EXPECT_NE(outcome_with(object, with(object, {{has_class_as_type ? "type" : "class", "zzqq"}})),
                  "silent")
            << "a class at " << path;
    });
    EXPECT_GT(tried, 100);
}

TEST_P(TiledMistakes, AMisspelledPropertyOrClassIsAnError) {
    for_each_object([&](Json& object, const std::string& path) {
        std::string key = object.contains("class") ? "class" : "type";
        if (is_property(object)) key = "name";
        const std::string word = object.value(key, "");
        const bool is_of_room =
            key != "type" || path.find("/objects/") != std::string::npos || path.starts_with("/tiles/");
        if (word.empty() || !is_of_room || word == "boulder") return;
        for (const std::string& typo : typos_of(word)) {
            if (typo == "thin") continue;
            EXPECT_EQ(outcome_with(object, with(object, {{key, typo}})), "error") << typo << " at " << path;
        }
    });
    EXPECT_GT(tried, 120);
}

TEST_P(TiledMistakes, AMisspelledKeyOfTiledsIsNeverSilent) {
    for_each_object([&](Json& object, const std::string& path) {
        const Json original = object;
        for (const auto& member : original.items()) {
            const std::string& key = member.key();
            // In XML a layer's type is its element's name, and an empty list is nothing at all.
            if (GetParam() == "tmx" && (member.value().empty() || key == "type")) continue;
            Json changed = original;
            changed.erase(key);
            changed[key.front() + key] = member.value();
            if (GetParam() == "tmx" && key == "data") changed[key.front() + key] = "1";
            EXPECT_NE(outcome_with(object, changed), "silent") << key << " at " << path;
        }
    });
    EXPECT_GT(tried, 150);
}

}  // namespace
}  // namespace steelyard::test::tiled
