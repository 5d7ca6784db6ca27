// Locks, chests, triggers, ice, conveyors and pulling, as a world plays them and as `check` reports them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "report/turn.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/answers.hpp"
#include "support/checked.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string rule_example(const std::string& stem) {
    return read_text(project_path("examples/rules/" + stem + ".toml"));
}

/// The player starts at '@', and nothing wins.
World world_on(const std::string& map, const std::string& rules) {
    return World(room_from(
        fmt::format("format = 1\nmap = '''\n{}\n'''\nplayer.at = '@'\ngoal.when = 'false'\n{}", map, rules)));
}

std::string whereabouts(const World& world, ActorId actor = the_player) {
    return world.room().name_of(world.place_of(actor));
}

/// Where the first of a thing lies, or else "carried" or "gone".
std::string lying(const World& world, const std::string& thing) {
    for (const Pile& pile : world.piles()) {
        if (pile.thing != world.room().find_thing(thing)) continue;
        return pile.spot.place ? world.room().name_of(pile.spot.place) : "carried";
    }
    return "gone";
}

std::int64_t var_in(const World& world, const std::string& name) {
    return world.value(world.room().find_var(name));
}

std::vector<std::string> triggered_in(const World& world) {
    std::vector<std::string> names;
    for (const Event& event : world.events()) {
        if (const auto* fired = std::get_if<Triggered>(&event)) {
            names.push_back(world.room().name_of(fired->trigger));
        }
    }
    return names;
}

const std::string three_rooms =
    "format = 1\nareas = ['a', 'b', 'c']\nplayer.at = 'a'\ngoal.reach = 'c'\n"
    "doors.ab.between = ['a', 'b']\n";

TEST(DungeonExamples, EachPassesAndFailsByOneChange) {
    struct Case {
        std::string stem;
        std::int64_t actions;
        std::string from, to, finding;
    };
    for (const auto& [stem, actions, from, to, finding] : std::vector<Case>{
             {"locked-door", 4, "crock = ", "# ", "after 2 actions: unlock_pantry_door spends small_key"},
             {"burning-field", 2, R"(reset = "porch")", "", "after 1 action: flames destroys lantern"},
             {"burning-field", 2, R"(at = "pad", if = "powered")", R"(at = "pad")", "`powered` is required"},
             {"ice-rink", 0, "#--#---#", "#------#", "which is ice, and no slide leads on from there"},
             {"conveyor", 4, "south = \"v\"", "north = \"v\"", ": unsolvable"},
             {"pull", 3, ", pull = true", "", "gauge never turns on"},
             {"see-saw", 2, "count = 3", "count = 2", "step_off opens only while the player is elsewhere"},
             {"idol-swap", 2, "count = 4", "count = 2", ": unsolvable"},
             {"two-porters", 1, R"(to = "road", open = "ladder")", R"(to = "road")", "strands"}}) {
        EXPECT_EQ(answers_of(check(room_from(rule_example(stem)))), Answers{actions}) << stem;
        EXPECT_THAT(checked_text(replaced(rule_example(stem), from, to)), HasSubstr(finding)) << stem;
    }
}

TEST(Locks, SpendTheirKeyOnceFromEitherSide) {
    World world(room_from(three_rooms +
                          "things.key = { weight = 0, at.player = 5 }\n"
                          "doors.gate = { between = ['c', 'b'], key.key = 2, open = 'player.load == 0' }"));
    EXPECT_EQ(give(world, "do unlock_gate").reason, Reason::distance);
    play(world, {"walk b"});
    const Command walk = command_in(world.room(), "walk c");
    EXPECT_EQ(report::refusal_text(world, walk, world.apply(walk).reason),
              "the door is locked; 'do unlock_gate' spends key on it");
    play(world, {"do unlock_gate"});
    EXPECT_EQ(world.count(Spot::with(the_player), ThingId{0}), 3);
    EXPECT_EQ(give(world, "do unlock_gate").reason, Reason::condition);
    EXPECT_TRUE(world.apply(walk).ok);
}

TEST(Locks, AndChestsGoBackWithTheirThingsInAReset) {
    World world = world_on("@.D.",
                           "reset = '@'\nthings.key.weight = 0\nchests.box.holds.key = 3\ndoors.gate = { at "
                           "= 'D', key = 'key' }");
    play(world, {"do open_box"});
    EXPECT_EQ(world.count(Spot::with(the_player), ThingId{0}), 3);
    EXPECT_EQ(give(world, "do open_box").reason, Reason::condition);
    EXPECT_EQ(give(world, "do unlock_gate").reason, Reason::distance);
    play(world, {"walk east", "do unlock_gate", "walk west"});
    EXPECT_EQ(var_in(world, "box") + var_in(world, "gate.unlocked"), 2);
    play(world, {"reset"});
    EXPECT_EQ(var_in(world, "box") + var_in(world, "gate.unlocked"), 0);
    EXPECT_EQ(lying(world, "key"), "gone");
    EXPECT_FALSE(world.is_open(DoorId{0}));
}

TEST(Triggers, GoOffInOrderOnEnteringFromElsewhere) {
    World world = world_on("@tt.",
                           "vars = { n.max = 99, seen = {} }\n"
                           "triggers.first = { at = 't', add.n = 1 }\n"
                           "triggers.second = { at = 't', if = 'n == 2', set.n = 'n * 10' }\n"
                           "triggers.greet = { at = '3,0', once = true, ask = 'hello' }");
    play(world, {"walk east"});
    EXPECT_THAT(triggered_in(world), ElementsAre("first"));
    play(world, {"walk east", "walk east"});
    EXPECT_THAT(triggered_in(world), ElementsAre("greet"));
    EXPECT_THAT(world.questions(), ElementsAre("hello"));
    play(world, {"walk west"});
    EXPECT_THAT(triggered_in(world), ElementsAre("first", "second"));
    EXPECT_EQ(var_in(world, "n"), 20);
    play(world, {"walk east"});
    EXPECT_THAT(triggered_in(world), ElementsAre());
    EXPECT_EQ(std::ranges::distance(world.room().actions()), 0);
    EXPECT_EQ(world.apply(Command::act(ActionId{0})).reason, Reason::unknown);
    EXPECT_EQ(give(world, "do first").reason, Reason::unknown);
}

TEST(Triggers, SetEachOtherOffAndTheGoalIsJudgedAtRest) {
    World world(
        room_from(three_rooms +
                  "things = { rock = { weight = 1, at = 'player' }, ring = { weight = 1, at = 'player', keep "
                  "= true } }\n"
                  "pans.pad.at = 'a'\n"
                  "triggers.hop = { at = 'b', go = 'c' }\n"
                  "triggers.skipped = { at = 'b', destroy = 'ring' }\n"
                  "triggers.bounce = { at = 'c', if = 'player.has(rock)', destroy = true, go = 'pad' }"));
    play(world, {"walk b"});
    EXPECT_THAT(triggered_in(world), ElementsAre("hop", "bounce"));
    EXPECT_EQ(whereabouts(world), "pad");
    EXPECT_EQ(
        std::ranges::count_if(
            world.events(), [](const Event& event) { return std::holds_alternative<StatusChanged>(event); }),
        0);
    EXPECT_EQ(lying(world, "rock") + lying(world, "ring"), "gonecarried");
    play(world, {"walk a", "walk b"});
    EXPECT_EQ(world.status(), Status::won);
}

TEST(Triggers, OnADoorWaitForAWalkThroughIt) {
    World world(room_from(three_rooms + "vars = { both.max = 9, inward.max = 9 }\nactions.jump.go = 'b'\n"
                                        "triggers.any = { door = 'ab', add.both = 1 }\n"
                                        "triggers.in = { door = 'ab', at = 'b', add.inward = 1 }"));
    play(world, {"walk b", "walk a", "do jump", "walk a"});
    EXPECT_EQ(var_in(world, "both"), 3);
    EXPECT_EQ(var_in(world, "inward"), 1);
}

TEST(Triggers, GoOffWhenAWalkThatTakesTimeArrives) {
    World world(room_from(three_rooms + "time.walk = 3\ntriggers.hop = { at = 'b', go = 'c' }"));
    const std::array walk{command_in(world.room(), "walk b")};
    world.step(walk);
    world.step();
    EXPECT_EQ(whereabouts(world), "a");
    world.step();
    EXPECT_EQ(world.status(), Status::won);
}

TEST(Triggers, ThatCouldLoopAreAnError) {
    EXPECT_THAT(
        errors_in(
            three_rooms +
            "triggers.there = { at = 'b', go = 'c' }\ntriggers.back = { at = 'c', go = 'b', if = 'false' }"),
        ElementsAre(HasSubstr("7:10: a player could be moved in a circle for ever: back -> there -> back")));
    const std::string map = "format = 1\nmap = '''\n@ab.\n'''\nplayer.at = '@'\ngoal.reach = '3,0'\n";
    EXPECT_THAT(errors_in(map + "conveyors = { east = 'a', west = 'b' }"),
                ElementsAre(HasSubstr("for ever: 2,0 -> 1,0 -> 2,0")));
    EXPECT_THAT(errors_in(map + "conveyors.east = 'a'\ntriggers.again = { at = 'b', go = 'a' }"),
                ElementsAre(HasSubstr("again -> 2,0 -> again")));
    // Whoever is sent onto ice stands still, and a trigger is not entered from within.
    EXPECT_THAT(errors_in(map + "ice = 'a'\ntriggers.again = { at = 'b', go = 'a' }"), ElementsAre());
    EXPECT_THAT(errors_in(map + "triggers.within = { at = ['a', 'b'], go = 'b' }"), ElementsAre());
}

TEST(DungeonRules, SayWhatIsWrongWithThem) {
    const std::string things =
        three_rooms + "things = { key.weight = 0, box = { weight = 1, push = true } }\n";
    for (const auto& [rule, error] : std::vector<std::pair<std::string, std::string>>{
             {"doors.ab.key = 'kye'", "did you mean 'key'?"},
             {"doors.ab.key = 'box'", "is a block"},
             {"doors.ab.key = { key = 1, box = 1 }", "takes one kind of thing"},
             {"doors.ab.key = 'key'\nactions.unlock_ab = {}",
              "is already the name of the action that 'ab' brings"},
             {"signals.s = 'ab.unlocked'", "only a door with a 'key' has 'unlocked'"},
             {"chests.chest.at = 'a'", "needs 'holds'"},
             {"chests.chest.holds.key = 0", "must be at least 1"},
             {"triggers.t.go = 'b'", "needs 'at' or 'door'"},
             {"triggers.t = { at = 'a', takes = 2 }", "unknown key 'takes'"},
             {"triggers.t.at = 'a'\nsignals.s = 't'", "only a trigger with once = true has a value"},
             {"triggers.t = { door = 'ab', at = 'c' }", "does not lead to the trigger's 'at'"},
             {"triggers.t.door = 'ab'\ndoors.twin = { from = 'b', to = 'a' }",
              "cannot be told from one through 'twin'"},
             {"triggers.t = { at = 'a', destroy = 'box' }", "cannot be destroyed"},
             {"ice = 'a'", "is for rooms with a 'map'"}}) {
        EXPECT_THAT(errors_in(things + rule), ElementsAre(HasSubstr(error))) << rule;
    }
    EXPECT_THAT(errors_in(replaced(rule_example("pull"), "push = true, ", "")),
                ElementsAre(HasSubstr("add push = true")));
}

TEST(Ice, CarriesAWalkerOnUntilSomethingIsInTheWay) {
    const std::string rules =
        "ice = ['-', 'p']\npans.plate.at = 'p'\nplayer.weight = 1\n"
        "scales.pressed = { pan = 'plate', at_least = 1, include_avatar = true, latch = true }\n";
    for (const auto& [map, more, end] : std::vector<std::array<std::string, 3>>{
             {"@p--", "", "3,0"},
             {"@p-.-", "", "3,0"},
             {"@p-o-", "pits.hole.at = 'o'", "2,0"},
             {"@p-b-", "things.b = { weight = 1, at = 'b', push = true }", "2,0"},
             {"@p-D-", "doors.d = { at = 'D', open = 'not pressed' }", "2,0"},
             {"@p-D-", "doors.d = { at = 'D', open = 'pressed' }", "3,0"},
             {"@p--", "one_way.west = '3,0'", "2,0"}}) {
        World world = world_on(map, rules + more);
        play(world, {"walk east"});
        EXPECT_EQ(whereabouts(world), end) << map << " " << more;
    }
}

TEST(Ice, CarriesABlockButNotWhoeverPushesIt) {
    const std::string rules = "ice = ['-', 'b']\nthings.b = { weight = 1, at = 'b', push = true }\n";
    for (const auto& [map, more, end] :
         std::vector<std::array<std::string, 3>>{{"@b---", "", "4,0"},
                                                 {"@b-.-", "", "3,0"},
                                                 {"@b--q", "players.other.at = 'q'", "3,0"},
                                                 {"@b--p", "pans.plate = { at = 'p', accepts = [] }", "3,0"},
                                                 {"@b--o", "pits.hole.at = 'o'", "gone"}}) {
        World world = world_on(map, rules + more);
        play(world, {"push east"});
        EXPECT_EQ(lying(world, "b"), end) << map << " " << more;
        EXPECT_EQ(whereabouts(world), "1,0");
    }
}

TEST(Conveyors, CarryPlayersBlocksAndThingsRoundCorners) {
    const std::string belt = "conveyors = { east = '>', south = 'v' }\nice = '-'\n";
    World world = world_on("@>>v\n###-\n###-", belt + "things.sack = { weight = 1, at = 'player' }");
    play(world, {"put sack on east"});
    EXPECT_EQ(lying(world, "sack"), "3,1") << "Only a block slides on.";
    play(world, {"walk east"});
    EXPECT_EQ(whereabouts(world), "3,2");

    world = world_on("@b>v\n###-\n###-", belt + "things.b = { weight = 1, at = 'b', push = true }");
    play(world, {"push east", "walk east"});
    EXPECT_EQ(lying(world, "b") + " " + whereabouts(world), "3,2 3,1");

    world = world_on("@.<", "conveyors.west = '<'");
    play(world, {"walk east", "walk east"});
    EXPECT_EQ(whereabouts(world), "1,0");
}

TEST(Pulling, BringsAlongTheBlockBehind) {
    const std::string blocks =
        "things.b = { weight = 1, at = 'b', push = true, pull = true }\nthings.c = { weight = 1, at = 'c', "
        "push = true }\n";
    World world = world_on("#c##\nb@--\n#.##", blocks + "ice = '-'");
    EXPECT_EQ(give(world, "pull south").reason, Reason::forbidden);
    EXPECT_EQ(give(world, "pull north").reason, Reason::absent);
    EXPECT_THAT(world.options(), testing::Contains(Command::pull(Direction::east)));
    play(world, {"pull east", "pull east"});
    EXPECT_EQ(lying(world, "b") + " " + whereabouts(world), "2,1 3,1");
    EXPECT_EQ(give(world, "pull east").reason, Reason::wall);

    world = world_on("b@.c", blocks + "players.other.at = '@'");
    EXPECT_EQ(give(world, "pull east").reason, Reason::blocked);
}

TEST(DungeonRules, AreCookedSavedAndReplayed) {
    for (const char* stem : {"locked-door", "burning-field", "ice-rink", "conveyor", "pull", "two-porters"}) {
        const Room room = must(read_cooked_room(cook(room_from(rule_example(stem)))));
        World world(room);
        for (const Command& command : must(check(room).solution).commands) {
            World restored(room);
            must(restored.restore(world.save()));
            EXPECT_TRUE(world.apply(command_in(room, to_string(room, command))).ok) << stem;
            restored.apply(command);
            EXPECT_EQ(restored.hash(), world.hash()) << stem;
        }
        EXPECT_EQ(world.status(), Status::won) << stem;
    }
}

TEST(Coop, SaysWhoStrandsWhom) {
    const Room room =
        room_from(replaced(rule_example("two-porters"), R"(to = "road", open = "ladder")", R"(to = "road")"));
    const CheckResult result = check(room);
    ASSERT_EQ(result.softlocks.size(), 2);
    for (const Softlock& softlock : result.softlocks) {
        const ActorId author = softlock.trace.commands.at(must(softlock.trace.fatal)).actor;
        EXPECT_THAT(softlock.impasse.stranded, ElementsAre(ActorId{1 - author.index()}));
        EXPECT_EQ(softlock.impasse.most_at_goal, 1);
    }
    EXPECT_THAT(checked_text(room),
                testing::AllOf(HasSubstr("bo strands ada, since there is no way back through gate"),
                               HasSubstr("ada strands bo")));
    EXPECT_THAT(checked_text(rule_example("two-porters")), HasSubstr("No player can strand another"));
}

TEST(Coop, KnowsWhenEachCanArriveButNotAll) {
    const std::string text = R"(
        format = 1
        areas = ["start", "exit"]
        players = { one = { at = "start", weight = 5 }, two = { at = "start", weight = 5 } }
        pans.plate.at = "start"
        scales.held = { pan = "plate", at_least = 5, include_avatar = true }
        doors.gate = { between = ["start", "exit"], open = "held" }
        goal.reach = "exit"
    )";
    EXPECT_THAT(checked_text(text),
                testing::AllOf(HasSubstr(": unsolvable"), HasSubstr("at most 1 of the 2 players"),
                               HasSubstr("Root cause: gate")));
    EXPECT_EQ(check(room_from(read_text(project_path("examples/coop/room.toml")))).verdict(), Verdict::ok);
}

TEST(Coop, WarnsOfARuleThatReadsOnlyTheFirstPlayer) {
    const std::string text = R"x(
        format = 1
        areas = ["start", "lava", "exit"]
        players = { ann.at = "start", ben.at = "start" }
        doors = { safe.between = ["start", "exit"], risky.between = ["start", "lava"] }
        actions.wave.if = "player.at(start)"
        goal = { reach = "exit", lose = "player.at(lava)" }
    )x";
    EXPECT_THAT(checked_text(text), HasSubstr("first_player:ann. `player` means only ann in goal.lose;"));
    for (const std::string& fine :
         {replaced(text, "player.at(lava)", "ann.at(lava) or ben.at(lava)"),
          replaced(text, R"(players = { ann.at = "start",)", "player.at = 'start'\nplayers = {"),
          text + "expect.silence = ['first_player:ann']"}) {
        EXPECT_THAT(check(room_from(fine)).warnings, testing::IsEmpty()) << fine;
    }
}

TEST(Coop, HintsNameThePlayer) {
    World world(room_from(rule_example("two-porters")));
    play(world, {"bo: walk treadle", "ada: walk ledge"});
    for (const Command& command : must(find_hint(world).solution).commands) {
        EXPECT_TRUE(world.apply(command).ok);
    }
    EXPECT_EQ(world.status(), Status::won);
}

}  // namespace
}  // namespace steelyard::test
