#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace steelyard::test {

/// The text of a small valid room. Over many seeds, every key of the format and every term gets used.
[[nodiscard]] std::string random_room(std::uint64_t seed, std::optional<bool> for_zone_of_maps = {});

}  // namespace steelyard::test
