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
    return room_from("format = 1\nname = \"Hall\"\nmap = \"\"\"\n" + std::string(map) + R"("""
player.at = "@"
things.key = { weight = 1, at = "k" }
goal = { reach = "X", when = "player.has(key)" })");
}

/// The key is left at 4,2, and the player stands at 6,2.
Bytes save_in_the_hall() {
    World world(hall_with(pillared_hall));
    play(world, {"walk 3,1", "take key", "walk 4,2", "put key", "walk 6,2"});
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

TEST(AShiftedMap, IsKnownByItsAnchorsWhenItHasGrownToo) {
    EXPECT_EQ(opened_in(with_column(pillared_hall, 1, '.'), save_in_the_hall()), "7,2 5,2");
}

TEST(AShiftedMap, IsRefusedByNameIfItsCellsCannotBeMatched) {
    const auto refusal = testing::HasSubstr("the map of 'Hall' has been shifted and changed");
    EXPECT_THAT(opened_in(with_column(pillared_hall, 1, '.'), without_anchors(save_in_the_hall())), refusal);
    for (const Bytes& save : {save_in_the_hall(), without_anchors(save_in_the_hall())}) {
        EXPECT_THAT(opened_in(with_column(pillared_hall, 4, '.'), save), refusal);
        EXPECT_THAT(
            opened_in(replaced(std::string(pillared_hall), "#..#....#", "#.......#\n#..#....#"), save),
            refusal);
    }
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
