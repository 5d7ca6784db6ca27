#pragma once

#include <cstdint>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/world/room.hpp"

namespace steelyard {

/// Converts a room to bytes that a game can ship, and load with the runtime alone. Ids stay the same.
[[nodiscard]] Bytes cook(const Room& room);

/// Reads what `cook` wrote. It is safe to pass untrusted bytes: every id, range and expression is checked.
[[nodiscard]] Result<Room, ReadError> read_cooked_room(ByteView bytes);

/// A hash of the room's cooked bytes. Compare only fingerprints made by the same version of Steelyard.
[[nodiscard]] std::uint64_t fingerprint(const Room& room);

}  // namespace steelyard
