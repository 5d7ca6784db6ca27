#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/bytes.hpp"

namespace steelyard {

/// XXH64 with seed 0. It catches accidents, not forgery.
[[nodiscard]] std::uint64_t checksum(ByteView bytes);
[[nodiscard]] std::uint64_t checksum(std::string_view text);

}  // namespace steelyard
