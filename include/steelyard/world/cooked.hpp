#pragma once

#include <cstdint>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// The room in a form that a game can ship, and load with the runtime alone. Ids stay the same.
[[nodiscard]] Bytes cook(const Room& room);

/// Safe on any bytes: every id, range and expression is checked.
[[nodiscard]] Result<Room, ReadError> read_cooked_room(ByteView bytes);

/// The same for rooms that cook to the same bytes. Compare only those made by one version of Steelyard.
[[nodiscard]] std::uint64_t fingerprint(const Room& room);

}  // namespace steelyard
