// The checker against a plain search, on random rooms. Every reduction must pass these.
#include <iostream>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "check/moves/dead_cells.hpp"
#include "check/moves/expander.hpp"
#include "check/search/best_first.hpp"
#include "check/sweep/sweep.hpp"
#include "steelyard/world/cooked.hpp"
#include "support/answers.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/program.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"
#include "world/design_notes.hpp"

namespace steelyard::test {
namespace {

constexpr std::size_t most_states = 2500;

Answers plain_answers(const PlainSearch& plain, const Expectations& expect) {
    Answers answers{plain.to_win(), plain.to_softlock()};
    for (const Condition& never : expect.never) {
        if (const auto actions = plain.to_state_where(never.expression)) {
            answers.violations.emplace_back("never " + never.text, *actions);
        }
    }
    for (const Condition& required : expect.required) {
        if (const auto actions = plain.to_win_avoiding(required.expression)) {
            answers.violations.emplace_back("requires " + required.text, *actions);
        }
    }
    if (answers.solution && *answers.solution < expect.min_actions) {
        answers.violations.emplace_back("min_actions " + std::to_string(expect.min_actions),
                                        *answers.solution);
    }
    return answers;
}

/// The room's start with each of the pockets that the player may bring, from the least.
std::vector<World> starts_of(const Room& room) {
    std::vector<World> starts{World(room)};
    for (const auto& [actor, thing, least, most] : RoomData::of(room).allowances) {
        const std::vector<World> so_far = starts;
        for (Count count = least + 1; count <= most; ++count) {
            for (const World& start : so_far) starts.emplace_back(start).apply(Command::bring(thing, count));
        }
    }
    return starts;
}

/// None if the room is too large for the plain search.
std::optional<Verdict> expect_agreement(const Room& room, bool no_reset) {
    const auto badness = [](const Answers& answers) {
        return std::tuple{!answers.solution, answers.softlock.has_value(),
                          answers.softlock || !answers.violations.empty()};
    };
    std::optional<PlainSearch> worst;
    Answers right;
    for (const World& start : starts_of(room)) {
        auto plain = PlainSearch::explore(start, no_reset, most_states);
        if (!plain) return std::nullopt;
        const Answers answers = plain_answers(*plain, RoomData::of(room).notes->expect);
        if (worst && (!right.solution || badness(answers) <= badness(right))) continue;
        worst = std::move(plain);
        right = answers;
    }
    const CheckResult result = check(room, {.no_reset = no_reset, .review_moves = 0});
    EXPECT_FALSE(result.stopped_by);
    EXPECT_EQ(answers_of(result), right);
    EXPECT_TRUE(!result.solution || played(room, *result.solution).status() == Status::won);
    EXPECT_TRUE(!result.softlock || (worst && !worst->can_win_from(played(room, *result.softlock))));
    return result.verdict();
}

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
        const CheckOptions options{.limits = {.states = most_states}};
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
        const auto plain = PlainSearch::explore(root, true, most_states);
        if (!plain) continue;
        const bool is_sound = plain->to_win() && !plain->to_softlock() &&
                              std::ranges::none_of(room.notes->expect.never, [&](const Condition& never) {
                                  return plain->to_state_where(never.expression).has_value();
                              });
        const CheckOptions limits;
        search::SearchMeter meter(limits);
        std::optional<Trace> solution;
        EXPECT_NO_THROW(solution = solution_by_sweep(root, options, meter));
        // It leaves a trap that is allowed to the search by states.
        if (solution || room.notes->expect.allow_stuck.empty()) {
            EXPECT_EQ(actions_in(solution), is_sound ? plain->to_win() : std::nullopt);
        }
        ++proofs[solution.has_value()];
    }
    std::cout << proofs[true] << " proven, " << proofs[false] << " not\n";
    EXPECT_GE(std::min(proofs[true], proofs[false]), enough(200));
}

/// Blocks of two weights on a small open map, all of which the goal needs.
std::string random_push_room(std::uint64_t seed) {
    Dice dice(seed);
    std::string cells(20, '.');
    const auto glyphs = dice.pick<std::string>({"@abPP", "@aaPPP#", "@aabPPP", "@aPO#"});
    for (const char glyph : glyphs) {
        // Not against a wall, for a block.
        const std::vector<std::size_t> inner{6, 7, 8, 11, 12, 13};
        std::size_t cell = 0;
        do {
            cell = glyph == 'a' || glyph == 'b' ? dice.pick(inner) : dice.bits() % cells.size();
        } while (cells[cell] != '.');
        cells[cell] = glyph;
    }
    for (std::size_t end = 15; end > 0; end -= 5) cells.insert(end, "\n");
    const auto count = [&](char glyph) { return std::ranges::count(glyphs, glyph); };
    return "format = 1\nmap = '''\n" + cells +
           "'''\nplayer.at = '@'\npans.plate.at = 'P'\ngoal.when = 'full'\n" +
           "things.a = { weight = 1, at = 'a', push = true }\n" +
           (count('b') > 0 ? "things.b = { weight = 2, at = 'b', push = true }\n" : "") +
           (count('O') > 0 ? "pits.hole = { at = 'O', fills = true }\n" : "") +
           "scales.full = { pan = 'plate', equals = " + std::to_string(count('a') + (2 * count('b'))) + " }";
}

TEST(RandomRooms, StrandedBlocksAreAlikeUnlessARuleNamesThem) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < seeds(120) && !HasFailure(); ++seed) {
        Dice dice(seed);
        const auto any_cell = [&] {
            const int x = dice.between(0, 2);
            return std::to_string(x) + "," + std::to_string(dice.between(0, 2));
        };
        const std::string corner = any_cell();
        const std::string text =
            "format = 1\nmap = '''\n@...\n.ab.\n....\n'''\nplayer.at = '@'\npans.plate.at = '" + any_cell() +
            "'\nthings.a = { weight = 1, at = 'a', push = true }\nthings.b = { weight = 2, at = 'b', push = "
            "true }\n"
            "places.corner = '" +
            corner + "'\n" +
            dice.pick<std::string>({"", "reset = '@'\n",
                                    "pits.hole.at = '3,2'\nexpect.never = ['b.count == 0']\n",
                                    "expect.never = ['plate.weight == 1']\n"}) +
            dice.pick<std::string>({"goal.when = 'plate.weight == 2'",
                                    "goal = { reach = 'corner', when = 'plate.weight == 1' }"});
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        compared += expect_agreement(room_from(text), false) ? 1 : 0;
    }
    EXPECT_GE(compared, enough(100));
}

TEST(RandomRooms, ALowerBoundOnPushesLosesNoShorterSolution) {
    int solved = 0;
    for (std::uint64_t seed = 0; seed < seeds(160) && !HasFailure(); ++seed) {
        const std::string text = seed % 4 == 0 ? random_push_room(seed) : random_room(seed, true);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const World root(room_from(text));
        const search::Model model(root, search::Headroom(RoomData::of(root.room()).things.size(), 8));
        const search::DeadCells dead(model);
        const auto is_needed = [&](const search::ThingClass& kind) {
            return static_cast<bool>(dead.pan_that_needs(kind.things.front()));
        };
        if (std::ranges::none_of(model.thing_classes.all, is_needed)) continue;
        const auto plain = PlainSearch::explore(root, true, 4 * most_states);
        if (!plain) continue;
        const CheckOptions limits;
        search::SearchMeter meter(limits);
        EXPECT_EQ(actions_in(solution_by_best_first(model, root, meter)), plain->to_win());
        solved += plain->to_win() ? 1 : 0;
    }
    std::cout << solved << " solved\n";
    EXPECT_GE(solved, enough(20));
}

TEST(RandomRooms, ALimitNeverGivesAWrongAnswer) {
    int undecided = 0;
    for (std::uint64_t seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
        const Room room = room_from(random_room(seed));
        const CheckResult whole = check(room, {.limits = {.states = most_states}});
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
        const auto plain = PlainSearch::explore(root, false, most_states / 4);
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

/// Asks the checker's kernels for keys and successors.
class Kernel {
public:
    using Key = std::vector<search::Word>;
    /// Each with whether it takes an action.
    using Moves = std::set<std::pair<Key, bool>>;

    explicit Kernel(const World& root)
        : model_(root, search::Headroom(RoomData::of(root.room()).things.size(), 8)) {}

    Key key_of(const World& world) {
        expander_->add_root(world, batch_);
        return collect().begin()->first;
    }

    [[nodiscard]] bool ignores(ThingId thing) const { return thing && !model_.thing_classes.of[thing]; }

    Moves moves_from(const Key& key) {
        expander_->enter({}, key);
        is_action_ = false;
        expander_->add_walks(batch_);
        batch_.flush();
        is_action_ = true;
        expander_->add_actions(batch_);
        return collect();
    }

private:
    Moves collect() {
        batch_.flush();
        return std::exchange(moves_, {});
    }

    search::Model model_;
    std::unique_ptr<search::Expander> expander_ = search::Expander::make(model_, {});
    Moves moves_;
    bool is_action_ = false;
    search::Successors batch_{model_.layout.key_words, [this](const search::Successors& batch) {
                                  for (std::size_t at = 0; at < batch.size(); ++at) {
                                      moves_.emplace(Key(batch.key(at).begin(), batch.key(at).end()),
                                                     is_action_);
                                  }
                              }};
};

/// The moves that the world allows from a state, after any walk that the checker takes to change nothing.
Kernel::Moves moves_in_world(const Kernel& kernel, const PlainSearch& plain,
                             const std::vector<Kernel::Key>& keys, std::size_t from) {
    Kernel::Moves moves;
    std::set<std::size_t> seen{from};
    for (std::vector<std::size_t> pending{from}; !pending.empty();) {
        const std::size_t state = pending.back();
        pending.pop_back();
        for (const PlainSearch::Edge& edge : plain.edges[state]) {
            std::size_t to = edge.to;
            while (plain.states[to].busy_for() > 0) to = plain.edges[to].front().to;
            if (edge.verb != Command::Verb::restart && !kernel.ignores(edge.thing)) {
                moves.emplace(keys[to], edge.is_action());
            }
            if (edge.verb == Command::Verb::walk && keys[to] == keys[from] && seen.insert(to).second) {
                pending.push_back(to);
            }
        }
    }
    return moves;
}

TEST(RandomRooms, TheKernelsMatchTheWorldSuccessorBySuccessor) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < seeds(600) && !HasFailure(); ++seed) {
        const World root(room_from(random_room(seed)));
        const auto plain = PlainSearch::explore(root, false, most_states);
        if (!plain) continue;
        Kernel kernel(root);
        std::vector<Kernel::Key> keys;
        for (const World& world : plain->states) keys.push_back(kernel.key_of(world));

        for (std::size_t state = 0; state < keys.size(); state += 1 + (keys.size() / 40), ++compared) {
            if (plain->states[state].busy_for() > 0) continue;
            const auto leaving = [&](Kernel::Moves moves) {
                std::erase_if(moves, [&](const auto& move) { return move.first == keys[state]; });
                return moves;
            };
            ASSERT_EQ(leaving(kernel.moves_from(keys[state])),
                      leaving(moves_in_world(kernel, *plain, keys, state)))
                << "seed " << seed << ", state " << state;
        }
    }
    EXPECT_GE(compared, enough(5000));
}

}  // namespace
}  // namespace steelyard::test
