#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "steelyard/base/bytes.hpp"

namespace steelyard::test {

/// A reader to be given any bytes. Where a format has a checksum, the input is the body alone and the target
/// seals it, so that a mutation reaches the code behind the checksum.
struct FuzzTarget {
    std::string_view name;
    /// Throws if a promise is broken. Returns whether the reader accepted the input.
    bool (*run)(ByteView input);
    /// Inputs that it accepts.
    std::vector<Bytes> (*seeds)();
};

[[nodiscard]] std::span<const FuzzTarget> fuzz_targets();

// The packet target.
[[nodiscard]] bool fuzz_session(ByteView input);
[[nodiscard]] std::vector<Bytes> session_seeds();

/// Throws unless it holds.
void require(bool holds, const char* promise);

}  // namespace steelyard::test
