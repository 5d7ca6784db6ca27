#include <bit>

#include <gtest/gtest.h>

#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

Room yard() {
    return room_from(R"(
        format = 1
        areas = ["yard", "shed", "loft"]
        reset = "shed"
        player.at = "yard"
        things.ore    = { weight = 5, at = { player = 24 } }
        things.gem    = { weight = 7, count = 10, at = "yard" }
        things.jar    = { weight = 1, count = 3, at = "tray", bulky = true }
        things.key    = { weight = 0, at = "player", keep = true }
        things.statue = { weight = 9, at = "yard", push = true }
        pans.tray = { at = "yard", accepts = ["gem"] }
        pans.shelf.at = "shed"
        pits.well.at = "yard"
        vars.n = { max = 3 }
        doors.gate = { between = ["yard", "shed"], open = "n > 0" }
        doors.chute = { from = "loft", to = "yard" }
        actions.ring = { at = "yard", if = "n < 3", set.n = "n + 2" }
        actions.pay  = { spend.gem = 2, spawn.key = "player", go = "loft" }
        actions.nap.at = "loft"
        goal = { when = "tray.has(gem) == 2", lose = "ore.count == 0" }
    )");
}

Room cellar() {
    return room_from(R"(
        format = 1
        reset = "anywhere"
        map = "#O.S#\nDa@b.\n#.W.#"
        player.at = "@"
        things.coin = { weight = 1, at = { player = 2, a = 1 } }
        things.keg  = { weight = 4, at = { a = 1, b = 1 }, push = true }
        pans.socket = { at = "S", accepts = [] }
        pits.hole.at = "O"
        vars.open.start = 1
        doors.gate  = { at = "D", open = "false" }
        doors.hatch = { at = "W", open = "open", wedge = true }
        actions.shut.set.open = "0"
        goal.when = "false"
    )");
}

using Script = std::vector<std::pair<std::string, std::string_view>>;

/// Gives each line in turn: one with the reason "none" must work, and any other must be refused and change
/// nothing.
void expect_reasons(const Room& room, const Script& script) {
    World world(room);
    for (const auto& [line, reason] : script) {
        const std::uint64_t before = world.hash();
        const Outcome outcome = give(world, line);
        EXPECT_EQ(to_string(outcome.reason), reason) << line;
        EXPECT_EQ(outcome.ok, reason == "none") << line;
        EXPECT_EQ(world.hash() != before, outcome.ok) << line;
    }
}

TEST(Commands, ALineThatMakesNoSenseIsRefused) {
    expect_reasons(yard(), {{"dance", "syntax"},
                            {"take", "syntax"},
                            {"walk", "syntax"},
                            {"take gem 1 2", "syntax"},
                            {"take gem on yard", "syntax"},
                            {"reset now", "syntax"},
                            {"set capacity", "syntax"},
                            {"push statue to tray", "syntax"},
                            {"take opal", "unknown"},
                            {"walk north", "unknown"},
                            {"do dance", "unknown"},
                            {"take gem 1.5", "amount"},
                            {"take gem 0", "amount"},
                            {"put ore -1", "amount"},
                            {"set capacity -1", "amount"},
                            {"set capacity 1000000000001", "amount"},
                            {"  take \t gem  1  from yard ", "none"}});
    expect_reasons(
        cellar(),
        {{"walk socket", "syntax"}, {"push keg from a to b", "syntax"}, {"put coin on 1,1", "syntax"}});
}

TEST(Commands, InAreas) {
    expect_reasons(yard(), {{"walk shed", "closed"},
                            {"walk loft", "distance"},
                            {"walk yard", "distance"},
                            {"walk well", "pit"},
                            {"take statue", "block"},
                            {"take jar", "absent"},
                            {"take gem from shelf", "distance"},
                            {"take gem from well", "absent"},
                            {"put ore 25", "absent"},
                            {"put gem", "absent"},
                            {"put key", "keep"},
                            {"put ore on tray", "accepts"},
                            {"push gem from yard to tray", "loose"},
                            {"push statue from yard to tray", "accepts"},
                            {"push statue from yard to shed", "distance"},
                            {"push statue from tray to yard", "absent"},
                            {"push statue from yard to well", "none"},
                            {"take jar from tray", "none"},
                            {"take jar from tray", "hands"},
                            {"do nap", "distance"},
                            {"do pay", "absent"},
                            {"reset", "distance"},
                            {"restart", "forbidden"},
                            {"walk tray", "none"},
                            {"do ring", "none"},
                            {"do ring", "none"},
                            {"do ring", "condition"},
                            {"walk shed", "distance"},
                            {"walk yard", "none"},
                            {"walk shed", "none"},
                            {"walk shelf", "none"},
                            {"reset", "none"}});
}

TEST(Commands, OnAMap) {
    expect_reasons(cellar(), {{"walk west", "blocked"},
                              {"take coin from west", "blocked"},
                              {"put coin on west", "blocked"},
                              {"push west", "closed"},
                              {"push north", "absent"},
                              {"push east", "none"},
                              {"push east", "wall"},
                              {"reset", "blocked"},
                              {"put coin on north", "accepts"},
                              {"walk north", "none"},
                              {"walk north", "wall"},
                              {"put coin", "accepts"},
                              {"walk west", "none"},
                              {"walk west", "pit"},
                              {"put coin on west", "none"},
                              {"reset", "none"}});
}

TEST(Commands, ADoorwayStaysOpenWhileSomethingIsInIt) {
    expect_reasons(cellar(), {{"put coin on south", "none"},
                              {"do shut", "none"},
                              {"walk south", "none"},
                              {"take coin", "none"},
                              {"walk north", "none"},
                              {"walk south", "closed"},
                              {"put coin on south", "closed"}});
    const Room no_wedge =
        room_from(replaced(read_text(project_path("tests/rooms/map-deep-door.toml")), ", wedge = true", ""));
    expect_reasons(no_wedge, {{"walk east", "none"},
                              {"put ingot on east", "doorway"},
                              {"walk east", "none"},
                              {"put ingot", "doorway"}});
}

TEST(Commands, AnEndedRoomTakesOnlyARestartOnceLost) {
    expect_reasons(yard(), {{"put ore 24 on well", "none"},
                            {"take gem", "lost"},
                            {"set capacity 5", "lost"},
                            {"restart", "none"},
                            {"take gem 2", "none"},
                            {"put gem 2 on tray", "none"},
                            {"take gem", "won"},
                            {"restart", "won"}});
}

TEST(Commands, TakeCountsWhatItFoundButDidNotGet) {
    World world(yard());
    EXPECT_EQ(give(world, "take gem 99999999999999999999"), (Outcome{true, 4, 6, Reason::weight}));
    EXPECT_EQ(std::tuple(world.load(), world.burden(), world.speed().parts),
              std::tuple(148, Burden::burdened, 3280));
    EXPECT_EQ(give(world, "take gem 2"), (Outcome{false, 0, 2, Reason::weight}));
    EXPECT_EQ(give(world, "take jar 3 from tray"), (Outcome{true, 1, 2, Reason::hands}));
    EXPECT_EQ(give(world, "put ore 12"), (Outcome{true, 12, 0, Reason::none}));
    EXPECT_EQ(give(world, "take gem 50"), (Outcome{true, 6, 0, Reason::none}));
}

TEST(Commands, ACapacityLastsThroughAResetButNotARestart) {
    World world(yard());
    play(world, {"set capacity 40", "do ring", "walk shed", "reset"});
    EXPECT_EQ(world.speed(), Fraction::from_percent(30));
    play(world, {"walk yard", "put ore 24 on well", "restart"});
    EXPECT_EQ(world.carry_rules().capacity, 100);
    EXPECT_EQ(world.piles(), World(yard()).piles());
}

TEST(Commands, AnActionSpendsSpawnsAndMoves) {
    World world(yard());
    play(world, {"take gem 3", "do pay"});
    const Room& room = world.room();
    EXPECT_EQ(world.count(Spot::with(the_player), room.find_thing("gem")), 1);
    EXPECT_EQ(world.count(Spot::with(the_player), room.find_thing("key")), 2);
    EXPECT_EQ(room.name_of(world.place_of()), "loft");
}

TEST(Commands, IdsThatAreNotTheRoomsAreRefused) {
    for (const Room& room : {yard(), cellar()}) {
        World world(room);
        const ThingId no_thing{99};
        for (const Command& command :
             {Command::take(no_thing), Command::put({}),
              Command::put(ThingId{0}, 1, room.find_place("attic")), Command::act(ActionId{99}),
              Command::walk(PlaceId{99}), Command::walk(std::bit_cast<Direction>(std::uint8_t{9})),
              Command::push(no_thing, PlaceId{0}, PlaceId{1}),
              Command::push(ThingId{4}, PlaceId{0}, PlaceId{99}), Command::reset().by(ActorId{1}),
              Command{.verb = std::bit_cast<Command::Verb>(std::uint8_t{99})}}) {
            EXPECT_FALSE(world.apply(command).ok);
        }
        EXPECT_EQ(world.hash(), World(room).hash());
    }
}

}  // namespace
}  // namespace steelyard::test
