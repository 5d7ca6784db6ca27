// Explanations and warnings against a plain search, on random rooms.
#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "check/review/scale_uses.hpp"
#include "report/check_report.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"
#include "world/world_state.hpp"

namespace steelyard::test {
namespace {

using Parts = std::vector<Combination::Part>;
using Tally = std::map<std::string, int>;

constexpr std::size_t most_reviewed = 1200;

Parts either_way(Parts parts) {
    std::erase_if(parts, [](const Combination::Part& part) { return part.count == 0; });
    Parts mirrored = parts;
    for (Combination::Part& part : mirrored) part.is_on_right = !part.is_on_right;
    std::ranges::sort(parts);
    std::ranges::sort(mirrored);
    return std::min(parts, mirrored);
}

/// All that weighs on a scale in a world.
Parts parts_on(const World& world, const Scale& scale) {
    const RoomData& room = RoomData::of(world.room());
    std::map<std::tuple<bool, ThingId, ActorId>, Count> counts;
    const auto add = [&](PlaceId place, ThingId thing, Count count, ActorId body = {}) {
        const PanId pan = room.places[place].pan;
        const Weight weight = thing ? world.weight_of(thing) : room.actors[body].weight;
        if (weight > 0 && pan && (pan == scale.pan || pan == scale.right_pan)) {
            counts[{pan == scale.right_pan, thing, room.players() > 1 ? body : ActorId{}}] += count;
        }
    };
    for (const auto& [spot, thing, count] : world.piles()) {
        if (spot.place || scale.include_load) {
            add(spot.place ? spot.place : world.place_of(spot.carrier), thing, count);
        }
    }
    for (const ActorId player : room.actors.ids()) {
        if (scale.include_avatar) add(world.place_of(player), {}, 1, player);
    }
    Parts parts;
    for (const auto& [where, count] : counts) {
        parts.push_back({std::get<0>(where), std::get<1>(where), count, std::get<2>(where)});
    }
    return parts;
}

bool is_within(const Parts& lesser, const Parts& greater) {
    return std::ranges::all_of(lesser, [&](const Combination::Part& ours) {
        return std::ranges::any_of(greater, [&](const Combination::Part& theirs) {
            return ours.thing == theirs.thing && ours.player == theirs.player && ours.count <= theirs.count;
        });
    });
}

/// For a scale with no top, those that hold no other.
std::set<Parts> least_of(const std::set<Parts>& all, const ScaleRule& rule) {
    std::set<Parts> least = all;
    std::erase_if(least, [&](const Parts& ours) {
        return rule.band.high == no_limit && std::ranges::any_of(all, [&](const Parts& other) {
                   return other != ours && is_within(other, ours);
               });
    });
    return least;
}

std::set<Parts> reached_by(const PlainSearch& plain, ScaleId id, std::size_t step) {
    const ScaleDefinition& scale = RoomData::of(plain.states[0].room()).scales[id];
    std::set<std::size_t> counted{0};
    for (std::size_t from = 0; from < plain.states.size(); ++from) {
        for (const PlainSearch::Edge& edge : plain.edges[from]) {
            if (!scale.rule.latch || !plain.states[from].is_on(id)) counted.insert(edge.to);
        }
    }
    std::set<Parts> all;
    for (const std::size_t index : counted) {
        const World& world = plain.states[index];
        const WorldState& state = WorldState::of(world);
        if (scale.progress && std::cmp_not_equal(world.value(scale.progress), step)) continue;
        if (!rule_of(state, scale).output(load_on(state, scale), false) || !is_enabled(state, scale)) {
            continue;
        }
        all.insert(either_way(parts_on(world, scale)));
    }
    return all;
}

void expect_right_combinations(const PlainSearch& plain, const CheckResult& result, Tally& tally) {
    const Room& room = plain.states[0].room();
    std::set<std::string> not_unique;
    for (const ScaleAnswers& list : result.scales) {
        const std::set<Parts> reached = reached_by(plain, list.scale, list.step);
        const std::set<Parts> least = least_of(reached, list.rule);
        std::set<Parts> said;
        for (const auto& [combination, is_reached] : list.answers) {
            EXPECT_EQ(is_reached, reached.contains(either_way(combination.parts)));
            if (is_reached == true) said.insert(either_way(combination.parts));
            ++tally[is_reached == true ? "reached" : "not reached"];
        }
        EXPECT_TRUE(!list.is_whole || std::ranges::includes(said, least)) << room.name_of(list.scale);
        if (least.size() != 1 && result.solution) not_unique.insert(room.name_of(list.scale));
        ++tally[least.size() == 1 ? "unique" : "not unique"];
    }
    std::set<std::string> violated;
    for (const Violation& violation : result.violations) {
        if (violation.kind == Violation::Kind::unique) violated.insert(violation.expression);
    }
    EXPECT_EQ(violated, not_unique);
}

void expect_right_impasse(const World& from, const Impasse& impasse, bool no_reset, Tally& tally) {
    const RoomData& room = RoomData::of(from.room());
    const PlainSearch plain = must(PlainSearch::explore(from, no_reset, 10 * most_reviewed));
    const auto never = [&](const std::function<bool(const World&)>& holds) {
        return std::ranges::none_of(plain.states, holds);
    };
    EXPECT_TRUE(impasse.is_whole);
    const auto count_players = [&](const World& world, const auto& is_at) {
        return std::ranges::count_if(room.actors.ids(),
                                     [&](ActorId player) { return is_at(world.place_of(player)); });
    };
    const auto is_goal = [&](PlaceId place) { return room.within(room.goal.reach, place); };
    std::int64_t most_at_goal = 0;
    for (const World& world : plain.states) {
        most_at_goal = std::max<std::int64_t>(most_at_goal, count_players(world, is_goal));
    }
    EXPECT_EQ(impasse.reaches_goal, most_at_goal > 0);
    for (const PlaceId area : impasse.unreached_areas) {
        const auto is_in_it = [&](PlaceId place) { return room.places[place].area == area; };
        EXPECT_TRUE(never([&](const World& world) { return count_players(world, is_in_it) > 0; }));
    }
    for (const ActorId player : room.actors.ids()) {
        const bool is_stranded =
            room.players() > 1 && never([&](const World& world) { return is_goal(world.place_of(player)); });
        EXPECT_EQ(std::ranges::count(impasse.stranded, player), is_stranded ? 1 : 0);
        tally["stranded"] += is_stranded ? 1 : 0;
    }
    EXPECT_EQ(impasse.most_at_goal.value_or(room.players() > 1 ? std::ssize(room.actors) : most_at_goal),
              most_at_goal);
    if (impasse.is_given_when || impasse.most_at_goal > 0) return;
    for (const Impasse::Shortfall& shortfall : impasse.shortfalls) {
        EXPECT_TRUE(never([&](const World& world) { return world.is_on(shortfall.scale); }));
        EXPECT_FALSE(never(
            [&](const World& world) { return world.readout(shortfall.scale).load == shortfall.closest; }));
        const bool blames_sums = shortfall.blame == Impasse::Shortfall::Blame::sums;
        EXPECT_TRUE(!blames_sums || never([&](const World& world) {
            return shortfall.rule.output(world.readout(shortfall.scale).load, false);
        }));
        ++tally[blames_sums ? "sums fail" : "reach fails"];
    }
    for (const Impasse::Obstacle& obstacle : impasse.obstacles) {
        if (obstacle.kind != Impasse::Obstacle::Kind::door || obstacle.holds_elsewhere ||
            obstacle.holds_briefly) {
            continue;
        }
        EXPECT_TRUE(
            never([&](const World& world) { return world.is_open(from.room().find_door(obstacle.name)); }));
        ++tally["door never opens"];
    }
}

void expect_fatal(const PlainSearch& plain, const Softlock& softlock, bool no_reset, Tally& tally) {
    const Room& room = plain.states[0].room();
    Trace before = softlock.trace;
    before.commands.resize(must(before.fatal) + 1);
    EXPECT_FALSE(plain.can_win_from(played(room, before)));
    before.commands.pop_back();
    EXPECT_TRUE(plain.can_win_from(played(room, before)));
    expect_right_impasse(played(room, softlock.trace), softlock.impasse, no_reset, tally);
    ++tally["cause " + std::string(to_string(softlock.cause))];
}

void expect_right_warnings(const PlainSearch& plain, const CheckResult& result, Tally& tally) {
    const Room& room = plain.states[0].room();
    const RoomData& data = RoomData::of(room);
    bool has_dead_end = false;
    const auto without_reset = PlainSearch::explore(World(room), true, most_reviewed);
    for (const Warning& warning : result.warnings) {
        ++tally[std::string(to_string(warning.kind))];
        has_dead_end = has_dead_end || warning.kind <= Warning::Kind::destructible;
        if (warning.dead_end) expect_fatal(must(without_reset), *warning.dead_end, true, tally);
        if (warning.kind != Warning::Kind::skippable) continue;
        const Expression is_on{make_term(TermKind::scale, room.find_scale(warning.subject).index())};
        EXPECT_EQ(must(warning.trace).actions(), plain.to_win_avoiding(is_on));
    }
    if (result.solution && !result.softlock && data.notes->expect.allow_stuck.empty()) {
        EXPECT_EQ(has_dead_end, !must(without_reset).to_win() || must(without_reset).to_softlock());
    }
    for (const ScaleId scale : room.scales()) {
        if (!search::is_plainly_needed(data, search::RuleAnalysis(data), scale)) continue;
        EXPECT_FALSE(plain.to_win_avoiding(Expression{make_term(TermKind::scale, scale.index())}));
        ++tally["plainly needed"];
    }
}

/// No stretch of the solution's walks can be left out.
void expect_no_needless_walk(const Room& room, const Trace& solution, Tally& tally) {
    const std::vector<Command>& commands = solution.commands;
    for (std::size_t first = 0; first < commands.size(); ++first) {
        for (std::size_t last = first; last < commands.size() && commands[last].verb == Command::Verb::walk;
             ++last) {
            World world(room);
            bool is_accepted = true;
            for (std::size_t at = 0; at < commands.size(); ++at) {
                is_accepted = is_accepted && ((at >= first && at <= last) || world.apply(commands[at]).ok);
            }
            const World whole = played(room, solution);
            EXPECT_FALSE(is_accepted && world.status() == Status::won && world.piles() == whole.piles() &&
                         world.place_of() == whole.place_of());
            ++tally["walks"];
        }
    }
}

void compare_reviews(const std::function<std::string(std::uint64_t)>& room_for, std::uint64_t count,
                     const std::vector<std::string>& cases) {
    Tally tally;
    for (std::uint64_t seed = 0; seed < seeds(count) && !testing::Test::HasFailure(); ++seed) {
        const std::string text = room_for(seed) + "\nexpect.unique = true";
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const Room room = room_from(text);
        const RoomData& data = RoomData::of(room);
        const auto plain = PlainSearch::explore(World(room), false, most_reviewed);
        if (!plain) continue;
        const report::CheckedRooms all{{{"room.toml", {}, room, {}, check(room)}}, {}};
        const CheckResult& result = all.rooms[0].result;
        // Every report can put whatever is found into words.
        for (const auto write :
             {report::check_json, report::check_sarif, report::check_junit, report::check_html}) {
            EXPECT_NE(write(all), "");
        }
        if (result.starts > 1) continue;

        // A command's later moments count for a scale that latches in its course, but not in the plain
        // search.
        if ((data.decays.empty() && !data.has_arrivals()) || text.find("latch") == std::string::npos) {
            expect_right_combinations(*plain, result, tally);
        }
        // The plain search restarts a lost room, and so goes back from anywhere.
        if (data.goal.lose) continue;
        if (result.impasse) expect_right_impasse(World(room), *result.impasse, false, tally);
        for (const Softlock& softlock : result.softlocks) expect_fatal(*plain, softlock, false, tally);
        expect_right_warnings(*plain, result, tally);
        if (result.solution && data.decays.empty() && data.players() == 1) {
            expect_no_needless_walk(room, *result.solution, tally);
        }
    }
    for (const auto& [what, times] : tally) std::cout << times << " " << what << "\n";
    for (const std::string& what : cases) EXPECT_GE(tally[what], enough(5)) << what;
}

TEST(RandomRooms, ExplanationsAndWarningsAgreeWithThePlainSearch) {
    compare_reviews([](std::uint64_t seed) { return random_room(seed); }, 1000,
                    {"reached", "not reached", "unique", "not unique", "sums fail", "reach fails",
                     "door never opens", "cause destroyed", "cause walked", "cause pushed", "dead_end",
                     "destructible", "skippable", "plainly needed", "walks"});
}

TEST(RandomRooms, ExplanationsAgreeWithThePlainSearchUnderDungeonRules) {
    compare_reviews(random_room_with_dungeon_rules, 400, {"cause triggered", "cause action", "walks"});
}

TEST(RandomRooms, ExplanationsAgreeWithThePlainSearchForSeveralPlayers) {
    compare_reviews(random_coop_room, 250, {"stranded", "reached"});
}

}  // namespace
}  // namespace steelyard::test
