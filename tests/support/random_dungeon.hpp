#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace steelyard::test {

/// The files of a small zone on maps, by name: a hall, a room of blocks that can be reset anywhere, and a
/// vault. The zone is "zone.toml". A few do not load.
[[nodiscard]] std::map<std::string, std::string> random_dungeon(std::uint64_t seed);

}  // namespace steelyard::test
