#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "steelyard/base/bytes.hpp"

namespace steelyard {

class ByteWriter {
public:
    /// Seven bits a byte, the lowest first; the top bit says that more follow.
    void number(std::uint64_t value);
    /// The low `size` bytes, the lowest first.
    void fixed(std::uint64_t value, std::size_t size);
    void raw(ByteView bytes);

    [[nodiscard]] ByteView written() const { return bytes_; }
    [[nodiscard]] Bytes take() { return std::move(bytes_); }

private:
    Bytes bytes_;
};

/// Reads what a `ByteWriter` wrote, and is safe on any bytes. After a failure it gives zeros, so a caller can
/// read all that it wants and ask once at the end.
class ByteReader {
public:
    /// `version` is that of the format in which the bytes were written.
    explicit ByteReader(ByteView bytes, std::uint16_t version = UINT16_MAX)
        : rest_(bytes), version_(version) {}

    [[nodiscard]] std::uint16_t version() const { return version_; }

    [[nodiscard]] std::uint64_t number();
    [[nodiscard]] std::uint64_t fixed(std::size_t size);
    [[nodiscard]] ByteView raw(std::uint64_t size);

    void fail();
    [[nodiscard]] bool has_failed() const { return has_failed_; }
    [[nodiscard]] ByteView rest() const { return rest_; }

private:
    ByteView rest_;
    std::uint16_t version_;
    bool has_failed_ = false;
};

}  // namespace steelyard
