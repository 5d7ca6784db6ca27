#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/answers.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

std::string example_path(const std::string& extension) {
    return project_path("examples/tiled/storeroom." + extension).string();
}

/// The walls, and where everything is.
std::string layout_of(const Room& room) {
    std::string text;
    for (const PlaceId place : room.places()) {
        text += fmt::format("{}:{} ", room.name_of(place), static_cast<int>(room.place(place).kind));
    }
    const World world(room);
    for (const auto& [spot, thing, count] : world.piles()) {
        text += fmt::format("{} {}={} at {}; ", count, room.name_of(thing), room.thing(thing).weight,
                            spot.place ? room.name_of(spot.place) : "player");
    }
    return text + room.name_of(world.place_of());
}

/// The example, changed. Its tileset and template are found where they are.
std::string example_with(std::string_view from, std::string_view to) {
    return replaced(read_text(example_path("tmx")), from, to);
}

Room opened(const std::string& text) {
    return room_from(text, example_path("tmx"));
}

std::string errors_of(const std::string& text, const std::string& extension = "tmx") {
    return fmt::format("{}", fmt::join(errors_in(text, example_path(extension)), "\n"));
}

/// With the layer of walls, whose attributes and data these replace, and no other tiles.
std::string with_walls(const std::string& data, std::string text = read_text(example_path("tmx"))) {
    const std::size_t first = text.find(" <layer ");
    return text.replace(first, text.find(" <objectgroup") - first,
                        "<layer name='Walls' " + data + "</layer>");
}

constexpr std::string_view walls =
    "########"
    "#......#"
    "#......#"
    "#......#"
    "####.###"
    "###..###"
    "########";

std::vector<std::uint32_t> wall_tiles() {
    std::vector<std::uint32_t> tiles;
    for (const char cell : walls) tiles.push_back(cell == '#' ? 0xE0000002U : 0x80000000U);
    return tiles;
}

TEST(Tiled, TheExampleIsItsTwinInBothFormats) {
    const Room twin = room_from(read_text(example_path("toml")));
    EXPECT_EQ(answers_of(check(twin)), Answers{7});
    for (const char* extension : {"tmx", "tmj"}) {
        const std::string text = read_text(example_path(extension));
        for (const std::string& variant : {text, "\xEF\xBB\xBF" + with_crlf(text)}) {
            const Room room = room_from(variant, example_path(extension));
            EXPECT_EQ(layout_of(room), layout_of(twin));
            EXPECT_EQ(room.name(), twin.name());
        }
        EXPECT_THAT(steelyard({"check", example_path(extension)}).out,
                    HasSubstr("ok (The Storeroom; solved in 7 actions"));
        EXPECT_THAT(steelyard({"run", example_path(extension)}, "walk east").out,
                    HasSubstr("you are at 2,1"));
    }
    EXPECT_EQ(check(opened(example_with(R"(value="11")", R"(value="12")"))).verdict(), Verdict::unsolvable);
    EXPECT_EQ(check(opened(example_with("<properties>",
                                        "<properties><property name='never' value='player.load > 0'/>")))
                  .verdict(),
              Verdict::violated);
}

TEST(Tiled, TheSameMapSaidInOtherWaysIsTheSameRoom) {
    const std::string layout = layout_of(opened(read_text(example_path("tmx"))));
    const std::string csv = fmt::format("{}", fmt::join(wall_tiles(), ",\n"));
    const std::string size = "width='8' height='7'>";
    const std::string shifted = replaced(example_with(R"(infinite="0")", R"(infinite="1")"), R"(name="Room")",
                                         R"(name="Room" offsetx="-320" offsety="16000")");
    for (const std::string& text :
         {with_walls(fmt::format("{}<data encoding='csv'>{}</data>", size, csv)),
          with_walls(size +
                     fmt::format("<data><tile gid='{}'/></data>", fmt::join(wall_tiles(), "'/><tile gid='"))),
          with_walls(
              fmt::format("{0}<data encoding='csv'><chunk x='-20' y='1000' {0}{1}</chunk></data>", size, csv),
              shifted),
          replaced(example_with("<layer id=\"1\"", "<group offsetx='40'><layer id=\"1\""), "</map>",
                   "</group></map>"),
          replaced(example_with(R"(name="Walls")", R"(name="Rock")"), R"( source="tiles.tsx"/>)",
                   "><tile id='1' class='Wall'/></tileset>"),
          example_with(R"(x="48" y="48" width="32" height="16")", R"(x="48" y="49" width="32" height="3")"),
          replaced(
              with_walls(fmt::format("{}<data encoding='csv'>0{}</data>", size, csv.substr(csv.find(',')))),
              "</objectgroup>", "<object type='wall' x='0' y='0' width='16' height='16'/></objectgroup>"),
          example_with(R"(type="door")", R"(class="Door")"),
          example_with(R"(name="weight" type="int" value="3")", R"(name="weight" value=" 3")"),
          example_with(R"(name="weight" type="int" value="3"/>)",
                       R"(name="weight" type="float" value="3.0"/><property name="sprite" value="x.png"/>)"),
          example_with(R"(x="48" y="48" width="32" height="16")",
                       R"(x="80" y="48" width="16" height="32" rotation="90")"),
          example_with(R"(x="48" y="48" width="32" height="16")",
                       R"(x="50.5" y="45" width="31" height="17.25")"),
          example_with("</objectgroup>",
                       "<object id='30' type='torch' x='0' y='0'><polygon points='0,0 "
                       "1,1'/></object></objectgroup>")}) {
        EXPECT_EQ(errors_of(text), "");
        EXPECT_EQ(layout_of(opened(text)), layout) << text;
    }
}

TEST(Tiled, EveryClassOfObjectMakesItsPartOfTheRoom) {
    const auto object = [](const char* kind, const char* name, int x, const std::string& properties = "") {
        return fmt::format("<object type='{}' name='{}' x='{}' y='24'><properties>{}</properties></object>",
                           kind, name, (16 * x) + 8, properties);
    };
    const auto set = [](const char* key, const char* value) {
        return fmt::format("<property name='{}' value='{}'/>", key, value);
    };
    World world(opened(
        replaced(example_with(R"(<property name="reset" value="anywhere"/>)", ""), "</objectgroup>",
                 object("reset", "", 1) + object("one_way", "", 2, set("direction", "East")) +
                     object("place", "nook", 2) + object("pit", "well", 6) +
                     object("var", "pulls", 0, set("max", "3")) +
                     object("signal", "snug", 0, set("value", "player.at(nook)")) +
                     object("modifier", "brace", 0, set("capacity", "5") + set("if", "snug")) +
                     object("thing", "coin", 2, set("weight", "1") + set("count", "2")) +
                     object("thing", "coin", 2, set("weight", "1")) +
                     object("action", "pull", 2,
                            "<property name='set' type='class'><properties>" + set("pulls", "pulls + 2") +
                                "</properties></property>" + set("spend.coin", "3")) +
                     "</objectgroup>")));
    play(world, {"reset", "walk east", "take coin 3", "do pull"});
    EXPECT_EQ(std::tuple(world.value(VarId{0}), world.carry_rules().capacity,
                         world.is_pit(world.room().cell(6, 1))),
              std::tuple(2, 105, true));
    EXPECT_EQ(give(world, "walk west").reason, Reason::one_way);
    EXPECT_EQ(give(world, "reset").reason, Reason::distance);
}

TEST(Tiled, AnErrorNamesTheLayerAndTheObject) {
    for (const auto& [from, to, message] : std::vector<std::array<std::string, 3>>{
             {R"(value="gauge")", R"(value="guage")",
              "layer 'Room', object 8 'gate': no scale, signal or var named 'guage'; did you mean 'gauge'?"},
             {R"(name="weight")", R"(name="wieght")",
              "28:5: layer 'Room', object 5 'ingot': unknown key 'wieght'"},
             {R"(x="104")", R"(x="120")", "object 5 'ingot': it is in a wall, at the tile 7,3"},
             {R"(x="104")", R"(x="-4")", "object 5 'ingot': it is outside the map"},
             {R"(name="ingot")", R"(name="crate")",
              "object 5 'crate': its 'weight' is not the same as on an earlier object"},
             {R"(name="ingot")", R"(name="gate")",
              "object 8 'gate': that is already the name of an object of the class 'thing'"},
             {R"(name="gate" )", "", "layer 'Room', object 8: a door needs a name"},
             {"crate.tx", "box.tx", "layer 'Room', object 3: in the template"},
             {"tiles.tsx", "gone.tsx", "layer 'Floor': in the tileset"},
             {R"(type="door")", R"(type="dor")",
              "object 8 'gate': unknown class 'dor'; did you mean 'door'?"},
             {R"(type="door")", "", "object 8 'gate': it has a property 'open' but no class"},
             {R"( source="tiles.tsx"/>)", "><tile id='0' type='pit'/></tileset>",
              "layer 'Floor': the tile at 0,0 has the class 'pit'"},
             {R"(type="player")", "", "this map has no player; on an object layer, add"},
             {R"(type="goal")", "", "this map has no goal; add an object"},
             {R"(name="Walls")", R"(name="Rock")", "this map has no walls; name a tile layer 'walls'"},
             {"orthogonal", "isometric", "this map is 'isometric', and only an orthogonal one"},
             {"anywhere", "everywhere", "the map's properties: no pan, pit or door named 'everywhere'"},
             {"eJxjYm", "eJxjYn", "layer 'Walls': its tiles are damaged"},
             {"</objectgroup>", "", "not valid XML"}}) {
        EXPECT_THAT(errors_of(example_with(from, to)), HasSubstr(message));
    }
    const std::string json = read_text(example_path("tmj"));
    EXPECT_THAT(errors_of(replaced(json, R"("value":"gauge")", R"("value":"guage")"), "tmj"),
                HasSubstr("layer 'Room', object 8 'gate': no scale"));
    auto bare = nlohmann::json::parse(json);
    bare["layers"].erase(2);
    EXPECT_THAT(errors_of(bare.dump(), "tmj"),
                HasSubstr("this map has no room objects; on an object layer, add one of the class 'player'"));
}

/// The data is not even Base64, so any attempt to unpack it would give another error.
TEST(Tiled, ALayerPastTheLimitIsRefusedBeforeItIsUnpacked) {
    const std::string junk = "<data encoding='base64' compression='zstd'>";
    EXPECT_THAT(errors_of(with_walls("width='8' height='7'>" + junk + "?</data>")),
                HasSubstr("not valid Base64"));
    EXPECT_THAT(errors_of(with_walls("width='60000' height='60000'>" + junk + "?</data>")),
                HasSubstr("layer 'Walls': it is 60000 by 60000 tiles"));
    EXPECT_THAT(errors_of(with_walls("width='8' height='7'>" + junk + "?</data>",
                                     example_with(R"(width="8")", R"(width="513")"))),
                HasSubstr("this map is 513 by 7"));
    const std::string infinite = example_with(R"(infinite="0")", R"(infinite="1")");
    EXPECT_THAT(
        errors_of(with_walls(
            ">" + junk + repeated("<chunk x='0' y='0' width='512' height='512'>?</chunk>", 65) + "</data>",
            infinite)),
        HasSubstr("tiles in all"));
}

TEST(Tiled, ALayerThatUnpacksToMoreThanItsSizeIsRefused) {
    EXPECT_THAT(errors_of(example_with(R"(name="Walls" width="8")", R"(name="Walls" width="7")")),
                HasSubstr("not as many as its size says"));
}

}  // namespace
}  // namespace steelyard::test
