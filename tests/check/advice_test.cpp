// Advice applies to the room that it is given for, and loads when it is pasted.
#include "report/advice.hpp"

#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "support/checked.hpp"
#include "support/dice.hpp"
#include "support/misleading.hpp"
#include "support/program.hpp"
#include "support/random_room.hpp"
#include "support/scratch.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> advice_within(std::uint64_t states, const Room& room, bool no_reset = false) {
    std::vector<std::string> texts;
    const CheckOptions options{.limits = {.states = states}, .no_reset = no_reset, .review_moves = 0};
    for (const report::Remark& advice :
         report::advice_for({"room.toml", {}, room, options.limits, check(room, options)})) {
        texts.push_back(advice.text);
    }
    return texts;
}

TEST(Advice, IsNotToBoundAChestThatOpensOnce) {
    EXPECT_THAT(advice_within(100, misleading_room("chest-advice")),
                ElementsAre("Narrow the range of dial", "Raise --max-states"));
    EXPECT_THAT(advice_within(100, misleading_room("tide-temple/zone")),
                ElementsAre("Check fewer of the zone's rooms together", "Raise --max-states"));
}

TEST(Advice, ForAZoneNamesWhatKeepsItsRoomsFromBeingProvedApart) {
    Scratch scratch;
    const std::string room = "format = 1\nmap = '@.a..X'\nplayer.at = '@'\ngoal.reach = 'X'\n";
    scratch.write("pots.toml", room + "things.pot = { weight = 1, at = 'a' }");
    scratch.write("quarry.toml", room + "things.stone = { weight = 1, at = 'a', push = true }");
    const Room zone =
        room_from("format = 1\nrooms = ['pots.toml', 'quarry.toml']", scratch.path("zone.toml"));
    EXPECT_THAT(advice_within(2, zone),
                AllOf(Contains(StartsWith("Keep pots.pot ")), Contains(StartsWith("Give quarry "))));
}

TEST(Advice, IsNotToDoWhatIsDoneOrWouldChangeNothing) {
    const std::string clock =
        sanctum + "vars.n = { start = 999, max = 999, loses = { amount = 1, while = 'not pedestal' } }";
    EXPECT_THAT(advice_within(400, room_from(clock)), Contains("Shorten the clock of n"));
    EXPECT_THAT(advice_within(20, room_from(sanctum + "vars.n.max = 999\nactions.up.set.n = 999")),
                AllOf(Contains("Take out a thing"), Each(Not(HasSubstr("Narrow")))));
    EXPECT_THAT(advice_within(20, room_from(sanctum + "pans.tray.at = 'hall'")),
                Contains(HasSubstr("`accepts`")));
}

TEST(Advice, OfARestartIsOnlyForASearchForSoftlocks) {
    const std::string room =
        "format = 1\nmap = '@Xab........'\nplayer.at = '@'\ngoal.reach = 'X'\n"
        "things.a = { weight = 1, at = '@', count = 9 }\nthings.b = { weight = 2, at = 'b' }\nthings.c = { "
        "weight = 2, at = 'a' }\n";
    const auto of_a_restart = Contains(HasSubstr("`restart = true`"));
    EXPECT_THAT(advice_within(50, room_from(room)), of_a_restart);
    EXPECT_THAT(advice_within(50, room_from(room + "restart = true")), ElementsAre());
    EXPECT_THAT(advice_within(50, room_from(room), true), Not(of_a_restart));
    EXPECT_THAT(advice_within(50, room_from(room + "expect.never = ['player.load > 99']")),
                Not(of_a_restart));
}

TEST(Advice, IsNotToRaiseALimitThatWasNotReached) {
    const std::string room = R"x(format = 1
        areas = ["hall"]
        player.at = "hall"
        vars = { spoilt = { max = 30 }, done = {} }
        actions.finish.set.done = 1
        goal.when = "done and not spoilt"
        )x" + numbered("actions.slip#.set.spoilt = '# + 1'\n", 21);
    EXPECT_THAT(checked_text(room),
                AllOf(HasSubstr("Only the nearest 20 ways to get stuck"), Not(HasSubstr("--review-moves"))));
}

std::string between_ticks(const std::string& advice) {
    const std::size_t first = advice.find('`') + 1;
    return advice.substr(first, advice.rfind('`') - first);
}

std::string random_condition(Dice& dice) {
    const auto clause = [&] {
        return dice.pick<std::string>(
            {"true", "not lit", "player.at(\"@\")", "player.load>=0", "(1 < 2)", R"x(player.at("\") == 0)x"});
    };
    std::string text = clause();
    while (dice.chance(50)) text += dice.pick<std::string>({" and ", " or ", "\n\tor "}) + clause();
    return text;
}

TEST(Advice, ToBoundAnActionLoadsWhenPastedAndBoundsIt) {
    Scratch scratch;
    for (std::uint64_t seed = 0; seed < seeds(60) && !HasFailure(); ++seed) {
        Dice dice(seed);
        const std::string start =
            "format = 1\nmap = '@#\\X'\nplayer.at = '@'\ngoal.reach = 'X'\nplaces.far = '\\'\nvars.lit = {}\n"
            "things.dust = { weight = 0, keep = true, at = 'player', count = " +
            std::to_string(dice.between(0, 5)) +
            " }\n"
            "[actions.sweep]\nspawn.dust = 'player'\n";
        const std::string written = dice.chance(80) ? "if = '''" + random_condition(dice) + " '''" : "";
        const bool is_in_zone = dice.chance(50);
        const auto load = [&](const std::string& condition) {
            // What a player starts with is shared, and has no room's name before it.
            const std::string text =
                (seed % 2 == 0 ? start : replaced(start, "at = 'player'", "at = '@'")) + condition;
            scratch.write("yard.toml", text);
            return is_in_zone ? room_from("format = 1\nrooms = ['yard.toml']", scratch.path("zone.toml"))
                              : room_from(text);
        };
        SCOPED_TRACE(testing::Message() << "seed " << seed << "\n" << start << written);
        const std::string advice = advice_within(300, load(written)).at(0);
        ASSERT_THAT(advice, StartsWith("Bound "));
        EXPECT_EQ(check(load(between_ticks(advice)), {{.states = 300}}).verdict(), Verdict::unsolvable);
    }
}

TEST(Advice, ToBoundAnActionLeavesWhatTheSolutionNeeds) {
    const std::string mint = R"x(format = 1
        areas = ["hall"]
        player.at = "hall"
        things.coin = { weight = 0, keep = true }
        goal.when = "player.has(coin) >= 12 and not spoilt"
        vars.spoilt = {}
        actions.mint.spawn.coin = "player"
        expect.never = ["player.load > 0"]
        )x";
    EXPECT_THAT(advice_within(100, room_from(mint + "actions.slip.set.spoilt = 1")),
                Contains(HasSubstr(R"(`if = "coin.count < 12"`)")));
}

/// Returns the advice's first word. The room is a random one, to which `sweep` may have been added.
std::string expect_to_apply(const std::string& advice, const std::string& text, const CheckOptions& options,
                            const CheckResult& result) {
    const Room room = room_from(text);
    const RoomData& data = RoomData::of(room);
    const auto has = [&](std::string_view words) { return advice.find(words) != std::string::npos; };
    if (advice.starts_with("Bound")) {
        // Every other action of a random room has a bound.
        EXPECT_THAT(advice, StartsWith("Bound sweep,"));
        const Room bounded = room_from(text + "actions.sweep." + between_ticks(advice));
        World world(bounded);
        int sweeps = 0;
        while (sweeps < 100 && give(world, "do sweep").ok) ++sweeps;
        EXPECT_LT(sweeps, 100);
        EXPECT_TRUE(!result.solution || played(bounded, *result.solution).status() == Status::won);
    } else if (has("`restart = true`")) {
        // Were the key there already, the room would not load.
        const CheckResult after = check(room_from(text + between_ticks(advice)), options);
        EXPECT_TRUE(!after.stopped_by || !data.notes->expect.required.empty() || after.starts > 1);
    } else if (advice.starts_with("Take out a block")) {
        EXPECT_TRUE(room.is_map() && std::ranges::any_of(data.things, &Thing::is_block));
    } else if (advice.starts_with("Take out a thing")) {
        EXPECT_TRUE(!has("`accepts`") || data.pans.size() > 1);
    } else if (advice.starts_with("A carried thing")) {
        EXPECT_TRUE(room.is_map() && !std::ranges::all_of(data.things, &Thing::is_block));
    } else if (advice.starts_with("Shorten the clock")) {
        EXPECT_FALSE(data.decays.empty());
    } else {
        // No var of a random room has a range to narrow, and it is no zone.
        EXPECT_THAT(advice, testing::AnyOf("Raise --max-states", StartsWith("Use fewer of")));
    }
    return advice.substr(0, advice.find(' '));
}

TEST(RandomRooms, EveryPieceOfAdviceApplies) {
    const CheckOptions options{.limits = {.states = 60}, .review_moves = 0};
    std::map<std::string, int> seen;
    for (std::uint64_t seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
        std::string text = random_room(seed);
        if (seed % 3 == 0) {
            text += "things.dust = { weight = 0, keep = true }\nactions.sweep.spawn.dust = 'player'\n";
        }
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const Room room = room_from(text);
        const CheckResult result = check(room, options);
        const std::vector<report::Remark> advice =
            report::advice_for({"room.toml", {}, room, options.limits, result});
        EXPECT_EQ(advice.empty(), !result.stopped_by);
        for (const report::Remark& one : advice) ++seen[expect_to_apply(one.text, text, options, result)];
    }
    for (const char* first_word : {"Bound", "With", "Take", "A", "Raise"}) {
        EXPECT_GE(seen[first_word], enough(5)) << first_word;
    }
}

}  // namespace
}  // namespace steelyard::test
