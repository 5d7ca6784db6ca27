#include <gtest/gtest.h>

#include "base/wide.hpp"
#include "steelyard/base/saturating.hpp"
#include "support/dice.hpp"

namespace steelyard::test {
namespace {

TEST(Saturating, StopsAtTheEnds) {
    EXPECT_EQ(saturating::add(INT64_MAX, 1), INT64_MAX);
    EXPECT_EQ(saturating::add(INT64_MIN, -1), INT64_MIN);
    EXPECT_EQ(saturating::add(INT64_MIN, INT64_MAX), -1);
    EXPECT_EQ(saturating::subtract(0, INT64_MIN), INT64_MAX);
    EXPECT_EQ(saturating::subtract(-2, INT64_MAX), INT64_MIN);
    EXPECT_EQ(saturating::multiply(INT64_MIN, -1), INT64_MAX);
    EXPECT_EQ(saturating::multiply(-1, INT64_MIN), INT64_MAX);
    EXPECT_EQ(saturating::multiply(INT64_MAX, -2), INT64_MIN);
    EXPECT_EQ(saturating::multiply(-2, INT64_MAX), INT64_MIN);
    EXPECT_EQ(saturating::multiply(3'037'000'499, 3'037'000'499), 9'223'372'030'926'249'001);
    EXPECT_EQ(saturating::multiply(3'037'000'500, 3'037'000'500), INT64_MAX);
    EXPECT_EQ(saturating::divide(INT64_MIN, -1), INT64_MAX);
    EXPECT_EQ(saturating::remainder(INT64_MIN, -1), 0);
}

TEST(Wide, DivisionUndoesAProduct) {
    EXPECT_EQ(Wide::product(INT64_MAX, INT64_MAX), (Wide{0x3FFF'FFFF'FFFF'FFFF, 1}));
    Dice dice(1);
    for (int round = 0; round < 2000; ++round) {
        const auto a = static_cast<std::int64_t>(dice.bits() >> (1U + (static_cast<unsigned>(round) % 60U)));
        const auto b = static_cast<std::int64_t>((dice.bits() >> 1U) | 2U);
        Wide product = Wide::product(a, b);
        const std::uint64_t extra = product.low == UINT64_MAX ? 0 : 1;
        product.low += extra;
        const auto [quotient, remainder] = divide(product, Wide::of(b));
        ASSERT_EQ(quotient, Wide::of(a));
        ASSERT_EQ(remainder, (Wide{0, extra}));
    }
}

}  // namespace
}  // namespace steelyard::test
