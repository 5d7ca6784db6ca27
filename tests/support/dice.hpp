#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "base/mix.hpp"

namespace steelyard::test {

/// STEELYARD_BRIEF=1 asks for a brief run, for a build that is slow.
[[nodiscard]] inline bool is_brief() {
    const char* const brief = std::getenv("STEELYARD_BRIEF");
    return brief != nullptr && *brief == '1';
}

/// The length of a long test, of which a brief run has a tenth.
template <class Number>
[[nodiscard]] Number effort(Number usually) {
    return is_brief() ? (usually + 9) / 10 : usually;
}

/// How often such a test must meet a case, to show that it tries something. A brief one needs more leeway.
[[nodiscard]] inline int enough(int usually) {
    return effort(usually) == usually ? usually : usually / 30;
}

/// How many seeds a property test tries. STEELYARD_SEEDS=20000 makes a long run of a quick one.
[[nodiscard]] inline std::uint64_t seeds(std::uint64_t usually) {
    const char* const asked = std::getenv("STEELYARD_SEEDS");
    return asked != nullptr ? std::stoull(asked) : effort(usually);
}

/// STEELYARD_FIRST_SEED lets several long runs share the seeds among them.
[[nodiscard]] inline std::uint64_t first_seed() {
    const char* const asked = std::getenv("STEELYARD_FIRST_SEED");
    return asked != nullptr ? std::stoull(asked) : 0;
}

/// Seeded random numbers that are the same on every platform.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(mix(seed + 1)) {}

    std::uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15U); }
    /// Both ends included.
    int between(int low, int high) {
        return low + static_cast<int>(bits() % static_cast<unsigned>(high - low + 1));
    }
    bool chance(int percent) { return between(1, 100) <= percent; }

    template <class T>
    T pick(const std::vector<T>& choices) {
        return choices[bits() % choices.size()];
    }

private:
    std::uint64_t state_;
};

}  // namespace steelyard::test
