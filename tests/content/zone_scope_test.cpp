// What a zone's file declares for its rooms, and the rules between them.

#include <gmock/gmock.h>

#include "report/turn.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/checked.hpp"
#include "support/dice.hpp"
#include "support/scratch.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string two_rooms = R"(format = 1
things.key = { weight = 0, keep = true }
vars.water = { start = 1 }
signals.is_dry = "water == 0"
exits.arch.between = ["hall", "cave"]
goal = { reach = "hall", when = "false" }
rooms.hall.name = "Hall"
rooms.cave.name = "Cave"
)";

Count carried(const World& world, const std::string& thing) {
    return world.count(Spot::with(the_player), world.room().find_thing(thing));
}

TEST(ZoneScope, RoomsReadAndSetWhatTheZoneDeclares) {
    World world(room_from(two_rooms + R"(rooms.hall.actions = { drain.set.water = 0, flood.add.water = 2 }
        rooms.cave.chests.box = { if = "is_dry", holds = "key" }
        rooms.cave.things.key = { at = "here", count = 2 })"));
    EXPECT_EQ(std::ranges::distance(world.room().things()), 1);
    play(world, {"walk cave.here", "take key 2"});
    EXPECT_EQ(give(world, "do open_box").reason, Reason::condition);
    play(world, {"walk hall.here", "do drain", "walk cave.here", "do open_box", "walk hall.here", "do flood",
                 "do flood"});
    EXPECT_EQ(carried(world, "key"), 3);
    EXPECT_EQ(world.value(world.room().find_var("water")), 4) << "A room adds to it, so it is a counter.";
}

TEST(ZoneScope, GivesThePlayerAStartPocketsAndSettings) {
    const World world(room_from(replaced(two_rooms, "keep = true", "keep = true, at = 'player', count = 2") +
                                "player = { at = 'cave', capacity = 7 }"));
    EXPECT_EQ(world.room().name_of(world.place_of()), "cave.here");
    EXPECT_EQ(world.carry_rules().capacity, 7);
    EXPECT_EQ(carried(world, "key"), 2);
}

TEST(ZoneScope, AVarOfTheZoneRunsDownInEveryRoom) {
    World world(room_from(replaced(two_rooms, "start = 1", "start = 5, max = 5, loses = 1")));
    play(world, {"walk cave.here", "wait 2"});
    EXPECT_EQ(world.value(world.room().find_var("water")), 2);
}

TEST(ZoneScope, AnExitCanSpendAKey) {
    World world(room_from(two_rooms + "exits.arch.key = 'key'\nrooms.hall.chests.box.holds = "
                                      "'key'\nsignals.is_through = 'arch.unlocked and hall.box'"));
    EXPECT_EQ(give(world, "walk cave.here").reason, Reason::closed);
    play(world, {"do open_box", "do unlock_arch", "walk cave.here", "walk hall.here"});
    EXPECT_EQ(carried(world, "key"), 0);
    EXPECT_EQ(world.value(world.room().find_signal("is_through")), 1);
}

TEST(ZoneScope, AThingThatStaysShutsEveryWayOut) {
    World world(room_from(two_rooms + R"(rooms.hall.things.pot = { weight = 1, at = "here", stays = true }
        rooms.hall.pans = { pad.at = "here", fire.at = "here" }
        triggers.portal = { at = "hall.pad", go = "cave" }
        triggers.pyre = { at = "hall.fire", go = "cave", destroy = true })"));
    play(world, {"take pot"});
    const Command leave = command_in(world.room(), "walk cave.here");
    EXPECT_EQ(report::refusal_text(world, leave, world.apply(leave).reason),
              "hall.pot cannot leave this room");
    play(world, {"walk pad", "put pot", "walk hall.here", "walk pad"});
    EXPECT_EQ(world.room().name_of(world.place_of()), "cave.here");
    play(world, {"walk hall.here", "take pot from pad", "walk fire"});
    EXPECT_EQ(world.room().name_of(world.place_of()), "cave.here");
    EXPECT_EQ(carried(world, "pot"), 0);
}

TEST(ZoneScope, AReportSaysThatAThingStays) {
    const Room room = room_from(R"(format = 1
        rooms = { hall.things.pot = { weight = 1, at = "here", stays = true, keep = true }, cave = {} }
        exits.arch.between = ["hall", "cave"]
        goal.reach = "cave")");
    EXPECT_THAT(checked_text(room),
                HasSubstr("again: the player always carries something that `stays` in hall"));
}

TEST(ZoneScope, ARoomResetsItsOwnThingsWhenItIsEntered) {
    World world(room_from(R"(format = 1
        things.key = { weight = 0, keep = true }
        player.at = "hall.0,0"
        goal = { reach = "hall", when = "false" }
        exits.front.between = ["hall.0,0", "store.0,0"]
        exits.back.between = ["hall.1,0", "store.2,0"]
        rooms.hall.map = ".."
        [rooms.store]
        map = ".b.\n..."
        resets_on_entry = true
        things = { block = { weight = 1, at = "b", push = true }, coin.weight = 0 }
        chests = { safe.holds = "key", jar.holds = "coin" })"));
    const std::vector<Pile> at_first = world.piles();
    play(world, {"walk store.0,0", "push east", "do open_safe", "do open_jar", "walk west", "walk hall.0,0",
                 "walk east"});
    EXPECT_EQ(carried(world, "coin"), 1);
    // The block lies where this exit leads.
    play(world, {"walk store.2,0"});
    EXPECT_EQ(world.piles().front(), at_first.front());
    EXPECT_EQ(carried(world, "coin"), 0);
    EXPECT_EQ(carried(world, "key"), 1);
    EXPECT_TRUE(give(world, "do open_jar").ok);
    EXPECT_FALSE(give(world, "do open_safe").ok);
}

TEST(ZoneScope, ARoomInAFileOfItsOwnIsReadTheSame) {
    const std::string cave =
        "areas = ['mouth', 'deep']\ndoors.crawl = { between = ['mouth', 'deep'], open = 'is_dry' }\n";
    const std::string zone =
        replaced(replaced(two_rooms, "\"cave\"]", "\"cave.mouth\"]"), "rooms.cave.name = \"Cave\"\n", "");
    Scratch scratch;
    const std::string alone = scratch.write("cave.toml", "format = 1\n" + cave);
    const Room from_file = room_from(zone + "rooms.cave = 'cave.toml'", scratch.path("room.toml"));
    EXPECT_EQ(cook(from_file), cook(room_from(zone + "[rooms.cave]\n" + cave)));
    EXPECT_THAT(load_room(alone).error().front().message, HasSubstr("unless it is loaded as part of a zone"));
}

TEST(ZoneScope, SaysWhatIsWrong) {
    for (const auto& [rule, error] : std::vector<std::pair<std::string, std::string>>{
             {"rooms.hall.vars.water = {}", "9:17: 'water' is already the name of a var of the zone"},
             {"rooms.hall.actions.a.set.is_dry = 1", "'is_dry' is a signal, not a var"},
             {"rooms.hall.things.key.weight = 1",
              "is not the same in 'hall' as in the zone: its 'weight' differs"},
             {"things.rock = { weight = 1, at = 'hall' }", "'at' can only be \"player\" here"},
             {"things.rock = { weight = 1, push = true }", "declare this one in its room"},
             {"signals.loop = 'hall.echo'\nrooms.hall.signals.echo = 'loop'",
              "in a circle: loop -> hall.echo -> loop"},
             {"signals.s = 'watr'", "did you mean 'water'?"},
             {"rooms.cave.areas = ['a', 'b']", "'cave' has no start to come in at"},
             {"rooms.cave.things.pot = { weight = 1, stays = true }", "all of it must come from one room"},
             {"rooms.cave.player.capacity = 5\nrooms.hall.player.capacity = 6",
              "'player.capacity' is not the same"},
             {"player.capacity = 5\nrooms.hall.player.capacity = 6\nrooms.cave.player.capacity = 6",
              "other settings than these"},
             {"triggers.t = { door = 'ark', set.water = 0 }", "did you mean 'arch'?"},
             {"triggers.t = { at = 'hall', set.lit = 0 }", "sets only the zone's own vars"},
             {"triggers = { in = { at = 'hall', go = 'cave' }, out = { at = 'cave', go = 'hall' } }",
              "for ever: out -> in -> out"},
             {"rooms.cave.goal.when = 'false'", "the goal of 'cave' has no effect"},
             {"things.gem = { weight = 1, stays = true }", "declare this one in its room"},
             {"doors.d.between = ['hall', 'cave']", "a door between rooms is one of its 'exits'"},
             {"rooms.hall.signals.s = 'cave.lit'", "a room cannot read another room"},
             {"rooms.attic = {}", "no exit leads to 'attic'"}}) {
        EXPECT_THAT(errors_in(two_rooms + rule), ElementsAre(HasSubstr(error))) << rule;
    }
    const std::string maps =
        "format = 1\nplayer.at = 'a.0,0'\nexits.e.between = ['a.x', 'b.y']\nrooms.a.map = '.x'\n";
    EXPECT_THAT(errors_in(maps + "rooms.b.map = 'yz'"),
                ElementsAre(HasSubstr("nothing refers to the label 'z'")));
    EXPECT_THAT(errors_in(maps + "rooms.b = { map = 'y.', resets_on_entry = true, things.c = { weight = 1, "
                                 "at = 'y', push = true } }"),
                ElementsAre(HasSubstr("where that puts a block")));
}

TEST(ZoneExamples, TheTempleAndTheMillAreProvedAndFailByOneChange) {
    // These take a minute even in an optimised build.
    if (is_brief()) GTEST_SKIP();
    const auto verdict_of = [](const std::string& text) {
        return check(room_from(text), {.review_moves = 0}).verdict();
    };
    const std::string temple = read_text(project_path("examples/dungeons/tide-temple.toml"));
    EXPECT_EQ(verdict_of(temple), Verdict::ok);
    EXPECT_EQ(verdict_of(replaced(temple, R"(["sunken_shrine", "reliquary"])", R"(["hub", "reliquary"])")),
              Verdict::softlock);
    const std::string mill = read_text(project_path("examples/dungeons/frost-mill.toml"));
    EXPECT_EQ(verdict_of(mill), Verdict::ok);
    EXPECT_EQ(verdict_of(replaced(mill, ", pull = true", "")), Verdict::unsolvable);
}

}  // namespace
}  // namespace steelyard::test
