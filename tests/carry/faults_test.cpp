// Faults that inventories have had in released games. The capacity is 100 and the limit 150, unless stated.

#include <gtest/gtest.h>

#include "support/items.hpp"

namespace steelyard::test {
namespace {

Weight weight_of(const Inventory& bag, StackId stack) {
    return bag.stack(stack).value_or(Stack{}).weight;
}

TEST(InventoryFaults, ARefusalLeaksNoWeight) {
    Inventory cart = carrier();
    Inventory store = carrier(0);
    stock(cart, "sand", 2);
    for (int attempt = 0; attempt < 3; ++attempt) {
        EXPECT_EQ(summary(store.take(cart, {item("sand"), 2})), std::tuple(0, 2, Limit::slots));
    }
    EXPECT_EQ(std::tuple(cart.load(), store.load()), std::tuple(20, 0));
    EXPECT_TRUE(cart.events().empty() && store.events().empty());
}

TEST(InventoryFaults, NestedWeightIsNeverStale) {
    Inventory bag = carrier();
    const StackId pouch = stock(bag, "pouch", 1, stock(bag, "pack"));
    stock(bag, "dust", 92);
    ASSERT_EQ(bag.load(), 98);
    bag.take(item("ore"), 1, pouch).value();
    EXPECT_EQ(std::tuple(bag.load(), bag.speed().parts), std::tuple(103, 9580));
    EXPECT_EQ(events_of(bag), (std::vector<CarryEvent>{BurdenChanged{{}, Burden::light, Burden::burdened}}));
}

TEST(InventoryFaults, AnItemsOwnWeightChanges) {
    Inventory bag = carrier();
    Inventory floor = ground();
    const StackId can = stock(bag, "can");
    std::vector loads{bag.load()};
    must(bag.set_weight(can, 4));
    loads.push_back(bag.load());
    for (const auto& [to, from] : {std::pair{&floor, &bag}, {&bag, &floor}, {&floor, &bag}}) {
        to->take(*from, {from->find(item("can"))}).value();
        loads.push_back(bag.load());
    }
    EXPECT_EQ(loads, (std::vector<Weight>{19, 4, 0, 4, 0}));
}

TEST(InventoryFaults, ABagCannotGoInsideItself) {
    Inventory bag = carrier();
    const StackId a = stock(bag, "pouch");
    const StackId c = stock(bag, "pouch", 1, stock(bag, "pouch", 1, a));
    const Bytes before = bag.save();
    EXPECT_EQ(bag.move(a, 1, a).error(), CarryError::inside_itself);
    EXPECT_EQ(bag.move(a, 1, c).error(), CarryError::inside_itself);
    EXPECT_EQ(bag.save(), before);
}

TEST(InventoryFaults, AReductionHoldsWhenNested) {
    Inventory bag = carrier();
    const StackId magic_bag = stock(bag, "magic_bag");
    stock(bag, "dust", 40, magic_bag);
    const StackId pack = stock(bag, "pack");
    bag.move(magic_bag, 1, pack).value();
    EXPECT_EQ(weight_of(bag, pack), 27);
}

TEST(InventoryFaults, AnOuterLimitHolds) {
    Inventory bag = carrier();
    const StackId sack = stock(bag, "sack");
    const StackId jar = stock(bag, "jar", 1, sack);
    stock(bag, "ore", 3, sack);
    const auto placed = bag.take(item("dust"), 10, jar);
    EXPECT_EQ(summary(placed), std::tuple(3, 7, Limit::container));
    EXPECT_EQ(placed.value().limited_by, Pocket{sack});
}

TEST(InventoryFaults, MovingOnesOwnThingsCountsOnce) {
    Inventory bag = carrier();
    const StackId gem = stock(bag, "gem", 1, stock(bag, "pouch"));
    stock(bag, "dust", 142);
    EXPECT_EQ(summary(bag.move(gem, 1, Bag{})), std::tuple(1, 0, Limit::none));
    EXPECT_EQ(bag.load(), 150);
}

TEST(InventoryFaults, APartStaysAPart) {
    Inventory bag = carrier();
    Inventory floor = ground();
    stock(floor, "coal", 100);
    const StackId held = bag.take(floor, {item("coal"), 30, hand}).value().stack;
    EXPECT_EQ(bag.stacks(hand), (std::vector<Stack>{{held, item("coal"), 30, hand, 0, 1, 0, 30}}));
    EXPECT_EQ(floor.count(item("coal")), 70);
}

TEST(InventoryFaults, ABagIsNotFullTooEarly) {
    for (const std::size_t partial : {0U, 1U}) {
        Inventory bag = carrier(2);
        stock(bag, "arrow", 200);
        must(bag.put(bag.stacks()[partial].id, 90));
        EXPECT_EQ(summary(bag.take(item("arrow"), 95)), std::tuple(90, 5, Limit::slots));
    }
}

TEST(InventoryFaults, WhatIsPaidForIsReceived) {
    Inventory shop = ground();
    stock(shop, "sand");
    Inventory bag = carrier();
    stock(bag, "note", 30);
    stock(bag, "coal", 30);
    stock(bag, "dust", 115);
    const auto before = std::pair(bag.save(), shop.save());
    EXPECT_EQ(bag.trade(shop, {{item("note"), 30}}, {{item("sand")}}).error(),
              TradeRefusal{.limit = Limit::weight});
    EXPECT_EQ(std::pair(bag.save(), shop.save()), before);
    EXPECT_TRUE(bag.trade(shop, {{item("coal"), 30}}, {{item("sand")}}));
    EXPECT_EQ(std::tuple(bag.load(), shop.load()), std::tuple(125, 30));
    EXPECT_TRUE(bag.events().empty()) << "it was burdened before and after";
}

TEST(InventoryFaults, GearThatGaveRoomCanBeDropped) {
    Inventory bag = carrier(10);
    const StackId pack = stock(bag, "pack", 1, back);
    stock(bag, "dust", 195);
    stock(bag, "arrow", 1350);
    ASSERT_EQ(std::tuple(bag.load(), bag.slots_used(), bag.slots()), std::tuple(200, 15, 15));
    EXPECT_TRUE(bag.put(pack));
    EXPECT_EQ(std::tuple(bag.load(), bag.slots_used(), bag.burden()), std::tuple(195, 15, Burden::full));
    EXPECT_EQ(summary(bag.take(item("note"))), std::tuple(0, 1, Limit::slots));
    EXPECT_EQ(summary(bag.take(item("arrow"), 60)), std::tuple(50, 10, Limit::slots));
    EXPECT_TRUE(bag.put(item("dust"), 5));
}

TEST(InventoryFaults, ABonusOutlastsLoading) {
    Inventory bag = carrier();
    const StackId ring = stock(bag, "ring", 1, fingers);
    stock(bag, "dust", 120);
    for (int round = 0; round < 3; ++round) {
        const Bytes save = bag.save();
        if (round != 1) bag = carrier();
        ASSERT_TRUE(bag.restore(save));
        EXPECT_EQ(std::tuple(bag.burden(), bag.rules().capacity), std::tuple(Burden::light, 250));
        EXPECT_TRUE(bag.events().empty());
    }
    bag.move(ring, 1, Bag{}).value();
    EXPECT_EQ(std::tuple(bag.rules().capacity, bag.speed().parts), std::tuple(100, 7200));
}

}  // namespace
}  // namespace steelyard::test
