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

}  // namespace
}  // namespace steelyard::test
