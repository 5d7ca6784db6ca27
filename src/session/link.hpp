#pragma once

#include <cstdint>
#include <optional>

#include "base/encoding.hpp"

namespace steelyard {

/// A piece of a link's stream, as a packet carries it.
struct Segment {
    std::uint64_t received = 0;  ///< How many bytes the sender has received from the other end.
    std::uint64_t offset = 0;
    Bytes bytes{};
};

/// A reliable, ordered message stream to one peer, over unreliable packets. Every segment repeats all that is
/// not yet acknowledged, so any one that arrives makes up for those lost, with no timers.
class Link {
public:
    /// A peer that announces a longer message is at fault.
    static constexpr std::uint64_t longest_message = std::uint64_t{64} << 20U;

    void send(ByteView message);
    /// Returns a segment with at most `most` bytes of the stream.
    [[nodiscard]] Segment segment(std::size_t most) const;
    [[nodiscard]] bool is_delivered() const { return unacknowledged_.empty(); }

    /// Returns false, with no change, for a segment that the other end cannot have made.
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
