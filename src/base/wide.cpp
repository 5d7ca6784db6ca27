#include "base/wide.hpp"

#include <cassert>

namespace steelyard {
namespace {

constexpr unsigned half_bits = 32;
constexpr unsigned top_bit = 63;
constexpr std::uint64_t half_mask = UINT32_MAX;

Wide shift_in(Wide value, std::uint64_t bit) {
    return {(value.high << 1U) | (value.low >> top_bit), (value.low << 1U) | bit};
}

Wide minus(Wide a, Wide b) {
    return {a.high - b.high - (a.low < b.low ? 1U : 0U), a.low - b.low};
}

}  // namespace

Wide Wide::product(std::int64_t a, std::int64_t b) {
    assert(a >= 0 && b >= 0);
    const auto x = static_cast<std::uint64_t>(a);
    const auto y = static_cast<std::uint64_t>(b);
    const std::uint64_t lowest = (x & half_mask) * (y & half_mask);
    const std::uint64_t first_middle = ((x >> half_bits) * (y & half_mask)) + (lowest >> half_bits);
    const std::uint64_t second_middle = ((x & half_mask) * (y >> half_bits)) + (first_middle & half_mask);
    const std::uint64_t highest = (x >> half_bits) * (y >> half_bits);
    return {highest + (first_middle >> half_bits) + (second_middle >> half_bits), x * y};
}

WideDivision divide(Wide dividend, Wide divisor) {
    assert(divisor != Wide{});
    if (dividend.high == 0 && divisor.high == 0) {
        return {{0, dividend.low / divisor.low}, {0, dividend.low % divisor.low}};
    }
    WideDivision result;
    for (unsigned bit = 0; bit < 4 * half_bits; ++bit) {
        result.remainder = shift_in(result.remainder, dividend.high >> top_bit);
        dividend = shift_in(dividend, 0);
        const bool fits = result.remainder >= divisor;
        if (fits) result.remainder = minus(result.remainder, divisor);
        result.quotient = shift_in(result.quotient, fits ? 1 : 0);
    }
    return result;
}

}  // namespace steelyard
