#include "session/link.hpp"

#include <algorithm>

namespace steelyard {

void Link::send(ByteView message) {
    ByteWriter length;
    length.number(message.size());
    for (const ByteView part : {length.written(), message}) {
        unacknowledged_.insert(unacknowledged_.end(), part.begin(), part.end());
    }
}

Segment Link::segment(std::size_t most) const {
    const ByteView sent = ByteView(unacknowledged_).first(std::min(most, unacknowledged_.size()));
    return {received_, acknowledged_, {sent.begin(), sent.end()}};
}

bool Link::take(const Segment& segment) {
    // A segment starts at what we have acknowledged, so a sound one never leaves a gap.
    if (segment.offset > received_ || segment.received > acknowledged_ + unacknowledged_.size()) return false;
    if (segment.received > acknowledged_) {
        const auto delivered = static_cast<std::ptrdiff_t>(segment.received - acknowledged_);
        unacknowledged_.erase(unacknowledged_.begin(), unacknowledged_.begin() + delivered);
        acknowledged_ = segment.received;
    }
    if (const std::uint64_t known = received_ - segment.offset; known < segment.bytes.size()) {
        unread_.insert(unread_.end(), segment.bytes.begin() + static_cast<std::ptrdiff_t>(known),
                       segment.bytes.end());
        received_ = segment.offset + segment.bytes.size();
    }
    return true;
}

std::optional<Bytes> Link::next_message() {
    constexpr std::size_t longest_number = 10;
    ByteReader in(unread_);
    const std::uint64_t size = in.number();
    if (size > longest_message || (in.has_failed() && unread_.size() >= longest_number)) {
        unread_.clear();
        return Bytes{};
    }
    const ByteView found = in.raw(size);
    if (in.has_failed()) return std::nullopt;
    Bytes message(found.begin(), found.end());
    unread_.erase(unread_.begin(), unread_.end() - std::ssize(in.rest()));
    return message;
}

}  // namespace steelyard
