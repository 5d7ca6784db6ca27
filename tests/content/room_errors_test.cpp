#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/dice.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// What a test adds to either of these is on line 10.
constexpr std::string_view in_areas = R"(format = 1
areas = ["hall", "vault"]
player.at = "hall"
goal.reach = "vault"
things.gem = { weight = 1, at = "hall" }
things.keg = { weight = 1, at = "hall", push = true }
pans = { tray.at = "hall", dish.at = "hall" }
pits.well.at = "hall"
scales.pedestal = { pan = "tray", equals = 8 }
)";

constexpr std::string_view on_map = R"(format = 1
map = "@.kPP\n#O..X"
player.at = "@"
goal.reach = "X"
things.gem = { weight = 1 }
things.keg = { weight = 1, at = "k", push = true }
pans.tray.at = "P"
pits.well.at = "O"

)";

std::string with(std::string_view room, std::string_view line) {
    return fmt::format("{}{}\n", room, line);
}

/// Each line must cause just one error, with this in its message, at the place that a '^' in the line marks.
void expect_errors(std::string_view room, const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [marked, message] : cases) {
        const std::string position = fmt::format("10:{}: ", marked.find('^') + 1);
        EXPECT_THAT(errors_in(with(room, replaced(marked, "^", ""))),
                    ElementsAre(testing::AllOf(testing::StartsWith(position), HasSubstr(message))))
            << marked;
    }
}

TEST(RoomErrors, PuzzleRules) {
    expect_errors(
        in_areas,
        {{"things.a = { weight = 1, loses = { down_to = ^2 } }", "'down_to' may be at most 1"},
         {"vars.a = { loses = { every = ^0 } }", "'every' must be at least 1"},
         {R"(scales.^lock = { pan = "tray", readings = [1] })", "nothing commits the readings of 'lock'"},
         {R"(actions.a.weigh = ^"pedestal")", "'weigh' is for a scale that has 'readings'"},
         {"signals.x = 'pedestal.^progress'", "only a scale with 'readings'"},
         {"player.may_carry.keg = ^1", "a block cannot be carried"},
         {"player.may_carry.gem = ^[2, 1]", "is empty"},
         {"player.may_carry.gem = ^4096", "at most 4096 different starts"},
         {R"(^one_way.east = "hall")", "is for rooms with a 'map'"}});
    expect_errors(on_map, {{R"(pans.tray.^throw_from = "@")", "a pan of a single cell"},
                           {"pans.tray.^throw_limit = 1", "needs 'throw_from'"},
                           {R"(one_way = { east = "3,1", west = ^["2,1", "3,1"] })",
                            "the cell 3,1 already leads one way"},
                           {"places.nook = ^[]", "lists no place"}});
}

TEST(RoomErrors, SlotsGearAndModifiers) {
    expect_errors(
        in_areas,
        {{"player.slots = ^-1", "'slots'"},
         {"things.a = { weight = 1, stack = ^0 }", "'stack'"},
         {R"(things.a = { weight = 1, wear = ^"back" })",
          "no equipment slot named 'back'; list it under [equipment]"},
         {"things.a = { weight = 1, ^bonus = { slots = 1 } }", "'bonus' needs 'wear'"},
         {"things.a = { weight = 1, push = true, ^stack = 2 }", "a block ('push') never is"},
         {"equipment.back = ^1001", "'back'"},
         {R"(equipment.^"left hand" = 1)", "not a valid name"},
         {R"(modifiers.^strong = { if = "pedestal" })", "'capacity', 'capacity_percent' or 'slots'"},
         {R"(modifiers.strong = { slots = 1, for = ^"bo" })", "no player named 'bo'"},
         {R"(modifiers.^strong = { capacity = 1, if = "player.speed > 50" })",
          "in a circle: strong -> strong"},
         {"modifiers.^gem = { capacity = 1 }", "already the name of a thing"}});
    EXPECT_THAT(
        errors_in(with(in_areas, "equipment.back = 1\nthings.a = { weight = 1, wear = 'bakc', stack = 2 }")),
        ElementsAre(HasSubstr("did you mean 'back'?"), HasSubstr("'stack' is for things in the bag")));
}

TEST(RoomErrors, ReadLikeACompilers) {
    const auto file = RoomFile::from_text(
        with(in_areas, R"(doors.gate = { between = ["hall", "vault"], open = "pedastal" })"),
        "rooms/vault.toml");
    EXPECT_EQ(
        file.value().room().error().at(0).text(),
        "rooms/vault.toml:10:53: error: no scale, signal or var named 'pedastal'; did you mean 'pedestal'?");
}

TEST(RoomErrors, AreAllReportedInTheFilesOrder) {
    const std::string text = with(
        in_areas, "signals.a = 'b + c'\nthings.x = { wieght = 1, at = 'hal' }\nrestart = 3\nsignals.d = 'd'");
    EXPECT_THAT(
        errors_in(text),
        ElementsAre("10:14: no scale, signal or var named 'b'", "10:18: no scale, signal or var named 'c'",
                    "11:14: unknown key 'wieght' in the thing 'x'; did you mean 'weight'?",
                    "11:31: no area, pan or pit named 'hal'; did you mean 'hall'?",
                    "12:11: expected true or false for 'restart', found a whole number",
                    "13:9: 'd' depends on itself, in a circle: d -> d"));
}

TEST(RoomErrors, NamesAndKeys) {
    expect_errors(in_areas, {{"^sclaes = 1", "did you mean 'scales'?"},
                             {"player.^zzz = 1", "its keys are at, may_carry, weight, capacity"},
                             {"vars.^gem = {}", "'gem' is already the name of a thing, on line 5"},
                             {"vars.^north = {}", "reserved word"},
                             {"vars.^2x = {}", "not a valid name"},
                             {"vars.x = ^3", "expected a table"},
                             {"things.^x = { at = 'hall' }", "the thing 'x' needs 'weight'"},
                             {"reset = ^'anywere'", "did you mean 'anywhere'?"},
                             {"reset = ^'gem'", "'gem' is a thing, not an area, pan or pit"},
                             {"actions.x.set.^gem = '1'", "'gem' is a thing, not a var"},
                             {"expect.never = ^'gem.count'", "expected a list"},
                             {"name = ^1979-05-27", "found a date"},
                             {"name = ^= 1", "not valid TOML"}});
}

TEST(RoomErrors, Numbers) {
    expect_errors(in_areas, {{"things.x.weight = ^0.1", "expected a whole number"},
                             {"things.x.weight = ^nan", "expected a whole number"},
                             {"things.x.weight = ^'2'", "expected a whole number"},
                             {"things.x.weight = ^-2", "cannot be negative"},
                             {"things.x.weight = ^1_000_000_000_001", "at most 1000000000000"},
                             {"things.x.weight = ^1e300", "at most 1000000000000"},
                             {"things.x = { weight = 1, at = 'hall', count = ^1000001 }", "at most 1000000"},
                             {"things.x = { weight = 1, at = { hall = ^-1 } }", "cannot be negative"},
                             {"player.hard_limit_percent = ^99", "at least 100"},
                             {"player.min_speed_percent = ^0", "at least 1"},
                             {"vars.x = { min = ^-1000000000001 }", "at least -1000000000000"},
                             {"vars.^x = { min = 2, max = 1, start = 2 }", "is empty"},
                             {"vars.^x = { start = 2, max = 1 }", "outside its range"},
                             {"vars.^x = { min = 2 }", "outside its range"},
                             {"scales.x = { pan = 'tray', between = ^[3, 2] }", "is empty"},
                             {"things.^x = { weight = 1e12, at = { hall = 1e6, vault = 1e6, tray = 1e6, dish "
                              "= 1e6, player = 1e6 } }",
                              "2^62"}});
}

TEST(RoomErrors, Scales) {
    expect_errors(
        in_areas,
        {{"scales.^x = { pan = 'tray' }", "needs one of"},
         {"scales.^x = { equals = 1 }", "needs 'pan', or 'left' and 'right'"},
         {"scales.^x = { left = 'tray' }", "needs 'right'"},
         {"scales.x = { pan = 'tray', equals = 1, ^at_least = 1 }", "cannot be used with 'equals'"},
         {"scales.x = { pan = 'tray', at_least = 1, ^tolerance = 1 }", "cannot be used with 'at_least'"},
         {"scales.x = { pan = 'tray', between = [1, 2], ^tolerance = 1 }", "cannot be used with 'between'"},
         {"scales.x = { pan = 'tray', reference = 1, ^tolerance = 1 }", "needs 'exact = true'"},
         {"scales.x = { pan = 'tray', reference = 1, ^equals = 1 }", "cannot be used with 'reference'"},
         {"scales.x = { pan = 'tray', equals = 1, ^exact = true }", "'reference'"},
         {"scales.x = { pan = 'tray', equals = 1, ^min_total = 2 }", "is for a balance"},
         {"scales.x = { left = 'tray', right = 'dish', ^equals = 1 }", "not for a balance"},
         {"scales.x = { left = 'tray', right = ^'tray' }", "names 'tray' twice"},
         {"scales.x = { pan = ^'hall', equals = 1 }", "'hall' is an area, not a pan"},
         {"scales.x = { pan = 'tray', equals = 1, latch = true, ^hysteresis = 1 }", "'latch'"},
         {"scales.x = { pan = 'tray', equals = 1, ^include_load = true }", "'include_avatar = true'"},
         {"scales.^x = { pan = 'tray', equals = 1, after = 'x' }", "circle: x -> x"}});
    EXPECT_THAT(errors_in(with(in_areas, "scales.x = { pan = 'tray', equals = 1, include_avatar = true }")),
                ElementsAre("3:1: [player] needs 'weight', because the scale 'x' includes the avatar"));
}

TEST(RoomErrors, ThingsDoorsAndActionsInAreas) {
    expect_errors(in_areas,
                  {{"things.x = { weight = 1, push = true, ^bulky = true }", "a block"},
                   {"things.x = { weight = 1, push = true, ^keep = true }", "a block"},
                   {"things.x = { weight = 1, push = true, at = ^'player' }", "a block cannot be carried"},
                   {"things.x = { weight = 1, ^count = 2 }", "needs an 'at'"},
                   {"things.x = { weight = 1, ^count = 2, at = { hall = 1 } }", "needs an 'at'"},
                   {"things.x = { weight = 1, at = ^'well' }", "nothing can start in a pit"},
                   {"doors.^x = {}", "needs 'between', or 'from' and 'to'"},
                   {"doors.^x.from = 'hall'", "needs 'to'"},
                   {"doors.x.^at = 'hall'", "is for rooms with a 'map'"},
                   {"doors.x.between = ^['hall']", "exactly two"},
                   {"doors.x.between = ['hall', ^'hall']", "twice"},
                   {"doors.x.between = ['hall', ^'well']", "pit"},
                   {"doors.x = { between = ['hall', 'vault'], ^wedge = true }", "'map'"},
                   {"actions.x.spend.^keg = 1", "cannot be spent"},
                   {"actions.x.spawn.^keg = 'player'", "cannot be carried"},
                   {"actions.x.spawn.gem = ^'well'", "pit"},
                   {"actions.x.go = ^'well'", "pit"}});
}

TEST(RoomErrors, Terms) {
    expect_errors(in_areas, {{"signals.x = '1 + ^tray'", "write 'tray.weight' or 'tray.has(THING)'"},
                             {"signals.x = 'tray.^wieght'", "did you mean 'weight'?"},
                             {"signals.x = 'hall.^weight'", "write 'hall.has(THING)'"},
                             {"signals.x = 'player.^has'", "write this as 'player.has(THING)'"},
                             {"signals.x = 'player.has(^gme)'", "did you mean 'gem'?"},
                             {"signals.x = '^plyer.load'", "did you mean 'player'?"},
                             {"signals.x = 'well.^has(gem)'", "write 'well.filled'"},
                             {"signals.x = '^True'", "did you mean 'true'?"},
                             {R"(signals.x = "player.at(\"hall\")\t+ \u0031 + ^y")", "named 'y'"}});
}

TEST(RoomErrors, Maps) {
    expect_errors(on_map, {{"^areas = []", "cannot be used with 'map'"},
                           {"reset = ^'Z'", "the map has no label 'Z'"},
                           {"reset = ^'0,1'", "is wall"},
                           {"reset = ^'-1,99'", "is wall"},
                           {"reset = ^'1,x'", "neither a label"},
                           {"doors.x.at = ^'3,0'", "already belongs"},
                           {"doors.x = { at = '1,0', ^from = 'X' }", "is for rooms with 'areas'"},
                           {"things.x = { weight = 1, push = true, at = ^'k' }", "only one block"},
                           {"things.x = { weight = 1, push = true, count = 2, at = ^'X' }", "only one block"},
                           {"actions.x.go = ^'tray'", "must be a single place"},
                           {"actions.x.spawn.^keg = 'X'", "spawned on a map"},
                           {"signals.x = 'player.at(^X)'", "needs quotes"}});
    const auto starting_at = [](const std::string& place) {
        return errors_in(replaced(with(on_map, "reset = '@'"), "\"@\"", place));
    };
    EXPECT_THAT(starting_at("'k'"), ElementsAre("3:13: the player cannot start on a block"));
    EXPECT_THAT(starting_at("'O'"), ElementsAre(HasSubstr("pit")));
    EXPECT_THAT(starting_at("'P'"), ElementsAre(HasSubstr("single place")));
}

TEST(RoomErrors, AnUnusedLabelIsShownWhereItIsInTheMap) {
    const std::string text =
        "format = 1\nplayer.at = 'é'\ngoal.reach = 'é'\nmap = \"\"\"\n#é#\n#.ü\n\"\"\"\n";
    const std::string expected = "6:3: nothing refers to the label 'ü'; plain floor is '.' or a space";
    EXPECT_THAT(errors_in(text), ElementsAre(expected));
    EXPECT_THAT(errors_in("\xEF\xBB\xBF" + with_crlf(text)), ElementsAre(expected));
}

TEST(RoomErrors, WhatIsMissing) {
    EXPECT_THAT(errors_in(""), ElementsAre(HasSubstr("'format = 1'"), HasSubstr("[player]"),
                                           HasSubstr("[goal]"), HasSubstr("'areas' or 'map'")));
    EXPECT_THAT(errors_in("format = 2\nnew_key = 1"),
                ElementsAre("1:10: this version of Steelyard reads format 1, not 2"));
    EXPECT_THAT(errors_in(replaced(std::string(in_areas), "goal.reach = \"vault\"", "goal.lose = '0'")),
                ElementsAre(HasSubstr("'reach', 'when', or both")));
    EXPECT_THAT(errors_in(std::string("\xFF\xFE"
                                      "f\0o\0",
                                      6)),
                ElementsAre(HasSubstr("UTF-16")));
    EXPECT_THAT(errors_in(std::string(in_areas), "room.toml", 2),
                ElementsAre(HasSubstr("there is no level 2")));
}

TEST(RoomErrors, OneMistakeIsOneError) {
    const std::string areas = read_text(project_path("tests/rooms/pit.toml"));
    EXPECT_THAT(errors_in(replaced(areas, "areas", "area")), ElementsAre(HasSubstr("did you mean 'areas'?")));
    EXPECT_THAT(errors_in(replaced(areas, "[pans]", "[pan]")),
                ElementsAre(HasSubstr("did you mean 'pans'?")));
    EXPECT_THAT(errors_in(replaced(areas, "[scales]", "[scale]")),
                ElementsAre(HasSubstr("did you mean 'scales'?")));
    EXPECT_THAT(errors_in(areas + "reset = 'hall'"),
                ElementsAre(HasSubstr("belongs at the top of the file")));
    EXPECT_THAT(errors_in("reset = true\n" + areas), ElementsAre(HasSubstr("anywhere")));
    EXPECT_THAT(errors_in(replaced(areas, "\"pedestal\"", "pedestal")),
                ElementsAre(HasSubstr("go in straight quotes")));
    const std::string map = read_text(project_path("tests/rooms/map-wedge.toml"));
    EXPECT_THAT(errors_in(replaced(map, "map =", "mpa =")), ElementsAre(HasSubstr("did you mean 'map'?")));
    EXPECT_THAT(errors_in(replaced(replaced(map, "map = ", "map = ["), "#\n\"\"\"", "#\"\"\"]")),
                ElementsAre(HasSubstr("found a list")));
    EXPECT_THAT(errors_in(replaced(map, "#@f", "\t#@f")), ElementsAre(HasSubstr("it is a tab")));
}

TEST(RoomErrors, ControlCharactersAreSpelledOut) {
    const auto file = RoomFile::from_text(with(in_areas, R"(reset = "\u001b[2J\n")"), "room.toml");
    EXPECT_THAT(file.value().room().error().at(0).text(), HasSubstr(R"('\u001B[2J\u000A')"));
}

TEST(RoomLimits, EachIsRefusedPastItsValue) {
    const auto entries = [](std::size_t count, std::string_view pattern) {
        std::string text;
        for (std::size_t index = 0; index < count; ++index) text += fmt::format(fmt::runtime(pattern), index);
        return text;
    };
    const auto map_of = [](const std::string& rows) {
        return "format = 1\nplayer.at = '0,0'\ngoal.when = '0'\nmap = '''\n" + rows + "'''\n";
    };
    EXPECT_THAT(errors_in(with(in_areas, entries(65'537, "vars.v{} = {{}}\n"))),
                ElementsAre("65546:6: a room may have at most 65536 vars"));
    EXPECT_THAT(errors_in(map_of(repeated(".", 512) + repeated("\n.", 511))), IsEmpty());
    EXPECT_THAT(errors_in(map_of(repeated(".", 513))),
                ElementsAre("5:513: a map may be at most 512 by 512 cells"));
    EXPECT_THAT(errors_in(map_of(repeated(".\n", 513))),
                ElementsAre("517:1: a map may be at most 512 by 512 cells"));
    EXPECT_THAT(
        errors_in(map_of(repeated("a", 500)) + entries(600, "things.t{} = {{ weight = 0, at = 'a' }}\n")),
        ElementsAre(HasSubstr("262144 piles")));
    EXPECT_THAT(errors_in(std::string((32U << 20U) + 1, '#')), ElementsAre(HasSubstr("at most 32 MiB")));
    EXPECT_THAT(errors_in(repeated("a.", 500'000) + "a = 1"),
                ElementsAre("1:32: a key may have at most 16 parts"));
    EXPECT_THAT(errors_in("a = " + repeated("[", 500'000)), ElementsAre(HasSubstr("nested")));
    EXPECT_EQ(errors_in(with(in_areas, "signals.x = '0" + repeated("+y", 5000) + "'")).size(), 1001);
}

TEST(RoomFiles, WhatTheFormatAllowsLoads) {
    for (const std::string_view line :
         {"things.x = { weight = 2.0, count = 1, push = true, bulky = false, keep = false }",
          "scales.x = { pan = 'tray', at_least = 1, tolerance = 0, min_total = 1, exact = false }",
          "scales.x = { pan = 'tray', equals = 1, latch = true, hysteresis = 0, include_load = false }",
          "scales.x = { pan = 'tray', equals = 1, after = 'x.reading > 0' }",
          "doors.x = { from = 'tray', to = 'vault', wedge = false, open = true }",
          "actions.x = { at = 'anywhere', spawn = { keg = 'tray', gem = 'player' } }", "reset = 'nowhere'",
          "name = '....................' # ...................."}) {
        EXPECT_THAT(errors_in(with(in_areas, line)), IsEmpty()) << line;
    }
}

TEST(RoomFiles, ANameWinsOverALabel) {
    const Room room = room_from(
        "format = 1\nmap = 'ab'\nplayer.at = 'a'\ngoal.when = '0'\npans = { a.at = 'b', b.at = 'a' }");
    EXPECT_EQ(room.name_of(World(room).place_of()), "1,0");
}

TEST(RoomFiles, AByteOrderMarkAndCrlfChangeNothing) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        for (const std::string& text :
             {random_room(seed), read_text(project_path("tests/rooms/map-wedge.toml"))}) {
            const Room saved = room_from("\xEF\xBB\xBF" + with_crlf(text));
            EXPECT_EQ(World(saved).hash(), World(room_from(text)).hash());
            EXPECT_EQ(saved.width(), room_from(text).width());
        }
    }
}

TEST(RoomFiles, ADamagedFileLoadsAndChecksOrGivesErrors) {
    int loaded = 0;
    for (std::uint64_t seed = 0; seed < effort(3000U); ++seed) {
        Dice dice(seed);
        std::string text = random_room(seed);
        const std::size_t at = dice.bits() % text.size();
        const std::size_t from = dice.bits() % text.size();
        const std::size_t length = dice.bits() % 8;
        text.replace(at, length, text.substr(from, dice.bits() % 8));
        if (!errors_in(text).empty()) continue;
        EXPECT_LE(check(room_from(text), {{.states = 200}}).states, 200);
        ++loaded;
    }
    EXPECT_GT(loaded, enough(20));
    EXPECT_LT(loaded, effort(1000));
}

}  // namespace
}  // namespace steelyard::test
