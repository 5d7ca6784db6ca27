#include <gtest/gtest.h>

#include "steelyard/carry/inventory.hpp"
#include "steelyard/carry/stamina.hpp"

namespace steelyard::test {
namespace {

Inventory holding(const Item& item, Count count, const CarryRules& rules = {}) {
    Inventory bag = Inventory::create(rules).value();
    EXPECT_EQ(bag.take(item, count).value().moved, count);
    bag.clear_events();
    return bag;
}

Inventory loaded(Weight load, const CarryRules& rules = {}) {
    return holding({"sand", 1}, load, rules);
}

auto summary(const Result<Pickup, CarryError>& pickup) {
    return std::tuple(pickup.value().moved, pickup.value().left, pickup.value().limit);
}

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

TEST(Inventory, LosingCapacityDeletesNothingAndStopsNoDrop) {
    Inventory bag = loaded(140);
    bag.set_capacity(40);
    EXPECT_EQ(bag.load(), 140);
    EXPECT_EQ(bag.speed(), Fraction::from_percent(30));
    EXPECT_EQ(summary(bag.take({"sand", 1})), std::tuple(0, 1, Limit::weight));
    EXPECT_TRUE(bag.put("sand", 10));
    EXPECT_EQ(bag.load(), 130);
    bag.set_capacity(-5);
    EXPECT_EQ(bag.rules().capacity, 0);
}

TEST(Inventory, APickupTakesAsManyAsFit) {
    Inventory bag = loaded(120);
    EXPECT_EQ(summary(bag.preview({"gem", 7}, 10)), std::tuple(4, 6, Limit::weight));
    EXPECT_EQ(summary(bag.take({"gem", 7}, 10)), std::tuple(4, 6, Limit::weight));
    EXPECT_EQ(bag.load(), 148);
    EXPECT_EQ(bag.burden(), Burden::burdened);
}

TEST(Inventory, AtTheLimitOnlyWeightlessThingsFit) {
    Inventory bag = loaded(150);
    EXPECT_EQ(summary(bag.take({"pebble", 1})), std::tuple(0, 1, Limit::weight));
    EXPECT_EQ(summary(bag.take({"note", 0}, 500)), std::tuple(500, 0, Limit::none));
    EXPECT_EQ(bag.load(), 150);
    EXPECT_EQ(bag.stacks().size(), 2);
    bag.set_capacity(10);
    EXPECT_EQ(summary(bag.take({"note", 0}, 5)), std::tuple(5, 0, Limit::none));
}

TEST(Inventory, PutsDownPartOfAStack) {
    Inventory bag = holding({"ore", 5}, 30);
    EXPECT_TRUE(bag.put("ore", 12));
    EXPECT_EQ(std::tuple(bag.load(), bag.burden(), bag.count("ore")), std::tuple(90, Burden::light, 18));
    EXPECT_TRUE(bag.put("ore", 18));
    EXPECT_TRUE(bag.stacks().empty());
}

template <class Number>
constexpr bool can_take = requires(Inventory bag, Number count) { bag.take({"ore", 5}, count); };
template <class Number>
constexpr bool can_weigh = requires(Number weight) { Item{"dust", weight}; };
static_assert(can_take<int> && !can_take<double>, "a count of 1.5 must not compile");
static_assert(can_weigh<int> && !can_weigh<double>, "a weight of 0.1 must not compile");

TEST(Inventory, AnInvalidRequestChangesNothing) {
    Inventory bag = holding({"ore", 5}, 4);
    EXPECT_EQ(bag.put("ore", 5).error(), CarryError::not_carried);
    EXPECT_EQ(bag.put("gem").error(), CarryError::not_carried);
    EXPECT_EQ(bag.put("ore", -1).error(), CarryError::bad_count);
    EXPECT_EQ(bag.take({"ore", 5}, 0).error(), CarryError::bad_count);
    EXPECT_EQ(bag.take({"", 5}).error(), CarryError::bad_item);
    EXPECT_EQ(bag.take({"balloon", -2}).error(), CarryError::bad_item);
    EXPECT_EQ(bag.take({"ore", 6}).error(), CarryError::bad_item);
    EXPECT_EQ(std::tuple(bag.load(), bag.count("ore"), bag.stacks().size()), std::tuple(20, 4, 1U));
    EXPECT_TRUE(bag.events().empty());
    EXPECT_EQ(holding({"note", 0}, INT64_MAX).take({"note", 0}).error(), CarryError::bad_count);
}

TEST(Inventory, RefusesSettingsOutOfRange) {
    for (const CarryRules rules : {CarryRules{-1, 150, 30}, {100, 99, 30}, {100, 150, 0}, {100, 150, 101}}) {
        EXPECT_EQ(Inventory::create(rules).error(), CarryError::bad_rules);
    }
}

TEST(Inventory, TheLimitMayEqualTheCapacity) {
    Inventory bag = loaded(100, {.hard_limit_percent = 100});
    EXPECT_EQ(summary(bag.take({"sand", 1})), std::tuple(0, 1, Limit::weight));
    EXPECT_EQ(std::tuple(bag.burden(), bag.speed().parts), std::tuple(Burden::light, 10000));
}

TEST(Inventory, EachOfTheSixChangesOfBurdenIsOneEvent) {
    Inventory bag;
    for (const Count change : {50, 70, 30, -30, -70, 100, -100, -10}) {
        EXPECT_TRUE(change > 0 ? bag.take({"sand", 1}, change).has_value()
                               : bag.put("sand", -change).has_value());
    }
    using enum Burden;
    EXPECT_EQ(std::vector(bag.events().begin(), bag.events().end()),
              (std::vector<BurdenChange>{{light, burdened},
                                         {burdened, full},
                                         {full, burdened},
                                         {burdened, light},
                                         {light, full},
                                         {full, light}}));
}

Stamina fresh(const StaminaRules& rules) {
    return Stamina::create(rules).value();
}

TEST(Stamina, DrainRisesFromTheCapacityToTheLimit) {
    for (const auto& [load, drain] :
         std::vector<std::pair<Weight, std::int64_t>>{{100, 10}, {125, 15}, {150, 20}, {200, 20}}) {
        Stamina stamina = fresh({.weight_drain_percent = 100});
        stamina.move(1000, load, {});
        EXPECT_EQ(stamina.level().parts, (100 - drain) * Fraction::parts_in_one) << load;
    }
    EXPECT_EQ(fresh({}).drain_rate(150, {}), fresh({}).drain_rate(0, {}));
}

TEST(Stamina, TheSizeOfTheTimeStepChangesNothing) {
    const CarryRules carry{.capacity = 117};
    Stamina at_once = fresh({.drain = 7, .weight_drain_percent = 33, .recovery = 3});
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
    ASSERT_TRUE(stamina.exhausted());
    EXPECT_EQ(stamina.speed(0, {}), Fraction::from_percent(50));
    EXPECT_EQ(stamina.speed(149, {}), Fraction::from_percent(30));
    stamina.rest(1249);
    EXPECT_TRUE(stamina.exhausted());
    stamina.rest(1);
    EXPECT_EQ(stamina.speed(0, {}), Fraction::from_percent(100));
    EXPECT_FALSE(Stamina::create({.maximum = 0}));
}

}  // namespace
}  // namespace steelyard::test
