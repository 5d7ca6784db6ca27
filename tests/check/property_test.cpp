// The checker against a plain search, on random rooms. Every reduction must pass these.
#include <iostream>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "check/moves/expander.hpp"
#include "support/answers.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"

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

void expect_agreement(const Room& room, const PlainSearch& plain, const CheckResult& result) {
    EXPECT_FALSE(result.stopped_by);
    EXPECT_EQ(answers_of(result), plain_answers(plain, RoomData::of(room).expect));
    if (result.solution) {
        EXPECT_EQ(played(room, *result.solution).status(), Status::won);
    }
    if (result.softlock) {
        EXPECT_FALSE(plain.can_win_from(played(room, *result.softlock)));
    }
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
        const Room room = room_from(text);
        const auto plain = PlainSearch::explore(World(room), no_reset, most_states);
        if (!plain) continue;

        const CheckResult result = check(room, {.no_reset = no_reset});
        expect_agreement(room, *plain, result);
        ++verdicts[result.verdict()];
        for (const std::string& feature : features) {
            uses[feature] += text.find(feature) != std::string::npos ? 1 : 0;
        }
    }
    for (const auto& [verdict, rooms] : verdicts) std::cout << rooms << " " << to_string(verdict) << "\n";
    for (const std::string& feature : features) EXPECT_GE(uses[feature], 10) << feature;
    for (const Verdict verdict : {Verdict::ok, Verdict::violated, Verdict::softlock, Verdict::unsolvable}) {
        EXPECT_GE(verdicts[verdict], 75) << to_string(verdict);
    }
}

TEST(RandomRooms, ALimitNeverGivesAWrongAnswer) {
    int undecided = 0;
    for (std::uint64_t seed = 0; seed < seeds(400) && !HasFailure(); ++seed) {
        const Room room = room_from(random_room(seed));
        const CheckResult whole = check(room, {.limits = {.states = most_states}});
        if (whole.stopped_by) continue;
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
    EXPECT_GE(undecided, 100);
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
    EXPECT_GE(hints, 500);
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
    std::unique_ptr<search::Expander> expander_ =
        search::Expander::make(model_, {}, std::pmr::get_default_resource());
    Moves moves_;
    bool is_action_ = false;
    search::Successors batch_{
        model_.layout.key_words, std::pmr::get_default_resource(), [this](const search::Successors& batch) {
            for (std::size_t at = 0; at < batch.size(); ++at) {
                moves_.emplace(Key(batch.key(at).begin(), batch.key(at).end()), is_action_);
            }
        }};
};

/// The moves that the world allows from a state, after any walk that the checker takes to change nothing.
Kernel::Moves moves_in_world(const PlainSearch& plain, const std::vector<Kernel::Key>& keys,
                             std::size_t from) {
    Kernel::Moves moves;
    std::set<std::size_t> seen{from};
    for (std::vector<std::size_t> pending{from}; !pending.empty();) {
        const std::size_t state = pending.back();
        pending.pop_back();
        for (const auto [to, verb] : plain.edges[state]) {
            if (verb != Command::Verb::restart) moves.emplace(keys[to], verb != Command::Verb::walk);
            if (verb == Command::Verb::walk && keys[to] == keys[from] && seen.insert(to).second) {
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
            const auto leaving = [&](Kernel::Moves moves) {
                std::erase_if(moves, [&](const auto& move) { return move.first == keys[state]; });
                return moves;
            };
            ASSERT_EQ(leaving(kernel.moves_from(keys[state])), leaving(moves_in_world(*plain, keys, state)))
                << "seed " << seed << ", state " << state;
        }
    }
    EXPECT_GE(compared, 5000);
}

}  // namespace
}  // namespace steelyard::test
