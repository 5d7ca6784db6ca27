#include <vector>

#include <gtest/gtest.h>

#include "steelyard/scales/scale_rule.hpp"

namespace steelyard::test {
namespace {

/// The output after each load in turn, as 0s and 1s.
std::string outputs(const ScaleRule& rule, const std::vector<ScaleLoad>& loads) {
    std::string seen;
    bool on = false;
    for (const ScaleLoad load : loads) {
        on = rule.output(load, on);
        seen += on ? '1' : '0';
    }
    return seen;
}

TEST(ScaleRule, BoundsAreInclusive) {
    const std::vector<ScaleLoad> loads{{6}, {7}, {8}, {9}, {10}};
    EXPECT_EQ(outputs(ScaleRule::equals(8), loads), "00100");
    EXPECT_EQ(outputs(ScaleRule::equals(8, 1), loads), "01110");
    EXPECT_EQ(outputs(ScaleRule::at_least(8), loads), "00111");
    EXPECT_EQ(outputs(ScaleRule::between(7, 8), loads), "01100");
    EXPECT_EQ(outputs(ScaleRule::reference(9), loads), "00011");
    EXPECT_EQ(outputs(ScaleRule::exact_reference(7, 1), loads), "11100");
}

TEST(ScaleRule, HysteresisWidensTheBandOnlyWhileOn) {
    ScaleRule rule = ScaleRule::at_least(8);
    rule.hysteresis = 1;
    EXPECT_EQ(outputs(rule, {{7}, {8}, {7}, {6}, {7}, {99}}), "011001");
}

TEST(ScaleRule, HysteresisDoesNotLoosenABalancesTotal) {
    ScaleRule rule = ScaleRule::balance(0, 4);
    rule.hysteresis = 1;
    EXPECT_EQ(outputs(rule, {{0, 0}, {2, 3}, {2, 2}, {2, 3}, {2, 1}}), "00110");
}

TEST(ScaleRule, ALatchOutlastsItsLoadAndItsCondition) {
    ScaleRule rule = ScaleRule::equals(8);
    EXPECT_FALSE(rule.output({8}, true, false));
    rule.latch = true;
    EXPECT_EQ(outputs(rule, {{0}, {8}, {0}}), "011");
    EXPECT_FALSE(rule.output({8}, false, false));
    EXPECT_TRUE(rule.output({0}, true, false));
}

TEST(ScaleRule, ShowsItsReadingAndTarget) {
    EXPECT_EQ(ScaleRule::equals(8).text({6}), "6 / 8");
    EXPECT_EQ(ScaleRule::at_least(8).text({6}), "6 / 8");
    EXPECT_EQ(ScaleRule::between(11, 13).text({6}), "6 / 11..13");
    EXPECT_EQ(ScaleRule::balance().text({6, 8}), "6 / 8");
}

}  // namespace
}  // namespace steelyard::test
