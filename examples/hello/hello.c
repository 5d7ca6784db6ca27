// Loads a room, proves it, and plays the checker's solution as a game would.
//     cc hello.c $(pkg-config --cflags --libs steelyard) -o hello
#include <stdio.h>
#include <stdlib.h>
#include <steelyard.h>

static void must(sy_status status) {
    if (status == SY_OK) return;
    puts(sy_last_error()->message);
    exit(2);
}

static void play(sy_world* world, const char* command) {
    const sy_outcome* outcome = NULL;
    must(sy_world_apply(world, command, &outcome));
    printf("%s%s\n", command, outcome->ok ? "" : ": refused");

    sy_game_event_list events;
    must(sy_world_events(world, &events));
    for (uint32_t index = 0; index < events.count; ++index) {
        const sy_game_event* event = events.items[index];
        if (event->kind == SY_GAME_EVENT_KIND_SCALE_CHANGED) {
            const sy_readout* readout = NULL;
            must(sy_world_readout(world, event->name, &readout));
            printf("  the scale shows %s\n", readout->text);
        } else if (event->kind == SY_GAME_EVENT_KIND_DOOR_CHANGED) {
            printf("  %s %s\n", event->name, event->flag ? "opens" : "closes");
        }
    }
}

int main(int argc, char** argv) {
    sy_room* room = NULL;
    must(sy_load_room(argc > 1 ? argv[1] : "room.toml", SY_NO_ID, &room));

    const sy_check_result* result = NULL;
    must(sy_check(room, NULL, NULL, NULL, &result));
    printf("%s\n", result->verdict == SY_VERDICT_OK ? "ok" : result->text);

    sy_world* world = NULL;
    must(sy_world_create(room, SY_NONE, NULL, &world));
    for (uint32_t index = 0; result->solution != NULL && index < result->solution->commands.count; ++index) {
        play(world, result->solution->commands.items[index]);
    }
    sy_world_status status = SY_WORLD_STATUS_PLAYING;
    must(sy_world_get_status(world, &status));
    printf("%s\n", status == SY_WORLD_STATUS_WON ? "won" : "not yet");

    sy_release(world);
    sy_release(room);
    return 0;
}
