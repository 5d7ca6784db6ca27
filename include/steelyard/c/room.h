#ifndef STEELYARD_C_ROOM_H
#define STEELYARD_C_ROOM_H

#include "steelyard/c/minds.h"

/// The definition of a room, a zone, a world with characters or a story. It never changes.
typedef struct sy_room sy_room;

/// The kinds of place. A wall is not a place.
typedef int32_t sy_place_kind;
enum { SY_PLACE_KIND_FLOOR, SY_PLACE_KIND_PAN, SY_PLACE_KIND_PIT, SY_PLACE_KIND_DOORWAY };

/// North is toward the top of a map.
typedef int32_t sy_direction;
enum { SY_DIRECTION_NORTH, SY_DIRECTION_EAST, SY_DIRECTION_SOUTH, SY_DIRECTION_WEST };

/// Somewhere that things can lie: a map's cell, or an area's floor, pan or pit.
typedef struct sy_place {
    uint32_t struct_size;
    sy_place_kind kind;
    const char* name;  ///< A cell's name is its position, as in "3,4".
    int32_t x;         ///< On a map, from 0 at the left.
    int32_t y;         ///< On a map, from 0 at the top.
    SY_OPTIONAL const char* pan;
    SY_OPTIONAL const char* door;  ///< On a map, the door that this is a doorway of.
    SY_OPTIONAL const char* area;  ///< In areas, the floor of its area.
    SY_OPTIONAL const char* room;  ///< In a zone, the room that it is in.
    sy_bool fills;                 ///< A pit that a block fills.
    SY_OPTIONAL sy_direction one_way;
    sy_bool is_goal;                    ///< It is one that the goal is to reach.
    sy_bool is_ice;                     ///< Players and blocks slide on over it.
    SY_OPTIONAL sy_direction conveyor;  ///< The way that it carries what comes onto it.
} sy_place;
SY_LIST(sy_place);

/// A kind of thing in a room.
typedef struct sy_thing {
    uint32_t struct_size;
    const char* name;
    SY_OPTIONAL const char* label;  ///< Any text, for the game to show.
    int64_t weight;                 ///< The weight of one at the start.
    sy_bool is_bulky;               ///< Each one carried needs a hand.
    sy_bool is_kept;                ///< Once carried, it cannot be put down.
    sy_bool is_block;               ///< Pushed, never carried.
    sy_bool is_hidden;              ///< Players are not to be shown its weight.
    sy_bool is_pullable;            ///< A block that can be pulled too.
    sy_bool stays;                  ///< In a zone, it cannot be carried out of its room.
} sy_thing;
SY_LIST(sy_thing);

/// How a scale is shown.
typedef int32_t sy_scale_kind;
enum {
    SY_SCALE_KIND_THRESHOLD,  ///< One pan, against a number.
    SY_SCALE_KIND_BALANCE,    ///< Two pans, against each other.
    SY_SCALE_KIND_REFERENCE   ///< One pan, as a beam against a fixed mass.
};

/// A scale in a room.
typedef struct sy_scale {
    uint32_t struct_size;
    sy_scale_kind kind;
    const char* name;
    const char* pan;  ///< For a balance, this is the left pan.
    SY_OPTIONAL const char* right_pan;
    int64_t low;  ///< The band of readings that turn it on.
    int64_t high;
} sy_scale;
SY_LIST(sy_scale);

/// A door between two areas, or between a zone's rooms, has two ends. A door on a map has doorways instead.
typedef struct sy_door {
    uint32_t struct_size;
    const char* name;
    SY_OPTIONAL const char* from;
    SY_OPTIONAL const char* to;
    sy_bool is_two_way;
} sy_door;
SY_LIST(sy_door);

/// What a room posts for its players, to teach them its unit.
typedef struct sy_legend {
    uint32_t struct_size;
    SY_OPTIONAL const char* unit;
    sy_text_list things;  ///< Those whose weights it shows.
} sy_legend;

/// Reads a cooked room. Damaged or hostile bytes give an error.
SY_API sy_status sy_room_read_cooked(sy_bytes cooked, sy_room** room);
/// Converts a room to bytes that a game can ship, and read with the runtime alone.
SY_API sy_status sy_room_cook(sy_room* room, sy_bytes* cooked);
/// The room's title.
SY_API sy_status sy_room_get_name(sy_room* room, const char** name);
/// A hash of the cooked room. Compare only fingerprints from one version of Steelyard.
SY_API sy_status sy_room_get_fingerprint(sy_room* room, sy_hash* fingerprint);
/// True for a map of cells, and false for a set of named areas.
SY_API sy_status sy_room_get_is_map(sy_room* room, sy_bool* is_map);
/// The map's width in cells, or 0 for a room of areas.
SY_API sy_status sy_room_get_width(sy_room* room, int32_t* width);
/// The map's height in cells, or 0 for a room of areas.
SY_API sy_status sy_room_get_height(sy_room* room, int32_t* height);
/// A new handle to its needs, templates and kinds of object.
SY_API sy_status sy_room_cast(sy_room* room, sy_cast** cast);
/// Lists the places. A place's id is its index in this list.
SY_API sy_status sy_room_places(sy_room* room, sy_place_list* places);
/// Lists the things, in the order of the file.
SY_API sy_status sy_room_things(sy_room* room, sy_thing_list* things);
/// Lists the scales, in the order of the file.
SY_API sy_status sy_room_scales(sy_room* room, sy_scale_list* scales);
/// The players, and then the characters. An actor's id is its index here.
SY_API sy_status sy_room_actors(sy_room* room, sy_text_list* names);
/// The actors that take commands.
SY_API sy_status sy_room_players(sy_room* room, sy_text_list* names);
/// Lists the actions, in the order of the file.
SY_API sy_status sy_room_actions(sy_room* room, sy_text_list* names);
/// Lists the doors, in the order of the file.
SY_API sy_status sy_room_doors(sy_room* room, sy_door_list* doors);
/// Gives the legend of the room that a place is in. It may be empty.
SY_API sy_status sy_room_legend_at(sy_room* room, const char* place, const sy_legend** legend);
/// Lists the vars, in the order of the file.
SY_API sy_status sy_room_vars(sy_room* room, sy_text_list* names);
/// Lists the signals, in the order of the file.
SY_API sy_status sy_room_signals(sy_room* room, sy_text_list* names);
/// Lists the story's events, including options, cards, beats, requests, forms and the steps of procedures.
SY_API sy_status sy_room_story_events(sy_room* room, sy_text_list* names);

#endif
