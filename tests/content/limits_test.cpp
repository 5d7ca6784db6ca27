// The limits on files that docs/limits.md and the other pages state. `RoomLimits` and the tests of errors
// have more.

#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;

const std::string bare_room = "format = 1\nareas = ['hall']\nplayer.at = 'hall'\ngoal.reach = 'hall'\n";
const std::string bare_world = "format = 1\nareas = ['hall']\nplayer.at = 'hall'\nneeds.hunger = {}\n";
const std::string bare_offer = "{ advertises.hunger = -1, script = [{}] }";

/// A file that has `each` some number of times, of which `most` are allowed.
struct Listing {
    std::size_t most;
    std::string refusal;
    std::string before;
    std::string each;
    std::string after{};

    [[nodiscard]] std::vector<std::string> errors_with(std::size_t count, const std::string& file) const {
        return errors_in(before + numbered(each, count) + after, file);
    }
};

void expect_one_more_refused(const std::vector<Listing>& listings, const std::string& file = "room.toml") {
    for (const Listing& listing : listings) {
        EXPECT_THAT(listing.errors_with(listing.most + 1, file), ElementsAre(EndsWith(listing.refusal)));
    }
}

void expect_just_so_many(const std::vector<Listing>& listings, const std::string& file = "room.toml") {
    for (const Listing& listing : listings) {
        EXPECT_THAT(listing.errors_with(listing.most, file), IsEmpty()) << listing.refusal;
    }
    expect_one_more_refused(listings, file);
}

TEST(StatedLimits, OfARoomsTables) {
    const auto table = [](std::size_t most, const std::string& key, const std::string& entry,
                          const std::string& more = "") {
        return Listing{most, "a room may have at most " + std::to_string(most) + " " + key,
                       bare_room + more + "[" + key + "]\n", "n# = " + entry + "\n"};
    };
    expect_just_so_many({{65'535, "at most 65536 areas",
                          "format = 1\nplayer.at = 'hall'\ngoal.when = '0'\nareas = ['hall'", ", 'n#'", "]"},
                         table(4096, "players", "{ at = 'hall' }"),
                         table(4096, "modifiers", "{ slots = 1 }")});
    if (is_brief()) GTEST_SKIP() << "the other tables are too large for a brief run";
    // `ARoomAtEveryLimit` has just as many as are allowed of these.
    expect_one_more_refused({table(65'536, "things", "0"), table(65'536, "pans", "0"),
                             table(65'536, "pits", "0"), table(65'536, "scales", "0"),
                             table(65'536, "doors", "0"), table(65'536, "signals", "0"),
                             table(65'536, "actions", "0")});
    expect_just_so_many(
        {{65'536, "at most 65536 equipment slots", bare_room + "[equipment]\n", "n# = 1\n"},
         {65'536, "at most 65536 places",
          "format = 1\nmap = '.'\nplayer.at = '0,0'\ngoal.when = '0'\n[places]\n", "n# = '0,0'\n"}});
}

TEST(StatedLimits, ARoomAtEveryLimitIsCookedPlayedAndSaved) {
    if (is_brief()) GTEST_SKIP() << "this room is too large for a brief run";
    std::string text = "format = 1\nplayer.at = 'a65535'\ngoal.reach = 'p65535'\nareas = [" +
                       numbered("'a#',", 65'536) + "]\n";
    for (const auto& [table, entry] : std::vector<std::pair<std::string, std::string>>{
             {"things", "t# = { weight = 1, at = 'a#' }"},
             {"pans", "p# = { at = 'a#' }"},
             {"pits", "h# = { at = 'a#' }"},
             {"scales", "s# = { pan = 'p#', equals = 1 }"},
             {"vars", "v# = {}"},
             {"signals", "g# = 's# and v#'"},
             {"doors", "d# = { from = 'a#', to = 'p#', open = 'g#' }"},
             {"actions", "x# = { at = 'a#', set = { v# = 1 } }"}}) {
        text += "[" + table + "]\n" + numbered(entry + "\n", 65'536);
    }
    const Room room = read_cooked_room(cook(room_from(text))).value();
    const DoorId last_door{65'535};
    World world(room);
    for (const char* line : {"take t65535", "put t65535 on p65535", "do x65535"}) {
        EXPECT_FALSE(world.is_open(last_door));
        const Command command = parse_command(room, line).value();
        EXPECT_THAT(world.options(), testing::Contains(command)) << line;
        EXPECT_TRUE(world.apply(command).ok) << line;
    }
    World restored(room);
    ASSERT_TRUE(restored.restore(world.save()));
    EXPECT_TRUE(restored.is_open(last_door));
    EXPECT_EQ(restored.hash(), world.hash());
}

TEST(StatedLimits, OfThePlacesThatNamesStandFor) {
    if (is_brief()) GTEST_SKIP() << "this map is too large for a brief run";
    const std::string map =
        "format = 1\nmap = 'a'\nrepeat = [512, 512]\nplayer.at = '0,0'\ngoal.when = '0'\n";
    expect_one_more_refused(
        {{129, "may stand for at most 33554432 places in all", map, "places.n# = 'a'\n"}});
}

TEST(StatedLimits, OfACastsTables) {
    const std::string offer = bare_world + "[objects.tap.offers.sip]\nadvertises.hunger = -1\n";
    expect_just_so_many({{31, "at most 32 needs", bare_world, "needs.n# = {}\n"},
                         {32, "at most 32 considerations", offer + "script = [{}]\n", "consider.n# = 50\n"},
                         {15, "at most 15 offers of one object may have slots of their own", bare_world,
                          "objects.tap.offers.n# = { advertises.hunger = -1, script = [{}], slots = 2 }\n"},
                         {4096, "at most 4096 traits", bare_world + "[traits]\n", "n# = {}\n"},
                         {4096, "at most 4096 templates of characters", bare_world + "[characters]\n",
                          "n#x = { at = 'hall' }\n"},
                         {4096, "at most 4096 kinds of object", bare_world + "[objects]\n", "n# = {}\n"},
                         {4095, "at most 4096 vars of objects",
                          bare_world + "objects.jug.vars.full = {}\n[objects.tap.vars]\n", "n# = {}\n"},
                         {4096, "a script has from 1 to 4096 steps", offer + "script = [", "{},", "]"}});
    expect_one_more_refused(
        {{4095, "at most 4096 offers",
          bare_world + "objects.jug.offers.sip = " + bare_offer + "\n[objects.tap.offers]\n", "n# = {}\n"},
         {4095, "at most 4096 animations", offer + "script = [", "{ play = 'n#' },",
          "]\n[moves.wave]\nscript = [{ play = 'wave' }]"}});
}

TEST(StatedLimits, OfASocietysTables) {
    expect_just_so_many(
        {{64, "at most 64 stats and forms", bare_world, "stats.n# = {}\n"},
         {63, "at most 64 stats and forms", bare_world + "stats.age = {}\n", "forms.n# = {}\n"},
         {64, "at most 64 relations", bare_world, "relations.n# = {}\n"},
         {64, "at most 64 desires", bare_world, "desires.n#.value = 1\n"},
         {4096, "at most 4096 memories", bare_world + "[memories]\n", "n# = {}\n"},
         {4096, "at most 4096 situations", bare_world + "[situations]\n", "n#.if = 1\n"}});
    expect_one_more_refused(
        {{4095, "at most 4096 offers and moves",
          bare_world + "objects.jug.offers.sip = " + bare_offer + "\n[moves]\n", "n# = {}\n"},
         {65'536, "at most 65536 influences", bare_world + "[influences]\n", "n#=0\n"}});
}

TEST(StatedLimits, OfAStorysTables) {
    // Each table and its entries come to 4,096, so four leave room for nothing more.
    const auto in_each_of = [](std::size_t tables, const std::string& heading) {
        return bare_world + numbered(heading + replaced(numbered("n#={}\n", 4096), "n0={}\n", ""), tables);
    };
    expect_just_so_many(
        {{16'384, "at most 16384 hooks", bare_world + "[hooks]\n", "n#={}\n"},
         {4, "an event may have at most 4 roles", bare_world, "events.feast.roles.n# = true\n"}});
    expect_one_more_refused(
        {{16'384, "at most 16384 events", bare_world + "[events]\n", "n#=0\n"},
         {0, "a story may have at most 16384 events", in_each_of(4, "[events.e#.options]\n"),
          "[events.last]"},
         {4096, "at most 4096 options", bare_world + "[events.feast.options]\n", "n#=0\n"},
         {4096, "at most 4096 requests", bare_world + "[requests]\n", "n#=0\n"},
         {4096, "at most 4096 procedures", bare_world + "[procedures]\n", "n#=0\n"},
         {4096, "at most 4096 steps", bare_world + "[procedures.mend.steps]\n", "n#=0\n"},
         {4096, "at most 4096 faults",
          bare_world + "[procedures.mend]\nsteps = {}\n[procedures.mend.faults]\n", "n#=0\n"},
         {0, "at most 16384 steps or faults", in_each_of(4, "[procedures.p#.steps]\n"),
          "[procedures.last.steps]"}});
}

TEST(StatedLimits, OfNumbers) {
    struct Setting {
        std::int64_t most;
        std::string line;  ///< With '?' for the number.
    };
    const auto step = [](const std::string& keys) {
        return "objects.tap.offers.sip = { advertises.hunger = -1, script = [{ " + keys + " }] }";
    };
    for (const auto& [most, line] : std::vector<Setting>{
             {10'000'000, step("wait = ?")},
             {10'000'000, "needs.thirst.worst_in = ?"},
             {10'000'000, "minds.day = ?"},
             {10'000'000, "minds.shun_for = '? ticks'"},
             {10'000'000, "memories.snub.lasts = ?"},
             {10'000'000, "events.feast.on.every = ?"},
             {10'000'000, "events.feast.then.after = ?"},
             {1'000'000, "events.nap = { on = 'player', takes = ? }"},
             {10'000, "time.walk = ?"},
             {10'000, "actions.dig.takes = ?"},
             {10'000, "vars.fuse.loses.every = ?"},
             {10'000, "pans.tray.at = 'hall'\ndoors.gate = { from = 'hall', to = 'tray', length = ? }"},
             {1'000'000'000'000, "things.anvil.weight = ?"},
             {1'000'000, "things.coin = { weight = 1, at = 'hall', count = ? }"},
             {1000, "equipment.fingers = ?"},
             {1000, "traits.greedy.hunger = ?"},
             {1000, step("change.hunger = ?")},
             {64, "minds.candidates = ?"},
             {64, "minds.playouts = ?"},
             {256, "minds.max_memories = ?"},
             {60'000, "minds.range = ?"},
             {100'000, "soak.runs = ?"}}) {
        EXPECT_THAT(errors_in(bare_world + replaced(line, "?", std::to_string(most))), IsEmpty()) << line;
        EXPECT_THAT(errors_in(bare_world + replaced(line, "?", std::to_string(most + 1))),
                    ElementsAre(testing::HasSubstr("may be at most " + std::to_string(most))))
            << line;
    }
}

TEST(StatedLimits, OfStartsKeysAndExpressions) {
    const std::string gems = bare_room + "things.gem.weight = 1\n";
    EXPECT_THAT(errors_in(gems + "player.may_carry.gem = 4095"), IsEmpty());
    expect_just_so_many({{256, "of at most 256 bytes", bare_room + "actions.ring.ask = '", "k", "'"}});
    EXPECT_THAT(errors_in(bare_room + repeated("a.", 15) + "a = 1"),
                ElementsAre(testing::HasSubstr("unknown key")));
    expect_one_more_refused({{15, "a key may have at most 16 parts", bare_room, "a.", "a = 1"}});
}

TEST(StatedLimits, OfAWorldsObjects) {
    const std::string tap = bare_world + "objects.tap.at = 'hall'\nminds.spare_objects = ";
    EXPECT_THAT(errors_in(tap + "262144"),
                ElementsAre(EndsWith("a world may have at most 262144 objects, the spare ones included")));
    EXPECT_THAT(errors_in(tap + "262145"), ElementsAre(EndsWith("may be at most 262144")));
}

TEST(StatedLimits, OfPacksAndZoneRooms) {
    Scratch folder;
    for (int number = 0; number <= 256; ++number) {
        folder.write("p" + std::to_string(number) + ".toml", "format = 1");
    }
    folder.write("room.toml", bare_room);
    expect_just_so_many(
        {{256, "there may be at most 256 packs", bare_world + "packs = [", "'p#.toml',", "]"},
         {256, "'rooms' must list from 1 to 256 files", "format = 1\n[rooms]\n", "r# = 'room.toml'\n"}},
        folder.path("all.toml"));
}

TEST(StatedLimits, OfOneRoomHoldForAZonesRoomsTogether) {
    Scratch folder;
    const auto errors_of_zone = [&](const std::string& room, std::size_t copies) {
        folder.write("room.toml", room);
        return errors_in("format = 1\n[rooms]\n" + numbered("r# = 'room.toml'\n", copies),
                         folder.path("zone.toml"));
    };
    // 17 × 241 is one more than 4,096, and 16 × 4,097 is the first multiple that is more than 65,536.
    EXPECT_THAT(errors_of_zone(bare_room + numbered("modifiers.n#.slots = 1\n", 241), 17),
                ElementsAre("19:7: a zone's rooms may have at most 4096 modifiers in all"));
    EXPECT_THAT(
        errors_of_zone(bare_room + numbered("things.n# = { weight = 1, at = 'hall', loses = 1 }\n", 241), 17),
        ElementsAre("19:7: a zone's rooms may have at most 4096 things that lose weight in all"));
    const std::string tray = bare_room + "pans.tray.at = 'hall'\n";
    for (const auto& [plural, room] : std::vector<std::pair<std::string, std::string>>{
             {"areas", replaced(bare_room, "]", numbered(", 'n#'", 4096) + "]")},
             {"things", bare_room + numbered("things.n# = { weight = 1, at = 'hall' }\n", 4097)},
             {"pans", bare_room + numbered("pans.n#.at = 'hall'\n", 4097)},
             {"pits", bare_room + numbered("pits.n#.at = 'hall'\n", 4097)},
             {"scales", tray + numbered("scales.n# = { pan = 'tray', equals = 1 }\n", 4097)},
             {"doors", tray + numbered("doors.n# = { from = 'hall', to = 'tray' }\n", 4097)},
             {"signals", bare_room + numbered("signals.n# = 1\n", 4097)},
             {"vars", bare_room + numbered("vars.n# = {}\n", 4097)},
             {"actions", bare_room + numbered("actions.n# = {}\n", 4097)}}) {
        if (is_brief() && plural != "areas") continue;
        EXPECT_THAT(errors_of_zone(room, 16),
                    ElementsAre("18:7: a zone's rooms may have at most 65536 " + plural + " in all"));
    }
    const std::string wired =
        bare_room + numbered("signals.s# = 1\n", effort(4096U)) + numbered("modifiers.m#.slots = 1\n", 256);
    EXPECT_THAT(errors_of_zone(wired, 16), IsEmpty());

    const auto map_of = [](const std::string& rows) {
        return "format = 1\nplayer.at = '0,0'\ngoal.reach = '0,0'\nmap = '''\n" + rows + "'''\n";
    };
    EXPECT_THAT(errors_of_zone(map_of(repeated(".\n", 170)), 3), IsEmpty());
    EXPECT_THAT(errors_of_zone(map_of(repeated(".\n", 256)), 2),
                ElementsAre(EndsWith("at most 512 rows in all, with one between each two")));
    EXPECT_THAT(errors_of_zone(
                    map_of(repeated("a", 512)) + numbered("things.n# = { weight = 0, at = 'a' }\n", 171), 3),
                ElementsAre(EndsWith("at most 262144 piles of things in all")));
}

TEST(StatedLimits, OfAZonesThingsBoundItsEquipmentSlots) {
    if (is_brief()) GTEST_SKIP() << "these rooms are too large for a brief run";
    Scratch folder;
    const std::string gear = "equipment.?# = 1\nthings.?# = { weight = 1, at = 'hall', wear = '?#' }\n";
    const auto write_room = [&](char name, std::size_t slots) {
        std::string line = gear;
        std::ranges::replace(line, '?', name);
        folder.write(name + std::string(".toml"), bare_room + numbered(line, slots));
    };
    const auto errors_of_zone = [&] {
        return errors_in("format = 1\n[rooms]\na = 'a.toml'\nb = 'b.toml'\n", folder.path("zone.toml"));
    };
    write_room('a', 32'768);
    write_room('b', 32'768);
    EXPECT_THAT(errors_of_zone(), IsEmpty());
    write_room('b', 32'769);
    EXPECT_THAT(errors_of_zone(), ElementsAre(EndsWith("at most 65536 things in all")));
}

TEST(StatedLimits, OfATiledMapsObjects) {
    const std::string map =
        "<map version='1.8' orientation='orthogonal' width='64' height='64' tilewidth='1' tileheight='1'>"
        "<objectgroup name='Room'><object type='player' x='0' y='0'/>";
    const std::string end = "</objectgroup></map>";
    expect_one_more_refused(
        {{16'383, "a map may have at most 16384 room objects", map, "<object type='var'/>", end},
         {63, "a map's room objects may cover at most 262144 cells in all", map,
          "<object name='n#' type='place' x='0' y='0' width='64' height='64'/>", end}},
        "room.tmx");
}

TEST(StatedLimits, OfASokobanLevel) {
    const auto too_large = ElementsAre(EndsWith("a level may be at most 512 by 512 squares"));
    EXPECT_THAT(errors_in("512#\n#@$.#\n5#\n", "level.xsb"), IsEmpty());
    EXPECT_THAT(errors_in("513#\n#@$.#\n5#\n", "level.xsb"), too_large);
    EXPECT_THAT(errors_in("#####\n#@$.#\n" + repeated("# # #\n", 510) + "#####\n", "level.xsb"), too_large);
}

}  // namespace
}  // namespace steelyard::test
