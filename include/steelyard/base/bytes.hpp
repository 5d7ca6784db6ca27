#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace steelyard {

/// A save, a replay, cooked content or a packet. The same bytes mean the same on every machine.
using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// Why bytes could not be read. The call that failed has changed nothing.
struct ReadError {
    enum class Kind : std::uint8_t {
        foreign,    ///< They are not Steelyard's, or are the wrong kind, such as a replay for a save.
        damaged,    ///< They were truncated or changed after they were written.
        newer,      ///< A later version of Steelyard wrote them.
        malformed,  ///< The checksum is right, but the contents are invalid.
        missing,    ///< A save needs something that the room does not have.
        misfit,     ///< A save breaks a rule of the room, such as a var's range.
    };

    Kind kind = Kind::foreign;
    std::string message;  ///< It is in English. It may quote the bytes, so treat it as untrusted text.
    std::string name{};   ///< The name of whatever is missing or does not fit.
};

}  // namespace steelyard
