#include <gtest/gtest.h>

#include "steelyard/carry/bonus.hpp"
#include "steelyard/carry/display.hpp"
#include "steelyard/carry/pickup.hpp"
#include "steelyard/carry/stamina.hpp"
#include "support/damage.hpp"

namespace steelyard::test {
namespace {

TEST(Burden, SpeedFallsInAStraightLineToTheFloor) {
    const std::vector<std::tuple<Weight, Burden, std::int64_t>> cases{
        {0, Burden::light, 10000},     {100, Burden::light, 10000},   {101, Burden::burdened, 9860},
        {110, Burden::burdened, 8600}, {125, Burden::burdened, 6500}, {149, Burden::burdened, 3140},
        {150, Burden::full, 3000},     {9999, Burden::full, 3000}};
    for (const auto& [load, burden, speed] : cases) {
        EXPECT_EQ(burden_of(load, {}), burden) << load;
        EXPECT_EQ(speed_of(load, {}).parts, speed) << load;
    }
}

TEST(Burden, TheLimitAndTheSpeedRoundDown) {
    EXPECT_EQ(hard_limit({.capacity = 33}), 49);
    EXPECT_EQ(speed_of(120, {.capacity = 117}).parts, 9637);
}

TEST(Burden, WithNoCapacityAnyLoadIsFull) {
    EXPECT_EQ(burden_of(0, {.capacity = 0}), Burden::light);
    EXPECT_EQ(burden_of(1, {.capacity = 0}), Burden::full);
}

TEST(Burden, IsExactWhereTheLimitPassesSixtyFourBits) {
    const CarryRules vast{1'000'000'000'000, 1'000'000'000'000, 30};
    EXPECT_EQ(hard_limit(vast), INT64_MAX);
    EXPECT_EQ(speed_of(Weight{1} << 62U, vast).parts, 9996);
    EXPECT_EQ(speed_of(3'000'000'000'000'000'000, {2'000'000'000'000'000'000, 200, 30}).parts, 6500);
}

TEST(Bonus, FlatComesBeforePercentAndNothingGoesBelowZero) {
    EXPECT_EQ(with_bonus({100}, {50, 15}).capacity, 172);
    EXPECT_EQ(with_bonus({100}, {-101, 50}).capacity, 0);
    EXPECT_EQ(with_bonus({100}, {-200, -200}).capacity, 0);
    EXPECT_EQ(with_bonus({no_limit}, {-5, -50}).capacity, no_limit);
}

TEST(Display, ShowsWeightsInTheGamesOwnUnit) {
    const DisplayUnit kilograms{"kg", 1000};
    const std::vector<std::pair<Weight, std::string>> cases{{12'500, "12.5 kg"},
                                                            {12'000, "12 kg"},
                                                            {0, "0 kg"},
                                                            {1'050, "1.05 kg"},
                                                            {1'005, "1.01 kg"},
                                                            {999, "1 kg"},
                                                            {4, "<0.01 kg"},
                                                            {-4, ">-0.01 kg"},
                                                            {-1'500, "-1.5 kg"},
                                                            {5, "0.01 kg"},
                                                            {INT64_MAX, "9223372036854775.81 kg"}};
    for (const auto& [weight, text] : cases) EXPECT_EQ(to_string(weight, kilograms), text);
    EXPECT_EQ(to_string(1000, {"lb", 45'359'237, 100'000, 3, ','}), "2,205 lb");
    EXPECT_EQ(to_string(3, {"lb", 4}), "0.75 lb");
    EXPECT_EQ(to_string(400, {"kg", 1000, 1, 0}), "<1 kg");
    EXPECT_EQ(to_string(7, {"", 0, -1, 99}), "7");
}

Stamina fresh(const StaminaRules& rules) {
    return Stamina::create(rules).value();
}

TEST(Stamina, DrainRisesFromTheCapacityToTheLimit) {
    for (const auto& [load, drain] :
         std::vector<std::pair<Weight, std::int64_t>>{{100, 10}, {125, 15}, {150, 20}, {200, 20}}) {
        Stamina stamina = fresh({.weight = WeightEffect::both, .weight_drain_percent = 100});
        stamina.move(1000, load, {});
        EXPECT_EQ(stamina.level().parts, (100 - drain) * Fraction::parts_in_one) << load;
    }
    EXPECT_EQ(fresh({}).drain_rate(150, {}), fresh({}).drain_rate(0, {}));
}

TEST(Stamina, TheGameChoosesWhetherWeightSlowsDrainsOrBoth) {
    const auto effects = [](const StaminaRules& rules) {
        return std::pair(fresh(rules).speed(125, {}).whole_percent(),
                         fresh(rules).drain_rate(125, {}).whole_percent());
    };
    using Pair = std::pair<std::int64_t, std::int64_t>;
    EXPECT_EQ(effects({}), Pair(65, 1000));
    EXPECT_EQ(effects({.weight = WeightEffect::drains, .weight_drain_percent = 100}), Pair(100, 1500));
    EXPECT_EQ(effects({.weight = WeightEffect::both, .weight_drain_percent = 100}), Pair(65, 1500));
    EXPECT_FALSE(Stamina::create({.weight_drain_percent = 100}));
    EXPECT_FALSE(Stamina::create({.weight = WeightEffect::drains}));
}

TEST(Stamina, ASaveKeepsExhaustionAndTheRemainder) {
    Stamina stamina = fresh({});
    stamina.move(20'000, 0, {});
    stamina.rest(1249);
    Stamina loaded = fresh({});
    for_each_damage(stamina.save(), [&](const Bytes& damaged, const std::string& how) {
        ASSERT_TRUE(names_the_damage(loaded.restore(damaged).error())) << how;
    });
    ASSERT_TRUE(loaded.restore(stamina.save()));
    EXPECT_TRUE(loaded.is_exhausted());
    loaded.rest(1);
    EXPECT_FALSE(loaded.is_exhausted());

    Stamina weaker = fresh({.maximum = 10});
    ASSERT_TRUE(weaker.restore(stamina.save()));
    EXPECT_EQ(weaker.level().whole_percent(), 1000);
}

TEST(Stamina, TheSizeOfTheTimeStepChangesNothing) {
    const CarryRules carry{.capacity = 117};
    Stamina at_once =
        fresh({.drain = 7, .weight = WeightEffect::both, .weight_drain_percent = 33, .recovery = 3});
    Stamina by_steps = at_once;
    at_once.move(7007, 131, carry);
    at_once.rest(1001);
    for (int step = 0; step < 1001; ++step) by_steps.move(7, 131, carry);
    for (int step = 0; step < 1001; ++step) by_steps.rest(1);
    EXPECT_EQ(by_steps.level(), at_once.level());
    EXPECT_EQ(at_once.level().whole_percent(), 5004);
}

TEST(Stamina, ExhaustionSlowsButNeverBelowTheFloor) {
    Stamina stamina = fresh({});
    stamina.move(INT64_MAX, 0, {});
    ASSERT_TRUE(stamina.is_exhausted());
    EXPECT_EQ(stamina.speed(0, {}), Fraction::from_percent(50));
    EXPECT_EQ(stamina.speed(149, {}), Fraction::from_percent(30));
    stamina.rest(1249);
    EXPECT_TRUE(stamina.is_exhausted());
    stamina.rest(1);
    EXPECT_EQ(stamina.speed(0, {}), Fraction::from_percent(100));
    EXPECT_EQ(Stamina::create({.maximum = 0}).error(), "maximum must be from 1 to 1000000");
}

}  // namespace
}  // namespace steelyard::test
