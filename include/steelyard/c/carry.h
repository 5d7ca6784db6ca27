#ifndef STEELYARD_C_CARRY_H
#define STEELYARD_C_CARRY_H

#include "steelyard/c/base.h"

// Carry weight with no world. Weights are whole numbers of a unit that the game chooses, and times are in
// milliseconds.

/// All of a game's items. It never changes.
typedef struct sy_catalog sy_catalog;
/// What one carrier holds. A change is allowed if, once it is complete, nothing has grown past its limit.
typedef struct sy_inventory sy_inventory;
/// A carrier's stamina, for a game that tires its characters.
typedef struct sy_stamina sy_stamina;

/// How heavily a carrier is loaded.
typedef int32_t sy_burden;
enum {
    SY_BURDEN_LIGHT,     ///< Up to the capacity: full speed.
    SY_BURDEN_BURDENED,  ///< Between the capacity and the limit: speed falls in a straight line.
    SY_BURDEN_FULL       ///< At or over the limit: the floor speed.
};

/// What cut a pickup short.
typedef int32_t sy_limit;
enum { SY_LIMIT_NONE, SY_LIMIT_WEIGHT, SY_LIMIT_HANDS, SY_LIMIT_SLOTS, SY_LIMIT_CONTAINER, SY_LIMIT_FILTER };

/// What gear or a modifier does for a carrier. Each part may be negative.
typedef struct sy_bonus {
    uint32_t struct_size;
    int64_t capacity;
    int64_t capacity_percent;
    int64_t slots;
} sy_bonus;
SY_API sy_status sy_bonus_init(sy_bonus* bonus, uint32_t struct_size);

/// The inside of a pouch, a quiver or a chest. By default it has no limits.
typedef struct sy_container {
    uint32_t struct_size;
    int64_t limit;             ///< The most that its contents may weigh.
    int64_t slots;             ///< How many stacks it holds.
    int64_t contents_percent;  ///< How much of their weight counts outside it: 100 by default.
    sy_text_list accepts;      ///< Names and tags. With none, anything.
} sy_container;
SY_API sy_status sy_container_init(sy_container* container, uint32_t struct_size);

/// One piece of a stack's named data, such as its durability or an engraving: a text, or else a number.
typedef struct sy_datum {
    uint32_t struct_size;
    const char* name;
    int64_t number;
    SY_OPTIONAL const char* text;
} sy_datum;
SY_LIST(sy_datum);
SY_API sy_status sy_datum_init(sy_datum* datum, uint32_t struct_size);

/// A kind of thing that can be carried.
typedef struct sy_item {
    uint32_t struct_size;
    sy_bool is_unique;  ///< Each one has a weight and a state of its own.
    const char* name;
    int64_t weight;
    int64_t max_stack;                  ///< How many share a slot: by default, all.
    sy_text_list tags;                  ///< For containers and equipment slots to accept it by.
    SY_OPTIONAL const sy_bonus* bonus;  ///< It counts while the item is in an equipment slot that names it.
    SY_OPTIONAL const sy_container* container;
    sy_datum_list data;     ///< The data that each new one starts with.
    sy_bool is_two_handed;  ///< In an equipment slot that is a hand, it takes up another hand too.
} sy_item;
SY_LIST(sy_item);
SY_API sy_status sy_item_init(sy_item* item, uint32_t struct_size);

/// A part of the body, such as the head or a hand.
typedef struct sy_equipment_slot {
    uint32_t struct_size;
    const char* name;
    sy_text_list accepts;  ///< Names and tags. With none it holds anything, and gives no bonus.
    int64_t size;          ///< How many stacks it holds: 1 by default.
    sy_bool is_hand;       ///< It is as many hands as its size, and a two-handed item needs two.
} sy_equipment_slot;
SY_LIST(sy_equipment_slot);
SY_API sy_status sy_equipment_slot_init(sy_equipment_slot* slot, uint32_t struct_size);

/// How much a carrier can bear.
typedef struct sy_inventory_rules {
    uint32_t struct_size;
    int64_t capacity;            ///< The comfortable load: 100 by default.
    int64_t hard_limit_percent;  ///< The most that can be picked up: 150 by default.
    int64_t min_speed_percent;   ///< The floor under the speed: 30 by default.
    int64_t slots;               ///< How many stacks the bag holds: by default, any number.
    sy_equipment_slot_list equipment;
    sy_bool reports_contents;  ///< Whether a change of contents is an event. By default it is not.
} sy_inventory_rules;
SY_API sy_status sy_inventory_rules_init(sy_inventory_rules* rules, uint32_t struct_size);

/// Where things go: an equipment slot, a container, a stack to add to or, with neither, the bag.
typedef struct sy_pocket {
    uint32_t struct_size;
    SY_OPTIONAL const char* slot;
    SY_OPTIONAL int64_t stack;
    /// One position in that pocket, from 0. By default, wherever there is room.
    SY_OPTIONAL int64_t position;
    /// Set this alone to let the inventory choose: containers that name the item, stacks that have room, the
    /// bag, and then other containers.
    sy_bool is_anywhere;
} sy_pocket;
SY_API sy_status sy_pocket_init(sy_pocket* pocket, uint32_t struct_size);

/// Things that an inventory has, by either item or stack, and where they are to go.
typedef struct sy_lot {
    uint32_t struct_size;
    SY_OPTIONAL const char* item;
    SY_OPTIONAL int64_t stack;
    SY_OPTIONAL int64_t count;  ///< By default one of an item, or all of a stack.
    SY_OPTIONAL const sy_pocket* into;
} sy_lot;
SY_LIST(sy_lot);
SY_API sy_status sy_lot_init(sy_lot* lot, uint32_t struct_size);

/// New things that differ from the catalog's.
typedef struct sy_specimen {
    uint32_t struct_size;
    const char* item;
    int64_t count;               ///< 1 by default.
    sy_datum_list data;          ///< It is added to the catalog's data, and replaces any of the same name.
    SY_OPTIONAL int64_t weight;  ///< Of a unique item. By default it is the catalog's.
    int64_t state;               ///< Of a unique item.
} sy_specimen;
SY_API sy_status sy_specimen_init(sy_specimen* specimen, uint32_t struct_size);

/// How a pocket is sorted.
typedef int32_t sy_sort_order;
enum {
    SY_SORT_ORDER_CATALOG,  ///< In the order of the catalog's items.
    SY_SORT_ORDER_NAME,     ///< By the bytes of the items' names.
    SY_SORT_ORDER_WEIGHT    ///< The heaviest stack first.
};

/// How a pickup or a move went.
typedef struct sy_pickup {
    uint32_t struct_size;
    int64_t moved;
    int64_t left;  ///< How many of those that were asked for did not fit.
    sy_limit limit;
    SY_OPTIONAL const char* limiting_slot;  ///< With no slot and no stack, the bag set the limit.
    SY_OPTIONAL int64_t limiting_stack;
    SY_OPTIONAL int64_t stack;  ///< The first stack that received anything.
} sy_pickup;

/// How a trade or a swap went.
typedef struct sy_trade {
    uint32_t struct_size;
    sy_bool ok;
    sy_bool is_theirs;  ///< Whether it is the other inventory that could not hold what it would get.
    sy_limit limit;
    SY_OPTIONAL const char* limiting_slot;
    SY_OPTIONAL int64_t limiting_stack;
} sy_trade;

/// One piece of a stack's data as it is now.
typedef struct sy_datum_view {
    uint32_t struct_size;
    const char* name;
    int64_t number;  ///< It is 0 if there is a text.
    SY_OPTIONAL const char* text;
} sy_datum_view;
SY_LIST(sy_datum_view);

/// A stack as it is now.
typedef struct sy_stack_view {
    uint32_t struct_size;
    int64_t id;  ///< It survives moves and saves, and is invalid once the stack is gone.
    const char* item;
    int64_t count;
    SY_OPTIONAL const char* in_slot;  ///< The equipment slot that it is directly in.
    SY_OPTIONAL int64_t in_stack;     ///< The container that it is directly in.
    int32_t depth;                    ///< How many containers are around it.
    int64_t each;                     ///< The weight of one, without contents.
    int64_t contents;                 ///< What a container holds, before its percentage.
    int64_t weight;                   ///< What it adds to its pocket.
    int64_t state;                    ///< Of a unique item.
    int64_t position;                 ///< Where it lies in its pocket, from 0.
    sy_datum_view_list data;          ///< In order of name.
} sy_stack_view;
SY_LIST(sy_stack_view);

/// Where a part of a capacity comes from.
typedef int32_t sy_capacity_source;
enum { SY_CAPACITY_SOURCE_BASE, SY_CAPACITY_SOURCE_GEAR, SY_CAPACITY_SOURCE_MODIFIER };

/// One part of a carrier's capacity. The parts add up to the whole.
typedef struct sy_capacity_part {
    uint32_t struct_size;
    sy_capacity_source source;
    SY_OPTIONAL const char* name;  ///< The name of the item or the modifier.
    int64_t amount;
} sy_capacity_part;
SY_LIST(sy_capacity_part);

/// What has happened to an inventory.
typedef int32_t sy_carry_event_kind;
enum {
    SY_CARRY_EVENT_KIND_BURDEN_CHANGED,
    SY_CARRY_EVENT_KIND_MODIFIER_ENDED,
    SY_CARRY_EVENT_KIND_CONTENTS_CHANGED
};

/// What one call did to one stack. A stack that is new or gone has the same place before and after.
typedef struct sy_contents_change {
    uint32_t struct_size;
    int64_t stack;
    const char* item;
    int64_t count_before;  ///< It is 0 for a new stack.
    int64_t count;         ///< It is 0 for a stack that is gone.
    SY_OPTIONAL const char* in_slot_before;
    SY_OPTIONAL const char* in_slot;
    SY_OPTIONAL int64_t in_stack_before;
    SY_OPTIONAL int64_t in_stack;
    int64_t position_before;
    int64_t position;
    sy_bool is_edited;  ///< Its data, its state or its own weight was changed.
} sy_contents_change;

/// Something that happened to an inventory. One call raises at most one change of burden.
typedef struct sy_carry_event {
    uint32_t struct_size;
    sy_carry_event_kind kind;
    SY_OPTIONAL sy_burden from;
    SY_OPTIONAL sy_burden to;
    SY_OPTIONAL const char* modifier;
    SY_OPTIONAL const sy_contents_change* contents;  ///< Only if the rules have `reports_contents`.
} sy_carry_event;
SY_LIST(sy_carry_event);

/// Makes a catalog. Inventories that exchange things must share the same one.
SY_API sy_status sy_catalog_create(sy_item_list items, sy_catalog** catalog);

/// Makes an empty inventory.
SY_API sy_status sy_inventory_create(sy_catalog* catalog, SY_OPTIONAL const sy_inventory_rules* rules,
                                     SY_OPTIONAL const sy_allocator* allocator, sy_inventory** inventory);
/// Takes as many as fit, which may be none, from the game's world. The count is 1 by default.
SY_API sy_status sy_inventory_take(sy_inventory* inventory, const char* item, SY_OPTIONAL int64_t count,
                                   SY_OPTIONAL const sy_pocket* into, const sy_pickup** pickup);
/// Takes one unique item that has a state already. With no weight, it weighs what the catalog says.
SY_API sy_status sy_inventory_take_specimen(sy_inventory* inventory, const char* item,
                                            SY_OPTIONAL int64_t weight, int64_t state,
                                            SY_OPTIONAL const sy_pocket* into, const sy_pickup** pickup);
/// Takes as many as fit of things that have data of their own. They merge only with things of the same data.
SY_API sy_status sy_inventory_take_with_data(sy_inventory* inventory, const sy_specimen* specimen,
                                             SY_OPTIONAL const sy_pocket* into, const sy_pickup** pickup);
/// Takes as many as are asked for, are there and fit, from another inventory.
SY_API sy_status sy_inventory_take_from(sy_inventory* inventory, sy_inventory* other, const sy_lot* lot,
                                        const sy_pickup** pickup);
/// Moves things within this inventory, to equip, unequip, pack, split or merge them.
SY_API sy_status sy_inventory_move(sy_inventory* inventory, const sy_lot* lot, const sy_pickup** pickup);
/// Makes two stacks of this inventory change places, or leaves both where they are. They keep their ids.
SY_API sy_status sy_inventory_swap(sy_inventory* inventory, int64_t first, int64_t second,
                                   const sy_trade** trade);
/// Merges the stacks of one pocket as far as they go, and lays them out in order from position 0.
SY_API sy_status sy_inventory_sort(sy_inventory* inventory, sy_sort_order order,
                                   SY_OPTIONAL const sy_pocket* pocket);
/// Gives the result that taking the item would have, and changes nothing.
SY_API sy_status sy_inventory_preview(sy_inventory* inventory, const char* item, SY_OPTIONAL int64_t count,
                                      SY_OPTIONAL const sy_pocket* into, const sy_pickup** pickup);
/// Gives the result of taking from another inventory or from this one, and changes nothing.
SY_API sy_status sy_inventory_preview_from(sy_inventory* inventory, sy_inventory* other, const sy_lot* lot,
                                           const sy_pickup** pickup);
/// Gives the result that taking things with data would have, and changes nothing.
SY_API sy_status sy_inventory_preview_with_data(sy_inventory* inventory, const sy_specimen* specimen,
                                                SY_OPTIONAL const sy_pocket* into, const sy_pickup** pickup);
/// Gives the result that the swap would have, and changes nothing.
SY_API sy_status sy_inventory_preview_swap(sy_inventory* inventory, int64_t first, int64_t second,
                                           const sy_trade** trade);
/// Removes a number of an item, 1 by default. It fails if fewer are carried.
SY_API sy_status sy_inventory_put(sy_inventory* inventory, const char* item, SY_OPTIONAL int64_t count);
/// Removes things from one stack, by default all of them.
SY_API sy_status sy_inventory_put_stack(sy_inventory* inventory, int64_t stack, SY_OPTIONAL int64_t count);
/// Exchanges things with another inventory. Either all of them move, or none does.
SY_API sy_status sy_inventory_trade(sy_inventory* inventory, sy_inventory* other, sy_lot_list given,
                                    sy_lot_list received, const sy_trade** trade);
/// Gives the result that the trade would have, and changes nothing.
SY_API sy_status sy_inventory_preview_trade(sy_inventory* inventory, sy_inventory* other, sy_lot_list given,
                                            sy_lot_list received, const sy_trade** trade);
/// Sets the weight of a unique item, even if that takes the load past a limit.
SY_API sy_status sy_inventory_set_weight(sy_inventory* inventory, int64_t stack, int64_t weight);
/// Sets the state of a unique item. It can be any number, such as the item's wear.
SY_API sy_status sy_inventory_set_state(sy_inventory* inventory, int64_t stack, int64_t state);
/// Sets one piece of data on all of a stack. It replaces any of the same name.
SY_API sy_status sy_inventory_set_data(sy_inventory* inventory, int64_t stack, const sy_datum* datum);
/// Removes the stack's data of that name, if it has any.
SY_API sy_status sy_inventory_remove_data(sy_inventory* inventory, int64_t stack, const char* name);
/// Sets the capacity before bonuses. Below 0 counts as 0. Losing capacity never deletes anything.
SY_API sy_status sy_inventory_set_capacity(sy_inventory* inventory, int64_t capacity);
/// Adds a bonus that needs no gear, for a time or by default for good. It replaces any of the same name.
SY_API sy_status sy_inventory_set_modifier(sy_inventory* inventory, const char* name, const sy_bonus* bonus,
                                           SY_OPTIONAL int64_t time);
/// Removes the modifier with that name, if there is one.
SY_API sy_status sy_inventory_remove_modifier(sy_inventory* inventory, const char* name);
/// Lets time pass for the modifiers, and gives every event since it was last called. Call it each frame.
SY_API sy_status sy_inventory_advance(sy_inventory* inventory, int64_t time, sy_carry_event_list* events);
/// The weight of all that is carried.
SY_API sy_status sy_inventory_get_load(sy_inventory* inventory, int64_t* load);
/// The comfortable load, with every bonus.
SY_API sy_status sy_inventory_get_capacity(sy_inventory* inventory, int64_t* capacity);
/// The most that can be picked up.
SY_API sy_status sy_inventory_get_hard_limit(sy_inventory* inventory, int64_t* limit);
/// How the load bears on the carrier.
SY_API sy_status sy_inventory_get_burden(sy_inventory* inventory, sy_burden* burden);
/// The carrier's speed, as a fraction of its full speed.
SY_API sy_status sy_inventory_get_speed(sy_inventory* inventory, sy_fraction* speed);
/// How many hands hold nothing and are not taken up by a two-handed item.
SY_API sy_status sy_inventory_get_free_hands(sy_inventory* inventory, int64_t* hands);
/// How many stacks a pocket can hold, bonuses included.
SY_API sy_status sy_inventory_slots(sy_inventory* inventory, SY_OPTIONAL const sy_pocket* pocket,
                                    int64_t* slots);
/// How many stacks a pocket does hold.
SY_API sy_status sy_inventory_slots_used(sy_inventory* inventory, SY_OPTIONAL const sy_pocket* pocket,
                                         int64_t* slots);
/// Counts an item wherever it is: worn, in the bag or in a container.
SY_API sy_status sy_inventory_count(sy_inventory* inventory, const char* item, int64_t* count);
/// Lists what is worn, and then what is in the bag. Each container is followed by its contents.
SY_API sy_status sy_inventory_stacks(sy_inventory* inventory, sy_stack_view_list* stacks);
/// Lists the stacks that are directly in one pocket, in order of position.
SY_API sy_status sy_inventory_stacks_in(sy_inventory* inventory, SY_OPTIONAL const sy_pocket* pocket,
                                        sy_stack_view_list* stacks);
/// Gives one stack. It fails if the stack is gone.
SY_API sy_status sy_inventory_stack(sy_inventory* inventory, int64_t stack, const sy_stack_view** view);
/// Lists the parts of the capacity: the base, then gear, then modifiers.
SY_API sy_status sy_inventory_capacity_parts(sy_inventory* inventory, sy_capacity_part_list* parts);
/// The stacks and the capacity's parts, as lines of English.
SY_API sy_status sy_inventory_breakdown(sy_inventory* inventory, const char** text);
/// Saves the inventory. Items and equipment slots are saved by name, so the save opens after a patch.
SY_API sy_status sy_inventory_save(sy_inventory* inventory, sy_bytes* save);
/// Restores a save. Damaged or hostile bytes give an error and change nothing.
SY_API sy_status sy_inventory_restore(sy_inventory* inventory, sy_bytes save);

/// What a load above the capacity does to a carrier.
typedef int32_t sy_weight_effect;
enum { SY_WEIGHT_EFFECT_SLOWS, SY_WEIGHT_EFFECT_DRAINS, SY_WEIGHT_EFFECT_BOTH };

/// How a carrier tires and recovers.
typedef struct sy_stamina_rules {
    uint32_t struct_size;
    int64_t maximum;                  ///< 100 by default.
    int64_t drain;                    ///< Points a second while moving: 10 by default.
    sy_weight_effect weight;          ///< By default it only slows.
    int64_t weight_drain_percent;     ///< How much faster it drains at the limit, if weight drains.
    int64_t recovery;                 ///< Points a second while resting: 20 by default.
    int64_t exhausted_speed_percent;  ///< 50 by default.
    int64_t recovered_percent;        ///< Exhaustion ends once this share is back: 25 by default.
} sy_stamina_rules;
SY_API sy_status sy_stamina_rules_init(sy_stamina_rules* rules, uint32_t struct_size);

/// Makes stamina that starts full.
SY_API sy_status sy_stamina_create(SY_OPTIONAL const sy_stamina_rules* rules, sy_stamina** stamina);
/// Drains stamina for time spent moving with that inventory's load.
SY_API sy_status sy_stamina_move(sy_stamina* stamina, int64_t time, sy_inventory* inventory);
/// Recovers stamina for time spent resting.
SY_API sy_status sy_stamina_rest(sy_stamina* stamina, int64_t time);
/// The stamina that is left, in points.
SY_API sy_status sy_stamina_get_level(sy_stamina* stamina, sy_fraction* level);
/// True from the moment that stamina runs out until enough has been recovered.
SY_API sy_status sy_stamina_get_is_exhausted(sy_stamina* stamina, sy_bool* is_exhausted);
/// Gives the speed with both load and exhaustion. Use it in place of the inventory's own speed.
SY_API sy_status sy_stamina_speed(sy_stamina* stamina, sy_inventory* inventory, sy_fraction* speed);
/// Saves the level, and whether the carrier is exhausted.
SY_API sy_status sy_stamina_save(sy_stamina* stamina, sy_bytes* save);
/// Restores a save. Damaged or hostile bytes give an error and change nothing.
SY_API sy_status sy_stamina_restore(sy_stamina* stamina, sy_bytes save);

#endif
