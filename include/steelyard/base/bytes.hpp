#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace steelyard {

/// A save, a replay, cooked content or a packet. The same bytes mean the same on every machine.
using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Why bytes were turned down. Nothing has changed.
struct ReadError {
    enum class Kind : std::uint8_t {
        foreign,    ///< Not Steelyard's, or of another kind: a replay where a save should be.
        damaged,    ///< Cut short, or changed since they were written.
        newer,      ///< Written by a later version of Steelyard.
        malformed,  ///< The checksum holds, but Steelyard would not have written them.
        missing,    ///< A save needs something that the room does not have.
        misfit,     ///< A save breaks a rule of the room, such as a var's range.
    };

    Kind kind = Kind::foreign;
    std::string message;  ///< In English. It may quote the bytes, so treat it as a user's text.
    std::string name{};   ///< Of what is missing, or does not fit.
};

}  // namespace steelyard
