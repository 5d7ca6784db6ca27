#include <gmock/gmock.h>

#include "capi/c_support.hpp"

namespace steelyard::test {
namespace {

constexpr const char* motor_works = "examples/worlds/factory.toml";

TEST(CProduction, ShowsAFactory) {
    const auto world = c_world(motor_works);
    for (int tick = 0; tick < 5; ++tick) must(sy_world_step_commands(world.get(), {}, nullptr));
    const sy_game_event_list events = got(sy_world_events, world.get());
    ASSERT_EQ(events.count, 1);
    EXPECT_EQ(events.items[0]->kind, SY_GAME_EVENT_KIND_BATCH_MADE);
    EXPECT_STREQ(events.items[0]->name, "drill");
    EXPECT_STREQ(events.items[0]->text, "mine");

    EXPECT_EQ(got(sy_world_part, world.get(), "drill")->made, 1);
    const sy_belt_item_list items = got(sy_world_items_on, world.get(), "ore_line");
    ASSERT_EQ(items.count, 1);
    EXPECT_EQ(items.items[0]->position, 312);
    const sy_part_view_list why = got(sy_world_why_part, world.get(), "furnace_1");
    ASSERT_EQ(why.count, 3);
    EXPECT_EQ(why.items[0]->activity, SY_PART_ACTIVITY_WAITING);
    EXPECT_STREQ(why.items[0]->thing, "ore");
    EXPECT_STREQ(why.items[2]->name, "ore_line");
    EXPECT_EQ(sy_world_part(world.get(), "dril", nullptr), SY_UNKNOWN_NAME);
}

TEST(CProduction, ListsRecipesAndPartsAndGivesRates) {
    const auto room = c_room(motor_works);
    const sy_recipe* const last = got(sy_room_recipes, room.get()).items[3];
    EXPECT_STREQ(last->station, "assembler");
    EXPECT_STREQ(last->inputs.items[1]->thing, "gear");
    EXPECT_EQ(last->inputs.items[1]->count, 2);
    EXPECT_EQ(got(sy_room_parts, room.get()).count, 15);
    const sy_rates_result* const rates = got(sy_rates, room.get(), SY_NONE);
    EXPECT_TRUE(rates->is_decided);
    EXPECT_THAT(rates->text, testing::HasSubstr("gives 2 motor"));
    EXPECT_FALSE(got(sy_rates, room.get(), 10)->is_decided);
}

TEST(CProduction, CraftsInAnInventory) {
    sy_item ore = usual(sy_item_init);
    sy_item plate = ore;
    ore.name = "ore";
    plate.name = "plate";
    const std::array<const sy_item*, 2> items{&ore, &plate};
    const auto catalog = made_by(sy_catalog_create, sy_item_list{items.data(), 2});
    const auto bag = made_by(sy_inventory_create, catalog.get(), nullptr, nullptr);

    sy_ingredient mined = usual(sy_ingredient_init);
    mined.item = "ore";
    const sy_ingredient* const outputs = &mined;
    sy_craft craft = usual(sy_craft_init);
    craft.outputs = {&outputs, 1};
    craft.batches = 3;
    EXPECT_TRUE(got(sy_inventory_preview_craft, bag.get(), &craft)->ok);
    EXPECT_TRUE(got(sy_inventory_craft, bag.get(), &craft)->ok);

    const auto room = c_room(motor_works);
    EXPECT_EQ(sy_inventory_craft_recipe(bag.get(), room.get(), "smelt", 2, nullptr, nullptr), SY_REFUSED);
    EXPECT_TRUE(got(sy_inventory_craft_recipe, bag.get(), room.get(), "smelt", 2, "furnace")->ok);
    EXPECT_EQ(got(sy_inventory_count, bag.get(), "ore"), 1);
    EXPECT_EQ(got(sy_inventory_count, bag.get(), "plate"), 2);
}

}  // namespace
}  // namespace steelyard::test
