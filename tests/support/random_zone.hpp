#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace steelyard::test {

/// The files of a small zone whose rooms use what it declares, with locks, chests, triggers, things that stay
/// and rooms that reset. It is "zone.toml".
[[nodiscard]] std::map<std::string, std::string> random_zone(std::uint64_t seed);

}  // namespace steelyard::test
