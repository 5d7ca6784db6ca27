#pragma once

#include <optional>
#include <vector>

#include <gtest/gtest.h>

#include "support/answers.hpp"
#include "support/plain_search.hpp"
#include "support/rooms.hpp"
#include "world/design_notes.hpp"

namespace steelyard::test {

/// The plain search gives up on a room with more.
inline constexpr std::size_t most_states_to_compare = 2500;

inline Answers plain_answers(const PlainSearch& plain, const Expectations& expect) {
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
inline std::vector<World> starts_of(const Room& room) {
    std::vector<World> starts{World(room)};
    for (const auto& [actor, thing, least, most] : RoomData::of(room).allowances) {
        const std::vector<World> so_far = starts;
        for (Count count = least + 1; count <= most; ++count) {
            for (const World& start : so_far) {
                starts.emplace_back(start).apply(Command::bring(thing, count).by(actor));
            }
        }
    }
    return starts;
}

/// Expects `check` to say what the plain search says, and returns its verdict. It gives none if the room is
/// too large.
inline std::optional<Verdict> expect_agreement(const Room& room, bool no_reset) {
    const auto badness = [](const Answers& answers) {
        return std::tuple{!answers.solution, answers.softlock.has_value(),
                          answers.softlock || !answers.violations.empty()};
    };
    std::optional<PlainSearch> worst;
    Answers right;
    for (const World& start : starts_of(room)) {
        auto plain = PlainSearch::explore(start, no_reset, most_states_to_compare);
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

}  // namespace steelyard::test
