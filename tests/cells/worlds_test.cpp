// Cells over a world's map.

#include <gmock/gmock.h>

#include "steelyard/cells/cell_grid.hpp"
#include "steelyard/session/replay.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"
#include "support/story.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

using testing::HasSubstr;

const std::string bathhouse = R"toml(format = 1
map = """
###########
#@.f.D.i.P#
#..t.#...O#
###########"""
player.at = "@"
vars = { ajar = {}, lit = {} }
actions.swing = { set = { ajar = "not ajar" } }
actions.light = { set = { lit = true } }
doors.door = { at = "D", open = "ajar" }
pans.basin.at = "P"
scales.wet = { pan = "basin", at_least = 1 }
places = { cellar = "i", tub = "t", far = "O" }
signals = { frozen = "cellar.cells(ice)", felt = "player.temperature", warmth = "cellar.temperature" }
things.sack = { weight = 30, loses = { amount = 2, every = 3, while = "lit" }, pours = "water", at = "player" }
hooks.bail = {}
events.bailed = { on = "bail", drain = { material = "water", count = "all", at = "tub" }, heat = { degrees = -30, at = "player" } }

[cells]
scale = 2
temperature = -5
materials.water = { kind = "liquid", weight = 2, cooled = { below = -20, into = "ice" }, at = "t", depth = 80 }
materials.ice = { kind = "solid", weight = 2, heated = { above = 0, into = "water" }, at = "i", depth = 3 }
sources.stove = { at = "f", temperature = 90, if = "lit" }
)toml";

World cooked_world(const std::string& text, std::uint64_t seed = 0) {
    return {must(read_cooked_room(cook(room_from(text)))), Seed{seed}};
}

Count amount_of(const World& world, std::string_view material) {
    const CellView cells = must(world.cells());
    return cells.count(cells.find(material), cells.bounds());
}

std::int64_t signal_of(const World& world, std::string_view name) {
    return world.value(world.room().find_signal(name));
}

TEST(WorldCells, StopAtAShutDoorAndWeighOnAPan) {
    World world = cooked_world(bathhouse);
    const ScaleId wet = world.room().find_scale("wet");
    play(world, {"wait 60"});
    EXPECT_EQ(must(world.cells()).at({2, 2}).depth, 10);
    EXPECT_FALSE(world.is_on(wet));
    EXPECT_EQ(must(world.cells()).awake_chunks(), 0);

    play(world, {"do swing", "wait 60"});
    const Readout readout = world.readout(wet);
    EXPECT_EQ(readout.load.reading(), must(world.cells()).totals({18, 2, 2, 2}).weight);
    EXPECT_TRUE(readout.is_on);
    ASSERT_EQ(readout.shares.size(), 1);
    EXPECT_EQ(readout.shares[0].weight, readout.load.reading());

    // The door keeps what it shuts on, and gives it back.
    play(world, {"do swing", "wait 1"});
    EXPECT_LT(amount_of(world, "water"), 320);
    play(world, {"do swing", "wait 1"});
    EXPECT_EQ(amount_of(world, "water"), 320);
}

TEST(WorldCells, AWarmRoomMeltsIceSoonerAndIsFelt) {
    const auto ticks_to_melt = [](const std::string& text) {
        World world = cooked_world(text);
        EXPECT_EQ(signal_of(world, "frozen"), 12);
        EXPECT_EQ(signal_of(world, "felt"), -5);
        play(world, {"do light", "do swing"});
        while (signal_of(world, "frozen") > 0 && world.tick() < 5000) world.step();
        EXPECT_GT(signal_of(world, "felt"), 0);
        return world.tick();
    };
    const Tick when_warm = ticks_to_melt(bathhouse);
    EXPECT_LT(when_warm, ticks_to_melt(replaced(bathhouse, "temperature = 90", "temperature = 30")));
    EXPECT_LT(when_warm, 1000);

    World shut = cooked_world(bathhouse);
    play(shut, {"do light", "wait 2000"});
    EXPECT_EQ(signal_of(shut, "warmth"), -5);
}

TEST(WorldCells, ALeakingSackPoursWhatItLoses) {
    World world = cooked_world(bathhouse);
    play(world, {"do light", "wait 100"});
    EXPECT_EQ(world.load(), 0);
    EXPECT_EQ(amount_of(world, "water"), 320 + 15);
}

TEST(WorldCells, RulesCommandsAndPitsChangeThem) {
    World world = cooked_world(
        replaced(replaced(bathhouse, ", far = \"O\"", ""), "vars =", "pits.hole.at = 'O'\nvars ="));
    play(world, {"wait 60", "fire bail", "wait 1"});
    EXPECT_EQ(amount_of(world, "water") + amount_of(world, "ice"), 320 - 40 + 12);
    EXPECT_LT(signal_of(world, "felt"), -20);

    const Count ice = amount_of(world, "ice");
    play(world, {"drain ice 5 at cellar", "pour water 4 at 9,2", "heat 100 at 1,1"});
    EXPECT_EQ(signal_of(world, "frozen"), 7);
    EXPECT_EQ(amount_of(world, "water") + amount_of(world, "ice"), 320 - 40 + 7);
    EXPECT_LT(amount_of(world, "ice"), ice - 5);
    const PlaceId tub = world.room().find_place("3,2");
    EXPECT_EQ(world.apply(Command::pour("wall", 1, tub)).reason, Reason::forbidden);
    EXPECT_EQ(world.apply(Command::pour("wine", 1, tub)).reason, Reason::unknown);
    EXPECT_EQ(world.apply(Command::drain("water", 0, tub)).reason, Reason::amount);
    EXPECT_EQ(to_string(world.room(), Command::heat(-3, tub)), "heat -3 at 3,2");
}

TEST(WorldCells, SavesCopiesRewindsAndReplaysChangeNothing) {
    const std::string stormy =
        replaced(bathhouse, "format = 1", "format = 1\nrestart = true") +
        "weather = { at = 'far', rain = 'water', spell = 9, drop_ticks = 3, year = 90, winter = -60 }";
    const std::vector<std::string> lines{
        "do swing",   "do light",   "fire bail", "walk east",           "walk west",
        "wall 2,2",   "unwall 2,2", "wait 7",    "pour water 9 at 5,1", "heat 70 at 7,1",
        "walk south", "wait 3",     "restart"};
    for (std::uint64_t seed = 0; seed < seeds(12); ++seed) {
        SCOPED_TRACE(seed);
        World plain = cooked_world(stormy, seed);
        World tossed = plain;
        Recorder recorder(plain);
        Dice dice(seed);
        const auto any_command = [&] {
            return *parse_command(plain.room(), lines[static_cast<std::size_t>(dice.between(0, 12))]);
        };
        for (int step = 0; step < 60; ++step) {
            const Checkpoint before = tossed.checkpoint();
            for (int detour = dice.between(0, 2); detour > 0; --detour) tossed.apply(any_command());
            ASSERT_TRUE(tossed.rewind(before));
            if (step % 5 == 1) tossed = World(tossed);
            if (step % 5 == 2) WorldState::of(tossed).rebuild_caches();
            if (step % 5 == 3) {
                ASSERT_TRUE(tossed.restore(tossed.save()));
            }
            const Command command = any_command();
            recorder.apply(plain, command);
            tossed.apply(command);
            ASSERT_EQ(tossed.hash(), plain.hash()) << step;
            ASSERT_EQ(signal_of(tossed, "felt"), signal_of(plain, "felt"));
            ASSERT_EQ(tossed.readout(ScaleId{0}).text, plain.readout(ScaleId{0}).text);
        }
        EXPECT_FALSE(must(Replay::read(recorder.finish(plain))).verify());
    }
}

TEST(WorldCells, ARestartAndAPatchFitThemToTheMap) {
    World world = cooked_world(replaced(bathhouse, "format = 1", "format = 1\nrestart = true"));
    play(world, {"do swing", "wait 60", "restart"});
    EXPECT_FALSE(world.is_on(world.room().find_scale("wet")));
    EXPECT_EQ(amount_of(world, "water"), 320);

    const std::string patched = replaced(replaced(bathhouse, "#..t.#...O#", "#..t....#O#"), "materials.water",
                                         "materials.oil.kind = 'liquid'\nmaterials.water");
    ASSERT_TRUE(world.reload(room_from(patched)));
    const CellView cells = must(world.cells());
    EXPECT_EQ(amount_of(world, "water"), 320);
    EXPECT_EQ(cells.at({10, 4}).material, the_air);
    EXPECT_EQ(cells.at({16, 4}).material, the_wall);
    EXPECT_THAT(error_of(world.reload(room_from(replaced(patched, "scale = 2", "scale = 3")))),
                HasSubstr("22 by 8 cells"));
    EXPECT_TRUE(CellGrid::create(cells.rules(), 99, 99));
}

TEST(WorldCells, TheHourglassTipsItsBalanceAndCheckSaysThatItCannotTell) {
    World world(example_world("hourglass"));
    play(world, {"walk west", "do pull_pin", "wait 900"});
    EXPECT_FALSE(world.is_open(world.room().find_door("way_out")));
    play(world, {"walk south", "walk south", "walk south", "take ingot from south", "wait 5"});
    EXPECT_TRUE(world.is_open(world.room().find_door("way_out")));
    EXPECT_EQ(amount_of(world, "sand"), 9 * 64);

    const ProgramRun checked = steelyard({"check", project_path("examples/worlds/hourglass.toml").string()});
    EXPECT_EQ(checked.status, 3);
    EXPECT_THAT(checked.out, HasSubstr("depend on cells"));
}

TEST(WorldCells, ANeedMayStillBeCalledTemperature) {
    const std::string text = R"(format = 1
map = ".."
needs.temperature = { worst_in = 100 }
characters.ada.at = "0,0"
vars.seen = { max = 100 }
events.look = { on = { every = 50, each = true }, set = { seen = "self.temperature" } }
)";
    World world(room_from(text));
    run(world, 60);
    EXPECT_GT(world.value(VarId{0}), 30);
}

TEST(WorldCells, WhatCouldNotWorkIsAnError) {
    const auto errors_with = [](std::string_view from, std::string_view to) {
        return testing::PrintToString(errors_in(replaced(bathhouse, from, to)));
    };
    EXPECT_THAT(errors_with("cells(ice)", "cells(ize)"), HasSubstr("did you mean 'ice'"));
    EXPECT_THAT(errors_with("into = \"ice\"", "into = \"wall\""), HasSubstr("only the map"));
    EXPECT_THAT(errors_with("below = -20", "below = 5"), HasSubstr("back and forth"));
    EXPECT_THAT(errors_with("amount = 2", "amount = 3"), HasSubstr("a multiple of that"));
    EXPECT_THAT(errors_with("at = \"i\", depth", "at = [\"i\", \"t\"], depth"),
                HasSubstr("another material"));
    EXPECT_THAT(errors_with("scale = 2", "view = 'side'"), HasSubstr("'depth' is for view"));
    EXPECT_THAT(errors_with("kind = \"solid\"", "kind = \"gas\""), HasSubstr("'density'"));
    EXPECT_THAT(errors_with("kind = \"solid\"", "kind = 'solid', color = '#12345'"),
                HasSubstr("hexadecimal"));
    EXPECT_THAT(testing::PrintToString(errors_in(bathhouse.substr(0, bathhouse.find("[cells]")))),
                HasSubstr("only a world with [cells] has temperatures"));
}

}  // namespace
}  // namespace steelyard::test
