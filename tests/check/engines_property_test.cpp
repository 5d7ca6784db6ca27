// Each compiled engine by itself, against the plain search on small rooms, and against the other on large
// games.
#include <iostream>
#include <map>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "check/engines/compiled_engine.hpp"
#include "check/engines/state_space.hpp"
#include "check/review/survey.hpp"
#include "check/summaries/summary_cache.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/agreement.hpp"
#include "support/answers.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_dungeon.hpp"
#include "support/random_factory.hpp"
#include "support/random_game.hpp"
#include "support/random_room.hpp"
#include "support/random_zone.hpp"
#include "support/rooms.hpp"
#include "support/scratch.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"

namespace steelyard::test {
namespace {

namespace symbolic = search::symbolic;
using Tally = std::map<std::string, int>;

/// The plain search takes most of the time, so few seeds let it go far.
std::size_t most_plain_states(std::uint64_t seed) {
    return seed % 17 == 0 ? 2500 : 400;
}

void with_engine(const symbolic::CompiledEngine& engine, const World& root, bool no_reset,
                 const std::function<void(symbolic::CompiledRoom&)>& task) {
    constexpr std::uint64_t most_moves = 4'000'000;
    // All the rooms share one cache, which must never take one puzzle for another.
    static search::SummaryCache cache;
    CheckOptions options{.no_reset = no_reset, .summary_cache = &cache};
    options.limits.moves = most_moves;
    attempt_compiled(engine, root, options, UINT64_MAX, task);
}

search::Answer answer_of(const symbolic::CompiledEngine& engine, const World& root,
                         const search::Question& question) {
    search::Answer answer(question, RoomData::of(root.room()).notes->expect.never.size());
    with_engine(engine, root, !question.allow_reset,
                [&](symbolic::CompiledRoom& room) { answer_with(engine, room, question, answer); });
    return answer;
}

/// The world after the first so many commands, unless one of them is not done in full.
std::optional<World> after_commands(World world, const std::vector<Command>& commands,
                                    std::size_t count = SIZE_MAX) {
    for (std::size_t at = 0; at < std::min(count, commands.size()) && world.status() == Status::playing;
         ++at) {
        const Outcome outcome = world.apply(commands[at]);
        if (!outcome.ok || outcome.reason != Reason::none) return std::nullopt;
    }
    return world;
}

void expect_no_needless_action(const World& root, const Trace& solution) {
    EXPECT_EQ(must(after_commands(root, solution.commands)).status(), Status::won);
    for (std::size_t at = 0; at < solution.commands.size(); ++at) {
        if (!solution.commands[at].is_action()) continue;
        std::vector<Command> fewer = solution.commands;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
        const std::optional<World> end = after_commands(root, fewer);
        EXPECT_FALSE(end && end->status() == Status::won) << "command " << at << " is needless";
    }
}

/// Compares all that the engines say of one start with the plain search.
class EngineComparison {
public:
    EngineComparison(const World& root, bool no_reset, const PlainSearch& plain, Tally& tally)
        : root_(root), room_(RoomData::of(root.room())), no_reset_(no_reset), plain_(plain), tally_(tally) {}

    void run() {
        compare_states();
        compare("gathering", symbolic::by_gathering, false);
        compare("summaries", symbolic::by_summaries, false);
        compare("refinement", symbolic::by_refinement, false);
        compare("novelty", symbolic::by_novelty, false);
        compare("diagrams", symbolic::by_diagrams, false);
        compare("layers", symbolic::by_diagrams, true);
    }

private:
    void compare_states() {
        with_engine(symbolic::by_diagrams, root_, no_reset_, [&](symbolic::CompiledRoom& room) {
            symbolic::StateSets sets(room.functions, room.meter);
            symbolic::StateSpace space(room, sets, room.transitions, room.start);
            const symbolic::StateSet reached = space.reachable(space.sets.everything());
            symbolic::StateSet right = symbolic::StateSet::empty;
            for (const World& world : plain_.states) {
                if (world.busy_for() > 0) continue;
                right = space.sets.unite(
                    right, space.sets.only(room.encoding.with_position(room.encoding.state_of(world))));
            }
            EXPECT_EQ(reached, right)
                << space.sets.count(reached) << " states, not " << space.sets.count(right);
            ++tally_[room_.decays.empty() ? "states" : "timed states"];
        });
    }

    void compare(const std::string& name, const symbolic::CompiledEngine& engine, bool needs_shortest) {
        SCOPED_TRACE(name);
        const auto expect = [&](const std::string& what, const search::Finding& finding,
                                PlainSearch::Distance right) {
            if (!finding.is_settled) return;
            const std::string outcome = name + (right ? ": a " : ": no ") + what;
            ++tally_[outcome];
            if (!room_.decays.empty()) ++tally_["timed " + outcome];
            EXPECT_EQ(finding.trace.has_value(), right.has_value()) << what;
            EXPECT_TRUE(!needs_shortest || finding.is_shortest()) << what;
            EXPECT_TRUE(!finding.is_shortest() || actions_in(finding.trace) == right) << what;
        };
        const bool can_trap = no_reset_ || !room_.can_restart;
        const search::Answer answer =
            answer_of(engine, root_, {!no_reset_, nullptr, can_trap, true, needs_shortest});
        expect("win", answer.win, plain_.to_win());
        if (answer.win.trace) expect_no_needless_action(root_, *answer.win.trace);
        if (answer.win.trace && can_trap) expect("softlock", answer.softlock, plain_.to_softlock());
        if (answer.softlock.trace) expect_fatal(*answer.softlock.trace);
        const Expectations& wanted = room_.notes->expect;
        for (std::size_t index = 0; index < wanted.never.size(); ++index) {
            const Expression& never = wanted.never[index].expression;
            expect("never", answer.nevers[index], plain_.to_state_where(never));
            const std::optional<Trace>& trace = answer.nevers[index].trace;
            EXPECT_TRUE(!trace || holds(WorldState::of(must(after_commands(root_, trace->commands))), never));
        }
        for (const Condition& required : wanted.required) {
            const search::Question cheat{
                .allow_reset = !no_reset_, .avoid = &required.expression, .needs_shortest = needs_shortest};
            expect("cheat", answer_of(engine, root_, cheat).win, plain_.to_win_avoiding(required.expression));
        }
        if (!needs_shortest && plain_.to_win() && can_trap) compare_dead_ends(engine);
    }

    void compare_dead_ends(const symbolic::CompiledEngine& engine) {
        with_engine(engine, root_, no_reset_, [&](symbolic::CompiledRoom& room) {
            int count = 0;
            const bool is_whole = engine.list_dead_ends(room, [&](const Trace& trace) {
                expect_fatal(trace);
                ++count;
            });
            EXPECT_TRUE(!is_whole || !room_.notes->expect.allow_stuck.empty() ||
                        (count > 0) == plain_.to_softlock().has_value());
        });
    }

    void expect_fatal(const Trace& trace) const {
        EXPECT_FALSE(plain_.can_win_from(must(after_commands(root_, trace.commands))));
        EXPECT_TRUE(plain_.can_win_from(must(after_commands(root_, trace.commands, must(trace.fatal)))));
        EXPECT_FALSE(plain_.can_win_from(must(after_commands(root_, trace.commands, must(trace.fatal) + 1))));
    }

    const World& root_;
    const RoomData& room_;
    bool no_reset_;
    const PlainSearch& plain_;
    Tally& tally_;
};

void compare_engines(const Room& room, bool no_reset, std::size_t most_states, Tally& tally) {
    const World root(room);
    const auto plain = PlainSearch::explore(root, no_reset, most_states);
    if (plain) EngineComparison(root, no_reset, *plain, tally).run();
    tally["compared"] += plain ? 1 : 0;
}

void expect_tally(Tally& tally, const std::vector<std::string>& cases, int least) {
    for (const auto& [name, count] : tally) std::cout << count << " " << name << "\n";
    for (const std::string& name : cases) EXPECT_GE(tally[name], enough(least)) << name;
}

TEST(Engines, AgreeWithThePlainSearchOnRooms) {
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(1000) && !HasFailure(); ++seed) {
        const std::string text = random_room(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        compare_engines(room_from(text), seed % 5 == 0, most_plain_states(seed), tally);
    }
    expect_tally(
        tally,
        {"states", "timed states", "diagrams: a softlock", "diagrams: no softlock", "diagrams: no win",
         "novelty: a win", "novelty: no softlock", "layers: a never", "layers: a cheat"},
        30);
}

TEST(Engines, AgreeWithThePlainSearchUnderDungeonRules) {
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(800) && !HasFailure(); ++seed) {
        const std::string text = random_room_with_dungeon_rules(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        compare_engines(room_from(text), seed % 5 == 0, most_plain_states(seed), tally);
    }
    expect_tally(tally,
                 {"states", "timed states", "diagrams: a softlock", "diagrams: no softlock",
                  "diagrams: no win", "novelty: a win"},
                 30);
}

TEST(Engines, AgreeWithThePlainSearchOnRecipes) {
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(300) && !HasFailure(); ++seed) {
        const std::string text = random_crafting_room(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        compare_engines(room_from(text), false, most_plain_states(seed), tally);
    }
    expect_tally(tally, {"states"}, 100);
}

TEST(Engines, AgreeWithThePlainSearchOnZonesThatDeclareThings) {
    Scratch scratch;
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(300) && !HasFailure(); ++seed) {
        std::string all = "seed " + std::to_string(seed);
        for (const auto& [name, text] : random_zone(seed)) {
            scratch.write(name, text);
            all += fmt::format("\n# {}\n{}", name, text);
        }
        SCOPED_TRACE(all);
        const auto zone = load_room(scratch.path("zone.toml"));
        ASSERT_TRUE(zone) << zone.error().front().text();
        const Room cooked = must(read_cooked_room(cook(*zone)));
        EXPECT_EQ(cook(cooked), cook(*zone));
        compare_engines(cooked, seed % 5 == 0, most_plain_states(seed), tally);
        if (seed % 3 == 0) expect_agreement(*zone, false);
    }
    expect_tally(tally, {"states", "diagrams: a softlock", "diagrams: no softlock", "diagrams: no win"}, 12);
}

/// Every move here has an opposite, so only what the player may have done before tells a trap from a detour.
TEST(Engines, AgreeWithThePlainSearchOnAWayBackThatCanShut) {
    Tally tally;
    for (const std::string way_in : {"true", "plate.weight == 1"}) {
        const Room room = room_from(
            "format = 1\nareas = ['hall', 'cellar']\nplayer.at = 'hall'\npans.plate.at = 'hall'\n"
            "things.crate = { weight = 1, at = 'plate' }\nthings.gem = { weight = 0, at = 'cellar' }\n"
            "doors.up = { from = 'cellar', to = 'hall', open = 'plate.has(crate)' }\n"
            "goal = { reach = 'hall', when = 'player.has(gem)' }\n"
            "doors.down = { from = 'hall', to = 'cellar', open = '" +
            way_in + "' }");
        compare_engines(room, false, most_plain_states(0), tally);
    }
    EXPECT_EQ(tally["diagrams: a softlock"], 1);
    EXPECT_EQ(tally["novelty: no softlock"], 1);
}

/// Each of these has a trap that random games seldom set. Mostly the player can leave a gem behind and then
/// lose the way back to it, which a search that took the gem at once would miss.
TEST(Engines, AgreeWithThePlainSearchOnWhatOnlySeemsHarmless) {
    const std::string game =
        "format = 1\nareas = ['hall', 'yard', 'porch', 'end']\nplayer.at = 'hall'\ngoal.reach = 'end'\n"
        "doors.ledge = { from = 'hall', to = 'yard' }\n";
    const std::string gate = "doors.gate = { from = 'yard', to = 'end', open = 'player.has(gem)' }\n";
    const std::string gem = "things.gem = { weight = 0, keep = true, at = 'hall' }\n";
    const std::string side = "doors.side = { between = ['hall', 'porch'], open = 'player.has(gem)' }\n";
    const std::vector<std::string> cases{
        // A shop that can be used twice.
        gem + gate + R"x(things.coin = { weight = 0, keep = true, at.player = 2 }
            vars.sold = {}
            actions.buy = { at = 'yard', spend.coin = 1, set.sold = 1 }
            doors.back = { from = 'yard', to = 'hall', open = 'player.has(coin) >= 1' })x",
        // A switch that is too far from its door.
        gem + gate + R"x(vars.timer = { max = 2, loses = 1 }
            actions.hit = { at = 'yard', set.timer = 2 }
            doors.path.between = ['yard', 'porch']
            doors.back = { from = 'porch', to = 'hall', open = 'timer > 0' })x",
        // A gem behind a door that can be shut.
        gate + R"x(things.gem = { weight = 0, keep = true, at = 'porch' }
            vars.shut = {}
            actions.slam = { at = 'yard', set.shut = 1 }
            doors.back = { from = 'yard', to = 'hall' }
            doors.in = { from = 'hall', to = 'porch', open = 'not shut' }
            doors.out = { from = 'porch', to = 'hall' })x",
        // A lever that can shut its door from either side.
        gem + gate + R"x(vars.lever = {}
            actions.pull = { at = 'hall', set.lever = '1 - lever' }
            actions.kick = { at = 'porch', set.lever = 0 }
            doors.back = { from = 'yard', to = 'porch', open = 'lever' }
            doors.flap = { between = ['hall', 'porch'], open = 'lever' })x",
        // A chest with two lids, which gives only once.
        gem + gate + R"x(vars = { score.max = 3, empty = {} }
            actions.above = { at = 'hall', if = 'not empty', set.empty = 1, add.score = 1 }
            actions.below = { at = 'porch', if = 'not empty', set.empty = 1, add.score = 1 }
            doors.back = { from = 'yard', to = 'hall' }
            doors.down = { from = 'hall', to = 'porch', open = 'score >= 1' }
            doors.up = { from = 'porch', to = 'hall', open = 'score >= 2' })x",
        // An action that does nothing to a clock at first, and is needed for it later.
        gem + side + R"x(vars = { lit = {}, used = {}, fire = { max = 3, loses.down_to = 2 } }
            actions.light = { at = 'hall', if = 'not lit', set = { lit = 1, fire = 3 } }
            actions.douse = { at = 'hall', if = 'not used', set = { used = 1, fire = 0 } }
            doors.gate = { from = 'yard', to = 'end', open = 'lit and fire == 0' })x",
        // No time to take anything, or only to take a pile at once.
        gem + side + R"x(vars.timer = { start = 2, max = 2, loses = 1 }
            doors.gate = { from = 'yard', to = 'end', open = 'timer > 0' })x",
        R"x(things.coin = { weight = 0, keep = true, at.hall = 2 }
            vars.timer = { start = 3, max = 3, loses = 1 }
            doors.gate = { from = 'yard', to = 'end', open = 'timer > 0 and player.has(coin) >= 2' })x"};
    Tally tally;
    for (const std::string& text : cases) {
        SCOPED_TRACE(text);
        compare_engines(room_from(game + text), false, most_plain_states(0), tally);
    }
    EXPECT_EQ(tally["gathering: a win"], cases.size());
    EXPECT_EQ(tally["diagrams: a softlock"], cases.size());
}

TEST(Engines, AgreeWithThePlainSearchOnZones) {
    Scratch scratch;
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(300) && !HasFailure(); ++seed) {
        const std::string first = random_room(2 * seed, seed % 2 == 0);
        const std::string second = random_room((2 * seed) + 1, seed % 2 == 0);
        SCOPED_TRACE(testing::Message() << "seed " << seed << "\n" << first << "\n" << second);
        scratch.write("first.toml", first);
        scratch.write("second.toml", second);
        const std::string exit =
            seed % 3 == 0 ? "\nexits.on = { between = ['first', 'second'], open = 'player.load == 0' }" : "";
        const auto zone =
            load_room(scratch.write("zone.toml", "format = 1\nrooms = ['first.toml', 'second.toml']" + exit));
        if (zone) compare_engines(*zone, false, most_plain_states(seed), tally);
    }
    expect_tally(tally, {"states"}, 40);
}

TEST(Engines, AgreeWithThePlainSearchOnDungeons) {
    Scratch scratch;
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(400) && !HasFailure(); ++seed) {
        std::string all = "seed " + std::to_string(seed);
        for (const auto& [name, text] : random_dungeon(seed)) {
            scratch.write(name, text);
            all += "\n" + text;
        }
        SCOPED_TRACE(all);
        if (const auto zone = load_room(scratch.path("zone.toml"))) {
            compare_engines(*zone, false, 2500, tally);
        }
    }
    expect_tally(tally,
                 {"summaries: a win", "summaries: no win", "summaries: a softlock", "summaries: no softlock",
                  "summaries: a never", "summaries: no never", "summaries: a cheat", "summaries: no cheat"},
                 5);
    const auto faults = [&](const std::string& name) {
        return tally[name + ": no win"] + tally[name + ": a softlock"];
    };
    EXPECT_GE(faults("refinement") - faults("summaries"), enough(4));
}

TEST(Engines, AgreeWithThePlainSearchOnGames) {
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(1000) && !HasFailure(); ++seed) {
        const std::string text = random_game(seed, 3 + static_cast<int>(seed % 4));
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        compare_engines(room_from(text), false, most_plain_states(seed), tally);
    }
    expect_tally(tally,
                 {"gathering: a softlock", "gathering: no softlock", "gathering: no win",
                  "gathering: a never", "gathering: no never", "gathering: a cheat", "gathering: no cheat"},
                 30);
    EXPECT_GE(tally["timed gathering: a softlock"], enough(3));
    EXPECT_GE(tally["timed gathering: no softlock"], enough(10));
}

TEST(Engines, AgreeWithEachOtherOnLargeGames) {
    Tally tally;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(300) && !HasFailure(); ++seed) {
        const std::string text = random_game(seed, 8 + static_cast<int>(seed % 8));
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const World root(room_from(text));
        const search::Question question{.asks_for_softlock = true, .asks_for_nevers = true};
        const search::Answer ours = answer_of(symbolic::by_gathering, root, question);
        const search::Answer theirs = answer_of(symbolic::by_diagrams, root, question);
        const auto compare = [&](const std::string& what, const search::Finding& one,
                                 const search::Finding& other) {
            if (!one.is_settled || !other.is_settled) return;
            EXPECT_EQ(one.trace.has_value(), other.trace.has_value()) << what;
            ++tally[(one.trace ? "a " : "no ") + what];
        };
        compare("win", ours.win, theirs.win);
        compare("softlock", ours.softlock, theirs.softlock);
        for (std::size_t index = 0; index < ours.nevers.size(); ++index) {
            compare("never", ours.nevers[index], theirs.nevers[index]);
        }
    }
    expect_tally(tally, {"a win", "no win", "a softlock", "no softlock"}, 15);
}

/// What is never reached, never moved and never opened must be the same, whichever engine looked.
TEST(Engines, ExplainAnImpasseAsTheSearchByStatesDoes) {
    const auto summary = [](const Impasse& impasse) {
        return std::tuple{impasse.reaches_goal, impasse.barrier, impasse.unreached_areas};
    };
    int compared = 0;
    for (std::uint64_t seed = first_seed(); seed < first_seed() + seeds(1000) && !HasFailure(); ++seed) {
        const std::string text = seed % 2 == 0 ? random_room(seed) : random_game(seed, 6);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const World root(room_from(text));
        const CheckOptions some{.limits = {.moves = 1'000'000}};
        const CheckOptions none{.limits = {.moves = 0}};
        const Hint hint = find_hint(root, some.limits);
        if (hint.solution || hint.stopped_by || RoomData::of(root.room()).goal.lose) continue;
        const Impasse right = search::impasse_from(root, {some, none});
        const Impasse ours = search::impasse_from(root, {none, some});
        if (!right.is_whole || !ours.is_whole) continue;
        EXPECT_EQ(summary(ours), summary(right));
        // The search by states takes a thing for moved if one that is like it has moved.
        EXPECT_TRUE(seed % 2 == 0 ? std::ranges::includes(ours.unmoved, right.unmoved)
                                  : ours.unmoved == right.unmoved);
        EXPECT_EQ(ours.chain.empty(), right.chain.empty());
        ++compared;
    }
    EXPECT_GE(compared, enough(60));
}

}  // namespace
}  // namespace steelyard::test
