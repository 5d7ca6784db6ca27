#ifndef STEELYARD_C_PRODUCTION_H
#define STEELYARD_C_PRODUCTION_H

#include "steelyard/c/world.h"

// Recipes, crafting, and what a world's factory is doing.

/// So many of an item that a recipe uses or makes.
typedef struct sy_ingredient {
    uint32_t struct_size;
    const char* item;
    int64_t count;  ///< 1 by default.
} sy_ingredient;
SY_LIST(sy_ingredient);
SY_API sy_status sy_ingredient_init(sy_ingredient* ingredient, uint32_t struct_size);

/// A request to craft: what one batch uses up and makes, and how many batches there are.
typedef struct sy_craft {
    uint32_t struct_size;
    sy_ingredient_list inputs;
    sy_ingredient_list outputs;
    int64_t batches;  ///< 1 by default.
} sy_craft;
SY_API sy_status sy_craft_init(sy_craft* craft, uint32_t struct_size);

/// Uses up the inputs and makes the outputs, which go wherever they fit best. It does all of that or none,
/// and fails if too few inputs are carried.
SY_API sy_status sy_inventory_craft(sy_inventory* inventory, const sy_craft* craft, const sy_trade** trade);
/// Gives the result that crafting would have, and changes nothing.
SY_API sy_status sy_inventory_preview_craft(sy_inventory* inventory, const sy_craft* craft,
                                            const sy_trade** trade);
/// Crafts a recipe of a room, 1 batch by default. The catalog must have items with the names of its things.
/// It fails if the recipe has a station and that is not the one given.
SY_API sy_status sy_inventory_craft_recipe(sy_inventory* inventory, sy_room* room, const char* recipe,
                                           SY_OPTIONAL int64_t batches, SY_OPTIONAL const char* station,
                                           const sy_trade** trade);

/// So many of a thing.
typedef struct sy_thing_count {
    uint32_t struct_size;
    const char* thing;
    int64_t count;
} sy_thing_count;
SY_LIST(sy_thing_count);

/// One of a room's recipes.
typedef struct sy_recipe {
    uint32_t struct_size;
    const char* name;
    sy_thing_count_list inputs;
    sy_thing_count_list outputs;
    int64_t time;  ///< The ticks of one batch.
    SY_OPTIONAL const char* station;
} sy_recipe;
SY_LIST(sy_recipe);

/// Lists a room's recipes, in the order of its file.
SY_API sy_status sy_room_recipes(sy_room* room, sy_recipe_list* recipes);
/// Gives the names of a factory's machines, and then of its inserters, its splitters and its belts.
SY_API sy_status sy_room_parts(sy_room* room, sy_text_list* names);

/// What a part of a factory is.
typedef int32_t sy_part_kind;
enum { SY_PART_KIND_MACHINE, SY_PART_KIND_INSERTER, SY_PART_KIND_SPLITTER, SY_PART_KIND_BELT };

/// What a part of a factory is doing.
typedef int32_t sy_part_activity;
enum {
    SY_PART_ACTIVITY_WORKING,
    SY_PART_ACTIVITY_WAITING,  ///< It has nothing to work on.
    SY_PART_ACTIVITY_BLOCKED,  ///< There is no room for the thing where it should go.
    SY_PART_ACTIVITY_JAMMED,   ///< The thing is at the end of a belt, and nothing there could ever take it.
    SY_PART_ACTIVITY_OFF       ///< Its condition is false.
};

/// A part of a factory as it is now. The fields from the recipe on are for a machine.
typedef struct sy_part_view {
    uint32_t struct_size;
    const char* name;
    sy_part_kind kind;
    sy_part_activity activity;
    SY_OPTIONAL const char* thing;  ///< What it lacks or cannot pass on.
    SY_OPTIONAL const char* cause;  ///< The part that it waits for.
    SY_OPTIONAL const char* place;  ///< Or else the place that it waits for.
    SY_OPTIONAL const char* recipe;
    sy_fraction progress;
    int64_t made;  ///< How many batches it has finished.
    sy_thing_count_list inputs;
    sy_thing_count_list outputs;
} sy_part_view;
SY_LIST(sy_part_view);

/// One thing on a belt.
typedef struct sy_belt_item {
    uint32_t struct_size;
    int32_t thing;  ///< Its id.
    sy_bool is_on_right;
    sy_fraction position;  ///< How far it has come from the start of the belt, in tiles.
} sy_belt_item;
SY_LIST(sy_belt_item);

/// What a part of the factory is doing.
SY_API sy_status sy_world_part(sy_world* world, const char* part, const sy_part_view** view);
/// Gives a part, then the part that holds it up, then the one that holds that up, and so on. The last has a
/// cause only if they wait for each other in a circle.
SY_API sy_status sy_world_why_part(sy_world* world, const char* part, sy_part_view_list* views);
/// Lists the things on a belt, for drawing: the left lane and then the right, each from its front.
SY_API sy_status sy_world_items_on(sy_world* world, const char* belt, sy_belt_item_list* items);

#endif
