#include "world/saves.hpp"

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/damage.hpp"
#include "support/random_play.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Plays three worlds alike. One is saved and loaded into a new world at every tick, and one drops its
/// caches.
void expect_same_run(const Room& room, std::uint64_t seed, int ticks) {
    World steady(room, Seed{seed});
    World reloaded = steady;
    World uncached = steady;
    Dice dice(seed);
    for (int tick = 0; tick < ticks; ++tick) {
        const std::vector<Command> commands = random_commands(steady, dice);
        for (World* world : {&steady, &reloaded, &uncached}) world->step(commands);
        ASSERT_EQ(reloaded.events().size(), steady.events().size());
        ASSERT_EQ(uncached.events().size(), steady.events().size());

        const Bytes save = reloaded.save();
        reloaded = World(room);
        must(reloaded.restore(save));
        ASSERT_THAT(reloaded.events(), IsEmpty());
        WorldState::of(uncached).rebuild_caches();
        for (const World* world : {&reloaded, &uncached}) {
            ASSERT_EQ(world->hash(), steady.hash());
            ASSERT_THAT(all_differences(*world, steady), IsEmpty());
        }
    }
}

TEST(Saves, ChangeNothingWhenMadeAndLoadedAtEveryTick) {
    expect_same_run(fixture_room("workshop"), 1, effort(2000));
    expect_same_run(fixture_room("yard"), 2, effort(2000));
    for (std::uint64_t seed = 0; seed < seeds(100) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        expect_same_run(room_from(random_room(seed)), seed, 40);
    }
}

TEST(Saves, ThatAreDamagedGetAClearErrorAndChangeNothing) {
    World world(fixture_room("workshop"));
    play_randomly(world, 30, 1);
    const Bytes save = world.save();
    const Checkpoint checkpoint = world.checkpoint();
    play_randomly(world, 30, 2);
    const World before = world;
    const std::size_t events = world.events().size();
    for_each_damage(save, [&](const Bytes& damaged, const std::string& how) {
        const auto result = world.restore(damaged);
        ASSERT_FALSE(result) << how;
        EXPECT_TRUE(names_the_damage(result.error())) << how << ": " << result.error().message;
        EXPECT_EQ(world.hash(), before.hash());
    });
    EXPECT_THAT(all_differences(world, before), IsEmpty());
    EXPECT_EQ(world.events().size(), events);
    EXPECT_TRUE(world.rewind(checkpoint));
    EXPECT_EQ(world.save(), save);
}

TEST(Saves, NameTheKindOfMistake) {
    World world(fixture_room("yard"));
    const Bytes save = world.save();
    EXPECT_EQ(error_of(world.restore(cook(world.room()))), "this is a cooked room, not a save");
    EXPECT_EQ(error_of(world.restore(seal(Format::save, {}, 3))),
              "this is in format 3, and needs a later version of Steelyard");
    const std::string converted = with_crlf(std::string(save.begin(), save.end()));
    EXPECT_THAT(error_of(world.restore(Bytes(converted.begin(), converted.end()))), HasSubstr("line ends"));

    Save later = Save::of(world);
    later.snapshot.fields.push_back({"actor.mood", "actor", "", ""});
    EXPECT_TRUE(world.restore(seal(Format::save, encoded(later))));
    later.snapshot.fields.back().entries.push_back({0, 1});
    EXPECT_THAT(error_of(world.restore(seal(Format::save, encoded(later)))), HasSubstr("'actor.mood'"));
}

TEST(Saves, EndEveryCheckpoint) {
    World world(fixture_room("yard"));
    const Checkpoint old = world.checkpoint();
    must(world.restore(world.save()));
    const Checkpoint fresh = world.checkpoint();
    play_randomly(world, 20, 1);
    EXPECT_FALSE(world.rewind(old));
    EXPECT_EQ(world.tick(), 20);
    EXPECT_TRUE(world.rewind(fresh));
}

/// A game in the workshop, and patches to the room's text.
class Patches : public testing::Test {
protected:
    Patches() {
        play(world, {"take ore 4", "bo: do stoke", "bo: put ore on near", "bo: take ore from near",
                     "walk loft", "take charm"});
    }

    std::string failure_after(std::string_view from, std::string_view to) {
        const std::uint64_t before = world.hash();
        const auto result = world.reload(room_from(replaced(text, from, to)));
        EXPECT_EQ(world.hash(), before);
        return result ? "" : result.error().name + ": " + result.error().message;
    }

    std::string text = fixture_text("workshop.toml");
    World world{room_from(text)};
};

TEST_F(Patches, ThatAddAndReorderKeepWhatWasSaved) {
    std::string patched =
        replaced(text, R"(["hall", "forge", "loft"])", R"(["cellar", "loft", "forge", "hall"])");
    patched =
        replaced(patched, "[things]\n", "[things]\ncoal = { weight = 1, at = { hall = 2, ada = 1 } }\n");
    patched = replaced(patched, "{ hall = 6,", "{ cellar = 9, hall = 6,");
    patched = replaced(patched, "[vars]\n", "[vars]\nsoot = { start = 1 }\n");
    patched = replaced(patched, "[scales]\n", "[scales]\nidle = { pan = 'far', at_least = 5 }\n");
    patched = replaced(patched, "[players.ada]", "[players.cy]\nat = 'cellar'\nweight = 1\n[players.ada]");
    World later(room_from(patched));
    must(later.restore(world.save()));

    std::vector<std::string> gained;
    for (const Difference& difference : must(compare_saves(world.save(), later.save()))) {
        gained.push_back(difference.text());
    }
    EXPECT_THAT(
        gained,
        ElementsAre("actor.place of cy: none against cellar", "actor.carries of ada (coal): 0 against 1",
                    "place.holds of cellar (ore): 0 against 9", "place.holds of hall (coal): 0 against 2",
                    "var.value of soot: 0 against 1"));
    EXPECT_TRUE(later.is_on(later.room().find_scale("seal")));
    EXPECT_EQ(later.load(later.room().find_actor("ada")), 13);
}

TEST_F(Patches, ThatMoveAStartToANewPlaceMakeNoSecondThing) {
    text = replaced(text, R"("loft"])", R"("loft", "cellar"])");
    text = replaced(text, R"(weight = 0, at = "loft")", R"(weight = 0, at = "cellar")");
    must(world.reload(room_from(replaced(text, "{ hall = 6,", "{ hall = 1, cellar = 7,"))));
    const Room& room = world.room();
    const Spot cellar = Spot::on(room.find_place("cellar"));
    EXPECT_THAT(world.piles(cellar), ElementsAre(Pile{cellar, room.find_thing("ore"), 2}));
    EXPECT_EQ(world.count(Spot::with(the_player), room.find_thing("charm")), 1);
}

TEST_F(Patches, LeaveTheWorldsRoomWhereItWas) {
    const Room& room = world.room();
    must(world.reload(room_from(replaced(text, "Workshop", "Smithy"))));
    EXPECT_EQ(room.name(), "Smithy");
}

TEST_F(Patches, ToRulesTakeEffectInARunningWorld) {
    const std::string heavier =
        replaced(replaced(text, "weight = 3", "weight = 5"), "capacity = 20", "capacity = 15");
    must(world.reload(room_from(heavier)));
    EXPECT_THAT(world.events(), IsEmpty());
    EXPECT_EQ(world.load(), 20);
    EXPECT_EQ(world.burden(), Burden::burdened);
    EXPECT_EQ(world.tick(), 6);

    play(world, {"set capacity 99"});
    must(world.reload(room_from(replaced(text, "gauge or seal or ada.has(charm)", "false"))));
    EXPECT_EQ(world.carry_rules().capacity, 99);
    EXPECT_FALSE(world.is_open(world.room().find_door("ladder")));
}

TEST_F(Patches, ThatRemoveWhatTheSaveNeedsAreNamed) {
    EXPECT_EQ(failure_after("anvil =", "block ="),
              "anvil: the game so far needs the thing 'anvil', which the room does not have");
    text = replaced(text, "or seal", "");
    EXPECT_THAT(failure_after("seal =", "lock ="),
                testing::StartsWith("seal: the game so far needs the scale"));
    EXPECT_TRUE(world.reload(room_from(replaced(text, "beam =", "renamed ="))));
}

TEST_F(Patches, ThatTheSaveNoLongerFitsAreNamed) {
    EXPECT_EQ(failure_after("max = 9", "max = 1"),
              "heat: the game so far does not fit the room: 'heat' is 2, outside its range of -3 to 1");
    EXPECT_THAT(failure_after("keep = true", "push = true"), HasSubstr("'charm' is a block, and is carried"));

    text = fixture_text("yard.toml");
    world = World(room_from(text));
    play(world, {"walk east"});
    EXPECT_THAT(failure_after("#1.c", "#1Oc"), HasSubstr("'ada' is in a pit at 2,1"));
    EXPECT_THAT(failure_after("#1.c", "#1#c"), HasSubstr("the place '2,1'"));
    EXPECT_THAT(failure_after("[things]", "[things]\nrock = { weight = 1, at = '2,1', push = true }"),
                HasSubstr("'ada' is under a block"));
    EXPECT_THAT(failure_after("weight = 4, at = \"g\", count = 3", "weight = 4, at = 'g', push = true"),
                HasSubstr("another block"));
}

TEST(Saves, WithMoreThanAPatchedRoomHoldsStillGetTrueHints) {
    const std::string text =
        "format = 1\nareas = ['a']\nplayer.at = 'a'\nthings.coin = { weight = 1, at = 'a', count = 9 }\n"
        "things.gem = { weight = 1, at = 'a' }\npans.p.at = 'a'\ngoal.when = 'p.weight == 10'";
    for (const char* fewer : {"count = 1", "count = 0"}) {
        World world(room_from(text));
        must(world.reload(room_from(replaced(text, "count = 9", fewer))));
        EXPECT_EQ(must(find_hint(world).solution).actions(), 4);
    }
}

}  // namespace
}  // namespace steelyard::test
