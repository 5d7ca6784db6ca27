// The checker against a plain search, on random rooms. Every reduction must pass these.
#include <iostream>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "check/review/scale_watch.hpp"
#include "check/sweep/sweep.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/agreement.hpp"
#include "support/answers.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/program.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"
#include "world/design_notes.hpp"

namespace steelyard::test {
namespace {

TEST(RandomRooms, CheckAgreesWithThePlainSearch) {
    const std::vector<std::string> features{"name =",
                                            "areas =",
                                            "map =",
                                            "reset = 'any",
                                            "reset = 'pan",
                                            "restart =",
                                            "player.at =",
                                            "player.weight =",
                                            ".capacity =",
                                            ".hard_limit_percent =",
                                            ".min_speed_percent =",
                                            ".hands =",
                                            ".size =",
                                            ".max_size =",
                                            ".throw_from =",
                                            ".throw_limit =",
                                            ".fills =",
                                            "pit.filled",
                                            "one_way.",
                                            ".readings =",
                                            ".progress",
                                            ".may_carry.",
                                            ".allow_stuck =",
                                            "time.walk =",
                                            "time.push =",
                                            "time.take =",
                                            "time.put =",
                                            "time.reset =",
                                            ".length =",
                                            ".takes =",
                                            "thing0.loses.",
                                            "var0.loses.",
                                            ".every =",
                                            ".while =",
                                            "player.slots =",
                                            ".stack =",
                                            ".wear =",
                                            ".bonus.capacity =",
                                            ".bonus.capacity_percent =",
                                            ".bonus.slots =",
                                            "modifier0.capacity =",
                                            "modifier0.capacity_percent =",
                                            "modifier0.slots =",
                                            "modifier0.if =",
                                            "0.weight =",
                                            ".at = {",
                                            ".at = 'player'",
                                            ".count =",
                                            ".bulky =",
                                            ".keep =",
                                            ".push =",
                                            ".accepts =",
                                            "pits.",
                                            "door0.between =",
                                            ".from =",
                                            ".to =",
                                            "door0.at =",
                                            ".wedge =",
                                            ".open =",
                                            "signals.",
                                            ".start =",
                                            ".min =",
                                            ".max =",
                                            "action0.at =",
                                            ".if =",
                                            ".spend.",
                                            ".spawn.",
                                            ".set.",
                                            ".add.",
                                            ".level",
                                            ".go =",
                                            ".reach =",
                                            ".when =",
                                            ".lose =",
                                            ".never =",
                                            ".requires =",
                                            ".min_actions =",
                                            ".pan =",
                                            ".equals =",
                                            ".at_least =",
                                            "scale0.between =",
                                            ".tolerance =",
                                            ".left =",
                                            ".right =",
                                            ".min_total =",
                                            ".reference =",
                                            ".exact =",
                                            ".hysteresis =",
                                            ".latch =",
                                            ".after =",
                                            ".include_avatar =",
                                            ".include_load =",
                                            ".reading",
                                            "pan0.has(",
                                            "area0.has(",
                                            "player.has(",
                                            "player.load",
                                            "player.speed",
                                            "player.at(",
                                            "min(",
                                            "max(",
                                            " % ",
                                            " and ",
                                            " or ",
                                            "not "};
    std::map<std::string, int> uses;
    std::map<Verdict, int> verdicts;
    for (std::uint64_t seed = 0; seed < seeds(2000) && !HasFailure(); ++seed) {
        const std::string text = random_room(seed);
        const bool no_reset = seed % 5 == 0;
        SCOPED_TRACE("seed " + std::to_string(seed) + (no_reset ? " with no reset\n" : "\n") + text);
        const std::optional<Verdict> verdict = expect_agreement(room_from(text), no_reset);
        if (!verdict) continue;
        ++verdicts[*verdict];
        for (const std::string& feature : features) {
            uses[feature] += text.find(feature) != std::string::npos ? 1 : 0;
        }
    }
    for (const auto& [verdict, rooms] : verdicts) std::cout << rooms << " " << to_string(verdict) << "\n";
    for (const std::string& feature : features) EXPECT_GE(uses[feature], enough(10)) << feature;
    for (const Verdict verdict : {Verdict::ok, Verdict::violated, Verdict::softlock, Verdict::unsolvable}) {
        EXPECT_GE(verdicts[verdict], enough(75)) << to_string(verdict);
    }
}

void expect_agreement_on(std::string (*room_for)(std::uint64_t), std::uint64_t count,
                         const std::vector<std::string>& features) {
    std::map<std::string, int> tally;
    for (std::uint64_t seed = first_seed();
         seed < first_seed() + seeds(count) && !testing::Test::HasFailure(); ++seed) {
        const std::string text = room_for(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const auto verdict = expect_agreement(must(read_cooked_room(cook(room_from(text)))), seed % 5 == 0);
        if (!verdict) continue;
        ++tally[std::string(to_string(*verdict))];
        for (const std::string& feature : features) {
            tally[feature] += text.find(feature) != std::string::npos ? 1 : 0;
        }
    }
    EXPECT_GE(tally.size(), features.size() + 3);
    for (const auto& [what, rooms] : tally) {
        std::cout << rooms << " " << what << "\n";
        EXPECT_GE(rooms, enough(10)) << what;
    }
}

TEST(RandomRooms, CheckAgreesWithThePlainSearchUnderDungeonRules) {
    expect_agreement_on(random_room_with_dungeon_rules, 800,
                        {"\nice =", "conveyors.", ".pull =", ".key =", "chests.", "trigger0.at =",
                         "trigger0.door =", "trigger0.go =", ".once =", ".destroy = true", ".destroy = '"});
}

TEST(RandomRooms, CheckAgreesWithThePlainSearchForSeveralPlayers) {
    expect_agreement_on(random_coop_room, 500,
                        {"map =", "areas =", "players.player1", ".push =", "include_avatar", "triggers.",
                         "player0.load", "reset ="});
}

TEST(RandomZones, CheckAgreesWithThePlainSearch) {
    Scratch scratch;
    int compared = 0;
    for (std::uint64_t seed = 0; seed < seeds(300) && !HasFailure(); ++seed) {
        const std::string first = random_room(2 * seed, seed % 2 == 0);
        const std::string second = random_room((2 * seed) + 1, seed % 2 == 0);
        SCOPED_TRACE(testing::Message() << "seed " << seed << "\n" << first << "\n" << second);
        scratch.write("first.toml", first);
        scratch.write("second.toml", second);
        // What they share must be alike, which is seldom so.
        const auto zone =
            load_room(scratch.write("zone.toml", "format = 1\nrooms = ['first.toml', 'second.toml']"));
        EXPECT_TRUE(zone || zone.error().front().message.find("is not the same") != std::string::npos ||
                    zone.error().front().message.find("no room has any") != std::string::npos)
            << zone.error().front().text();
        if (zone && expect_agreement(must(read_cooked_room(cook(*zone))), false)) ++compared;
    }
    EXPECT_GE(compared, enough(100));
}

/// Behind another room, so that every one of its ids changes.
TEST(RandomZones, ARoomAtTheEndOfOneKeepsItsAnswers) {
    const auto counts = [](Answers answers) {
        for (auto& [name, actions] : answers.violations) name.erase(name.find(' '));
        std::erase_if(answers.violations,
                      [](const auto& violation) { return violation.first == "min_actions"; });
        return answers;
    };
    const std::string porch = R"(
        format = 1
        player.at = "0,0"
        things.mat.weight = 1
        pans.sill.at = "0,0"
        scales.bell = { pan = "sill", equals = 1 }
        vars.lit = {}
        signals.dark = "not lit"
        goal.reach = "sill"
        )";
    Scratch scratch;
    int compared = 0;
    for (std::uint64_t seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
        const bool is_map = seed % 2 == 0;
        const std::string text = random_room(seed, is_map);
        // Only a first room has things carried at the start, and a scale that remembers may turn on before
        // the player comes.
        if (text.find("'player'") != std::string::npos || text.find("latch") != std::string::npos ||
            text.find("hysteresis") != std::string::npos) {
            continue;
        }
        SCOPED_TRACE(testing::Message() << "seed " << seed << "\n" << text);
        scratch.write("porch.toml", is_map ? porch + "map = '..'\ndoors.flap.at = '1,0'"
                                           : replaced(replaced(porch, "0,0", "step"), "0,0", "step") +
                                                 "areas = ['step']\ndoors.flap.between = ['step', 'sill']");
        scratch.write("room.toml", text);
        const Room zone = room_from(
            "format = 1\nrooms = ['porch.toml', 'room.toml']\nexits.in = { from = 'porch', to = 'room' }",
            scratch.path("zone.toml"));
        const CheckOptions options{.limits = {.states = most_states_to_compare}};
        const CheckResult alone =
            check(room_from(text.find("restart") == std::string::npos ? text
                                                                      : replaced(text, "restart = true", "")),
                  options);
        const World inside(room_from(text));
        // An exit cannot lead into a doorway that is closed.
        if (alone.stopped_by || inside.room().place(inside.place_of()).door) continue;
        EXPECT_EQ(counts(answers_of(check(zone))), counts(answers_of(alone)));
        ++compared;
    }
    EXPECT_GE(compared, enough(80));
}

search::Sightings sightings_by_states(const World& root) {
    search::Sightings all;
    const auto add = [&](const search::Sighting& sighting, const auto& /*trace*/) {
        return all.insert(sighting).second;
    };
    const auto watch = [&](const search::Model& model, search::SearchMeter& meter) {
        const auto scales = root.room().scales();
        search::ScaleWatch(model, {scales.begin(), scales.end()}).search(root, false, meter, add);
    };
    CheckOptions options;
    EXPECT_FALSE(attempt(root, options, watch, search::AlikeThings::apart));
    return all;
}

TEST(RandomRooms, ASweepProvesJustTheSoundOnesWithAShortestSolution) {
    std::map<bool, int> proofs;
    for (std::uint64_t seed = 0; seed < seeds(2500) && !HasFailure(); ++seed) {
        const std::string text = seed % 2 == 0 ? random_room(seed) : random_room_of_single_things(seed);
        if (text.find("areas") == std::string::npos) continue;
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const World root(room_from(text));
        const RoomData& room = RoomData::of(root.room());
        const search::SweepOptions options{.allow_reset = false};
        if (!can_sweep(search::Model(root, search::Headroom(room.things.size(), 2)), options)) continue;
        const auto plain = PlainSearch::explore(root, true, most_states_to_compare);
        if (!plain) continue;
        const bool is_sound = plain->to_win() && !plain->to_softlock() &&
                              std::ranges::none_of(room.notes->expect.never, [&](const Condition& never) {
                                  return plain->to_state_where(never.expression).has_value();
                              });
        const CheckOptions limits;
        search::SearchMeter meter(limits);
        const auto [solution, sightings, is_too_wide] = sweep(root, options, meter);
        if (solution) {
            EXPECT_EQ(sightings, sightings_by_states(root));
        }
        // It leaves a trap that is allowed to the search by states.
        if (solution || room.notes->expect.allow_stuck.empty()) {
            EXPECT_EQ(actions_in(solution), is_sound ? plain->to_win() : std::nullopt);
        }
        ++proofs[solution.has_value()];
    }
    std::cout << proofs[true] << " proven, " << proofs[false] << " not\n";
    EXPECT_GE(std::min(proofs[true], proofs[false]), enough(200));
}

TEST(RandomRooms, ALimitNeverGivesAWrongAnswer) {
    int undecided = 0;
    for (std::uint64_t seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
        const Room room = room_from(random_room(seed));
        const CheckResult whole = check(room, {.limits = {.states = most_states_to_compare}});
        if (whole.stopped_by || whole.starts > 1) continue;
        SCOPED_TRACE("seed " + std::to_string(seed));
        const std::uint64_t limit = 1 + (seed % whole.states);
        const CheckResult cut = check(room, {.limits = {.states = limit}});
        EXPECT_LE(cut.states, limit);

        // What a stopped search leaves out is unknown. All that it does say must be right.
        const Answers said = answers_of(cut);
        Answers right = answers_of(whole);
        if (cut.stopped_by) {
            ++undecided;
            if (!said.solution) right.solution.reset();
            if (!said.softlock) right.softlock.reset();
            std::erase_if(right.violations, [&](const auto& violation) {
                return std::ranges::count(said.violations, violation) == 0;
            });
        }
        EXPECT_EQ(said, right);
    }
    EXPECT_GE(undecided, enough(100));
}

TEST(RandomRooms, HintsAreShortestFromAnyState) {
    int hints = 0;
    for (std::uint64_t seed = 0; seed < seeds(300) && !HasFailure(); ++seed) {
        World root(room_from(random_room(seed)));
        if (seed % 2 == 0) root.apply(Command::set_capacity(static_cast<Weight>(seed % 5)));
        // A restart would undo the new capacity, which the plain search does not count as state.
        const auto plain = PlainSearch::explore(root, false, most_states_to_compare / 4);
        if (!plain || (seed % 2 == 0 &&
                       (RoomData::of(root.room()).can_restart || RoomData::of(root.room()).goal.lose))) {
            continue;
        }
        for (std::size_t state = 0; state < plain->states.size();
             state += 1 + (plain->states.size() / 5), ++hints) {
            const Hint hint = find_hint(plain->states[state]);
            EXPECT_FALSE(hint.stopped_by);
            EXPECT_EQ(actions_in(hint.solution), plain->to_win_without_restart(state)) << "seed " << seed;
        }
    }
    EXPECT_GE(hints, enough(500));
}

}  // namespace
}  // namespace steelyard::test
