#include <array>
#include <cstring>
#include <vector>

#include <gtest/gtest.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

TEST(CInventory, ASpecimenHasTheCatalogsWeightUnlessGivenOne) {
    sy_item sword = usual(sy_item_init);
    sword.name = "sword";
    sword.weight = 12;
    sword.is_unique = 1;
    const sy_item* const item = &sword;
    const auto catalog = made_by(sy_catalog_create, sy_item_list{&item, 1});
    const auto bag = made_by(sy_inventory_create, catalog.get(), nullptr, nullptr);

    must(sy_inventory_take_specimen(bag.get(), "sword", SY_NONE, 50, nullptr, nullptr));
    EXPECT_EQ(got(sy_inventory_get_load, bag.get()), 12);
    must(sy_inventory_take_specimen(bag.get(), "sword", 0, 50, nullptr, nullptr));
    EXPECT_EQ(got(sy_inventory_get_load, bag.get()), 12);
    EXPECT_EQ(sy_inventory_take_specimen(bag.get(), "sword", -1, 50, nullptr, nullptr), SY_BAD_ARGUMENT);
}

/// A struct as the first release had it, in a block of just that size, so that a sanitizer sees any overrun.
template <class Struct>
class Released {
public:
    Released(sy_status (*init)(Struct*, std::uint32_t), std::size_t size, const auto& fill)
        : words_(size / 8) {
        must(init(reinterpret_cast<Struct*>(words_.data()), static_cast<std::uint32_t>(size)));
        Struct whole{};
        std::memcpy(&whole, words_.data(), size);
        fill(whole);
        std::memcpy(words_.data(), &whole, size);
    }
    [[nodiscard]] const Struct* get() const { return reinterpret_cast<const Struct*>(words_.data()); }

private:
    std::vector<std::uint64_t> words_;
};

TEST(CInventory, TakesTheFirstReleasesStructsAndGivesThemNoNewEvents) {
    if (sizeof(void*) != 8) GTEST_SKIP() << "these are the sizes with 64-bit pointers";
    const Released item(sy_item_init, 64, [](sy_item& it) { it.name = "anvil", it.weight = 120; });
    const Released slot(sy_equipment_slot_init, 40, [](sy_equipment_slot& it) { it.name = "hand"; });
    const sy_item* const items = item.get();
    const sy_equipment_slot* const slots = slot.get();
    const Released rules(sy_inventory_rules_init, 56,
                         [&](sy_inventory_rules& it) { it.equipment = {&slots, 1}; });
    const Released into(sy_pocket_init, 24, [](sy_pocket& it) { it.slot = "hand"; });
    const auto catalog = made_by(sy_catalog_create, sy_item_list{&items, 1});
    const auto bag = made_by(sy_inventory_create, catalog.get(), rules.get(), nullptr);
    EXPECT_EQ(got(sy_inventory_take, bag.get(), "anvil", 1, into.get())->moved, 1);
    EXPECT_EQ(got(sy_inventory_slots_used, bag.get(), into.get()), 1);
    const sy_carry_event_list events = got(sy_inventory_advance, bag.get(), 0);
    ASSERT_EQ(events.count, 1U);
    EXPECT_EQ(events.items[0]->kind, SY_CARRY_EVENT_KIND_BURDEN_CHANGED);
}

/// A carrier with two hands and a quiver, who reports changes of contents.
class CArcher : public testing::Test {
protected:
    CArcher() {
        std::array items{usual(sy_item_init), usual(sy_item_init), usual(sy_item_init)};
        sy_container inside = usual(sy_container_init);
        items[0].name = "quiver";
        items[0].container = &inside;
        items[1].name = "arrow";
        inside.accepts = {&items[1].name, 1};
        items[2].name = "bow";
        items[2].is_two_handed = 1;
        const sy_datum durability{sizeof durability, "durability", 100, nullptr};
        const sy_datum* const data = &durability;
        items[2].data = {&data, 1};
        const std::array<const sy_item*, 3> listed{items.data(), &items[1], &items[2]};
        const auto catalog = made_by(sy_catalog_create, sy_item_list{listed.data(), 3});

        sy_equipment_slot slot = usual(sy_equipment_slot_init);
        slot.name = hands.slot = "hands";
        slot.size = 2;
        slot.is_hand = 1;
        const sy_equipment_slot* const slots = &slot;
        sy_inventory_rules rules = usual(sy_inventory_rules_init);
        rules.equipment = {&slots, 1};
        rules.reports_contents = 1;
        bag = made_by(sy_inventory_create, catalog.get(), &rules, nullptr);
        quiver = got(sy_inventory_take, bag.get(), "quiver", 1, nullptr)->stack;
        must(sy_inventory_advance(bag.get(), 0, nullptr));
    }

    sy_pocket hands = usual(sy_pocket_init);
    std::shared_ptr<sy_inventory> bag;
    std::int64_t quiver = 0;
};

TEST_F(CArcher, StowsThingsWithDataAndReportsIt) {
    const sy_datum poison{sizeof poison, "poison", 0, "adder"};
    const sy_datum* const data = &poison;
    sy_specimen arrows = usual(sy_specimen_init);
    arrows.item = "arrow";
    arrows.count = 5;
    arrows.data = {&data, 1};
    sy_pocket into = usual(sy_pocket_init);
    into.is_anywhere = 1;
    const std::int64_t stack = got(sy_inventory_preview_with_data, bag.get(), &arrows, &into)->stack;
    EXPECT_EQ(got(sy_inventory_take_with_data, bag.get(), &arrows, &into)->stack, stack);
    EXPECT_STREQ(got(sy_inventory_stack, bag.get(), stack)->data.items[0]->text, "adder");
    must(sy_inventory_remove_data(bag.get(), stack, "poison"));

    const sy_carry_event_list events = got(sy_inventory_advance, bag.get(), 0);
    ASSERT_EQ(events.count, 2U);
    EXPECT_EQ(events.items[0]->kind, SY_CARRY_EVENT_KIND_CONTENTS_CHANGED);
    const sy_contents_change& change = *events.items[0]->contents;
    EXPECT_EQ(std::tuple(change.stack, change.count_before, change.count, change.in_stack),
              std::tuple(stack, 0, 5, quiver));
    EXPECT_EQ(std::pair(change.is_edited, events.items[1]->contents->is_edited), std::pair(0, 1));
    EXPECT_EQ(sy_inventory_slots(bag.get(), &into, nullptr), SY_BAD_ARGUMENT);
    into.position = 1;
    EXPECT_EQ(sy_inventory_take(bag.get(), "arrow", 1, &into, nullptr), SY_BAD_ARGUMENT);
}

TEST_F(CArcher, HoldsABowInBothHandsSwapsAndSorts) {
    const std::int64_t bow = got(sy_inventory_take, bag.get(), "bow", 1, &hands)->stack;
    EXPECT_EQ(got(sy_inventory_get_free_hands, bag.get()), 0);
    EXPECT_EQ(got(sy_inventory_take, bag.get(), "arrow", 1, &hands)->limit, SY_LIMIT_HANDS);
    EXPECT_EQ(got(sy_inventory_stack, bag.get(), bow)->data.items[0]->number, 100);
    sy_datum wear{sizeof wear, "durability", 40, "both"};
    EXPECT_EQ(sy_inventory_set_data(bag.get(), bow, &wear), SY_BAD_ARGUMENT);
    wear.text = nullptr;
    must(sy_inventory_set_data(bag.get(), bow, &wear));

    sy_pocket cell = usual(sy_pocket_init);
    cell.position = 7;
    const std::int64_t arrow = got(sy_inventory_take, bag.get(), "arrow", 1, &cell)->stack;
    EXPECT_TRUE(got(sy_inventory_preview_swap, bag.get(), bow, arrow)->ok);
    EXPECT_TRUE(got(sy_inventory_swap, bag.get(), bow, arrow)->ok);
    EXPECT_EQ(got(sy_inventory_stack, bag.get(), bow)->position, 7);
    must(sy_inventory_sort(bag.get(), SY_SORT_ORDER_NAME, nullptr));
    const sy_stack_view_list stacks = got(sy_inventory_stacks_in, bag.get(), nullptr);
    ASSERT_EQ(stacks.count, 2U);
    EXPECT_EQ(
        std::tuple(stacks.items[0]->id, stacks.items[0]->data.items[0]->number, stacks.items[1]->position),
        std::tuple(bow, 40, 1));
    EXPECT_EQ(sy_inventory_stack(bag.get(), 0, nullptr), SY_REFUSED);
}

}  // namespace
}  // namespace steelyard::test
