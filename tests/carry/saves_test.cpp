#include <algorithm>
#include <functional>

#include <gmock/gmock.h>

#include "base/envelope.hpp"
#include "carry/inventory/stored_inventory.hpp"
#include "support/damage.hpp"
#include "support/items.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

using Items = std::vector<Item>;
using testing::HasSubstr;

Item& named(Items& items, std::string_view name) {
    return *std::ranges::find(items, name, &Item::name);
}

Inventory patched(const std::function<void(Items&)>& patch,
                  std::vector<EquipmentSlot> equipment = sample_equipment()) {
    Items items = sample_items();
    patch(items);
    return Inventory::create(Catalog::create(items).value(), {{}, 1, std::move(equipment)}).value();
}

TEST(InventorySaves, DamageGetsAClearErrorAndChangesNothing) {
    Inventory bag = carrier();
    stock(bag, "ore", 3);
    const Bytes before = bag.save();
    for_each_damage(well_stocked().save(), [&](const Bytes& damaged, const std::string& how) {
        ASSERT_TRUE(names_the_damage(bag.restore(damaged).error())) << how;
    });
    EXPECT_EQ(error_of(bag.restore(fixture_bytes("plate.save"))),
              "this is a save of scales, not a save of an inventory");
    EXPECT_EQ(bag.save(), before);
}

TEST(InventorySaves, APatchReweighsThingsAndDeletesNone) {
    const Inventory old = well_stocked();
    std::vector<EquipmentSlot> equipment = sample_equipment();
    equipment.insert(equipment.begin(), {"head"});
    Inventory bag = patched(
        [](Items& items) {
            std::ranges::reverse(items);
            named(items, "coal") = {"coal", 2, 10};
            named(items, "can").weight = 50;
        },
        equipment);
    must(bag.restore(old.save()));
    EXPECT_EQ(bag.load(), old.load() + 130);
    EXPECT_EQ(bag.rules().capacity, old.rules().capacity);
    for (const Stack& stack : old.stacks()) {
        const Stack now = must(bag.stack(stack.id));
        EXPECT_EQ(bag.catalog()[now.item].name, old.catalog()[stack.item].name);
        EXPECT_EQ(std::pair(now.count, now.state), std::pair(stack.count, stack.state));
    }
}

TEST(InventorySaves, APatchKeepsEditedDataAndMovesStacksIntoTheSlotsThatAreLeft) {
    Inventory old = carrier();
    const StackId pouch = stock(old, "pouch", 1, {Bag{}, 5});
    const StackId worn = stock(old, "pike", 1, {pouch, 9});
    must(old.set_data(worn, {"durability", 3}));
    const StackId fresh = stock(old, "pike", 1, {pouch, 1});
    Inventory bag = patched([](Items& items) {
        named(items, "pouch").container = Container{.slots = 2};
        named(items, "pike").data = {{"durability", 120}};
    });
    must(bag.restore(old.save()));
    EXPECT_EQ(*bag.data(worn, "durability"), Datum::Value{3});
    EXPECT_EQ(*bag.data(fresh, "durability"), Datum::Value{120});
    const auto position = [&](StackId stack) { return must(bag.stack(stack)).position; };
    EXPECT_EQ(std::tuple(position(pouch), position(worn), position(fresh)), std::tuple(0, 0, 1));
}

TEST(InventorySaves, WhatAPatchTookAwayIsNamed) {
    const Bytes save = well_stocked().save();
    const auto error = [&](const std::function<void(Items&)>& patch) {
        return error_of(patched(patch).restore(save));
    };
    EXPECT_EQ(error([](Items& items) { named(items, "ore").name = "iron"; }),
              "the save needs the item 'ore', which is not there");
    EXPECT_THAT(error([](Items& items) { named(items, "can").is_unique = false; }),
                HasSubstr("'can' no longer"));
    EXPECT_THAT(error([](Items& items) { named(items, "coal").is_unique = true; }),
                HasSubstr("'coal' no longer"));
    EXPECT_THAT(error([](Items& items) { named(items, "pack").container = {}; }),
                HasSubstr("'pack' no longer"));
    EXPECT_THAT(error_of(patched([](Items&) {}, {}).restore(save)), HasSubstr("the equipment slot 'back'"));
}

TEST(InventorySaves, AForgedOneIsRefused) {
    const std::vector<std::function<void(InventorySave&)>> forgeries{
        [](auto& save) { save.stacks[0].index = 99; },
        [](auto& save) { save.stacks[1].index = save.stacks[0].index; },
        [](auto& save) { save.stacks[0].in = save.stacks[0].index; },
        [](auto& save) { save.stacks[2].count = 0; },
        [](auto& save) { save.stacks.back().weight = -1; },
        [](auto& save) { save.capacity = -1; },
        [](auto& save) { save.details.pop_back(); },
        [](auto& save) { save.details.back().position = 1; },
        [](auto& save) { save.details.back().position = 1'000'000; },
        [](auto& save) { save.details.back().data = {{"dent", 1}, {"dent", 2}}; },
        [](auto& save) { save.modifiers.push_back(save.modifiers[0]); }};
    for (const auto& forge : forgeries) {
        auto save = must(unsealed<InventorySave>(Format::inventory, well_stocked().save()));
        forge(save);
        EXPECT_THAT(error_of(carrier().restore(seal(Format::inventory, encoded(save)))),
                    HasSubstr("no requests"));
    }
}

}  // namespace
}  // namespace steelyard::test
