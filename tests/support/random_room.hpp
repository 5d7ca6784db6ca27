#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace steelyard::test {

/// The text of a small valid room. Over many seeds, every key of the format and every term gets used.
[[nodiscard]] std::string random_room(std::uint64_t seed, std::optional<bool> for_zone_of_maps = {});

/// The same with locks, chests and triggers, and on a map with ice, conveyors and blocks that can be pulled.
[[nodiscard]] std::string random_room_with_dungeon_rules(std::uint64_t seed);

/// The same for two to four players, half of the time with those rules.
[[nodiscard]] std::string random_coop_room(std::uint64_t seed);

/// The same in areas, with more things, one of each, and without most of what a sweep cannot take.
[[nodiscard]] std::string random_room_of_single_things(std::uint64_t seed);

}  // namespace steelyard::test
