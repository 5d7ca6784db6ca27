#pragma once

#include <cstdint>

/// Arithmetic that is defined for every input: a result that does not fit becomes the nearest one that does.
namespace steelyard::saturating {

[[nodiscard]] constexpr std::int64_t add(std::int64_t a, std::int64_t b) {
    if (b > 0 && a > INT64_MAX - b) return INT64_MAX;
    if (b < 0 && a < INT64_MIN - b) return INT64_MIN;
    return a + b;
}

[[nodiscard]] constexpr std::int64_t subtract(std::int64_t a, std::int64_t b) {
    if (b < 0 && a > INT64_MAX + b) return INT64_MAX;
    if (b > 0 && a < INT64_MIN + b) return INT64_MIN;
    return a - b;
}

[[nodiscard]] constexpr std::int64_t multiply(std::int64_t a, std::int64_t b) {
    if (a == 0 || b == 0) return 0;
    if ((a > 0) == (b > 0)) {
        const bool overflows = a > 0 ? a > INT64_MAX / b : a < INT64_MAX / b;
        return overflows ? INT64_MAX : a * b;
    }
    const bool overflows = a > 0 ? b < INT64_MIN / a : a < INT64_MIN / b;
    return overflows ? INT64_MIN : a * b;
}

/// Truncates toward zero. A zero divisor gives 0.
[[nodiscard]] constexpr std::int64_t divide(std::int64_t a, std::int64_t b) {
    if (b == 0) return 0;
    return b == -1 ? subtract(0, a) : a / b;
}

/// Takes the sign of `a`. A zero divisor gives 0.
[[nodiscard]] constexpr std::int64_t remainder(std::int64_t a, std::int64_t b) {
    return b == 0 || b == -1 ? 0 : a % b;
}

}  // namespace steelyard::saturating
