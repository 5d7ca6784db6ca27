#include <gmock/gmock.h>

#include "support/counting_resource.hpp"
#include "support/items.hpp"

namespace steelyard::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Inventory loaded(Weight load, const CarryRules& rules = {}) {
    Inventory bag = carrier(no_limit, rules);
    stock(bag, "dust", load);
    return bag;
}

std::vector<Count> counts_in(const Inventory& bag, Pocket pocket = {}) {
    std::vector<Count> counts;
    for (const Stack& stack : bag.stacks(pocket)) counts.push_back(stack.count);
    return counts;
}

TEST(Inventory, ASpecimenHasTheCatalogsWeightUnlessGivenOne) {
    const auto taken = [](const Specimen& specimen) {
        Inventory bag = carrier();
        const Stack stack = bag.stack(bag.take(specimen).value().stack).value();
        return std::tuple(bag.load(), stack.each, stack.state);
    };
    EXPECT_EQ(taken({.item = item("can"), .state = 50}), std::tuple(19, 19, 50));
    EXPECT_EQ(taken({.item = item("can")}), std::tuple(19, 19, 0));
    EXPECT_EQ(taken({.item = item("can"), .weight = 0, .state = 50}), std::tuple(0, 0, 50));
    EXPECT_EQ(taken({.item = item("can"), .weight = 4}), std::tuple(4, 4, 0));

    Inventory bag = loaded(140);
    const Specimen worn{.item = item("can"), .state = 50};
    EXPECT_EQ(summary(bag.preview(worn)), std::tuple(0, 1, Limit::weight));
    EXPECT_EQ(summary(bag.take(worn)), std::tuple(0, 1, Limit::weight));
}

TEST(Inventory, LosingCapacityDeletesNothingAndStopsNoDrop) {
    Inventory bag = loaded(140);
    bag.set_capacity(40);
    EXPECT_EQ(bag.load(), 140);
    EXPECT_EQ(bag.speed(), Fraction::from_percent(30));
    EXPECT_EQ(summary(bag.take(item("dust"))), std::tuple(0, 1, Limit::weight));
    EXPECT_TRUE(bag.put(item("dust"), 10));
    EXPECT_EQ(bag.load(), 130);
    bag.set_capacity(-5);
    EXPECT_EQ(bag.rules().capacity, 0);
}

TEST(Inventory, APickupTakesAsManyAsFit) {
    Inventory bag = loaded(120);
    EXPECT_EQ(summary(bag.preview(item("gem"), 10)), std::tuple(4, 6, Limit::weight));
    EXPECT_EQ(summary(bag.take(item("gem"), 10)), std::tuple(4, 6, Limit::weight));
    EXPECT_EQ(bag.load(), 148);
    EXPECT_EQ(bag.burden(), Burden::burdened);
}

TEST(Inventory, AtTheLimitOnlyWeightlessThingsFit) {
    Inventory bag = loaded(150);
    EXPECT_EQ(summary(bag.take(item("coal"))), std::tuple(0, 1, Limit::weight));
    EXPECT_EQ(summary(bag.take(item("note"), 500)), std::tuple(500, 0, Limit::none));
    EXPECT_EQ(bag.load(), 150);
    bag.set_capacity(10);
    EXPECT_EQ(summary(bag.take(item("note"), 5)), std::tuple(5, 0, Limit::none));
}

TEST(Inventory, PutsDownPartOfAStack) {
    Inventory bag = carrier();
    const StackId ore = stock(bag, "ore", 30);
    EXPECT_TRUE(bag.put(item("ore"), 12));
    EXPECT_EQ(std::tuple(bag.load(), bag.burden(), bag.count(item("ore"))),
              std::tuple(90, Burden::light, 18));
    EXPECT_TRUE(bag.put(ore, 18));
    EXPECT_TRUE(bag.stacks().empty());
}

template <class Number>
constexpr bool can_take = requires(Inventory bag, Number count) { bag.take(ItemId{}, count); };
template <class Number>
constexpr bool can_weigh = requires(Number weight) { Item{"dust", weight}; };
static_assert(can_take<int> && !can_take<double>, "a count of 1.5 must not compile");
static_assert(can_weigh<int> && !can_weigh<double>, "a weight of 0.1 must not compile");

TEST(Inventory, AnInvalidRequestChangesNothing) {
    using enum CarryError;
    Inventory bag = carrier();
    const StackId ore = stock(bag, "ore", 4);
    const StackId gone = stock(bag, "gem");
    must(bag.put(gone));
    const StackId pouch = stock(bag, "pouch");
    ASSERT_EQ(pouch.index, gone.index);
    const StackId can = stock(bag, "can", 1, pouch);
    Inventory stranger = Inventory::create(Catalog::create(sample_items()).value()).value();
    Inventory floor = ground();
    stock(bag, "jar", 2);
    stock(bag, "bolt", 5);
    const Bytes before = bag.save();

    EXPECT_EQ(bag.put(item("ore"), 5).error(), not_carried);
    EXPECT_EQ(bag.put(ore, 5).error(), not_carried);
    EXPECT_EQ(bag.put(item("gem")).error(), not_carried);
    EXPECT_EQ(bag.put(gone).error(), not_carried);
    EXPECT_EQ(bag.put(item("ore"), -1).error(), bad_count);
    EXPECT_EQ(bag.put(item("jar")).error(), needs_stack);
    EXPECT_EQ(bag.put(stock(floor, "note")).error(), not_carried) << "it is of another inventory";
    EXPECT_EQ(bag.split(ore, 4).error(), bad_count);
    EXPECT_EQ(bag.put(pouch).error(), not_empty);
    EXPECT_EQ(bag.take(item("ore"), 0).error(), bad_count);
    EXPECT_EQ(bag.take(bag.catalog().find("")).error(), bad_item);
    EXPECT_EQ(bag.take(item("ore"), 1, bag.find_slot("tail")).error(), no_pocket);
    EXPECT_EQ(bag.take(item("ore"), 1, gone).error(), no_pocket);
    EXPECT_EQ(bag.take(item("gem"), 1, ore).error(), no_merge);
    EXPECT_EQ(bag.take(item("can"), 1, can).error(), no_merge);
    EXPECT_EQ(bag.merge(ore, ore).error(), no_merge);
    EXPECT_EQ(bag.merge(ore, pouch).error(), no_merge);
    EXPECT_EQ(bag.take(bag, {item("bolt"), 1, pouch}).error(), needs_stack);
    EXPECT_EQ(bag.take(Specimen{item("can"), -2}).error(), bad_rules);
    EXPECT_EQ(bag.take(Specimen{item("ore"), 2}).error(), not_unique);
    EXPECT_EQ(bag.set_weight(ore, 1).error(), not_unique);
    EXPECT_EQ(bag.set_weight(can, -1).error(), bad_rules);
    EXPECT_EQ(bag.set_modifier({"potion", {}, 0}).error(), bad_rules);
    EXPECT_EQ(stranger.take(bag, {ore}).error(), bad_partner);
    EXPECT_EQ(bag.trade(stranger, {{ore}}, {}).error().error, bad_partner);
    EXPECT_EQ(bag.save(), before);
    EXPECT_TRUE(bag.events().empty());
}

TEST(Inventory, NamesWhatIsWrongWithItemsAndRules) {
    const auto of_items = [](std::vector<Item> items) { return Catalog::create(std::move(items)).error(); };
    EXPECT_EQ(of_items({{"ore", 5}, {"", 1}}), "item 2 has no name");
    EXPECT_EQ(of_items({{"ore", 5}, {"ore", 6}}), "two items are named 'ore'");
    EXPECT_THAT(of_items({{"balloon", -2}}), HasSubstr("'balloon' must weigh"));
    EXPECT_THAT(of_items({{"ore", 5, 0}}), HasSubstr("max_stack"));
    EXPECT_THAT(of_items({{.name = "bag", .container = Container{.contents_percent = 101}}}),
                HasSubstr("0 to 100"));
    EXPECT_THAT(of_items({{.name = "bag", .container = Container{.accepts = {"amo"}}}}),
                HasSubstr("accepts 'amo'"));

    const auto of_rules = [](const InventoryRules& rules) {
        return Inventory::create(sample_catalog(), rules).error();
    };
    for (const CarryRules rules : {CarryRules{-1, 150, 30}, {100, 99, 30}, {100, 150, 0}, {100, 150, 101}}) {
        EXPECT_THAT(of_rules({rules}), HasSubstr("the capacity must be"));
    }
    EXPECT_THAT(of_rules({.slots = -1}), HasSubstr("slots"));
    EXPECT_THAT(of_rules({.equipment = {{"hand"}, {"hand"}}}), HasSubstr("a name of its own"));
    EXPECT_THAT(of_rules({.equipment = {{"neck", {"jewl"}}}}), HasSubstr("'neck' accepts 'jewl'"));
}

TEST(Inventory, TheLimitMayEqualTheCapacity) {
    Inventory bag = loaded(100, {.hard_limit_percent = 100});
    EXPECT_EQ(summary(bag.take(item("dust"))), std::tuple(0, 1, Limit::weight));
    EXPECT_EQ(std::tuple(bag.burden(), bag.speed().parts), std::tuple(Burden::light, 10000));
}

TEST(Inventory, EachOfTheSixChangesOfBurdenIsOneEvent) {
    Inventory bag = carrier();
    for (const Count change : {50, 70, 30, -30, -70, 100, -100, -10}) {
        EXPECT_TRUE(change > 0 ? bag.take(item("dust"), change).has_value()
                               : bag.put(item("dust"), -change).has_value());
    }
    using enum Burden;
    const auto change = [](Burden from, Burden to) { return BurdenChanged{{}, from, to}; };
    EXPECT_EQ(events_of(bag), (std::vector<CarryEvent>{change(light, burdened), change(burdened, full),
                                                       change(full, burdened), change(burdened, light),
                                                       change(light, full), change(full, light)}));
}

TEST(Inventory, StacksSplitAndMerge) {
    Inventory bag = carrier(3);
    const StackId first = stock(bag, "bolt", 7);
    EXPECT_THAT(counts_in(bag), ElementsAre(4, 3));
    const StackId part = bag.split(first, 2).value().stack;
    EXPECT_THAT(counts_in(bag), ElementsAre(2, 3, 2));
    EXPECT_EQ(summary(bag.split(first, 1)), std::tuple(0, 1, Limit::slots));

    EXPECT_EQ(summary(bag.merge(part, bag.stacks()[1].id)), std::tuple(1, 1, Limit::slots));
    EXPECT_EQ(summary(bag.merge(part, first)), std::tuple(1, 0, Limit::none));
    EXPECT_THAT(counts_in(bag), ElementsAre(3, 4));
    EXPECT_FALSE(bag.stack(part));
    must(bag.put(bag.stacks()[1].id, 3));
    EXPECT_EQ(bag.move(bag.stacks()[1].id, no_limit, Bag{}).value().stack, first);
    EXPECT_THAT(counts_in(bag), ElementsAre(4));
    must(bag.put(item("bolt"), no_limit));
    EXPECT_EQ(bag.load(), 0);
}

TEST(Inventory, APickupNamesTheSmallestOfItsLimits) {
    const auto cut = [](Weight capacity, Count others) {
        Inventory bag = carrier(no_limit, {capacity, 100});
        const StackId satchel = stock(bag, "satchel");
        if (others > 0) stock(bag, "arrow", 100 * others, satchel);
        const Placed placed = bag.take(item(others > 0 ? "bolt" : "ore"), 99, satchel).value();
        EXPECT_EQ(placed.limited_by, placed.limit == Limit::weight ? Pocket{} : satchel);
        return std::pair(static_cast<int>(placed.moved), placed.limit);
    };
    EXPECT_EQ(cut(100, 0), std::pair(12, Limit::container));
    EXPECT_EQ(cut(36, 0), std::pair(10, Limit::weight)) << "1 + 70 % of 50";
    EXPECT_EQ(cut(36, 1), std::pair(8, Limit::slots));
}

TEST(Inventory, AFilterTakesNamesAndTags) {
    Inventory bag = carrier();
    const StackId quiver = stock(bag, "quiver");
    EXPECT_EQ(bag.take(item("ore"), 2, quiver).value(), (Placed{{0, 2, Limit::filter}, quiver}));
    EXPECT_EQ(bag.take(item("ring"), 1, back).value(), (Placed{{0, 1, Limit::filter}, back}));
    EXPECT_EQ(summary(bag.take(item("arrow"), 250, quiver)), std::tuple(200, 50, Limit::slots));
}

TEST(Inventory, ContentsAreRoundedUpOnceForEachContainer) {
    Inventory bag = carrier();
    const StackId outer = stock(bag, "magic_bag");
    const StackId inner = stock(bag, "magic_bag", 1, outer);
    for (const char* name : {"dust", "coal", "bolt"}) stock(bag, name, 1, inner);
    EXPECT_EQ(bag.stack(inner).value_or(Stack{}).weight, 2 + 3);
    EXPECT_EQ(bag.load(), 2 + 3);
}

TEST(Inventory, UniqueThingsKeepTheirStateAndNeverMerge) {
    Inventory bag = carrier();
    Inventory floor = ground();
    const StackId first = stock(bag, "can", 2);
    must(bag.set_state(first, 77));
    EXPECT_THAT(counts_in(bag), ElementsAre(1, 1));
    EXPECT_EQ(bag.move(first, 1, hand).value().stack, first);
    const StackId dropped = floor.take(bag, {first}).value().stack;
    EXPECT_EQ(floor.stack(dropped).value_or(Stack{}).state, 77);
}

TEST(Inventory, GearCountsOnlyWhereItIsWornAndIsJudgedWithItsBonus) {
    Inventory bag = loaded(150);
    const StackId ring = stock(bag, "ring", 1, hand);
    EXPECT_EQ(bag.rules().capacity, 100);
    EXPECT_EQ(summary(bag.take(item("pack"))), std::tuple(0, 1, Limit::weight));
    EXPECT_EQ(summary(bag.take(item("band"), 3, fingers)), std::tuple(2, 1, Limit::slots));
    EXPECT_EQ(std::pair(bag.load(), bag.rules().capacity), std::pair(Weight{158}, Weight{120}));
    EXPECT_EQ(summary(bag.move(ring, 1, fingers)), std::tuple(0, 1, Limit::slots));
}

TEST(Inventory, APackCannotGoIntoTheSlotsThatItGives) {
    Inventory bag = carrier(2);
    const StackId pack = stock(bag, "pack", 1, back);
    stock(bag, "arrow", 200);
    EXPECT_EQ(bag.slots(), 7);
    EXPECT_EQ(summary(bag.move(pack, 1, Bag{})), std::tuple(0, 1, Limit::slots));
}

TEST(Inventory, AnItemIsDrawnFromPartialStacksFirstAndWornOnesLast) {
    Inventory bag = carrier();
    stock(bag, "bolt", 6);
    stock(bag, "bolt", 1, hand);
    must(bag.put(item("bolt"), 3));
    EXPECT_THAT(counts_in(bag), ElementsAre(3));
    EXPECT_THAT(counts_in(bag, hand), ElementsAre(1));
}

TEST(Inventory, AModifierEndsWhenItsTimeIsUp) {
    Inventory bag = loaded(120);
    must(bag.set_modifier({"skill", {10}}));
    must(bag.set_modifier({"potion", {.capacity_percent = 5}, 10}));
    must(bag.set_modifier({"potion", {.capacity_percent = 50}, 1000}));
    bag.clear_events();
    bag.advance(999);
    bag.advance(-5);
    EXPECT_EQ(bag.rules().capacity, 165);
    bag.advance(INT64_MAX);
    EXPECT_EQ(events_of(bag), (std::vector<CarryEvent>{ModifierEnded{"potion"},
                                                       BurdenChanged{{}, Burden::light, Burden::burdened}}));
    EXPECT_EQ(bag.rules().capacity, 110);
    bag.remove_modifier("skill");
    EXPECT_EQ(bag.rules().capacity, 100);
}

TEST(Inventory, TheBreakdownSaysWhereEachPartComesFrom) {
    EXPECT_EQ(well_stocked().breakdown({"kg", 10}), R"(Load 16.8 kg, slots 3 / 15
  pack (back): 3 kg = 0.5 kg + 2.5 kg
    magic_bag: 2.5 kg = 0.2 kg + 50 % of 4.5 kg
      9 ore: 4.5 kg
  band (fingers): 0.4 kg
  100 coal: 10 kg
  30 coal: 3 kg
  can: 0.4 kg
Capacity 18.9 kg, limit 28.3 kg
  base: 9 kg
  pack: +5 kg, slots +5
  band (+10 %): +1.4 kg
  potion (+25 %): +3.5 kg, for 1.5 s more
)");
}

TEST(Inventory, ATradeMayUseWhatItFrees) {
    Inventory bag = carrier(1);
    Inventory shop = carrier(1);
    const StackId old_pack = stock(bag, "pack", 1, back);
    const StackId new_pack = stock(shop, "pack");
    stock(shop, "gem", 3, new_pack);
    EXPECT_EQ(bag.preview_trade(shop, {}, {{new_pack, 1, back}}).error(),
              (TradeRefusal{false, {}, Limit::slots, back}));
    EXPECT_EQ(bag.trade(shop, {{old_pack}}, {{item("gem"), 2}, {item("gem"), 2}}).error(),
              (TradeRefusal{true, CarryError::not_carried}));
    EXPECT_EQ(bag.trade(shop, {{old_pack}}, {}).error(), (TradeRefusal{true, {}, Limit::slots}));
    EXPECT_TRUE(bag.trade(shop, {{old_pack}}, {{new_pack, 1, back}}));
    EXPECT_EQ(std::tuple(bag.load(), shop.load()), std::tuple(26, 5));
}

TEST(Inventory, ALotIsNotDrawnFromAContainerInTheSameTrade) {
    Inventory bag = carrier();
    Inventory shop = ground();
    const StackId loose = stock(bag, "ore", 2);
    const StackId pouch = stock(bag, "pouch");
    stock(bag, "ore", 3, pouch);
    EXPECT_TRUE(bag.trade(shop, {{loose}, {pouch}}, {}));
    EXPECT_EQ(shop.breakdown(), "Load 26\n  2 ore: 10\n  pouch: 16 = 1 + 15\n    3 ore: 15\n");
}

TEST(Inventory, ATradeWithItselfSwapsWhatCouldNotMoveInTurn) {
    Inventory bag = carrier(1);
    const StackId held = stock(bag, "can", 1, hand);
    const StackId packed = stock(bag, "gem", 3);
    ASSERT_EQ(bag.move(held, 1, Bag{}).value().moved, 0);
    EXPECT_TRUE(bag.trade(bag, {{held}}, {{packed, no_limit, hand}}));
    EXPECT_THAT(counts_in(bag, hand), ElementsAre(3));
    EXPECT_EQ(bag.load(), 40);
}

TEST(Inventory, ContainersNestOnlySoDeep) {
    Inventory bag = carrier();
    Pocket innermost;
    for (std::size_t depth = 0; depth < Inventory::deepest; ++depth) {
        innermost = stock(bag, "pouch", 1, innermost);
    }
    stock(bag, "ore", 1, innermost);
    EXPECT_EQ(bag.take(item("jar"), 1, innermost).error(), CarryError::too_deep);
    EXPECT_EQ(bag.move(bag.find(item("pouch")), 1, stock(bag, "jar")).error(), CarryError::too_deep);
}

TEST(Inventory, NoRequestCanOverflowASum) {
    const Inventory floor = ground();
    const Placed most = floor.preview(item("gem"), no_limit).value();
    EXPECT_EQ(most.moved, Item::most_in_stack / 7 * 1'000'000);
    EXPECT_EQ(most.limit, Limit::slots);
    EXPECT_EQ(floor.preview(item("can"), no_limit).value().moved, 1'000'000);
}

TEST(Inventory, OnceWarmAsksItsMemoryResourceForNothing) {
    CountingResource memory;
    Inventory bag = Inventory::create(sample_catalog(), {}, &memory).value();
    const StackId pouch = stock(bag, "pouch");
    const auto round = [&] {
        bag.move(stock(bag, "bolt", 45), 3, pouch).value();
        must(bag.put(item("bolt"), 45));
        bag.clear_events();
    };
    round();
    const int warm = memory.allocations;
    for (int again = 0; again < 100; ++again) round();
    EXPECT_GT(warm, 0);
    EXPECT_EQ(memory.allocations, warm);
}

}  // namespace
}  // namespace steelyard::test
