#include <gmock/gmock.h>

#include "support/random_play.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Reason> step(World& world, const std::vector<std::string>& lines) {
    std::vector<Command> commands;
    commands.reserve(lines.size());
    for (const std::string& line : lines) commands.push_back(command_in(world.room(), line));
    std::vector<Reason> reasons;
    for (const Outcome& outcome : world.step(commands)) reasons.push_back(outcome.reason);
    return reasons;
}

std::vector<std::string> asked_in(const World& world) {
    std::vector<std::string> keys;
    for (const Event& event : world.events()) {
        if (const auto* question = std::get_if<QuestionAsked>(&event)) keys.push_back(question->key);
    }
    return keys;
}

Room room_for_two() {
    return room_from(read_text(project_path("examples/coop/room.toml")));
}

TEST(Ticks, RunCommandsByActorAndThenAsGiven) {
    World world(room_for_two());
    // Ada comes first, so the gate is open by Bo's turn though his command was given before hers.
    EXPECT_THAT(step(world, {"bo: take anvil", "bo: walk vault", "bo: take anvil", "ada: walk plate"}),
                ElementsAre(Reason::absent, Reason::none, Reason::none, Reason::none));
    EXPECT_EQ(world.tick(), 1);
    EXPECT_EQ(world.load(world.room().find_actor("bo")), 90);
    EXPECT_TRUE(std::holds_alternative<ActorMoved>(world.events().front()));
    EXPECT_TRUE(std::holds_alternative<ThingsMoved>(world.events().back()));
}

TEST(Ticks, PassWithNoCommandsAndWithRefusedOnes) {
    World world(room_for_two());
    world.step();
    EXPECT_THAT(step(world, {"walk vault"}), ElementsAre(Reason::closed));
    EXPECT_EQ(world.tick(), 2);
    EXPECT_THAT(all_differences(World(world.room()), world), ElementsAre("world.tick of world: 0 against 2"));
}

TEST(Ticks, KeepTheEventsBeforeAReset) {
    World world(fixture_room("yard"));
    step(world, {"ada: walk east", "bo: reset"});
    ASSERT_EQ(world.events().size(), 2);
    EXPECT_TRUE(std::holds_alternative<ActorMoved>(world.events().front()));
}

TEST(Ticks, AreProfiledBySystem) {
    World world(room_for_two());
    step(world, {"walk plate", "bo: walk vault", "ask why"});
    step(world, {"bo: take anvil"});
    std::vector<std::string> lines;
    for (const auto& [system, last, worst, total, waiting] : world.profile()) {
        lines.push_back(testing::PrintToString(std::tuple(std::string(system), last, worst, total, waiting)));
    }
    EXPECT_THAT(lines, ElementsAre(R"(("commands", 1, 3, 4, 0))", R"(("settling", 0, 5, 5, 0))",
                                   R"(("questions", 0, 1, 1, 0))"));
}

TEST(Players, MustAllReachTheGoal) {
    World world(room_for_two());
    play(world, {"walk plate", "bo: walk vault", "bo: take anvil", "bo: put anvil on basket", "walk hall"});
    EXPECT_EQ(world.status(), Status::playing);
    play(world, {"walk vault"});
    EXPECT_EQ(world.status(), Status::won);
}

TEST(Players, WeighTogetherAndStandInABlocksWay) {
    World world(fixture_room("yard"));
    play(world, {"bo: walk west", "walk east", "push east", "push east"});
    EXPECT_EQ(give(world, "push east").reason, Reason::blocked);
    play(world, {"walk south", "take gem 2", "walk east", "walk east"});
    const Readout readout = world.readout(ScaleId{0});
    EXPECT_EQ(readout.load.reading(), 80 + 60 + 8);
    EXPECT_EQ(readout.shares.size(), 2);
    play(world,
         {"cy: walk east", "cy: walk east", "cy: walk east", "cy: walk south", "bo: walk east", "walk east"});
    EXPECT_FALSE(world.is_open(DoorId{0}));
    EXPECT_TRUE(world.is_free(world.place_of(ActorId{2})));
}

TEST(Players, InAnActionPlayerIsWhoeverActs) {
    World world(fixture_room("workshop"));
    const Room& room = world.room();
    play(world, {"bo: do stoke", "bo: do smelt", "bo: set capacity 8", "bo: do stoke"});
    EXPECT_EQ(world.count(Spot::with(room.find_actor("bo")), room.find_thing("ingot")), 1);
    EXPECT_EQ(world.value(room.find_var("pace")), world.speed(room.find_actor("bo")).whole_percent());
    EXPECT_LT(world.value(room.find_var("pace")), 100);
    EXPECT_EQ(world.value(room.find_signal("strain")), 10 * 40'000'000);
}

TEST(Players, AreNamedInCommandsAndErrors) {
    const std::string text = "format = 1\nareas = ['a']\ngoal.when = 'ada.load > 1'\n";
    const Room room =
        room_from(text + "player.at = 'a'\nplayers.ada.at = 'a'\nthings.x = { weight = 1, at = 'ada' }");
    EXPECT_EQ(World(room).load(ActorId{1}), 1);
    EXPECT_EQ(to_string(room, command_in(room, "ada:  put x")), "ada: put x");
    EXPECT_EQ(to_string(room, command_in(room, "player: put x")), "put x");
    EXPECT_EQ(to_string(room, Command::take(ThingId{}, 2, PlaceId{9}).by(ActorId{2})), "?: take ? 2 from ?");
    EXPECT_EQ(parse_command(room, "adda: put x").error(), Reason::unknown);
    EXPECT_THAT(errors_in(text + "players.adda.at = 'a'"),
                ElementsAre(testing::EndsWith("did you mean 'adda'?")));
    EXPECT_THAT(errors_in(text + "players.ada.weight = 1"),
                ElementsAre(testing::HasSubstr("the player 'ada'")));
    EXPECT_THAT(errors_in(replaced(text, "ada.load", "2") + "[players]"),
                ElementsAre(testing::HasSubstr("names nobody")));
}

TEST(Players, AreSearchedUpToFourUnlessCommandsTakeTime) {
    const auto limit_for = [](std::size_t players, const std::string& more) {
        return check(room_from(
                         "format = 1\nareas = ['a', 'b']\ndoors.d.between = ['a', 'b']\ngoal.reach = 'b'\n" +
                         numbered("players.p#.at = 'a'\n", players) + more))
            .stopped_by;
    };
    EXPECT_EQ(limit_for(4, ""), std::nullopt);
    EXPECT_EQ(limit_for(5, ""), SearchLimits::Kind::players);
    EXPECT_EQ(limit_for(2, "time.walk = 2"), SearchLimits::Kind::players);
    const Room alone = room_from(
        "format = 1\nareas = ['a']\nplayers.ada.at = 'a'\nthings.x = { weight = 2, at = 'a' }\ngoal.when = "
        "'ada.has(x)'");
    EXPECT_EQ(must(check(alone).solution).actions(), 1);
}

TEST(Questions, AreAskedOnceAndKeepTheirFirstAnswer) {
    World world(fixture_room("workshop"));
    EXPECT_EQ(give(world, "answer name:ore+fire early").reason, Reason::unasked);
    play(world, {"bo: do stoke", "bo: do smelt"});
    EXPECT_THAT(asked_in(world), ElementsAre("name:ore+fire"));
    EXPECT_EQ(world.answer_to("name:ore+fire"), std::nullopt);
    play(world, {"bo: do smelt"});
    EXPECT_THAT(asked_in(world), IsEmpty());

    EXPECT_THAT(step(world, {"bo: answer name:ore+fire slag", "answer name:ore+fire  pig  iron "}),
                ElementsAre(Reason::answered, Reason::none));
    World loaded(world.room());
    must(loaded.restore(world.save()));
    play(loaded, {"reset", "bo: do smelt"});
    EXPECT_THAT(asked_in(loaded), IsEmpty());
    EXPECT_EQ(loaded.answer_to("name:ore+fire"), "pig  iron");
}

TEST(Questions, OutlastARestartAndAWin) {
    World world(
        room_from("format = 1\nrestart = true\nareas = ['a', 'b']\nplayer.at = 'a'\ngoal.reach = 'b'\n"
                  "actions.jump = { go = 'b', ask = 'epitaph' }"));
    play(world, {"ask motto", "answer motto onward", "restart", "do jump", "answer epitaph done"});
    EXPECT_THAT(world.questions(), ElementsAre("motto", "epitaph"));
    EXPECT_EQ(world.answer_to("motto"), "onward");
    EXPECT_EQ(world.answer_to("onward"), std::nullopt);
}

TEST(Questions, WaitForTheirBudgetThroughASave) {
    World world(fixture_room("workshop"));
    step(world, {"ask a", "ask b", "ask c", "ask d", "ask e", "ask f", "ask g"});
    EXPECT_THAT(asked_in(world), ElementsAre("a", "b"));
    EXPECT_EQ(world.profile().back().waiting, 5);
    must(world.restore(world.save()));
    std::vector<std::vector<std::string>> ticks;
    step(world, {"answer f early"});
    for (int tick = 0; tick < 4; ++tick, world.step()) ticks.push_back(asked_in(world));
    EXPECT_THAT(ticks, ElementsAre(ElementsAre("c", "d"), ElementsAre("e"), IsEmpty(), ElementsAre("g")));
}

TEST(Questions, HaveLimits) {
    World world(fixture_room("yard"));
    const std::string key(Command::longest_key, 'k');
    for (const std::string& bad : {std::string(), std::string("two words"), key + "k"}) {
        EXPECT_EQ(world.apply(Command::ask(bad)).reason, Reason::text);
    }
    EXPECT_TRUE(world.apply(Command::ask(key)).ok);
    EXPECT_EQ(world.apply(Command::answer(key, "")).reason, Reason::text);
    EXPECT_EQ(world.apply(Command::answer(key, std::string(Command::longest_answer + 1, 'a'))).reason,
              Reason::text);
    EXPECT_TRUE(world.apply(Command::answer(key, std::string(Command::longest_answer, '\0'))).ok);

    const std::string text = fixture_text("workshop.toml");
    EXPECT_THAT(errors_in(replaced(text, "name:ore", "name of ore")),
                ElementsAre(testing::HasSubstr("one word")));
    EXPECT_EQ(errors_in(replaced(text, "per_tick = 1", "per_tick = 3")).size(), 1);
    EXPECT_EQ(errors_in(replaced(text, "per_tick = 1", "per_tick = 0")).size(), 1);
}

}  // namespace
}  // namespace steelyard::test
