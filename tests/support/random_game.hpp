#pragma once

#include <cstdint>
#include <string>

namespace steelyard::test {

/// The text of a game of keys and locks in so many areas, with ledges, ammunition, chests and switches. Some
/// also have small keys, shops, timed doors, doors that shut, a warp, crates that stay in their rooms, or
/// expectations.
[[nodiscard]] std::string random_game(std::uint64_t seed, int areas);

}  // namespace steelyard::test
