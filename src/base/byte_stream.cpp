#include "base/byte_stream.hpp"

namespace steelyard {
namespace {

constexpr unsigned digit_bits = 7;
constexpr std::uint64_t more_follow = 1U << digit_bits;

}  // namespace

void ByteWriter::number(std::uint64_t value) {
    for (; value >= more_follow; value >>= digit_bits) fixed(value | more_follow, 1);
    fixed(value, 1);
}

void ByteWriter::fixed(std::uint64_t value, std::size_t size) {
    for (; size > 0; --size, value >>= 8U) bytes_.push_back(static_cast<std::uint8_t>(value));
}

void ByteWriter::raw(ByteView bytes) {
    bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
}

std::uint64_t ByteReader::number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64; shift += digit_bits) {
        const std::uint64_t byte = fixed(1);
        const std::uint64_t digit = byte % more_follow;
        if (digit > UINT64_MAX >> shift) break;
        value |= digit << shift;
        if (byte < more_follow) return has_failed_ ? 0 : value;
    }
    fail();
    return 0;
}

std::uint64_t ByteReader::fixed(std::size_t size) {
    std::uint64_t value = 0;
    unsigned shift = 0;
    for (const std::uint8_t byte : raw(size)) value |= std::uint64_t{byte} << std::exchange(shift, shift + 8);
    return value;
}

ByteView ByteReader::raw(std::uint64_t size) {
    if (size > rest_.size()) {
        fail();
        return {};
    }
    const ByteView taken = rest_.first(static_cast<std::size_t>(size));
    rest_ = rest_.subspan(taken.size());
    return taken;
}

void ByteReader::fail() {
    has_failed_ = true;
    rest_ = {};
}

}  // namespace steelyard
