// Effects on the world, timers, formulas and things that spoil.

#include <set>

#include <gmock/gmock.h>

#include "steelyard/world/cooked.hpp"
#include "support/scratch.hpp"
#include "support/story.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string camp = R"(format = 1
map = "a.xxx..b"
things.gem = { weight = 5, at = "x" }
vars.roll = { max = 100 }
characters.ada = { at = "a", capacity = 10, hard_limit_percent = 100 }
objects.tent.at = "b"
hooks.go.given = ["who"]
)";

/// The world, by way of a cooked room, after an event with these keys.
World after(const std::string& keys, std::uint64_t seed = 0) {
    World world(must(read_cooked_room(cook(room_from(camp + "events.it = { on = 'go', " + keys + " }")))),
                Seed{seed});
    play(world, {"fire go ada"});
    return world;
}

std::string layout_of(const World& world) {
    std::string cells;
    for (const PlaceId place : world.room().places()) {
        cells +=
            world.is_walled(place) ? '#' : static_cast<char>('0' + world.count(Spot::on(place), ThingId{0}));
    }
    return cells + " " + std::to_string(world.count(Spot::with(ada), ThingId{0}));
}

TEST(WorldEffects, MakeDestroyAndTransferThings) {
    EXPECT_EQ(layout_of(after("make = { thing = 'gem', count = 3 }")), "10111000 2");
    EXPECT_EQ(layout_of(after("make = { thing = 'gem', count = 'tent.count + 1', at = 'b' }")), "00111002 0");
    EXPECT_EQ(layout_of(after("destroy = { thing = 'gem', count = 2, from = 'x' }")), "00001000 0");
    EXPECT_EQ(layout_of(after("transfer = { thing = 'gem', count = 'all', from = 'x' }")), "10000000 2");
    EXPECT_EQ(layout_of(after("destroy = 'gem'")), "00111000 0");
}

TEST(WorldEffects, AWallMovesThingsAsideAndSparesObjects) {
    EXPECT_THAT(layout_of(after("wall = ['2,0', 'b', 'beside']")),
                testing::AnyOf("0##21000 0", "1##11000 0"));
    World walled = after("wall = '5,0', then = { after = 3, unwall = '5,0' }");
    EXPECT_EQ(layout_of(walled), "00111#00 0");
    run(walled, 3);
    EXPECT_EQ(layout_of(walled), "00111000 0");
}

TEST(WorldEffects, PlaceBreakAndRemoveObjects) {
    const World placed = after("place = { kind = 'tent', count = 9, at = 'x' }");
    EXPECT_EQ(placed.objects().size(), 4) << "one on each cell";
    EXPECT_TRUE(after("break = 'tent'").object(ObjectId{0}).is_broken);
    EXPECT_THAT(after("remove = 'tent'").objects(), IsEmpty());
    EXPECT_EQ(after("remove = { kind = 'tent', at = 'x' }").objects().size(), 1);
}

TEST(WorldEffects, ThereIsNoLimitOfSpareObjects) {
    World world = after("place = { kind = 'tent', count = 500 }");
    EXPECT_EQ(world.name_of(world.objects().back()), "new_500");
    must(world.restore(world.save()));
    play(world, {"remove new_500", "place tent at 1,0"});
    EXPECT_EQ(world.objects().size(), 501);
}

TEST(Formulas, RandomGivesEachValueOfItsRangeByTheSeed) {
    std::set<std::int64_t> rolls;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        rolls.insert(var(after("set.roll = 'random(3, 2 + 4)'", seed), "roll"));
    }
    EXPECT_THAT(rolls, ElementsAre(3, 4, 5, 6));
    EXPECT_EQ(after("set.roll = 'random(0, 99)'", 5).hash(), after("set.roll = 'random(0, 99)'", 5).hash());
}

TEST(Formulas, GiveWaitsAndAdvertisements) {
    World world(
        room_from(replaced(replaced(bedsit, "wait = 10", "wait = '3 * ada.count + self.hunger / 10'"),
                           "advertises = { hunger = -40 }", "advertises = { hunger = '-self.hunger / 4' }")));
    EXPECT_EQ(candidate_for(world, "snack").gains.at(0).change.whole_percent(), -20);
    EXPECT_THAT(endings(world, 20), ElementsAre("17 ada finished"));
}

TEST(Timers, RunWhileTheirConditionHoldsAndSurviveASave) {
    World world(room_from(camp + R"(
objects.crop = { at = "1,0", vars.size = { max = 3 }, timers.grow = { after = 10, if = "object.size < 3 and not object.broken", add.object.size = 1 } }
)"));
    const ObjectId crop = world.find_object("crop");
    run(world, 15);
    must(world.restore(world.save()));
    run(world, 4);
    EXPECT_EQ(world.var_of(crop, "size"), 1);
    run(world, 1);
    EXPECT_EQ(world.var_of(crop, "size"), 2);
    play(world, {"break crop", "wait 30", "mend crop", "wait 8"});
    EXPECT_EQ(world.var_of(crop, "size"), 2);
    run(world, 100);
    EXPECT_EQ(world.var_of(crop, "size"), 3);
    EXPECT_FALSE(world.var_of(crop, "colour"));
}

const std::string larder = R"(format = 1
map = "a.."
player.at = "a"
things.meal = { weight = 1, at = "a", count = 2, spoils = { after = 20, into = "rot" } }
things.rot = { weight = 1, spoils.after = 5 }
actions.cook.spawn = { meal = "player" }
signals.stale = "player.age_of(meal) >= 10"
)";

std::vector<std::string> ages_in(const World& world, Spot spot) {
    std::vector<std::string> found;
    for (const auto& [thing, count, age] : world.ages(spot)) {
        found.push_back(std::to_string(count) + " " + world.room().name_of(thing) + " " +
                        std::to_string(age));
    }
    return found;
}

TEST(Aging, EachStackHasItsOwnAgeAndTheOldestMoveFirst) {
    World world(room_from(larder));
    const Spot floor = Spot::on(world.place_of());
    play(world, {"wait 6", "do cook", "put meal", "take meal"});
    EXPECT_THAT(ages_in(world, floor), ElementsAre("1 meal 9", "1 meal 3"));
    EXPECT_EQ(world.value(world.room().find_signal("stale")), 0);
    run(world, 1);
    EXPECT_EQ(world.value(world.room().find_signal("stale")), 1);
    must(world.restore(world.save()));
    run(world, 10);
    EXPECT_THAT(ages_in(world, floor), ElementsAre("1 meal 14", "1 rot 0"));
    EXPECT_THAT(ages_in(world, Spot::with(the_player)), ElementsAre("1 rot 0"));
    run(world, 11);
    EXPECT_THAT(world.piles(), IsEmpty());
}

TEST(Aging, APatchCanMakeAThingPerishableOrLasting) {
    const Room lasting = room_from(replaced(replaced(larder, ", spoils = { after = 20, into = \"rot\" }", ""),
                                            "player.age_of(meal)", "0"));
    World world(room_from(larder));
    run(world, 15);
    must(world.reload(lasting));
    run(world, 50);
    must(world.reload(room_from(larder)));
    EXPECT_THAT(ages_in(world, Spot::on(world.place_of())), ElementsAre("2 meal 0"));
}

TEST(ColonyFiles, SayWhatIsWrong) {
    const std::string offer = "objects.tent.offers.x = { work = 'w', ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"events.e = { on = 'start', make = 'gem' }",
         "this needs 'at', since there is no character or object here"},
        {"events.e = { on = 'go', make = { thing = 'gem', at = 'object' } }",
         "'object' needs an object, and there is none here"},
        {"events.e = { on = 'go', make = { thing = 'gem', at = 'player' } }",
         "'player' needs a player, and there is none here"},
        {"events.e = { on = 'go', transfer = 'gem' }", "this moves nothing"},
        {"events.e = { on = 'go', place = 'tnet' }", "did you mean 'tent'?"},
        {"events.e = { on = 'go', create = { character = 'ada', parents = 'mum' } }", "no role named 'mum'"},
        {"events.e = { on = 'go', if = 'random(1, 2) == 1' }", "not for conditions"},
        {"events.e = { on = 'go', if = 'who.age_of(gem) > 1' }", "only a thing that 'spoils' has an age"},
        {offer + "script = [{ wait = 1 }] }", "no kind of work named 'w'"},
        {"work.w = {}\n" + offer + "script = [{ remove = 'object' }, { wait = 1 }] }", "would never run"},
        {"work.w = {}\n" + offer + "script = [{ follow = 'other', for = 3 }] }", "takes \"other\" in a move"},
        {"objects.tent.timers.t = { after = 1, if = 'roll > 0', remove = 'object' }",
         "only the object's own vars"},
        {"objects.tent.timers.t = { after = 1 }", "an effect"},
        {"things.egg = { weight = 1, spoils = { after = 1, into = 'egg' } }", "cannot spoil into itself"},
    };
    for (const auto& [text, error] : cases) {
        EXPECT_THAT(errors_in(camp + text), ElementsAre(HasSubstr(error))) << text;
    }
}

TEST(Packs, AddThingsAndVarsToTheirWorld) {
    Scratch folder;
    const std::string pack = "format = 1\nthings.apple = { weight = 2, at = 'b' }\nvars.picked = {}\n";
    const auto load = [&](const std::string& text) {
        folder.write("orchard.toml", text);
        return load_room(folder.write("camp.toml", camp + "packs = ['orchard.toml']"));
    };
    World world(
        load(pack + "events.pick = { on = 'go', transfer = { thing = 'apple', from = 'b' }, add.picked = 5 }")
            .value());
    play(world, {"fire go ada"});
    EXPECT_EQ(std::pair(world.load(ada), var(world, "picked")), std::pair(Weight{2}, Count{5}));
    EXPECT_THAT(load(pack + "vars.gem = {}").error().at(0).text(),
                testing::AllOf(
                    HasSubstr("orchard.toml:4:6: error: 'gem' is already the name of a thing, on line 3 of"),
                    EndsWith("camp.toml'")));
}

TEST(Checking, NeverCallsAStoryHopelessOrSafeForWantOfKnowingAnEffect) {
    const std::string story =
        "format = 1\nareas = ['hall']\nplayer.at = 'hall'\nvars.won = {}\ngoal.when = "
        "'won'\nthings.gem.weight = 1\n"
        "characters.imp = { count = 0, stats.wit = 7 }\nstats.wit.max = 9\n";
    for (const char* const way : {"events.a = { on = 'start', create = { character = 'imp', at = 'hall' } }\n"
                                  "events.b = { on = 'player', roles.imp = 'imp.wit == 7', set.won = true }",
                                  "events.a = { on = 'start', make = { thing = 'gem', at = 'player' } }\n"
                                  "events.b = { on = 'player', if = 'gem.count > 0', set.won = true }",
                                  "objects.clock = { at = 'hall', timers.t = { after = 3, set.won = true } }",
                                  "events.a = { on = 'player', set.won = 'random(0, 1)' }"}) {
        EXPECT_TRUE(check(room_from(story + way)).solution) << way;
    }
    const CheckResult gamble =
        check(room_from(story + "events.a = { on = 'player', once = true, set.won = 'random(0, 1)' }"));
    EXPECT_NE(gamble.verdict(), Verdict::ok);
}

}  // namespace
}  // namespace steelyard::test
