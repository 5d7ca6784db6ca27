#ifndef STEELYARD_C_TELEMETRY_H
#define STEELYARD_C_TELEMETRY_H

#include "steelyard/c/world.h"

/// Follows one player's visit to a room, and gives the events that are worth logging. It changes nothing that
/// it watches. Its times are in milliseconds, from any clock that never runs backwards.
typedef struct sy_telemetry sy_telemetry;

/// What happened in an attempt at a scale.
typedef int32_t sy_telemetry_event_kind;
enum {
    SY_TELEMETRY_EVENT_KIND_STARTED,   ///< What is on the scale has changed for the first time.
    SY_TELEMETRY_EVENT_KIND_READ,      ///< What is on the scale has changed again.
    SY_TELEMETRY_EVENT_KIND_SOLVED,    ///< The scale has turned on, which ends the attempt.
    SY_TELEMETRY_EVENT_KIND_ABANDONED  ///< The player has left it unsolved.
};

/// Something that happened in a player's attempt at one scale.
typedef struct sy_telemetry_event {
    uint32_t struct_size;
    sy_telemetry_event_kind kind;
    const char* scale;
    int64_t left;
    int64_t right;
    sy_hash state_hash;   ///< A hash of which weights lie on which side.
    int64_t time;         ///< Since the attempt started.
    int64_t time_on_pan;  ///< How much of that time the scale had something on it.
    /// One line of the log that `steelyard telemetry` reads, with its line feed. It identifies no player.
    const char* json_line;
} sy_telemetry_event;
SY_LIST(sy_telemetry_event);

/// Pass the name that the room's file gives it.
SY_API sy_status sy_telemetry_create(const char* room, sy_telemetry** telemetry);
/// Call this as the player enters, and after each tick that raised events.
SY_API sy_status sy_telemetry_watch_world(sy_telemetry* telemetry, sy_world* world, int64_t now,
                                          sy_telemetry_event_list* events);
/// Call this as the player enters, and after each advance that raised events.
SY_API sy_status sy_telemetry_watch_scales(sy_telemetry* telemetry, sy_scale_set* scales, int64_t now,
                                           sy_telemetry_event_list* events);
/// Call this when the player leaves or quits. It abandons each open attempt, and the next watch begins a new
/// visit.
SY_API sy_status sy_telemetry_leave(sy_telemetry* telemetry, int64_t now, sy_telemetry_event_list* events);

#endif
