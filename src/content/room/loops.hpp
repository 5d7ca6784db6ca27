#pragma once

#include "content/error_log.hpp"

namespace steelyard::content {

/// Reports triggers, conveyors and ice that could move a player round and round for ever, whatever their
/// conditions and whatever may be in the way. The error is at the origin of the loop's last trigger, or else
/// at `fallback`. It stops the log if anything has been reported before.
void check_for_loops(const RoomContent& room, TextPosition fallback, ErrorLog& log);

}  // namespace steelyard::content
