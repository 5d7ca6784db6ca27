-- Written by `make bindings` from include/steelyard.h. Do not edit.

return [[
typedef int32_t sy_bool;
typedef int64_t sy_fraction;
typedef uint64_t sy_hash;
typedef struct sy_text_list {
    const char* const* items;
    uint32_t count;
} sy_text_list;
typedef struct sy_numbers {
    const int32_t* items;
    uint32_t count;
} sy_numbers;
typedef struct sy_bytes {
    const uint8_t* items;
    uint32_t count;
} sy_bytes;
typedef int32_t sy_status;
typedef struct sy_diagnostic {
    uint32_t struct_size;
    const char* file;
    int32_t line;
    int32_t column;
    const char* message;
    const char* key;
} sy_diagnostic;
typedef struct { const sy_diagnostic* const* items; uint32_t count; } sy_diagnostic_list;
typedef struct sy_failure {
    uint32_t struct_size;
    sy_status status;
    const char* message;
    const char* reason;
    sy_diagnostic_list diagnostics;
} sy_failure;
typedef struct sy_system_work {
    uint32_t struct_size;
    const char* system;
    int64_t latest;
    int64_t peak;
    int64_t total;
    int64_t waiting;
} sy_system_work;
typedef struct { const sy_system_work* const* items; uint32_t count; } sy_system_work_list;
typedef struct sy_allocator {
    uint32_t struct_size;
    void* user;
    void* (*allocate)(void* user, uint64_t size, uint64_t alignment);
    void (*deallocate)(void* user, void* block, uint64_t size, uint64_t alignment);
} sy_allocator;
int32_t sy_version(void);
const sy_failure* sy_last_error(void);
sy_status sy_release(const void* handle);
typedef struct sy_catalog sy_catalog;
typedef struct sy_inventory sy_inventory;
typedef struct sy_stamina sy_stamina;
typedef int32_t sy_burden;
typedef int32_t sy_limit;
typedef struct sy_bonus {
    uint32_t struct_size;
    int64_t capacity;
    int64_t capacity_percent;
    int64_t slots;
} sy_bonus;
sy_status sy_bonus_init(sy_bonus* bonus, uint32_t struct_size);
typedef struct sy_container {
    uint32_t struct_size;
    int64_t limit;
    int64_t slots;
    int64_t contents_percent;
    sy_text_list accepts;
} sy_container;
sy_status sy_container_init(sy_container* container, uint32_t struct_size);
typedef struct sy_datum {
    uint32_t struct_size;
    const char* name;
    int64_t number;
    const char* text;
} sy_datum;
typedef struct { const sy_datum* const* items; uint32_t count; } sy_datum_list;
sy_status sy_datum_init(sy_datum* datum, uint32_t struct_size);
typedef struct sy_item {
    uint32_t struct_size;
    sy_bool is_unique;
    const char* name;
    int64_t weight;
    int64_t max_stack;
    sy_text_list tags;
    const sy_bonus* bonus;
    const sy_container* container;
    sy_datum_list data;
    sy_bool is_two_handed;
} sy_item;
typedef struct { const sy_item* const* items; uint32_t count; } sy_item_list;
sy_status sy_item_init(sy_item* item, uint32_t struct_size);
typedef struct sy_equipment_slot {
    uint32_t struct_size;
    const char* name;
    sy_text_list accepts;
    int64_t size;
    sy_bool is_hand;
} sy_equipment_slot;
typedef struct { const sy_equipment_slot* const* items; uint32_t count; } sy_equipment_slot_list;
sy_status sy_equipment_slot_init(sy_equipment_slot* slot, uint32_t struct_size);
typedef struct sy_inventory_rules {
    uint32_t struct_size;
    int64_t capacity;
    int64_t hard_limit_percent;
    int64_t min_speed_percent;
    int64_t slots;
    sy_equipment_slot_list equipment;
    sy_bool reports_contents;
} sy_inventory_rules;
sy_status sy_inventory_rules_init(sy_inventory_rules* rules, uint32_t struct_size);
typedef struct sy_pocket {
    uint32_t struct_size;
    const char* slot;
    int64_t stack;
    int64_t position;
    sy_bool is_anywhere;
} sy_pocket;
sy_status sy_pocket_init(sy_pocket* pocket, uint32_t struct_size);
typedef struct sy_lot {
    uint32_t struct_size;
    const char* item;
    int64_t stack;
    int64_t count;
    const sy_pocket* into;
} sy_lot;
typedef struct { const sy_lot* const* items; uint32_t count; } sy_lot_list;
sy_status sy_lot_init(sy_lot* lot, uint32_t struct_size);
typedef struct sy_specimen {
    uint32_t struct_size;
    const char* item;
    int64_t count;
    sy_datum_list data;
    int64_t weight;
    int64_t state;
} sy_specimen;
sy_status sy_specimen_init(sy_specimen* specimen, uint32_t struct_size);
typedef int32_t sy_sort_order;
typedef struct sy_pickup {
    uint32_t struct_size;
    int64_t moved;
    int64_t left;
    sy_limit limit;
    const char* limiting_slot;
    int64_t limiting_stack;
    int64_t stack;
} sy_pickup;
typedef struct sy_trade {
    uint32_t struct_size;
    sy_bool ok;
    sy_bool is_theirs;
    sy_limit limit;
    const char* limiting_slot;
    int64_t limiting_stack;
} sy_trade;
typedef struct sy_datum_view {
    uint32_t struct_size;
    const char* name;
    int64_t number;
    const char* text;
} sy_datum_view;
typedef struct { const sy_datum_view* const* items; uint32_t count; } sy_datum_view_list;
typedef struct sy_stack_view {
    uint32_t struct_size;
    int64_t id;
    const char* item;
    int64_t count;
    const char* in_slot;
    int64_t in_stack;
    int32_t depth;
    int64_t each;
    int64_t contents;
    int64_t weight;
    int64_t state;
    int64_t position;
    sy_datum_view_list data;
} sy_stack_view;
typedef struct { const sy_stack_view* const* items; uint32_t count; } sy_stack_view_list;
typedef int32_t sy_capacity_source;
typedef struct sy_capacity_part {
    uint32_t struct_size;
    sy_capacity_source source;
    const char* name;
    int64_t amount;
} sy_capacity_part;
typedef struct { const sy_capacity_part* const* items; uint32_t count; } sy_capacity_part_list;
typedef int32_t sy_carry_event_kind;
typedef struct sy_contents_change {
    uint32_t struct_size;
    int64_t stack;
    const char* item;
    int64_t count_before;
    int64_t count;
    const char* in_slot_before;
    const char* in_slot;
    int64_t in_stack_before;
    int64_t in_stack;
    int64_t position_before;
    int64_t position;
    sy_bool is_edited;
} sy_contents_change;
typedef struct sy_carry_event {
    uint32_t struct_size;
    sy_carry_event_kind kind;
    sy_burden from;
    sy_burden to;
    const char* modifier;
    const sy_contents_change* contents;
} sy_carry_event;
typedef struct { const sy_carry_event* const* items; uint32_t count; } sy_carry_event_list;
sy_status sy_catalog_create(sy_item_list items, sy_catalog** catalog);
sy_status sy_inventory_create(sy_catalog* catalog, const sy_inventory_rules* rules,
    const sy_allocator* allocator, sy_inventory** inventory);
sy_status sy_inventory_take(sy_inventory* inventory, const char* item, int64_t count,
    const sy_pocket* into, const sy_pickup** pickup);
sy_status sy_inventory_take_specimen(sy_inventory* inventory, const char* item,
    int64_t weight, int64_t state,
    const sy_pocket* into, const sy_pickup** pickup);
sy_status sy_inventory_take_with_data(sy_inventory* inventory, const sy_specimen* specimen,
    const sy_pocket* into, const sy_pickup** pickup);
sy_status sy_inventory_take_from(sy_inventory* inventory, sy_inventory* other, const sy_lot* lot,
    const sy_pickup** pickup);
sy_status sy_inventory_move(sy_inventory* inventory, const sy_lot* lot, const sy_pickup** pickup);
sy_status sy_inventory_swap(sy_inventory* inventory, int64_t first, int64_t second,
    const sy_trade** trade);
sy_status sy_inventory_sort(sy_inventory* inventory, sy_sort_order order,
    const sy_pocket* pocket);
sy_status sy_inventory_preview(sy_inventory* inventory, const char* item, int64_t count,
    const sy_pocket* into, const sy_pickup** pickup);
sy_status sy_inventory_preview_from(sy_inventory* inventory, sy_inventory* other, const sy_lot* lot,
    const sy_pickup** pickup);
sy_status sy_inventory_preview_with_data(sy_inventory* inventory, const sy_specimen* specimen,
    const sy_pocket* into, const sy_pickup** pickup);
sy_status sy_inventory_preview_swap(sy_inventory* inventory, int64_t first, int64_t second,
    const sy_trade** trade);
sy_status sy_inventory_put(sy_inventory* inventory, const char* item, int64_t count);
sy_status sy_inventory_put_stack(sy_inventory* inventory, int64_t stack, int64_t count);
sy_status sy_inventory_trade(sy_inventory* inventory, sy_inventory* other, sy_lot_list given,
    sy_lot_list received, const sy_trade** trade);
sy_status sy_inventory_preview_trade(sy_inventory* inventory, sy_inventory* other, sy_lot_list given,
    sy_lot_list received, const sy_trade** trade);
sy_status sy_inventory_set_weight(sy_inventory* inventory, int64_t stack, int64_t weight);
sy_status sy_inventory_set_state(sy_inventory* inventory, int64_t stack, int64_t state);
sy_status sy_inventory_set_data(sy_inventory* inventory, int64_t stack, const sy_datum* datum);
sy_status sy_inventory_remove_data(sy_inventory* inventory, int64_t stack, const char* name);
sy_status sy_inventory_set_capacity(sy_inventory* inventory, int64_t capacity);
sy_status sy_inventory_set_modifier(sy_inventory* inventory, const char* name, const sy_bonus* bonus,
    int64_t time);
sy_status sy_inventory_remove_modifier(sy_inventory* inventory, const char* name);
sy_status sy_inventory_advance(sy_inventory* inventory, int64_t time, sy_carry_event_list* events);
sy_status sy_inventory_get_load(sy_inventory* inventory, int64_t* load);
sy_status sy_inventory_get_capacity(sy_inventory* inventory, int64_t* capacity);
sy_status sy_inventory_get_hard_limit(sy_inventory* inventory, int64_t* limit);
sy_status sy_inventory_get_burden(sy_inventory* inventory, sy_burden* burden);
sy_status sy_inventory_get_speed(sy_inventory* inventory, sy_fraction* speed);
sy_status sy_inventory_get_free_hands(sy_inventory* inventory, int64_t* hands);
sy_status sy_inventory_slots(sy_inventory* inventory, const sy_pocket* pocket,
    int64_t* slots);
sy_status sy_inventory_slots_used(sy_inventory* inventory, const sy_pocket* pocket,
    int64_t* slots);
sy_status sy_inventory_count(sy_inventory* inventory, const char* item, int64_t* count);
sy_status sy_inventory_stacks(sy_inventory* inventory, sy_stack_view_list* stacks);
sy_status sy_inventory_stacks_in(sy_inventory* inventory, const sy_pocket* pocket,
    sy_stack_view_list* stacks);
sy_status sy_inventory_stack(sy_inventory* inventory, int64_t stack, const sy_stack_view** view);
sy_status sy_inventory_capacity_parts(sy_inventory* inventory, sy_capacity_part_list* parts);
sy_status sy_inventory_breakdown(sy_inventory* inventory, const char** text);
sy_status sy_inventory_save(sy_inventory* inventory, sy_bytes* save);
sy_status sy_inventory_restore(sy_inventory* inventory, sy_bytes save);
typedef int32_t sy_weight_effect;
typedef struct sy_stamina_rules {
    uint32_t struct_size;
    int64_t maximum;
    int64_t drain;
    sy_weight_effect weight;
    int64_t weight_drain_percent;
    int64_t recovery;
    int64_t exhausted_speed_percent;
    int64_t recovered_percent;
} sy_stamina_rules;
sy_status sy_stamina_rules_init(sy_stamina_rules* rules, uint32_t struct_size);
sy_status sy_stamina_create(const sy_stamina_rules* rules, sy_stamina** stamina);
sy_status sy_stamina_move(sy_stamina* stamina, int64_t time, sy_inventory* inventory);
sy_status sy_stamina_rest(sy_stamina* stamina, int64_t time);
sy_status sy_stamina_get_level(sy_stamina* stamina, sy_fraction* level);
sy_status sy_stamina_get_is_exhausted(sy_stamina* stamina, sy_bool* is_exhausted);
sy_status sy_stamina_speed(sy_stamina* stamina, sy_inventory* inventory, sy_fraction* speed);
sy_status sy_stamina_save(sy_stamina* stamina, sy_bytes* save);
sy_status sy_stamina_restore(sy_stamina* stamina, sy_bytes save);
typedef int32_t sy_stage;
typedef struct sy_task_view {
    uint32_t struct_size;
    sy_stage stage;
    const char* offer;
    const char* object;
    const char* other;
    int32_t object_id;
    int32_t other_id;
    int64_t step;
    int64_t chosen_at;
    sy_bool is_ordered;
} sy_task_view;
typedef struct sy_recollection {
    uint32_t struct_size;
    const char* memory;
    const char* about;
    const char* source;
    int32_t about_id;
    int32_t source_id;
    int64_t tick;
    int64_t recency;
    int64_t importance;
    int64_t relevance;
    const char* text;
} sy_recollection;
typedef struct { const sy_recollection* const* items; uint32_t count; } sy_recollection_list;
typedef int32_t sy_standing;
typedef struct sy_gain {
    uint32_t struct_size;
    const char* need;
    sy_fraction level;
    sy_fraction change;
    sy_fraction relief;
    sy_fraction weight;
} sy_gain;
typedef struct { const sy_gain* const* items; uint32_t count; } sy_gain_list;
typedef struct sy_consideration {
    uint32_t struct_size;
    const char* name;
    sy_fraction value;
    sy_fraction factor;
} sy_consideration;
typedef struct { const sy_consideration* const* items; uint32_t count; } sy_consideration_list;
typedef struct sy_motive {
    uint32_t struct_size;
    const char* name;
    const char* reason;
    int64_t points;
} sy_motive;
typedef struct { const sy_motive* const* items; uint32_t count; } sy_motive_list;
typedef struct sy_candidate {
    uint32_t struct_size;
    sy_standing standing;
    const char* offer;
    const char* object;
    const char* other;
    int32_t object_id;
    int32_t other_id;
    sy_fraction score;
    sy_fraction chance;
    sy_fraction gain;
    sy_fraction nearness;
    sy_fraction considered;
    sy_fraction freshness;
    sy_fraction trust;
    sy_fraction foreseen;
    int64_t walking;
    int64_t queueing;
    sy_gain_list gains;
    sy_consideration_list considerations;
    sy_motive_list influences;
    sy_motive_list desires;
    sy_motive_list answer;
    sy_bool is_urgent;
    sy_fraction priority;
} sy_candidate;
typedef struct { const sy_candidate* const* items; uint32_t count; } sy_candidate_list;
typedef struct sy_choice {
    uint32_t struct_size;
    int64_t tick;
    sy_candidate_list candidates;
    sy_fraction spread;
    sy_fraction bar;
} sy_choice;
typedef int32_t sy_world_status;
typedef int32_t sy_task_ending;
typedef int32_t sy_object_change;
typedef int32_t sy_game_event_kind;
typedef struct sy_game_event {
    uint32_t struct_size;
    sy_game_event_kind kind;
    const char* name;
    const char* actor;
    const char* other;
    const char* about;
    const char* object;
    int32_t actor_id;
    int32_t other_id;
    int32_t about_id;
    int32_t object_id;
    const char* from;
    const char* to;
    const char* text;
    int64_t amount;
    sy_bool flag;
    int32_t x;
    int32_t y;
    sy_burden burden;
    sy_world_status status;
    sy_task_ending ending;
    sy_object_change change;
    int32_t name_id;
    int32_t from_id;
    int32_t to_id;
} sy_game_event;
typedef struct { const sy_game_event* const* items; uint32_t count; } sy_game_event_list;
typedef struct sy_cast sy_cast;
typedef struct sy_minds sy_minds;
sy_status sy_cast_read_cooked(sy_bytes cooked, sy_cast** cast);
sy_status sy_cast_cook(sy_cast* cast, sy_bytes* cooked);
sy_status sy_cast_kinds(sy_cast* cast, sy_text_list* names);
sy_status sy_cast_needs(sy_cast* cast, sy_text_list* names);
sy_status sy_cast_offers(sy_cast* cast, sy_text_list* names);
sy_status sy_cast_relations(sy_cast* cast, sy_text_list* names);
sy_status sy_cast_stats(sy_cast* cast, sy_text_list* names);
sy_status sy_cast_templates(sy_cast* cast, sy_text_list* names);
sy_status sy_cast_traits(sy_cast* cast, sy_text_list* names);
typedef struct sy_minds_options {
    uint32_t struct_size;
    int64_t seed;
    int32_t characters;
    int32_t objects;
    int32_t width;
    int32_t height;
} sy_minds_options;
sy_status sy_minds_options_init(sy_minds_options* options, uint32_t struct_size);
typedef int64_t (*sy_walking_time)(void* user, int32_t character, int32_t from_x, int32_t from_y,
    int32_t to_x, int32_t to_y);
sy_status sy_minds_create(sy_cast* cast, const sy_minds_options* options,
    sy_walking_time walking_time, void* user,
    const sy_allocator* allocator, sy_minds** minds);
sy_status sy_minds_step(sy_minds* minds, sy_game_event_list* events);
sy_status sy_minds_add_character(sy_minds* minds, const char* template_name, int32_t x, int32_t y,
    int32_t* character);
sy_status sy_minds_remove_character(sy_minds* minds, int32_t character);
sy_status sy_minds_move_character(sy_minds* minds, int32_t character, int32_t x, int32_t y);
sy_status sy_minds_move_crowd(sy_minds* minds, sy_numbers characters, sy_numbers x, sy_numbers y);
sy_status sy_minds_arrive(sy_minds* minds, int32_t character, sy_bool* was_wanted);
sy_status sy_minds_give_up(sy_minds* minds, int32_t character, sy_bool* was_wanted);
sy_status sy_minds_interrupt(sy_minds* minds, int32_t character);
sy_status sy_minds_set_need(sy_minds* minds, int32_t character, const char* need, sy_fraction level);
sy_status sy_minds_place(sy_minds* minds, const char* kind, int32_t x, int32_t y, int32_t* object);
sy_status sy_minds_move_object(sy_minds* minds, int32_t object, int32_t x, int32_t y);
sy_status sy_minds_set_broken(sy_minds* minds, int32_t object, sy_bool is_broken);
sy_status sy_minds_remove_object(sy_minds* minds, int32_t object);
sy_status sy_minds_set_fastest_pace(sy_minds* minds, sy_fraction ticks_per_cell);
sy_status sy_minds_set_value(sy_minds* minds, const char* name, int64_t value);
sy_status sy_minds_value(sy_minds* minds, const char* name, int64_t* value);
sy_status sy_minds_get_tick(sy_minds* minds, int64_t* tick);
sy_status sy_minds_get_hash(sy_minds* minds, sy_hash* hash);
sy_status sy_minds_need(sy_minds* minds, int32_t character, const char* need, sy_fraction* level);
sy_status sy_minds_has_trait(sy_minds* minds, int32_t character, const char* trait, sy_bool* has_it);
sy_status sy_minds_task(sy_minds* minds, int32_t character, const sy_task_view** task);
sy_status sy_minds_is_gone(sy_minds* minds, int32_t character, sy_bool* is_gone);
sy_status sy_minds_is_broken(sy_minds* minds, int32_t object, sy_bool* is_broken);
sy_status sy_minds_character_generation(sy_minds* minds, int32_t character, int64_t* generation);
sy_status sy_minds_object_generation(sy_minds* minds, int32_t object, int64_t* generation);
sy_status sy_minds_stat(sy_minds* minds, int32_t character, const char* stat, int64_t* value);
sy_status sy_minds_relation(sy_minds* minds, int32_t character, const char* relation, int32_t toward,
    int64_t* value);
sy_status sy_minds_recall(sy_minds* minds, int32_t character, sy_text_list tags,
    sy_recollection_list* memories);
sy_status sy_minds_why(sy_minds* minds, int32_t character, const char* offer,
    const sy_choice** choice);
sy_status sy_minds_profile(sy_minds* minds, sy_system_work_list* systems);
sy_status sy_minds_save(sy_minds* minds, sy_bytes* save);
sy_status sy_minds_restore(sy_minds* minds, sy_bytes save);
typedef struct sy_room sy_room;
typedef int32_t sy_place_kind;
typedef int32_t sy_direction;
typedef struct sy_place {
    uint32_t struct_size;
    sy_place_kind kind;
    const char* name;
    int32_t x;
    int32_t y;
    const char* pan;
    const char* door;
    const char* area;
    const char* room;
    sy_bool fills;
    sy_direction one_way;
    sy_bool is_goal;
    sy_bool is_ice;
    sy_direction conveyor;
} sy_place;
typedef struct { const sy_place* const* items; uint32_t count; } sy_place_list;
typedef struct sy_thing {
    uint32_t struct_size;
    const char* name;
    const char* label;
    int64_t weight;
    sy_bool is_bulky;
    sy_bool is_kept;
    sy_bool is_block;
    sy_bool is_hidden;
    sy_bool is_pullable;
    sy_bool stays;
} sy_thing;
typedef struct { const sy_thing* const* items; uint32_t count; } sy_thing_list;
typedef int32_t sy_scale_kind;
typedef struct sy_scale {
    uint32_t struct_size;
    sy_scale_kind kind;
    const char* name;
    const char* pan;
    const char* right_pan;
    int64_t low;
    int64_t high;
} sy_scale;
typedef struct { const sy_scale* const* items; uint32_t count; } sy_scale_list;
typedef struct sy_door {
    uint32_t struct_size;
    const char* name;
    const char* from;
    const char* to;
    sy_bool is_two_way;
} sy_door;
typedef struct { const sy_door* const* items; uint32_t count; } sy_door_list;
typedef struct sy_legend {
    uint32_t struct_size;
    const char* unit;
    sy_text_list things;
} sy_legend;
sy_status sy_room_read_cooked(sy_bytes cooked, sy_room** room);
sy_status sy_room_cook(sy_room* room, sy_bytes* cooked);
sy_status sy_room_get_name(sy_room* room, const char** name);
sy_status sy_room_get_fingerprint(sy_room* room, sy_hash* fingerprint);
sy_status sy_room_get_is_map(sy_room* room, sy_bool* is_map);
sy_status sy_room_get_width(sy_room* room, int32_t* width);
sy_status sy_room_get_height(sy_room* room, int32_t* height);
sy_status sy_room_cast(sy_room* room, sy_cast** cast);
sy_status sy_room_places(sy_room* room, sy_place_list* places);
sy_status sy_room_things(sy_room* room, sy_thing_list* things);
sy_status sy_room_scales(sy_room* room, sy_scale_list* scales);
sy_status sy_room_actors(sy_room* room, sy_text_list* names);
sy_status sy_room_players(sy_room* room, sy_text_list* names);
sy_status sy_room_actions(sy_room* room, sy_text_list* names);
sy_status sy_room_doors(sy_room* room, sy_door_list* doors);
sy_status sy_room_legend_at(sy_room* room, const char* place, const sy_legend** legend);
sy_status sy_room_vars(sy_room* room, sy_text_list* names);
sy_status sy_room_signals(sy_room* room, sy_text_list* names);
sy_status sy_room_story_events(sy_room* room, sy_text_list* names);
typedef struct sy_scale_set sy_scale_set;
typedef struct sy_pan_setup {
    uint32_t struct_size;
    const char* name;
    uint32_t accepts;
    int32_t slots;
} sy_pan_setup;
typedef struct { const sy_pan_setup* const* items; uint32_t count; } sy_pan_setup_list;
sy_status sy_pan_setup_init(sy_pan_setup* pan, uint32_t struct_size);
typedef int32_t sy_scale_rule;
typedef int32_t sy_avatar_rule;
typedef struct sy_scale_setup {
    uint32_t struct_size;
    const char* name;
    const char* pan;
    const char* right_pan;
    sy_scale_rule rule;
    int64_t target;
    int64_t top;
    int64_t tolerance;
    int64_t min_total;
    int64_t hysteresis;
    sy_bool latch;
    const char* after;
    uint32_t counts;
    sy_avatar_rule avatar;
    int64_t settle_time;
    int64_t longest_wait;
    int64_t full_tilt;
    sy_bool hides_weights;
} sy_scale_setup;
typedef struct { const sy_scale_setup* const* items; uint32_t count; } sy_scale_setup_list;
sy_status sy_scale_setup_init(sy_scale_setup* scale, uint32_t struct_size);
typedef struct sy_signal_setup {
    uint32_t struct_size;
    const char* name;
    const char* expression;
} sy_signal_setup;
typedef struct { const sy_signal_setup* const* items; uint32_t count; } sy_signal_setup_list;
sy_status sy_signal_setup_init(sy_signal_setup* signal, uint32_t struct_size);
typedef struct sy_scale_set_setup {
    uint32_t struct_size;
    sy_pan_setup_list pans;
    sy_scale_setup_list scales;
    sy_signal_setup_list signals;
} sy_scale_set_setup;
sy_status sy_scale_set_setup_init(sy_scale_set_setup* setup, uint32_t struct_size);
typedef struct sy_weighable {
    uint32_t struct_size;
    int64_t weight;
    uint32_t kinds;
    sy_bool is_hidden;
    sy_bool is_avatar;
    int64_t load;
} sy_weighable;
sy_status sy_weighable_init(sy_weighable* weighable, uint32_t struct_size);
typedef int32_t sy_scale_event_kind;
typedef struct sy_scale_event {
    uint32_t struct_size;
    sy_scale_event_kind kind;
    const char* name;
    int64_t entity;
    int64_t amount;
    sy_bool flag;
} sy_scale_event;
typedef struct { const sy_scale_event* const* items; uint32_t count; } sy_scale_event_list;
typedef int32_t sy_scale_zone;
typedef struct sy_scale_reading {
    uint32_t struct_size;
    int64_t left;
    int64_t right;
    sy_scale_zone zone;
    sy_fraction level;
    sy_fraction tilt;
    const char* text;
    sy_hash state_hash;
} sy_scale_reading;
typedef struct sy_scale_view {
    uint32_t struct_size;
    const sy_scale_reading* live;
    const sy_scale_reading* settled;
    int64_t target;
    int64_t low;
    int64_t high;
    sy_bool is_on;
    sy_bool is_settling;
    sy_bool wants_step_off;
} sy_scale_view;
typedef struct sy_scale_share {
    uint32_t struct_size;
    int64_t entity;
    int64_t weight;
} sy_scale_share;
typedef struct { const sy_scale_share* const* items; uint32_t count; } sy_scale_share_list;
typedef int32_t sy_pan_refusal;
typedef struct sy_pan_entry {
    uint32_t struct_size;
    int64_t entity;
    const char* pan;
    int64_t weight;
    int64_t load;
    int32_t slot;
    sy_bool is_moving;
    sy_bool is_refused;
    sy_bool straddles;
} sy_pan_entry;
typedef struct { const sy_pan_entry* const* items; uint32_t count; } sy_pan_entry_list;
sy_status sy_scale_set_create(const sy_scale_set_setup* setup, sy_scale_set** scales);
sy_status sy_scale_set_describe(sy_scale_set* scales, int64_t entity, const sy_weighable* description);
sy_status sy_scale_set_remove(sy_scale_set* scales, int64_t entity);
sy_status sy_scale_set_touch(sy_scale_set* scales, int64_t entity, int64_t collider, const char* pan,
    sy_bool* is_taken);
sy_status sy_scale_set_leave(sy_scale_set* scales, int64_t entity, int64_t collider, const char* pan);
sy_status sy_scale_set_rest_on(sy_scale_set* scales, int64_t upper, int64_t collider, int64_t lower,
    sy_bool* is_taken);
sy_status sy_scale_set_lift_off(sy_scale_set* scales, int64_t upper, int64_t collider, int64_t lower);
sy_status sy_scale_set_forget_contacts(sy_scale_set* scales, int64_t entity);
sy_status sy_scale_set_attach(sy_scale_set* scales, int64_t child, int64_t parent, sy_bool* is_taken);
sy_status sy_scale_set_hold(sy_scale_set* scales, int64_t entity, int64_t holder, sy_bool* is_taken);
sy_status sy_scale_set_detach(sy_scale_set* scales, int64_t entity);
sy_status sy_scale_set_set_moving(sy_scale_set* scales, int64_t entity, sy_bool is_moving,
    sy_bool* is_taken);
sy_status sy_scale_set_set_input(sy_scale_set* scales, const char* signal, int64_t value);
sy_status sy_scale_set_reset(sy_scale_set* scales);
sy_status sy_scale_set_advance(sy_scale_set* scales, int64_t time, sy_scale_event_list* events);
sy_status sy_scale_set_is_on(sy_scale_set* scales, const char* scale, sy_bool* is_on);
sy_status sy_scale_set_value(sy_scale_set* scales, const char* signal, int64_t* value);
sy_status sy_scale_set_view(sy_scale_set* scales, const char* scale, const sy_scale_view** view);
sy_status sy_scale_set_shares(sy_scale_set* scales, const char* scale, sy_scale_share_list* shares);
sy_status sy_scale_set_objection(sy_scale_set* scales, const char* pan, int64_t entity,
    sy_pan_refusal* refusal);
sy_status sy_scale_set_next_free_slot(sy_scale_set* scales, const char* pan,
    int32_t* slot);
sy_status sy_scale_set_debug_list(sy_scale_set* scales, sy_pan_entry_list* entries);
sy_status sy_scale_set_save(sy_scale_set* scales, sy_bytes* save);
sy_status sy_scale_set_restore(sy_scale_set* scales, sy_bytes save);
typedef struct sy_prompt_option {
    uint32_t struct_size;
    const char* command;
    const char* label;
    sy_bool is_open;
} sy_prompt_option;
typedef struct { const sy_prompt_option* const* items; uint32_t count; } sy_prompt_option_list;
typedef struct sy_prompt {
    uint32_t struct_size;
    const char* name;
    const char* text;
    int64_t deadline;
    sy_prompt_option_list options;
} sy_prompt;
typedef struct { const sy_prompt* const* items; uint32_t count; } sy_prompt_list;
typedef struct sy_meter {
    uint32_t struct_size;
    const char* name;
    int64_t value;
    int64_t min;
    int64_t max;
    const char* ending;
} sy_meter;
typedef struct { const sy_meter* const* items; uint32_t count; } sy_meter_list;
typedef int32_t sy_event_standing;
typedef struct sy_role {
    uint32_t struct_size;
    const char* name;
    const char* actor;
} sy_role;
typedef struct { const sy_role* const* items; uint32_t count; } sy_role_list;
typedef struct sy_term_value {
    uint32_t struct_size;
    const char* term;
    int64_t value;
} sy_term_value;
typedef struct { const sy_term_value* const* items; uint32_t count; } sy_term_value_list;
typedef struct sy_condition {
    uint32_t struct_size;
    const char* expression;
    sy_bool holds;
    sy_term_value_list values;
} sy_condition;
typedef struct { const sy_condition* const* items; uint32_t count; } sy_condition_list;
typedef struct sy_event_verdict {
    uint32_t struct_size;
    sy_event_standing standing;
    const char* name;
    int64_t weight;
    sy_role_list roles;
    sy_condition_list conditions;
} sy_event_verdict;
typedef struct { const sy_event_verdict* const* items; uint32_t count; } sy_event_verdict_list;
typedef struct sy_link {
    uint32_t struct_size;
    sy_bool is_hook;
    const char* name;
    int64_t tick;
} sy_link;
typedef struct { const sy_link* const* items; uint32_t count; } sy_link_list;
typedef struct sy_account {
    uint32_t struct_size;
    int64_t tick;
    int64_t due;
    sy_role_list roles;
    sy_link_list chain;
    sy_event_verdict_list verdicts;
    sy_bool is_chain_cut;
} sy_account;
typedef struct sy_world sy_world;
typedef int32_t sy_reason;
typedef struct sy_outcome {
    uint32_t struct_size;
    sy_bool ok;
    int64_t moved;
    int64_t left;
    sy_reason reason;
} sy_outcome;
typedef struct { const sy_outcome* const* items; uint32_t count; } sy_outcome_list;
typedef struct sy_positions {
    uint32_t struct_size;
    sy_numbers x;
    sy_numbers y;
    sy_numbers place;
    sy_numbers heading;
    sy_numbers busy_for;
} sy_positions;
typedef struct sy_actor_view {
    uint32_t struct_size;
    int32_t id;
    const char* name;
    const char* called;
    const char* template_name;
    const char* place;
    const char* heading;
    int64_t busy_for;
    int64_t load;
    int64_t capacity;
    int64_t hard_limit;
    sy_fraction speed;
    int64_t slots;
    int64_t slots_used;
    sy_burden burden;
    sy_bool is_gone;
    int64_t generation;
} sy_actor_view;
typedef struct { const sy_actor_view* const* items; uint32_t count; } sy_actor_view_list;
typedef struct sy_pile {
    uint32_t struct_size;
    const char* thing;
    const char* place;
    const char* carrier;
    int64_t count;
    int64_t each;
    int64_t reserved;
} sy_pile;
typedef struct { const sy_pile* const* items; uint32_t count; } sy_pile_list;
typedef struct sy_aged_pile {
    uint32_t struct_size;
    const char* thing;
    int64_t count;
    int64_t age;
} sy_aged_pile;
typedef struct { const sy_aged_pile* const* items; uint32_t count; } sy_aged_pile_list;
typedef struct sy_readout {
    uint32_t struct_size;
    sy_bool is_on;
    int64_t left;
    int64_t right;
    const char* text;
    sy_hash state_hash;
    sy_scale_zone zone;
    sy_fraction level;
    sy_fraction tilt;
} sy_readout;
typedef struct sy_share {
    uint32_t struct_size;
    const char* thing;
    const char* actor;
    int64_t weight;
    sy_bool is_hidden;
} sy_share;
typedef struct { const sy_share* const* items; uint32_t count; } sy_share_list;
typedef struct sy_object_view {
    uint32_t struct_size;
    int32_t id;
    const char* name;
    const char* kind;
    const char* place;
    sy_bool is_broken;
    int64_t generation;
} sy_object_view;
typedef struct { const sy_object_view* const* items; uint32_t count; } sy_object_view_list;
sy_status sy_world_create(sy_room* room, int64_t seed,
    const sy_allocator* allocator, sy_world** world);
sy_status sy_world_copy(sy_world* world, sy_world** copy);
sy_status sy_world_room(sy_world* world, sy_room** room);
sy_status sy_world_apply(sy_world* world, const char* command, const sy_outcome** outcome);
sy_status sy_world_step(sy_world* world, sy_text_list commands, sy_outcome_list* outcomes);
sy_status sy_world_edit(sy_world* world, const char* command, const sy_outcome** outcome);
sy_status sy_world_preview(sy_world* world, const char* command, const sy_outcome** outcome);
sy_status sy_world_duration_of(sy_world* world, const char* command, int64_t* ticks);
sy_status sy_world_events(sy_world* world, sy_game_event_list* events);
sy_status sy_world_options(sy_world* world, const char* actor, sy_text_list* commands);
sy_status sy_world_checkpoint(sy_world* world, int64_t* checkpoint);
sy_status sy_world_rewind(sy_world* world, int64_t checkpoint);
sy_status sy_world_forget_checkpoints(sy_world* world, int64_t before);
sy_status sy_world_save(sy_world* world, sy_bytes* save);
sy_status sy_world_restore(sy_world* world, sy_bytes save);
sy_status sy_world_reload(sy_world* world, sy_room* edited);
sy_status sy_world_record(sy_world* world);
sy_status sy_world_replay(sy_world* world, sy_bytes* replay);
sy_status sy_world_get_tick(sy_world* world, int64_t* tick);
sy_status sy_world_get_calendar_start(sy_world* world, int64_t* tick);
sy_status sy_world_get_status(sy_world* world, sy_world_status* status);
sy_status sy_world_get_hash(sy_world* world, sy_hash* hash);
sy_status sy_world_profile(sy_world* world, sy_system_work_list* systems);
sy_status sy_world_positions(sy_world* world, const sy_positions** positions);
sy_status sy_world_actor(sy_world* world, const char* actor, const sy_actor_view** view);
sy_status sy_world_actors(sy_world* world, sy_actor_view_list* actors);
sy_status sy_world_capacity_parts(sy_world* world, const char* actor,
    sy_capacity_part_list* parts);
sy_status sy_world_piles(sy_world* world, const char* place, sy_pile_list* piles);
sy_status sy_world_carried(sy_world* world, const char* actor, sy_pile_list* piles);
sy_status sy_world_contents(sy_world* world, const char* container, const char* actor,
    sy_pile_list* piles);
sy_status sy_world_ages_lying(sy_world* world, const char* place, sy_aged_pile_list* piles);
sy_status sy_world_ages_carried(sy_world* world, const char* actor,
    sy_aged_pile_list* piles);
sy_status sy_world_readout(sy_world* world, const char* scale, const sy_readout** readout);
sy_status sy_world_shares(sy_world* world, const char* scale, sy_share_list* shares);
sy_status sy_world_is_open(sy_world* world, const char* door, sy_bool* is_open);
sy_status sy_world_is_free(sy_world* world, const char* place, sy_bool* is_free);
sy_status sy_world_is_pit(sy_world* world, const char* place, sy_bool* is_pit);
sy_status sy_world_is_walled(sy_world* world, const char* place, sy_bool* is_walled);
sy_status sy_world_value(sy_world* world, const char* name, int64_t* value);
sy_status sy_world_questions(sy_world* world, sy_text_list* keys);
sy_status sy_world_answer_to(sy_world* world, const char* key, const char** answer);
sy_status sy_world_objects(sy_world* world, sy_object_view_list* objects);
sy_status sy_world_object_var(sy_world* world, const char* object, const char* name, int64_t* value);
sy_status sy_world_need(sy_world* world, const char* actor, const char* need, sy_fraction* level);
sy_status sy_world_has_trait(sy_world* world, const char* actor, const char* trait, sy_bool* has_it);
sy_status sy_world_task(sy_world* world, const char* actor, const sy_task_view** task);
sy_status sy_world_stat(sy_world* world, const char* actor, const char* stat, int64_t* value);
sy_status sy_world_relation(sy_world* world, const char* actor, const char* relation,
    const char* toward, int64_t* value);
sy_status sy_world_recall(sy_world* world, const char* actor, sy_text_list tags,
    sy_recollection_list* memories);
sy_status sy_world_why(sy_world* world, const char* actor, const char* offer,
    const sy_choice** choice);
sy_status sy_world_prompts(sy_world* world, const char* actor, sy_prompt_list* prompts);
sy_status sy_world_meters(sy_world* world, sy_meter_list* meters);
sy_status sy_world_why_event(sy_world* world, const char* name, const char* actor,
    const sy_account** account);
typedef struct sy_cell_grid sy_cell_grid;
typedef struct sy_workers sy_workers;
typedef void (*sy_wake_workers)(void* user, int64_t jobs);
sy_status sy_workers_create(sy_wake_workers wake, void* user, sy_workers** workers);
sy_status sy_workers_help(sy_workers* workers);
sy_status sy_world_set_workers(sy_world* world, sy_workers* workers);
typedef int32_t sy_material_kind;
typedef struct sy_material {
    uint32_t struct_size;
    const char* name;
    sy_material_kind kind;
    int64_t density;
    int64_t weight;
    int64_t conductivity;
    const char* heated_into;
    int64_t heated_above;
    const char* cooled_into;
    int64_t cooled_below;
    int64_t temperature;
    sy_bool holds_temperature;
    int64_t color;
} sy_material;
typedef struct { const sy_material* const* items; uint32_t count; } sy_material_list;
sy_status sy_material_init(sy_material* material, uint32_t struct_size);
typedef struct sy_reaction {
    uint32_t struct_size;
    const char* name;
    const char* first;
    const char* second;
    const char* first_becomes;
    const char* second_becomes;
    int64_t ticks;
    int64_t at_least;
    int64_t heat;
} sy_reaction;
typedef struct { const sy_reaction* const* items; uint32_t count; } sy_reaction_list;
sy_status sy_reaction_init(sy_reaction* reaction, uint32_t struct_size);
typedef struct sy_weather {
    uint32_t struct_size;
    int64_t spell;
    int64_t year;
    int64_t summer;
    int64_t winter;
    int64_t swing;
    const char* rain;
    int64_t wet_percent;
    int64_t drop_ticks;
} sy_weather;
sy_status sy_weather_init(sy_weather* weather, uint32_t struct_size);
typedef struct sy_cell_rules {
    uint32_t struct_size;
    sy_material_list materials;
    sy_reaction_list reactions;
    sy_bool is_from_above;
    int64_t temperature;
    const sy_weather* weather;
} sy_cell_rules;
sy_status sy_cell_rules_init(sy_cell_rules* rules, uint32_t struct_size);
sy_status sy_cell_grid_create(const sy_cell_rules* rules, int32_t width, int32_t height,
    int64_t seed, sy_cell_grid** grid);
sy_status sy_room_get_has_cells(sy_room* room, sy_bool* has_cells);
sy_status sy_world_cells(sy_world* world, sy_cell_grid** grid);
sy_status sy_cell_grid_blank(sy_cell_grid* grid, int32_t width, int32_t height,
    int64_t seed, sy_cell_grid** blank);
sy_status sy_cell_grid_set_workers(sy_cell_grid* grid, sy_workers* workers);
sy_status sy_cell_grid_step(sy_cell_grid* grid);
sy_status sy_cell_grid_paint(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
    const char* material, int64_t depth);
sy_status sy_cell_grid_pour(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
    const char* material, int64_t amount, int64_t* poured);
sy_status sy_cell_grid_drain(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
    const char* material, int64_t amount, int64_t* drained);
sy_status sy_cell_grid_heat(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
    int64_t millidegrees);
sy_status sy_cell_grid_set_temperature(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width,
    int32_t height, int64_t millidegrees);
sy_status sy_cell_grid_hash(sy_cell_grid* grid, sy_hash* hash);
sy_status sy_cell_grid_save(sy_cell_grid* grid, sy_bytes* save);
sy_status sy_cell_grid_restore(sy_cell_grid* grid, sy_bytes save);
sy_status sy_cell_grid_checkpoint(sy_cell_grid* grid, int64_t* checkpoint);
sy_status sy_cell_grid_rewind(sy_cell_grid* grid, int64_t checkpoint);
sy_status sy_cell_grid_forget_checkpoints(sy_cell_grid* grid, int64_t before);
typedef int32_t sy_cell_cause;
typedef struct sy_cell_contents {
    uint32_t struct_size;
    const char* material;
    int64_t millidegrees;
    int64_t depth;
    sy_cell_cause cause;
    const char* reaction;
    int64_t gain;
} sy_cell_contents;
typedef struct sy_cell_rect {
    uint32_t struct_size;
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} sy_cell_rect;
typedef struct { const sy_cell_rect* const* items; uint32_t count; } sy_cell_rect_list;
typedef struct sy_cell_summary {
    uint32_t struct_size;
    int32_t width;
    int32_t height;
    sy_text_list materials;
    int64_t awake_chunks;
    sy_bool is_raining;
    int64_t weather_millidegrees;
} sy_cell_summary;
typedef struct sy_cell_totals {
    uint32_t struct_size;
    int64_t weight;
    int64_t heat;
} sy_cell_totals;
sy_status sy_cell_grid_summary(sy_cell_grid* grid, const sy_cell_summary** summary);
sy_status sy_cell_grid_at(sy_cell_grid* grid, int32_t x, int32_t y, const sy_cell_contents** contents);
sy_status sy_cell_grid_count(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
    const char* material, int64_t* count);
sy_status sy_cell_grid_totals(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
    const sy_cell_totals** totals);
sy_status sy_cell_grid_added(sy_cell_grid* grid, const sy_cell_totals** totals);
sy_status sy_cell_grid_materials(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width,
    int32_t height, sy_bytes* ids);
sy_status sy_cell_grid_pixels(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
    sy_bytes* pixels);
sy_status sy_cell_grid_take_dirty(sy_cell_grid* grid, sy_cell_rect_list* rects);
typedef struct sy_clock sy_clock;
typedef struct sy_clock_rules {
    uint32_t struct_size;
    int64_t ticks_per_second;
    int64_t work_per_frame;
    int64_t longest_frame;
    sy_fraction floor;
} sy_clock_rules;
sy_status sy_clock_rules_init(sy_clock_rules* rules, uint32_t struct_size);
typedef int32_t sy_clock_pace;
sy_status sy_clock_create(const sy_clock_rules* rules, sy_clock** clock);
sy_status sy_clock_set_speed(sy_clock* clock, sy_fraction speed);
sy_status sy_clock_set_paused(sy_clock* clock, sy_bool is_paused);
sy_status sy_clock_begin_frame(sy_clock* clock, int64_t now);
sy_status sy_clock_next_tick(sy_clock* clock, int64_t now, sy_bool* is_due);
sy_status sy_clock_get_blend(sy_clock* clock, sy_fraction* blend);
sy_status sy_clock_get_speed_reached(sy_clock* clock, sy_fraction* speed);
sy_status sy_clock_get_pace(sy_clock* clock, sy_clock_pace* pace);
typedef struct sy_replay sy_replay;
typedef struct sy_session sy_session;
typedef struct sy_difference {
    uint32_t struct_size;
    const char* field;
    const char* entity;
    const char* item;
    const char* ours;
    const char* theirs;
} sy_difference;
typedef struct { const sy_difference* const* items; uint32_t count; } sy_difference_list;
typedef struct sy_divergence {
    uint32_t struct_size;
    int64_t tick;
    int64_t compared_at;
    sy_difference_list differences;
    sy_bool is_from_earlier_version;
} sy_divergence;
sy_status sy_replay_read(sy_bytes bytes, sy_replay** replay);
sy_status sy_replay_get_first_tick(sy_replay* replay, int64_t* tick);
sy_status sy_replay_get_last_tick(sy_replay* replay, int64_t* tick);
sy_status sy_replay_get_is_from_earlier_version(sy_replay* replay, sy_bool* is_from_earlier_version);
sy_status sy_replay_key_frame_for(sy_replay* replay, int64_t tick, int64_t* key_frame);
sy_status sy_replay_commands_of(sy_replay* replay, int64_t tick, sy_text_list* commands);
sy_status sy_replay_world_at(sy_replay* replay, int64_t tick, sy_world** world);
sy_status sy_replay_why(sy_replay* replay, const char* actor, int64_t tick,
    const char* offer, const sy_choice** choice);
sy_status sy_replay_why_event(sy_replay* replay, const char* name, int64_t tick,
    const sy_account** account);
sy_status sy_replay_verify(sy_replay* replay, const sy_divergence** divergence);
typedef int32_t sy_session_mode;
typedef struct sy_session_options {
    uint32_t struct_size;
    sy_text_list actors;
    int64_t match;
    int32_t self;
    sy_session_mode mode;
    int64_t input_delay;
    int64_t max_rollback;
    int64_t patience;
    int32_t largest_packet;
    sy_bool records;
} sy_session_options;
sy_status sy_session_options_init(sy_session_options* options, uint32_t struct_size);
typedef struct sy_confirmed_command {
    uint32_t struct_size;
    int64_t tick;
    const char* command;
    const sy_outcome* outcome;
} sy_confirmed_command;
typedef struct { const sy_confirmed_command* const* items; uint32_t count; } sy_confirmed_command_list;
typedef int32_t sy_ending_cause;
typedef struct sy_session_ending {
    uint32_t struct_size;
    sy_ending_cause cause;
    int32_t peer;
    int64_t tick;
    sy_difference_list differences;
    const char* text;
} sy_session_ending;
sy_status sy_session_create(sy_world* world, const sy_session_options* options,
    sy_session** session);
sy_status sy_session_submit(sy_session* session, const char* command, sy_bool* is_queued);
sy_status sy_session_advance(sy_session* session, sy_bool* has_ticked);
sy_status sy_session_confirmed_events(sy_session* session, sy_game_event_list* events);
sy_status sy_session_confirmed_commands(sy_session* session, sy_confirmed_command_list* commands);
sy_status sy_session_receive(sy_session* session, int32_t peer, sy_bytes packet);
sy_status sy_session_packet_for(sy_session* session, int32_t peer, sy_bytes* packet);
sy_status sy_session_leave(sy_session* session);
sy_status sy_session_drop(sy_session* session, int32_t peer);
sy_status sy_session_get_ending(sy_session* session, const sy_session_ending** ending);
sy_status sy_session_get_is_delivered(sy_session* session, sy_bool* is_delivered);
sy_status sy_session_world(sy_session* session, sy_world** world);
sy_status sy_session_confirmed_world(sy_session* session, sy_world** world);
sy_status sy_session_get_confirmed_tick(sy_session* session, int64_t* tick);
sy_status sy_session_get_agreed_tick(sy_session* session, int64_t* tick);
sy_status sy_session_get_ticks_ahead(sy_session* session, int64_t* ticks);
sy_status sy_session_get_ticks_rolled_back(sy_session* session, int64_t* ticks);
sy_status sy_session_replay(sy_session* session, sy_bytes* replay);
typedef int32_t sy_id_kind;
sy_status sy_room_id_of(sy_room* room, sy_id_kind kind, const char* name, int32_t* id);
sy_status sy_room_name_of(sy_room* room, sy_id_kind kind, int32_t id, const char** name);
sy_status sy_room_cell(sy_room* room, int32_t x, int32_t y, int32_t* place);
typedef int32_t sy_verb;
typedef struct sy_command {
    uint32_t struct_size;
    sy_verb verb;
    int32_t actor;
    int32_t thing;
    int64_t amount;
    sy_direction direction;
    int32_t from;
    int32_t to;
    int32_t action;
    int32_t object;
    int32_t object_kind;
    int32_t character;
    int32_t other;
    int32_t option;
    int32_t hook;
    const char* key;
    const char* text;
    int32_t made_from;
    int32_t offer;
    int32_t stat;
    int64_t character_generation;
    int64_t other_generation;
    int64_t object_generation;
} sy_command;
typedef struct { const sy_command* const* items; uint32_t count; } sy_command_list;
sy_status sy_command_init(sy_command* command, uint32_t struct_size);
sy_status sy_room_line_of(sy_room* room, const sy_command* command, const char** line);
sy_status sy_world_apply_command(sy_world* world, const sy_command* command,
    const sy_outcome** outcome);
sy_status sy_world_step_commands(sy_world* world, sy_command_list commands,
    sy_outcome_list* outcomes);
sy_status sy_world_preview_command(sy_world* world, const sy_command* command,
    const sy_outcome** outcome);
sy_status sy_session_submit_command(sy_session* session, const sy_command* command,
    sy_bool* is_queued);
sy_status sy_world_actor_by_id(sy_world* world, int32_t actor, const sy_actor_view** view);
sy_status sy_world_count_carried(sy_world* world, int32_t actor, int32_t thing, int64_t* count);
sy_status sy_world_count_lying(sy_world* world, int32_t place, int32_t thing, int64_t* count);
sy_status sy_world_readout_by_id(sy_world* world, int32_t scale, const sy_readout** readout);
sy_status sy_world_is_open_by_id(sy_world* world, int32_t door, sy_bool* is_open);
sy_status sy_world_is_free_by_id(sy_world* world, int32_t place, sy_bool* is_free);
sy_status sy_world_var_by_id(sy_world* world, int32_t var_id, int64_t* value);
sy_status sy_world_signal_by_id(sy_world* world, int32_t signal_id, int64_t* value);
sy_status sy_world_need_by_id(sy_world* world, int32_t actor, int32_t need, sy_fraction* level);
sy_status sy_world_task_by_id(sy_world* world, int32_t actor, const sy_task_view** task);
sy_status sy_world_stat_by_id(sy_world* world, int32_t actor, int32_t stat, int64_t* value);
sy_status sy_world_relation_by_id(sy_world* world, int32_t actor, int32_t relation, int32_t toward,
    int64_t* value);
sy_status sy_minds_need_by_id(sy_minds* minds, int32_t character, int32_t need, sy_fraction* level);
sy_status sy_scale_set_view_by_id(sy_scale_set* scales, int32_t scale, const sy_scale_view** view);
typedef struct sy_soak_options {
    uint32_t struct_size;
    int32_t runs;
    int32_t first_seed;
    int32_t threads;
} sy_soak_options;
sy_status sy_soak_options_init(sy_soak_options* options, uint32_t struct_size);
typedef struct sy_soak_finding {
    uint32_t struct_size;
    const char* rule;
    const char* subject;
    const char* message;
    const char* file;
    int32_t line;
    sy_text_list evidence;
    int64_t seed;
    int64_t tick;
    const char* actor;
} sy_soak_finding;
typedef struct { const sy_soak_finding* const* items; uint32_t count; } sy_soak_finding_list;
typedef struct sy_soak_result {
    uint32_t struct_size;
    int64_t runs;
    int64_t runs_won;
    int64_t runs_lost;
    int64_t ticks;
    sy_soak_finding_list findings;
    const char* text;
    const char* json;
} sy_soak_result;
sy_status sy_soak(sy_room* room, const sy_soak_options* options,
    const sy_soak_result** result);
sy_status sy_record_soak_run(sy_room* room, int64_t seed, int64_t tick, sy_bytes* replay);
sy_status sy_load_room(const char* path, int32_t level, sy_room** room);
sy_status sy_parse_room(const char* text, const char* path, int32_t level,
    sy_room** room);
sy_status sy_load_cast(const char* path, sy_cast** cast);
typedef struct sy_content_file {
    uint32_t struct_size;
    const char* path;
    sy_bytes contents;
} sy_content_file;
typedef struct { const sy_content_file* const* items; uint32_t count; } sy_content_file_list;
sy_status sy_content_file_init(sy_content_file* file, uint32_t struct_size);
sy_status sy_load_room_from(sy_content_file_list files, const char* path, int32_t level,
    sy_room** room);
sy_status sy_load_cast_from(sy_content_file_list files, const char* path, sy_cast** cast);
typedef struct sy_room_entry {
    uint32_t struct_size;
    const char* key;
    const char* text;
    int64_t number;
    sy_bool flag;
    sy_text_list texts;
    sy_bool is_empty_list;
} sy_room_entry;
typedef struct { const sy_room_entry* const* items; uint32_t count; } sy_room_entry_list;
sy_status sy_room_entry_init(sy_room_entry* entry, uint32_t struct_size);
sy_status sy_build_room(sy_room_entry_list entries, sy_content_file_list files,
    sy_room** room);
typedef struct sy_check_options {
    uint32_t struct_size;
    int64_t max_states;
    int64_t max_memory;
    int64_t max_moves;
    int64_t review_moves;
    sy_bool no_reset;
    int64_t max_milliseconds;
    sy_bool shortest;
    int32_t threads;
} sy_check_options;
sy_status sy_check_options_init(sy_check_options* options, uint32_t struct_size);
typedef void (*sy_progress)(void* user, int64_t states, int64_t moves);
typedef sy_bool (*sy_should_stop)(void* user, int64_t states, int64_t moves, sy_bool has_solution,
    sy_bool has_verdict);
typedef int32_t sy_verdict;
typedef struct sy_trace {
    uint32_t struct_size;
    sy_text_list commands;
    int64_t actions;
    int32_t fatal;
    sy_bool is_shortest;
    int64_t seed;
} sy_trace;
typedef int32_t sy_finding_level;
typedef struct sy_remark {
    uint32_t struct_size;
    const char* text;
    const char* file;
    int32_t line;
} sy_remark;
typedef struct { const sy_remark* const* items; uint32_t count; } sy_remark_list;
typedef struct sy_finding {
    uint32_t struct_size;
    sy_finding_level level;
    const char* rule;
    const char* message;
    const char* file;
    int32_t line;
    sy_text_list reasons;
    const sy_trace* trace;
    sy_remark_list remarks;
    const char* subject;
} sy_finding;
typedef struct { const sy_finding* const* items; uint32_t count; } sy_finding_list;
typedef struct sy_secret_case {
    uint32_t struct_size;
    int64_t seed;
} sy_secret_case;
typedef struct { const sy_secret_case* const* items; uint32_t count; } sy_secret_case_list;
typedef struct sy_strategy_branch {
    uint32_t struct_size;
    int32_t parent;
    sy_secret_case_list cases;
    sy_text_list commands;
} sy_strategy_branch;
typedef struct { const sy_strategy_branch* const* items; uint32_t count; } sy_strategy_branch_list;
typedef struct sy_dilemma {
    uint32_t struct_size;
    const sy_trace* trace;
    sy_secret_case_list cases;
} sy_dilemma;
typedef struct sy_check_result {
    uint32_t struct_size;
    sy_verdict verdict;
    int64_t states;
    const sy_trace* solution;
    sy_finding_list findings;
    const char* text;
    const char* json;
    const char* covered;
    sy_strategy_branch_list strategy;
    const sy_dilemma* dilemma;
} sy_check_result;
typedef struct sy_hint {
    uint32_t struct_size;
    sy_bool is_decided;
    const sy_trace* solution;
} sy_hint;
sy_status sy_check(sy_room* room, const sy_check_options* options,
    sy_progress on_progress, void* user, const sy_check_result** result);
sy_status sy_check_until(sy_room* room, const sy_check_options* options,
    sy_should_stop should_stop, void* user,
    const sy_check_result** result);
sy_status sy_find_hint(sy_world* world, const sy_check_options* options,
    const sy_hint** hint);
typedef struct sy_deed {
    uint32_t struct_size;
    const char* actor;
    const char* text;
} sy_deed;
typedef struct { const sy_deed* const* items; uint32_t count; } sy_deed_list;
sy_status sy_describe_goal(sy_room* room, sy_text_list* parts);
sy_status sy_describe_time(sy_room* room, int64_t tick, const char** text);
sy_status sy_describe_refusal(sy_world* world, const char* command, const char** text);
sy_status sy_describe_events(sy_world* world, const char* actor, sy_text_list* clauses);
sy_status sy_describe_deeds(sy_world* world, sy_text_list followed, sy_deed_list* deeds);
typedef struct sy_rates_result {
    uint32_t struct_size;
    int64_t faults;
    sy_bool is_decided;
    const char* text;
    const char* json;
} sy_rates_result;
sy_status sy_rates(sy_room* room, int64_t max_moves, const sy_rates_result** result);
typedef struct sy_job sy_job;
typedef struct sy_job_progress {
    uint32_t struct_size;
    sy_bool is_done;
    int64_t states;
    int64_t moves;
    sy_bool has_solution;
    sy_bool has_verdict;
    int64_t runs;
    int64_t all_runs;
    const char* text;
} sy_job_progress;
sy_status sy_job_start_check(sy_room* room, const sy_check_options* options, sy_job** job);
sy_status sy_job_start_soak(sy_room* room, const sy_soak_options* options, sy_job** job);
sy_status sy_job_get_progress(sy_job* job, const sy_job_progress** progress);
sy_status sy_job_cancel(sy_job* job);
sy_status sy_job_check_result(sy_job* job, const sy_check_result** result);
sy_status sy_job_soak_result(sy_job* job, const sy_soak_result** result);
typedef struct sy_loader sy_loader;
typedef int32_t sy_content_kind;
sy_status sy_loader_create(const char* path, sy_content_kind kind, sy_loader** loader);
sy_status sy_loader_wanted(sy_loader* loader, sy_text_list* paths);
sy_status sy_loader_add_file(sy_loader* loader, const char* path, sy_bytes contents);
sy_status sy_loader_add_folder(sy_loader* loader, const char* path, sy_text_list names);
sy_status sy_loader_room(sy_loader* loader, int32_t level, sy_room** room);
sy_status sy_loader_cast(sy_loader* loader, sy_cast** cast);
typedef struct sy_route_grid sy_route_grid;
typedef struct sy_distance_field sy_distance_field;
typedef struct sy_area_graph sy_area_graph;
typedef int32_t sy_grid_steps;
typedef struct sy_grid_cell {
    uint32_t struct_size;
    int32_t x;
    int32_t y;
} sy_grid_cell;
typedef struct { const sy_grid_cell* const* items; uint32_t count; } sy_grid_cell_list;
typedef struct sy_route {
    uint32_t struct_size;
    sy_grid_cell_list corners;
    sy_fraction cost;
    int64_t work;
} sy_route;
sy_status sy_route_grid_create(int32_t width, int32_t height, sy_grid_steps steps,
    sy_numbers terrain, sy_route_grid** grid);
sy_status sy_route_grid_terrain(sy_route_grid* grid, int32_t x, int32_t y, int32_t* terrain);
sy_status sy_route_grid_edit(sy_route_grid* grid, sy_numbers x, sy_numbers y, sy_numbers terrain);
sy_status sy_route_grid_connects(sy_route_grid* grid, int32_t from_x, int32_t from_y, int32_t to_x,
    int32_t to_y, sy_bool* connects);
sy_status sy_route_grid_route(sy_route_grid* grid, int32_t from_x, int32_t from_y, int32_t to_x,
    int32_t to_y, const sy_route** route);
sy_status sy_distance_field_create(sy_route_grid* grid, sy_numbers x, sy_numbers y,
    sy_distance_field** field);
sy_status sy_distance_field_spread(sy_distance_field* field, int64_t cells, int64_t* covered);
sy_status sy_distance_field_get_is_whole(sy_distance_field* field, sy_bool* is_whole);
sy_status sy_distance_field_distance(sy_distance_field* field, int32_t x, int32_t y,
    sy_fraction* distance);
sy_status sy_distance_field_next(sy_distance_field* field, int32_t x, int32_t y,
    const sy_grid_cell** next);
typedef struct sy_area_link {
    uint32_t struct_size;
    int32_t from;
    int32_t to;
    int64_t length;
    sy_bool is_two_way;
    sy_bool is_open;
} sy_area_link;
typedef struct { const sy_area_link* const* items; uint32_t count; } sy_area_link_list;
sy_status sy_area_link_init(sy_area_link* link, uint32_t struct_size);
typedef struct sy_area_stop {
    uint32_t struct_size;
    int32_t area;
    int32_t link;
} sy_area_stop;
typedef struct { const sy_area_stop* const* items; uint32_t count; } sy_area_stop_list;
typedef struct sy_area_route {
    uint32_t struct_size;
    sy_area_stop_list stops;
    int64_t length;
    int64_t work;
} sy_area_route;
sy_status sy_area_graph_create(int32_t areas, sy_area_link_list links, sy_area_graph** graph);
sy_status sy_area_graph_set_open(sy_area_graph* graph, int32_t link, sy_bool is_open);
sy_status sy_area_graph_connects(sy_area_graph* graph, int32_t from, int32_t to, sy_bool* connects);
sy_status sy_area_graph_route(sy_area_graph* graph, int32_t from, int32_t to,
    const sy_area_route** route);
typedef struct sy_ingredient {
    uint32_t struct_size;
    const char* item;
    int64_t count;
} sy_ingredient;
typedef struct { const sy_ingredient* const* items; uint32_t count; } sy_ingredient_list;
sy_status sy_ingredient_init(sy_ingredient* ingredient, uint32_t struct_size);
typedef struct sy_craft {
    uint32_t struct_size;
    sy_ingredient_list inputs;
    sy_ingredient_list outputs;
    int64_t batches;
} sy_craft;
sy_status sy_craft_init(sy_craft* craft, uint32_t struct_size);
sy_status sy_inventory_craft(sy_inventory* inventory, const sy_craft* craft, const sy_trade** trade);
sy_status sy_inventory_preview_craft(sy_inventory* inventory, const sy_craft* craft,
    const sy_trade** trade);
sy_status sy_inventory_craft_recipe(sy_inventory* inventory, sy_room* room, const char* recipe,
    int64_t batches, const char* station,
    const sy_trade** trade);
typedef struct sy_thing_count {
    uint32_t struct_size;
    const char* thing;
    int64_t count;
} sy_thing_count;
typedef struct { const sy_thing_count* const* items; uint32_t count; } sy_thing_count_list;
typedef struct sy_recipe {
    uint32_t struct_size;
    const char* name;
    sy_thing_count_list inputs;
    sy_thing_count_list outputs;
    int64_t time;
    const char* station;
} sy_recipe;
typedef struct { const sy_recipe* const* items; uint32_t count; } sy_recipe_list;
sy_status sy_room_recipes(sy_room* room, sy_recipe_list* recipes);
sy_status sy_room_parts(sy_room* room, sy_text_list* names);
typedef int32_t sy_part_kind;
typedef int32_t sy_part_activity;
typedef struct sy_part_view {
    uint32_t struct_size;
    const char* name;
    sy_part_kind kind;
    sy_part_activity activity;
    const char* thing;
    const char* cause;
    const char* place;
    const char* recipe;
    sy_fraction progress;
    int64_t made;
    sy_thing_count_list inputs;
    sy_thing_count_list outputs;
} sy_part_view;
typedef struct { const sy_part_view* const* items; uint32_t count; } sy_part_view_list;
typedef struct sy_belt_item {
    uint32_t struct_size;
    int32_t thing;
    sy_bool is_on_right;
    sy_fraction position;
} sy_belt_item;
typedef struct { const sy_belt_item* const* items; uint32_t count; } sy_belt_item_list;
sy_status sy_world_part(sy_world* world, const char* part, const sy_part_view** view);
sy_status sy_world_why_part(sy_world* world, const char* part, sy_part_view_list* views);
sy_status sy_world_items_on(sy_world* world, const char* belt, sy_belt_item_list* items);
typedef struct sy_telemetry sy_telemetry;
typedef int32_t sy_telemetry_event_kind;
typedef struct sy_telemetry_event {
    uint32_t struct_size;
    sy_telemetry_event_kind kind;
    const char* scale;
    int64_t left;
    int64_t right;
    sy_hash state_hash;
    int64_t time;
    int64_t time_on_pan;
    const char* json_line;
} sy_telemetry_event;
typedef struct { const sy_telemetry_event* const* items; uint32_t count; } sy_telemetry_event_list;
sy_status sy_telemetry_create(const char* room, sy_telemetry** telemetry);
sy_status sy_telemetry_watch_world(sy_telemetry* telemetry, sy_world* world, int64_t now,
    sy_telemetry_event_list* events);
sy_status sy_telemetry_watch_scales(sy_telemetry* telemetry, sy_scale_set* scales, int64_t now,
    sy_telemetry_event_list* events);
sy_status sy_telemetry_leave(sy_telemetry* telemetry, int64_t now, sy_telemetry_event_list* events);
]]
