#pragma once

#include <cstdint>
#include <string>

namespace steelyard::test {

/// A small story that may use any rule which the checker has been taught, and now and then an action, which
/// it has not. No rule tells apart more than 2 firings of an event, or ticks past
/// `last_tick_of_a_random_story`.
[[nodiscard]] std::string random_story(std::uint64_t seed);

inline constexpr std::int64_t last_tick_of_a_random_story = 6;

/// A quest of so many side quests, in any order and all at once, with chance and deadlines of days. Each has
/// five events and three flags. In the one numbered `flawed`, if any, a missed deadline is final.
[[nodiscard]] std::string long_quest(int side_quests, int flawed = -1);

}  // namespace steelyard::test
