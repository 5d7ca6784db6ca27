#pragma once

#include <cstdint>

namespace steelyard {

/// Spreads every bit of the input over the output, one to one. The constants are SplitMix64's.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

}  // namespace steelyard
