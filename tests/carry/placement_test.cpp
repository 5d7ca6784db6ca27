// Where things go: `anywhere`, positions, swaps, sorting and hands.

#include <gmock/gmock.h>

#include "support/counting_resource.hpp"
#include "support/items.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

/// A pocket as a player sees it, such as "4 bolt, -, 1 gem".
std::string cells_of(const Inventory& bag, Pocket pocket = {}) {
    std::string text;
    Count next = 0;
    for (const Stack& stack : bag.stacks(pocket)) {
        for (; next < stack.position; ++next) text += "-, ";
        text += std::to_string(stack.count) + " " + bag.catalog()[stack.item].name + ", ";
        ++next;
    }
    return text.substr(0, text.size() - std::min<std::size_t>(2, text.size()));
}

TEST(Anywhere, FillsTheQuiverThenOtherStacksThenTheBagThenAPouch) {
    Inventory bag = carrier(3);
    const StackId pouch = stock(bag, "pouch");
    const StackId quiver = stock(bag, "quiver");
    stock(bag, "arrow", 90, hand);
    const Placed first = bag.take(item("arrow"), 150, anywhere).value();
    EXPECT_EQ(must(bag.stack(first.stack)).in, Pocket{quiver});
    EXPECT_EQ(cells_of(bag, quiver), "100 arrow, 50 arrow");

    EXPECT_EQ(summary(bag.take(item("arrow"), 65, anywhere)), std::tuple(65, 0, Limit::none));
    EXPECT_EQ(cells_of(bag, hand), "100 arrow");
    EXPECT_EQ(cells_of(bag), "1 pouch, 1 quiver, 5 arrow");
    stock(bag, "arrow", 100, anywhere);
    EXPECT_EQ(cells_of(bag, pouch), "5 arrow");
}

TEST(Anywhere, PrefersAWornContainerAndEquipsNothing) {
    Inventory bag = carrier();
    const StackId spare = stock(bag, "quiver");
    const StackId worn = stock(bag, "quiver", 1, hand);
    stock(bag, "bolt", 9, anywhere);
    stock(bag, "ring", 1, anywhere);
    EXPECT_EQ(cells_of(bag, worn), "4 bolt, 4 bolt");
    EXPECT_EQ(cells_of(bag, spare), "1 bolt");
    EXPECT_EQ(cells_of(bag), "1 quiver, 1 ring");
}

TEST(Anywhere, SaysWhetherWeightOrRoomRanOut) {
    Inventory bag = carrier(1);
    stock(bag, "quiver");
    EXPECT_EQ(summary(bag.preview(item("bolt"), 10, anywhere)), std::tuple(8, 2, Limit::slots));
    bag.set_capacity(10);
    EXPECT_EQ(summary(bag.take(item("bolt"), 10, anywhere)), std::tuple(4, 6, Limit::weight));
}

TEST(Anywhere, TakesLootPurchasesAndWhatIsUnequipped) {
    Inventory bag = carrier();
    Inventory shop = ground();
    const StackId quiver = stock(bag, "quiver");
    const StackId held = stock(bag, "bolt", 1, hand);
    stock(shop, "bolt", 12);
    EXPECT_EQ(bag.move(held, no_limit, anywhere).value().stack, held);
    EXPECT_EQ(bag.take(shop, {item("bolt"), 2, anywhere}).value().moved, 2);
    stock(bag, "ore", 28);
    bag.set_capacity(10);
    EXPECT_TRUE(bag.trade(shop, {{item("ore"), 5}}, {{item("bolt"), 6, anywhere}})) << "it ends lighter";
    EXPECT_EQ(cells_of(bag, quiver), "4 bolt, 4 bolt");
    EXPECT_EQ(std::pair(bag.count(item("bolt")), shop.count(item("bolt"))), std::pair(Count{9}, Count{4}));
    EXPECT_EQ(bag.trade(shop, {}, {{item("bolt"), 1, anywhere}}).error().limit, Limit::weight);
}

TEST(Anywhere, UsesAQuiverThatComesInTheSameTrade) {
    Inventory bag = carrier();
    Inventory shop = ground();
    const StackId quiver = stock(shop, "quiver");
    const StackId bolts = stock(shop, "bolt", 3);
    EXPECT_TRUE(bag.trade(shop, {}, {{bolts, 3, anywhere}, {quiver}}));
    EXPECT_EQ(cells_of(bag, bag.find(item("quiver"))), "3 bolt");
}

TEST(Anywhere, OnceWarmAsksForNoMemoryEvenWithEvents) {
    CountingResource memory;
    Inventory bag = Inventory::create(sample_catalog(), {.reports_contents = true}, &memory).value();
    stock(bag, "quiver");
    const auto round = [&] {
        stock(bag, "bolt", 45, anywhere);
        must(bag.put(item("bolt"), 45));
        bag.clear_events();
    };
    round();
    const int warm = memory.allocations;
    round();
    EXPECT_EQ(memory.allocations, warm);
}

TEST(Positions, StayWhenOthersLeaveAndTheFirstGapIsFilled) {
    Inventory bag = carrier(5);
    stock(bag, "dust");
    stock(bag, "ore");
    stock(bag, "gem", 1, {Bag{}, 4});
    must(bag.put(item("dust")));
    EXPECT_EQ(cells_of(bag), "-, 1 ore, -, -, 1 gem");
    stock(bag, "bolt", 5);
    EXPECT_EQ(cells_of(bag), "4 bolt, 1 ore, 1 bolt, -, 1 gem");
}

TEST(Positions, AMoveToOneMovesSplitsOrMerges) {
    Inventory bag = carrier(5);
    const StackId gem = stock(bag, "gem");
    const StackId bolts = stock(bag, "bolt", 7);
    EXPECT_EQ(bag.move(gem, no_limit, {Bag{}, 4}).value().stack, gem);
    EXPECT_EQ(bag.move(bolts, 2, {Bag{}, 3}).value().moved, 2);
    EXPECT_EQ(cells_of(bag), "-, 2 bolt, 3 bolt, 2 bolt, 1 gem");
    EXPECT_EQ(summary(bag.move(bolts, no_limit, {Bag{}, 2})), std::tuple(1, 1, Limit::slots));
    EXPECT_EQ(summary(bag.take(item("bolt"), 9, {Bag{}, 0})), std::tuple(4, 5, Limit::slots));
    EXPECT_EQ(cells_of(bag), "4 bolt, 1 bolt, 4 bolt, 2 bolt, 1 gem");

    const Bytes before = bag.save();
    EXPECT_EQ(bag.move(bolts, no_limit, {Bag{}, 4}).value(), (Placed{{0, 1, Limit::slots}, gem}));
    EXPECT_EQ(summary(bag.move(gem, no_limit, {Bag{}, 5})), std::tuple(0, 1, Limit::slots));
    EXPECT_EQ(summary(bag.move(gem, no_limit, {Bag{}, 4})), std::tuple(1, 0, Limit::none));
    EXPECT_EQ(bag.move(gem, 1, {Bag{}, -1}).error(), CarryError::bad_position);
    EXPECT_EQ(bag.move(gem, 1, {Bag{}, 1'000'000}).error(), CarryError::bad_position);
    EXPECT_EQ(bag.take(item("bolt"), 1, {bolts, 0}).error(), CarryError::no_pocket);
    EXPECT_EQ(bag.save(), before);
}

TEST(Positions, BeyondSlotsThatAreLostMoveInAsSoonAsThereIsRoom) {
    Inventory bag = carrier(2);
    const StackId pack = stock(bag, "pack", 1, back);
    stock(bag, "dust");
    stock(bag, "ore", 1, {Bag{}, 3});
    stock(bag, "gem", 1, {Bag{}, 4});
    must(bag.put(pack));
    EXPECT_EQ(cells_of(bag), "1 dust, 1 ore, -, -, 1 gem");
    must(bag.put(item("dust")));
    EXPECT_EQ(cells_of(bag), "1 gem, 1 ore");
}

TEST(Positions, TravelWithAContainerAndCanBeTraded) {
    Inventory bag = carrier(3);
    Inventory chest = carrier(3);
    const StackId pouch = stock(bag, "pouch", 1, {Bag{}, 2});
    stock(bag, "gem", 1, {pouch, 1});
    const StackId ore = stock(chest, "ore", 2, {Bag{}, 1});
    EXPECT_EQ(bag.trade(chest, {{pouch, 1, {Bag{}, 1}}}, {}).error(), (TradeRefusal{true, {}, Limit::slots}));
    EXPECT_EQ(bag.trade(chest, {{pouch, 1, {Bag{}, 3}}}, {}).error(), (TradeRefusal{true, {}, Limit::slots}));
    EXPECT_TRUE(bag.trade(chest, {{pouch, 1, {Bag{}, 1}}}, {{ore, 2, {Bag{}, 2}}}));
    EXPECT_EQ(cells_of(bag), "-, -, 2 ore");
    EXPECT_EQ(cells_of(chest), "-, 1 pouch");
    EXPECT_EQ(cells_of(chest, chest.find(item("pouch"))), "-, 1 gem");
}

TEST(Swap, KeepsIdsAndSaysWhyItCannotBeMade) {
    Inventory bag = carrier(3);
    const StackId sack = stock(bag, "sack");
    const StackId dust = stock(bag, "dust", 1, sack);
    const StackId sand = stock(bag, "sand", 3);
    const StackId gem = stock(bag, "gem");
    const StackId band = stock(bag, "band", 1, fingers);
    EXPECT_EQ(bag.swap(dust, sand).error(), (TradeRefusal{false, {}, Limit::container, sack}));
    EXPECT_EQ(bag.swap(band, gem).error(), (TradeRefusal{false, {}, Limit::filter, fingers}));
    EXPECT_EQ(bag.swap(dust, sack).error().error, CarryError::inside_itself);
    EXPECT_EQ(bag.swap(sack, dust).error().error, CarryError::inside_itself);
    EXPECT_EQ(bag.swap(dust, {}).error().error, CarryError::not_carried);
    EXPECT_TRUE(bag.swap(dust, gem) && bag.swap(sack, sand) && bag.swap(sand, sand));
    EXPECT_EQ(cells_of(bag), "3 sand, 1 sack, 1 dust");
    EXPECT_EQ(must(bag.stack(gem)).in, Pocket{sack});
}

TEST(Sort, MergesAndOrdersOnePocket) {
    Inventory bag = carrier();
    const StackId pouch = stock(bag, "pouch");
    stock(bag, "gem", 1, {pouch, 1});
    for (const Count position : {2, 4, 9}) stock(bag, "bolt", 2, {Bag{}, position});
    stock(bag, "ore", 2, {Bag{}, 7});
    must(bag.sort());
    EXPECT_EQ(cells_of(bag), "2 ore, 4 bolt, 2 bolt, 1 pouch");
    must(bag.sort(SortOrder::name));
    EXPECT_EQ(cells_of(bag), "4 bolt, 2 bolt, 2 ore, 1 pouch");
    must(bag.sort(SortOrder::weight));
    EXPECT_EQ(cells_of(bag), "4 bolt, 2 ore, 1 pouch, 2 bolt");
    EXPECT_EQ(cells_of(bag, pouch), "-, 1 gem");
    EXPECT_EQ(bag.sort(SortOrder::name, bag.find(item("ore"))).error(), CarryError::no_pocket);
}

TEST(TwoHands, AreBothTakenUpByATwoHandedItem) {
    Inventory bag = carrier();
    const StackId pike = stock(bag, "pike");
    const StackId can = stock(bag, "can", 1, off_hand);
    EXPECT_EQ(bag.free_hands(), 1);
    EXPECT_EQ(bag.move(pike, 1, hand).value(), (Placed{{0, 1, Limit::hands}, hand}));
    EXPECT_TRUE(bag.swap(pike, can));
    EXPECT_EQ(bag.free_hands(), 0);
    EXPECT_EQ(bag.move(can, 1, hand).value(), (Placed{{0, 1, Limit::hands}, hand}));
    EXPECT_EQ(bag.move(pike, 1, hand).value().moved, 1) << "it can change hands";
    EXPECT_EQ(bag.trade(bag, {{can, 1, off_hand}}, {}).error().limit, Limit::hands);
    EXPECT_TRUE(bag.trade(bag, {{can, 1, off_hand}, {pike, 1, anywhere}}, {}));
    stock(bag, "bolt", 1, hand);
    EXPECT_EQ(bag.swap(bag.find(item("pike")), bag.find(item("can"))).error().limit, Limit::hands);
}

}  // namespace
}  // namespace steelyard::test
