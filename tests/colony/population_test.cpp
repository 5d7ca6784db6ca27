// Characters come and go in play.

#include <deque>

#include <gmock/gmock.h>

#include "support/counting_resource.hpp"
#include "support/random_play.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;

const std::string commune = R"(format = 1
map = "......"
restart = true
things.gem = { weight = 1 }
traits = { tall = {}, shy = {} }
stats.wit = { max = 100 }
relations.fond = {}
characters.elder = { at = "0,0", count = 2, called = ["Ada", "Bo", "Cy"], traits = ["tall"], stats.wit = [40, 60] }
characters.child = { count = 0, capacity = 7, inherits = ["tall", "shy", "wit"], traits = { shy = 100 } }
)";

Reason edit(World& world, std::string_view line) {
    const Command command = command_in(world.room(), line);
    EXPECT_EQ(to_string(world.room(), command), line);
    return world.edit(command).reason;
}

std::vector<std::string> roll_of(const World& world) {
    std::vector<std::string> names;
    for (const ActorId actor : world.actors()) {
        names.push_back(world.name_of(actor) + " " + world.called(actor));
    }
    return names;
}

TEST(Population, IsAddedToNamedRenamedAndDismissed) {
    World world(room_from(commune));
    play(world, {"add elder at 3,0", "add elder at 3,0", "add child at 4,0 called Zo\u00EB the Small",
                 "rename elder Adelaide", "dismiss elder_2"});
    EXPECT_THAT(roll_of(world),
                ElementsAre("elder Adelaide", "new.1 Cy", "new.2 elder_4", "new.3 Zo\u00EB the Small"));
    EXPECT_EQ(world.carry_rules(world.find_actor("new.3")).capacity, 7);
    World restored(world.room());
    must(restored.restore(world.save()));
    EXPECT_EQ(roll_of(restored), roll_of(world));
}

TEST(Population, ARestartBringsBackJustThoseOfTheRoom) {
    World world(room_from(commune + "player.at = '5,0'"));
    play(world, {"add child at 4,0", "rename elder Adelaide", "dismiss elder_2", "restart"});
    EXPECT_THAT(roll_of(world), ElementsAre("player player", "elder Ada", "elder_2 Bo"));
    EXPECT_FALSE(world.is_gone(world.find_actor("elder_2")));
    play(world, {"add child at 4,0"});
    EXPECT_EQ(edit(world, "dismiss new.1@0"), Reason::absent);
    EXPECT_EQ(edit(world, "dismiss new.1@1"), Reason::none);
}

TEST(Population, AChildHasWhatItsParentsHad) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        World world(room_from(commune), Seed{seed});
        play(world, {"add child at 1,0 from elder and elder_2", "add child at 1,0"});
        const Cast& cast = world.room().cast();
        const auto traits_of = [&](std::string_view name) {
            return std::pair(world.has_trait(world.find_actor(name), cast.find_trait("tall")),
                             world.has_trait(world.find_actor(name), cast.find_trait("shy")));
        };
        EXPECT_EQ(traits_of("new.1"), std::pair(true, false));
        EXPECT_EQ(traits_of("new.2"), std::pair(false, true)) << "an orphan has its template's";
        const auto [low, high] = std::minmax({stat(world, "elder", "wit"), stat(world, "elder_2", "wit")});
        EXPECT_THAT(world.stat(world.find_actor("new.1"), cast.find_stat("wit")),
                    testing::AllOf(testing::Ge(low), testing::Le(high)));
    }
}

TEST(Population, AStaleHandleIsRefusedByEveryCommand) {
    World world(room_from(commune +
                          "minds.spare_objects = 0\nhooks.wave.given = ['who']\n"
                          "objects.pump.offers.use = { advertises = {}, script = [{ wait = 5 }] }"));
    play(world, {"add child at 1,0", "place pump at 2,0", "dismiss new.1", "remove new_1", "wait 3",
                 "add child at 1,0", "place pump at 2,0"});
    EXPECT_EQ(world.handle_of(world.find_actor("new.1")).generation, 1);
    for (const std::string line :
         {"rename new.1@# Di", "interrupt new.1@#", "set stat new.1@# wit 3", "fire wave new.1@#",
          "order new.1@# pump.use at new_1", "order elder pump.use at new_1@# next",
          "add child at 1,0 from elder and new.1@#", "move new_1@# to 3,0", "break new_1@#", "mend new_1@#",
          "remove new_1@#", "dismiss new.1@#"}) {
        EXPECT_EQ(give(world, replaced(line, "#", "0")).reason, Reason::absent) << line;
        EXPECT_EQ(give(world, replaced(line, "#", "1")).reason, Reason::none) << line;
    }
}

TEST(Population, BadEditsAreRefused) {
    World world(room_from(commune + "pits.hole.at = '5,0'"));
    EXPECT_EQ(edit(world, "add child at 5,0"), Reason::pit);
    EXPECT_EQ(edit(world, "dismiss new.9"), Reason::unknown);
    EXPECT_EQ(edit(world, "set stat elder wit -1"), Reason::amount);
    for (const std::string& name :
         {std::string(), std::string(257, 'a'), std::string("a\nb"), std::string(" a")}) {
        EXPECT_EQ(world.edit(Command::rename(ada, name)).reason, Reason::text);
    }
}

TEST(Population, WhatPointedAtOneWhoHasGoneIsCleanedUp) {
    World world(room_from(commune + R"(
hooks.meet.given = ["a", "b"]
events.bond = { on = "meet", set = { 'a.fond(b)' = 50, 'b.fond(a)' = 60 }, make = { thing = "gem", at = "b" } }
)"));
    const RelationId fond = world.room().cast().find_relation("fond");
    play(world, {"add child at 3,0", "fire meet elder new.1"});
    const ActorId child = world.find_actor("new.1");
    ASSERT_EQ(world.relation(ada, fond, child), 50);
    play(world, {"dismiss new.1", "wait 3", "add child at 1,0"});
    ASSERT_TRUE(world.has(child));
    EXPECT_EQ(std::pair(world.relation(ada, fond, child), world.relation(child, fond, ada)),
              std::pair(Count{0}, Count{0}));
    EXPECT_EQ(world.load(child), 0);
    EXPECT_EQ(world.count(Spot::on(world.room().cell(3, 0)), world.room().find_thing("gem")), 1);
}

TEST(Population, AnEventThatIsStillToComeKeepsItsCharactersName) {
    World world(room_from(commune + R"(
events.birth = { on = "start", roles = ["elder"], create = { character = "child", count = 2, parents = "elder" } }
events.cry = { on = { created = "child", given = ["baby", "parent"] }, text = "{baby} of {parent}, one of {child.count}" }
hooks.fever.given = ["who"]
events.death = { on = "fever", remove = "who", then = { after = 40, may_be_gone = "who", text = "{who} is buried" } }
)"));
    const auto ends = [](const char* end) { return testing::EndsWith(end); };
    EXPECT_THAT(told(world, 1), ElementsAre(testing::StartsWith("1 child of "), ends(", one of 2")));
    play(world, {"rename new.1 Di", "fire fever new.1", "wait 5", "add child at 1,0 called Ed"});
    EXPECT_TRUE(world.find_actor("new.3")) << "the id is not used again yet";
    EXPECT_THAT(told(world, 60), ElementsAre(ends("Di is buried")));
    play(world, {"add child at 1,0 called Flo"});
    EXPECT_EQ(world.called(world.find_actor("new.1")), "Flo");
}

TEST(Population, ADeathsTextHasTheStatsOfTheDead) {
    World world(room_from(commune + "events.end = { on = 'start', roles = 'elder', set.elder.wit = 70, "
                                    "remove = 'elder', text = 'at {elder.wit}' }"));
    EXPECT_THAT(told(world, 1), ElementsAre("1 at 70"));
}

TEST(Population, AScriptThatRemovesItsCharacterHasFinished) {
    World world(room_from(replaced(bedsit, "wait = 10,", "wait = 10, remove = 'self',")));
    EXPECT_THAT(endings(world, 30), ElementsAre("16 ada finished"));
    EXPECT_FALSE(world.has(ada));
}

TEST(Population, WhatAPatchAddsStartsAfreshForThoseWhoWereAddedInPlay) {
    World world(room_from(commune + "objects.pump = {}"));
    play(world, {"add child at 1,0", "place pump at 1,0"});
    must(world.reload(room_from(replaced(commune, "count = 0,", "count = 0, needs.sleep = 30,") +
                                "objects.pump.vars.oil.start = 5\nneeds.sleep = {}\nstats.health.start = "
                                "100\nwork.fish.priority = 33")));
    const ActorId child = world.find_actor("new.1");
    const Cast& cast = world.room().cast();
    EXPECT_EQ(std::tuple(world.stat(child, cast.find_stat("health")),
                         world.stat(child, cast.find_stat("fish")), level_of(world, "sleep", child)),
              std::tuple(100, 33, 30));
    EXPECT_EQ(world.var_of(world.find_object("new_1"), "oil"), 5);
}

TEST(Population, IsReplayedFromAnyKeyFrame) {
    World world(room_from(commune));
    Recorder recorder(world, {.key_frame_every = 4});
    std::vector<std::uint64_t> hashes{world.hash()};
    for (int round = 0; round < 12; ++round) {
        recorder.step(world,
                      {command_in(world.room(), round % 3 == 2 ? "dismiss new.1@" + std::to_string(round / 6)
                                                               : "add child at 2,0 from elder called Di")});
        hashes.push_back(world.hash());
    }
    const Replay replay = must(Replay::read(recorder.finish(world)));
    EXPECT_FALSE(replay.verify());
    for (Tick tick = 0; tick <= 12; ++tick) {
        EXPECT_EQ(replay.world_at(tick).hash(), hashes[static_cast<std::size_t>(tick)]);
    }
}

TEST(Population, AMillionBirthsAndDeathsInATownOfAThousandLeaveMemoryFlat) {
    CountingResource memory;
    World world(room_from(bedsit), &memory);
    std::deque<Handle<ActorId>> living;
    const auto turn_over = [&](int births) {
        for (int birth = 0; birth < births; ++birth) {
            ASSERT_TRUE(world
                            .edit(Command::add(TemplateId{0}, world.room().cell(birth % 11, 0),
                                               "No. " + std::to_string(birth)))
                            .ok);
            living.push_back(world.handle_of(std::get<CharacterAdded>(world.events().back()).actor));
            if (living.size() > 1000) {
                ASSERT_TRUE(world.edit(Command::dismiss(living.front())).ok);
                living.pop_front();
            }
            if (birth % 250 == 0) world.step();
        }
    };
    turn_over(20'000);
    const std::size_t bytes = memory.bytes_asked_for;
    const std::size_t saved = world.save().size();
    turn_over(effort(1'000'000));
    EXPECT_LE(memory.bytes_asked_for, bytes + (bytes / 20));
    EXPECT_LE(world.save().size(), saved + (saved / 5));
    EXPECT_EQ(world.actors().size(), 1001);
}

}  // namespace
}  // namespace steelyard::test
