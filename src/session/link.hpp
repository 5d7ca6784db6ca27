#pragma once

#include <cstdint>
#include <optional>

#include "base/encoding.hpp"

namespace steelyard {

/// A piece of a link's stream, as a packet carries it.
struct Segment {
    std::uint64_t received = 0;  ///< How many bytes the sender has had of the other direction.
    std::uint64_t offset = 0;
    Bytes bytes{};
};

/// Messages to and from one peer, whole and in order, over packets that are neither. Every segment repeats
/// all that is not yet acknowledged, so any one that arrives makes up for those lost, with no timers.
class Link {
public:
    /// A peer that announces a longer message is at fault.
    static constexpr std::uint64_t longest_message = std::uint64_t{64} << 20U;

    void send(ByteView message);
    /// With at most so many of the stream's bytes.
    [[nodiscard]] Segment segment(std::size_t most) const;
    [[nodiscard]] bool is_delivered() const { return unacknowledged_.empty(); }

    /// False, with no change, for a segment that the other end of this link cannot have made.
    [[nodiscard]] bool take(const Segment& segment);
    /// Removes the next message, once all of it is here. One that is too long comes out empty.
    [[nodiscard]] std::optional<Bytes> next_message();

private:
    Bytes unacknowledged_;
    std::uint64_t acknowledged_ = 0;
    Bytes unread_;
    std::uint64_t received_ = 0;
};

}  // namespace steelyard
