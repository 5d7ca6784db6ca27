// The conformance script's interpreter in C.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <steelyard.h>
#include <string.h>

enum { most = 16, longest = 256 };

static char words[most][longest];
static char item_names[most][longest];
static sy_item items[most];
static const sy_item* item_list[most];
static uint32_t item_count;
static sy_catalog* catalog;
static sy_inventory* bag;
static sy_scale_set* scales;
static sy_room* room;
static sy_world* world;
static uint8_t saved[1U << 16U];
static uint32_t saved_size;

static void must(sy_status status) {
    if (status == SY_OK) return;
    puts(sy_last_error()->message);
    abort();
}

static int64_t number(int word) {
    return strtoll(words[word], NULL, 10);
}

static void print_bag(void) {
    static const char* const burdens[] = {"light", "burdened", "full"};
    int64_t load = 0;
    int64_t limit = 0;
    sy_burden burden = 0;
    sy_fraction speed = 0;
    must(sy_inventory_get_load(bag, &load));
    must(sy_inventory_get_hard_limit(bag, &limit));
    must(sy_inventory_get_burden(bag, &burden));
    must(sy_inventory_get_speed(bag, &speed));
    printf("load %" PRId64 " of %" PRId64 ", %s, speed %" PRId64 "\n", load, limit, burdens[burden], speed);
}

static void print_world(sy_world* which) {
    int64_t tick = 0;
    sy_hash hash = 0;
    must(sy_world_get_tick(which, &tick));
    must(sy_world_get_hash(which, &hash));
    printf("tick %" PRId64 ", hash %016" PRIx64 "\n", tick, hash);
}

static void do_item(void) {
    sy_catalog* next = NULL;
    must(sy_item_init(&items[item_count], sizeof *items));
    items[item_count].name = memcpy(item_names[item_count], words[1], longest);
    items[item_count].weight = number(2);
    item_list[item_count] = &items[item_count];
    if (sy_catalog_create((sy_item_list){item_list, item_count + 1}, &next) == SY_OK) {
        sy_release(catalog);
        catalog = next;
        ++item_count;
    }
    puts(next != NULL ? "ok" : "refused");
}

static void do_bag(void) {
    sy_inventory_rules rules;
    must(sy_inventory_rules_init(&rules, sizeof rules));
    rules.capacity = number(1);
    rules.hard_limit_percent = number(2);
    sy_release(bag);
    must(sy_inventory_create(catalog, &rules, NULL, &bag));
    print_bag();
}

static void do_take(void) {
    const sy_pickup* pickup = NULL;
    if (sy_inventory_take(bag, words[1], number(2), NULL, &pickup) == SY_OK) {
        printf("moved %" PRId64 ", left %" PRId64 ", ", pickup->moved, pickup->left);
    } else {
        printf("refused, ");
    }
    print_bag();
}

static void do_put(void) {
    printf(sy_inventory_put(bag, words[1], number(2)) == SY_OK ? "ok, " : "refused, ");
    print_bag();
}

static void do_capacity(void) {
    must(sy_inventory_set_capacity(bag, number(1)));
    print_bag();
}

static void do_scale(void) {
    sy_pan_setup pan;
    sy_scale_setup scale;
    sy_scale_set_setup setup;
    const sy_pan_setup* const pans[] = {&pan};
    const sy_scale_setup* const all[] = {&scale};
    must(sy_pan_setup_init(&pan, sizeof pan));
    must(sy_scale_setup_init(&scale, sizeof scale));
    must(sy_scale_set_setup_init(&setup, sizeof setup));
    pan.name = scale.pan = "plate";
    scale.name = "gauge";
    scale.target = number(1);
    setup.pans = (sy_pan_setup_list){pans, 1};
    setup.scales = (sy_scale_setup_list){all, 1};
    must(sy_scale_set_create(&setup, &scales));
    puts("ok");
}

static void do_drop(void) {
    sy_weighable thing;
    must(sy_weighable_init(&thing, sizeof thing));
    thing.weight = number(2);
    must(sy_scale_set_describe(scales, number(1), &thing));
    must(sy_scale_set_touch(scales, number(1), 0, "plate", NULL));
    puts("ok");
}

static void do_moving(void) {
    must(sy_scale_set_set_moving(scales, number(1), (sy_bool)number(2), NULL));
    puts("ok");
}

static void do_advance(void) {
    sy_scale_event_list events;
    const sy_scale_view* view = NULL;
    must(sy_scale_set_advance(scales, number(1), &events));
    must(sy_scale_set_view(scales, "gauge", &view));
    printf("%" PRIu32 " events, live %s, settled %s, %s, hash %016" PRIx64 "\n", events.count,
           view->live->text, view->settled->text, view->is_on ? "on" : "off", view->settled->state_hash);
}

static void do_world(void) {
    sy_release(room);
    sy_release(world);
    must(sy_load_room(words[1], SY_NO_ID, &room));
    must(sy_world_create(room, number(2), NULL, &world));
    print_world(world);
}

static void apply(const char* command) {
    const sy_outcome* outcome = NULL;
    must(sy_world_apply(world, command, &outcome));
    printf(outcome->ok ? "ok, " : "refused, ");
    print_world(world);
}

static void do_step(void) {
    uint32_t count = 0;
    for (int64_t tick = 0; tick < number(1); ++tick) {
        sy_game_event_list events;
        must(sy_world_step(world, (sy_text_list){NULL, 0}, NULL));
        must(sy_world_events(world, &events));
        count += events.count;
    }
    printf("%" PRIu32 " events, ", count);
    print_world(world);
}

static void do_positions(void) {
    const sy_positions* all = NULL;
    must(sy_world_positions(world, &all));
    for (uint32_t actor = 0; actor < all->x.count; ++actor) {
        printf("%s%" PRId32 ",%" PRId32, actor > 0 ? " " : "", all->x.items[actor], all->y.items[actor]);
    }
    puts("");
}

static void do_why(void) {
    const sy_choice* choice = NULL;
    must(sy_world_why(world, words[1], NULL, &choice));
    const sy_candidate* const best = choice->candidates.items[0];
    printf("%s at %s scores %" PRId64 " for %s, of %" PRIu32 "\n", best->offer, best->object, best->score,
           best->gains.items[0]->need, choice->candidates.count);
}

static void do_choose(void) {
    sy_prompt_list prompts;
    must(sy_world_prompts(world, NULL, &prompts));
    const char* const command = prompts.items[0]->options.items[number(1)]->command;
    printf("%s, ", command);
    apply(command);
}

static void do_save(void) {
    sy_bytes save;
    uint32_t sum = 0;
    must(sy_world_save(world, &save));
    saved_size = save.count <= sizeof saved ? save.count : 0;
    memcpy(saved, save.items, saved_size);
    for (uint32_t index = 0; index < saved_size; ++index) sum = ((sum * 31) + saved[index]) % 1000003;
    printf("%" PRIu32 " bytes, sum %" PRIu32 "\n", saved_size, sum);
}

static void do_load(void) {
    const sy_bytes bytes = {saved, saved_size - (uint32_t)number(1)};
    printf(sy_world_restore(world, bytes) == SY_OK ? "ok, " : "refused, ");
    print_world(world);
}

static void do_check(void) {
    static const char* const verdicts[] = {"undecided", "unsolvable", "softlock", "violated", "ok"};
    const sy_check_result* result = NULL;
    must(sy_check(room, NULL, NULL, NULL, &result));
    printf("%s, solved in %" PRId64 ", %" PRId64 " states\n", verdicts[result->verdict],
           result->solution->actions, result->states);
}

static int64_t walking_time(void* user, int32_t character, int32_t from_x, int32_t from_y, int32_t to_x,
                            int32_t to_y) {
    (void)user;
    return to_x == 0 ? -1 : character + abs(to_x - from_x) + (7 * abs(to_y - from_y));
}

static void do_minds(void) {
    sy_cast* cast = NULL;
    sy_minds* minds = NULL;
    sy_hash hash = 0;
    int walks = 0;
    must(sy_load_cast(words[1], &cast));
    must(sy_minds_create(cast, NULL, walking_time, NULL, NULL, &minds));
    for (int32_t x = 0; x < 3; ++x) {
        must(sy_minds_place(minds, words[2], 4 * x, 9 - x, NULL));
        must(sy_minds_add_character(minds, words[3], x, 0, NULL));
    }
    for (int64_t tick = 0; tick < number(4); ++tick) {
        sy_game_event_list events;
        must(sy_minds_step(minds, &events));
        for (uint32_t index = 0; index < events.count; ++index) {
            if (events.items[index]->kind != SY_GAME_EVENT_KIND_WALK_WANTED) continue;
            must(sy_minds_arrive(minds, events.items[index]->actor_id, NULL));
            ++walks;
        }
    }
    must(sy_minds_get_hash(minds, &hash));
    printf("%d walks, hash %016" PRIx64 "\n", walks, hash);
    sy_release(minds);
    sy_release(cast);
}

static void do_session(void) {
    const char* const actors[] = {words[1], words[2]};
    sy_session* peers[2] = {NULL, NULL};
    sy_world* confirmed = NULL;
    for (int32_t self = 0; self < 2; ++self) {
        sy_session_options options;
        must(sy_session_options_init(&options, sizeof options));
        options.actors = (sy_text_list){actors, 2};
        options.self = self;
        must(sy_session_create(world, &options, &peers[self]));
    }
    for (int64_t frame = 0; frame < 2 * number(3); ++frame) {
        const int32_t self = (int32_t)(frame % 2);
        sy_bytes packet;
        must(sy_session_submit(peers[self], frame % 6 < 3 ? "walk east" : "walk south", NULL));
        must(sy_session_advance(peers[self], NULL));
        must(sy_session_packet_for(peers[self], 1 - self, &packet));
        must(sy_session_receive(peers[1 - self], self, packet));
    }
    must(sy_session_confirmed_world(peers[1], &confirmed));
    print_world(confirmed);
    sy_release(confirmed);
    sy_release(peers[0]);
    sy_release(peers[1]);
}

static void do_carry(void) {
    sy_command command;
    const sy_command* const commands[] = {&command};
    int64_t count = 0;
    must(sy_command_init(&command, sizeof command));
    command.verb = SY_VERB_TAKE;
    must(sy_room_id_of(room, SY_ID_KIND_THING, words[1], &command.thing));
    must(sy_world_apply_command(world, &command, NULL));
    command.verb = SY_VERB_PUT;
    must(sy_room_id_of(room, SY_ID_KIND_PLACE, words[2], &command.to));
    must(sy_world_step_commands(world, (sy_command_list){commands, 1}, NULL));
    must(sy_world_count_lying(world, command.to, command.thing, &count));
    printf("%" PRId64 " lying, ", count);
    print_world(world);
}

static void do_route(void) {
    const int32_t size = (int32_t)number(1);
    const int32_t x = (int32_t)number(2);
    const int32_t y = (int32_t)number(3);
    const int32_t wall = 0;
    sy_route_grid* grid = NULL;
    const sy_route* route = NULL;
    must(sy_route_grid_create(size, size, SY_GRID_STEPS_EIGHT, (sy_numbers){NULL, 0}, &grid));
    must(sy_route_grid_edit(grid, (sy_numbers){&x, 1}, (sy_numbers){&y, 1}, (sy_numbers){&wall, 1}));
    must(sy_route_grid_route(grid, 0, 0, size - 1, size - 1, &route));
    for (uint32_t index = 0; index < route->corners.count; ++index) {
        printf("%" PRId32 ",%" PRId32 " ", route->corners.items[index]->x, route->corners.items[index]->y);
    }
    printf("costs %" PRId64 "\n", route->cost);
    sy_release(grid);
}

int main(void) {
    static const struct {
        const char* name;
        void (*run)(void);
    } requests[] = {{"item", do_item},       {"bag", do_bag},           {"take", do_take},
                    {"put", do_put},         {"capacity", do_capacity}, {"scale", do_scale},
                    {"drop", do_drop},       {"moving", do_moving},     {"advance", do_advance},
                    {"world", do_world},     {"step", do_step},         {"positions", do_positions},
                    {"why", do_why},         {"choose", do_choose},     {"save", do_save},
                    {"load", do_load},       {"check", do_check},       {"minds", do_minds},
                    {"session", do_session}, {"carry", do_carry},       {"route", do_route}};
    char line[longest];
    while (fgets(line, sizeof line, stdin) != NULL) {
        const char* const form = "%255s %255s %255s %255s %255s";
        if (sscanf(line, form, words[0], words[1], words[2], words[3], words[4]) < 1) break;
        if (strcmp(words[0], "apply") == 0) apply(line + strlen("apply"));
        for (size_t index = 0; index < sizeof requests / sizeof *requests; ++index) {
            if (strcmp(words[0], requests[index].name) == 0) requests[index].run();
        }
    }
    return 0;
}
