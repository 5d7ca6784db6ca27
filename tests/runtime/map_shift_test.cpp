#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "support/rooms.hpp"
#include "world/saves.hpp"

namespace steelyard::test {
namespace {

constexpr std::string_view pillared_hall =
    "#########\n"
    "#@.k.#.X#\n"
    "#..#....#\n"
    "#....#..#\n"
    "#########";

Room hall_with(std::string_view map) {
    return room_from("format = 1\nname = \"Hall\"\nmap = \"\"\"\n" + std::string(map) + R"toml("""
player.at = "@"
things.key = { weight = 1, at = "k" }
goal = { reach = "X", when = "player.has(key)" })toml");
}

/// The key is left at 4,2, and the player stands at 6,2.
Bytes save_in_the_hall() {
    World world(hall_with(pillared_hall));
    play(world, {"walk east", "walk east", "take key", "walk east", "walk south", "put key", "walk east",
                 "walk east"});
    return world.save();
}

/// The same as the first release wrote it, which was without anchors.
Bytes without_anchors(const Bytes& bytes) {
    const auto save = must(unsealed<Save>(Format::save, bytes));
    Bytes body = encoded(save);
    body.resize(body.size() - encoded(save.anchors).size());
    return seal(Format::save, body, 1);
}

/// Where the player is and where the key lies, or the error.
std::string opened_in(std::string_view map, const Bytes& save) {
    World world(hall_with(map));
    if (const auto done = world.restore(save); !done) return done.error().message;
    const Room& room = world.room();
    std::string found(room.name_of(world.place_of()));
    for (const Pile& pile : world.piles()) found += " " + std::string(room.name_of(pile.spot.place));
    return found;
}

std::string with_column(std::string_view map, std::size_t at, char cell) {
    std::string wider(map);
    for (std::size_t row = 0; row < 5; ++row) wider.insert((row * 11) + at, 1, row % 4 == 0 ? '#' : cell);
    return wider;
}

TEST(AShiftedMap, TakesTheSaveAlong) {
    for (const Bytes& save : {save_in_the_hall(), without_anchors(save_in_the_hall())}) {
        EXPECT_EQ(opened_in(pillared_hall, save), "6,2 4,2");
        EXPECT_EQ(opened_in(with_column(pillared_hall, 0, '#'), save), "7,2 5,2");
        EXPECT_EQ(opened_in("#########\n" + std::string(pillared_hall), save), "6,3 4,3");
        EXPECT_EQ(opened_in(pillared_hall.substr(10), save), "6,1 4,1");
    }
}

TEST(AShiftedMap, IsKnownByItsAnchorsWhenLinesArePutInOrTakenOut) {
    const std::string hall(pillared_hall);
    const Bytes save = save_in_the_hall();
    EXPECT_EQ(opened_in(with_column(hall, 1, '.'), save), "7,2 5,2");
    EXPECT_EQ(opened_in(with_column(hall, 2, '.'), save), "7,2 5,2");
    EXPECT_EQ(opened_in(with_column(hall, 5, '.'), save), "7,2 4,2");
    EXPECT_EQ(opened_in("########\n#@k.#.X#\n#.#....#\n#...#..#\n########", save), "5,2 3,2");
    EXPECT_THAT(opened_in("########\n#@.k#.X#\n#..#...#\n#...#..#\n########", save),
                testing::HasSubstr("needs the place '4,2 of the earlier map'"));
}

TEST(AShiftedMap, KeepsAThingOnItsPan) {
    const auto room_with = [](std::string_view map) {
        return room_from("format = 1\nmap = \"\"\"\n" + std::string(map) + R"("""
player.at = "@"
things.gem = { weight = 3, at = "a" }
pans.plate.at = "P"
scales.altar = { pan = "plate", equals = 3 }
goal = { reach = "X", when = "altar" })");
    };
    World world(room_with("@a..\n.P..\n...X"));
    play(world, {"walk east", "take gem", "walk south", "put gem"});
    for (const std::string_view map : {"@a..\n....\n.P..\n...X", "@.a..\n..P..\n....X", "@a...\n.P...\n....X",
                                       ".....\n.@a..\n..P..\n....X"}) {
        World later(room_with(map));
        must(later.restore(world.save()));
        EXPECT_TRUE(later.is_on(ScaleId{0})) << map;
    }
}

TEST(AShiftedMap, IsKnownByItsObjectsInASaveThatHasNoAnchors) {
    const std::string text =
        "format = 1\nmap = 'a.K.'\ncharacters.ada.at = 'a'\nobjects.stove.at = 'K'\n"
        "needs.hunger = {}\nobjects.stove.offers.eat = { advertises.hunger = -9, script = [{ wait = 1 }] }";
    World later(room_from(replaced(text, "a.K.", "..a.K.")));
    must(later.restore(without_anchors(World(room_from(text)).save())));
    EXPECT_EQ(later.object(ObjectId{0}).place, later.room().cell(4, 0));
}

TEST(AShiftedMap, IsRefusedByNameIfOnlyItsFloorShowsThatItHasMoved) {
    const std::string hall(pillared_hall);
    const auto refusal = testing::HasSubstr("the map of 'Hall' has been shifted and changed");
    EXPECT_THAT(opened_in(with_column(hall, 1, '.'), without_anchors(save_in_the_hall())), refusal);
    EXPECT_THAT(opened_in(with_column(hall, 4, '.'), without_anchors(save_in_the_hall())), refusal);
    EXPECT_THAT(opened_in(replaced(hall, "#..#....#", "#.......#\n#..#....#"), save_in_the_hall()), refusal);
}

TEST(AShiftedMap, IsNotSeenInOrdinaryPatches) {
    const std::string hall(pillared_hall);
    for (const Bytes& save : {save_in_the_hall(), without_anchors(save_in_the_hall())}) {
        for (const std::string& map :
             {with_column(hall, 8, '.'), replaced(with_column(hall, 8, '.'), "X.", ".X"),
              replaced(hall, "@.k.", ".@.k"), replaced(hall, "#....#..#", "###..#..#"),
              replaced(hall, "#....#..#", "#....#..#\n#.......#"),
              replaced(with_column(hall, 8, '.'), "#....#.", "##...#.")}) {
            EXPECT_EQ(opened_in(map, save), "6,2 4,2") << map;
        }
    }
}

}  // namespace
}  // namespace steelyard::test
