// A stack's named data, and the events that report changes of contents.

#include <gmock/gmock.h>

#include "support/items.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Datum> data_in(const Inventory& bag, StackId stack) {
    return {bag.data(stack).begin(), bag.data(stack).end()};
}

TEST(ItemData, StartsAsTheCatalogsAndTravelsWithTheItem) {
    Inventory bag = carrier();
    Inventory floor = ground();
    const StackId pouch = stock(bag, "pouch");
    const StackId pike = bag.take(Specimen{.item = item("pike"), .data = {{"owner", "Ada"}}}, pouch)->stack;
    EXPECT_THAT(data_in(bag, pike), ElementsAre(Datum{"durability", 100}, Datum{"owner", "Ada"}));
    must(bag.set_data(pike, {"durability", 40}));
    must(bag.set_data(pike, {"curse", "rust"}));
    must(bag.remove_data(pike, "owner"));
    EXPECT_EQ(*bag.data(pike, "durability"), Datum::Value{40});
    EXPECT_EQ(bag.data(pike, "owner"), nullptr);

    floor.take(bag, {pouch}).value();
    EXPECT_TRUE(bag.data(pike).empty());
    EXPECT_TRUE(bag.trade(floor, {}, {{item("pike")}}));
    Inventory later = carrier();
    must(later.restore(bag.save()));
    EXPECT_THAT(later.breakdown(), HasSubstr("  pike [curse: rust] [durability: 40]: 6\n"));
}

TEST(ItemData, ThatDiffersNeverMerges) {
    Inventory bag = carrier();
    Inventory floor = ground();
    const StackId plain = stock(bag, "arrow", 5);
    const Specimen poisoned{.item = item("arrow"), .data = {{"poison", 3}}, .count = 4};
    const StackId dipped = bag.take(poisoned).value().stack;
    EXPECT_NE(dipped, plain);
    EXPECT_EQ(bag.take(poisoned, anywhere).value().stack, dipped);
    EXPECT_EQ(bag.merge(dipped, plain).error(), CarryError::no_merge);
    EXPECT_EQ(bag.put(item("arrow")).error(), CarryError::needs_stack);
    EXPECT_EQ(floor.take(bag, {item("arrow")}).error(), CarryError::needs_stack);
    EXPECT_THAT(data_in(bag, bag.split(dipped, 2).value().stack), ElementsAre(Datum{"poison", 3}));
    must(bag.sort());
    EXPECT_EQ(std::pair(must(bag.stack(plain)).count, must(bag.stack(dipped)).count),
              std::pair(Count{5}, Count{8}));

    must(bag.set_data(plain, {"poison", 3}));
    const StackId dropped = floor.take(bag, {item("arrow"), 10}).value().stack;
    EXPECT_THAT(data_in(floor, dropped), ElementsAre(Datum{"poison", 3}));
}

TEST(ItemData, NeedsNamesAndHasALimit) {
    Inventory bag = carrier();
    const StackId gem = stock(bag, "gem");
    for (std::size_t at = 0; at < Datum::most_in_stack; ++at) must(bag.set_data(gem, {std::to_string(at)}));
    const Bytes before = bag.save();
    EXPECT_EQ(bag.set_data(gem, {"more"}).error(), CarryError::bad_data);
    EXPECT_EQ(bag.take(Specimen{.item = item("gem"), .data = {{""}}}).error(), CarryError::bad_data);
    EXPECT_EQ(bag.set_data({}, {"cut"}).error(), CarryError::not_carried);
    EXPECT_EQ(bag.save(), before);
    EXPECT_TRUE(bag.set_data(gem, {"7", "replaced"}));
    EXPECT_THAT(Catalog::create({{.name = "gem", .data = {{"cut"}, {"cut"}}}}).error(),
                HasSubstr("a name of its own"));
}

TEST(ContentsEvents, ComeOnceForEachStackAndBeforeTheBurden) {
    Inventory bag = Inventory::create(sample_catalog(), {{10}, 3, sample_equipment(), true}).value();
    const ItemId bolt = item("bolt");
    const StackId first = stock(bag, "bolt", 3);
    bag.take(bolt, 2).value();
    const StackId second = bag.stacks()[1].id;
    bag.move(second, 1, hand).value();
    must(bag.set_data(first, {"poison", 1}));
    must(bag.put(first));
    EXPECT_EQ(events_of(bag),
              (std::vector<CarryEvent>{
                  ContentsChanged{first, bolt, 3, 4}, ContentsChanged{second, bolt, 0, 1, Bag{}, Bag{}, 1, 1},
                  BurdenChanged{{}, Burden::light, Burden::full},
                  ContentsChanged{second, bolt, 1, 1, Bag{}, hand, 1, 0},
                  ContentsChanged{first, bolt, 4, 4, Bag{}, Bag{}, 0, 0, true},
                  ContentsChanged{first, bolt, 4, 0}, BurdenChanged{{}, Burden::full, Burden::light}}));
}

TEST(ContentsEvents, DoNotComeForARefusalOrForNoChange) {
    Inventory bag = Inventory::create(sample_catalog(), {.slots = 2, .reports_contents = true}).value();
    const StackId ore = stock(bag, "ore", 4);
    const StackId can = stock(bag, "can");
    EXPECT_EQ(bag.take(item("gem"), 1, anywhere).value().moved, 0);
    EXPECT_EQ(bag.preview(item("ore"), 1, anywhere).value().moved, 1);
    EXPECT_FALSE(bag.trade(bag, {{ore, 1, {Bag{}, 1}}}, {}));
    EXPECT_TRUE(bag.trade(bag, {{ore, 1}}, {}) && bag.move(can, 1, Bag{}) && bag.sort());
    EXPECT_TRUE(bag.set_state(can, 0) && bag.set_weight(can, 19) && bag.remove_data(can, "dent"));
    EXPECT_TRUE(bag.events().empty());
}

}  // namespace
}  // namespace steelyard::test
