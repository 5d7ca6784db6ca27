#ifndef STEELYARD_C_IDS_H
#define STEELYARD_C_IDS_H

#include "steelyard/c/session.h"

// Commands and lookups by id, for what a game does on every tick. Look each name up once and keep its id, and
// no text is parsed or searched for after that. An id is an index into one of a room's lists, so look it up
// again after a reload. Each call does the same as its namesake that takes text.

/// What an id stands for. Each kind counts from 0 by itself.
typedef int32_t sy_id_kind;
enum {
    SY_ID_KIND_ACTOR,
    SY_ID_KIND_THING,
    SY_ID_KIND_PLACE,
    SY_ID_KIND_SCALE,
    SY_ID_KIND_DOOR,
    SY_ID_KIND_ACTION,
    SY_ID_KIND_VAR,
    SY_ID_KIND_SIGNAL,
    SY_ID_KIND_OBJECT,
    SY_ID_KIND_OBJECT_KIND,
    SY_ID_KIND_OFFER,
    SY_ID_KIND_NEED,
    SY_ID_KIND_STAT,
    SY_ID_KIND_RELATION,
    SY_ID_KIND_STORY_EVENT,
    SY_ID_KIND_HOOK,
    SY_ID_KIND_TEMPLATE
};

/// Gives the id that has a name. It fails if there is none.
SY_API sy_status sy_room_id_of(sy_room* room, sy_id_kind kind, const char* name, int32_t* id);
/// Gives an id's full name.
SY_API sy_status sy_room_name_of(sy_room* room, sy_id_kind kind, int32_t id, const char** name);
/// Gives the place at a map's cell, or nothing for a wall or a position outside the map.
SY_API sy_status sy_room_cell(sy_room* room, int32_t x, int32_t y, SY_OPTIONAL int32_t* place);

/// What a command does. Each lists the fields that it uses, besides the actor.
typedef int32_t sy_verb;
enum {
    SY_VERB_WALK,          ///< direction on a map, or else to.
    SY_VERB_PUSH,          ///< direction on a map, or else thing, from and to.
    SY_VERB_TAKE,          ///< thing, amount; from or direction, unless it is at the actor's own place.
    SY_VERB_PUT,           ///< thing, amount; to or direction, unless it goes on the actor's own place.
    SY_VERB_ACT,           ///< action. As text it is "do".
    SY_VERB_RESET,         ///< No fields.
    SY_VERB_RESTART,       ///< No fields.
    SY_VERB_SET_CAPACITY,  ///< amount.
    SY_VERB_ASK,           ///< key.
    SY_VERB_ANSWER,        ///< key, text.
    SY_VERB_WAIT,          ///< amount, in ticks.
    SY_VERB_BRING,         ///< thing, amount.
    SY_VERB_PLACE,         ///< object_kind, to.
    SY_VERB_MOVE,          ///< object, to.
    SY_VERB_DAMAGE,        ///< object. As text it is "break".
    SY_VERB_MEND,          ///< object.
    SY_VERB_REMOVE,        ///< object.
    SY_VERB_WALL,          ///< to.
    SY_VERB_UNWALL,        ///< to.
    SY_VERB_INTERRUPT,     ///< character.
    SY_VERB_CHOOSE,        ///< option; character, if several prompts have that option.
    SY_VERB_FIRE,          ///< hook; character and other, for its roles.
    SY_VERB_PULL,          ///< direction.
    SY_VERB_ADD,           ///< made_from, to; text, for its name; character and other, for its parents.
    SY_VERB_DISMISS,       ///< character.
    SY_VERB_RENAME,        ///< character, text.
    SY_VERB_ORDER,         ///< character, offer; object for an object's offer, or other for a move.
    SY_VERB_ORDER_NEXT,    ///< The same.
    SY_VERB_SET_STAT,      ///< character, stat, amount.
    SY_VERB_POUR,          ///< text for the material, amount, to.
    SY_VERB_DRAIN,         ///< The same.
    SY_VERB_HEAT           ///< amount in degrees, to.
};

/// One request to change a world. It must have a verb, and no field that its verb does not use. The world
/// refuses one whose ids are missing or are not its room's, with the reason "unknown".
typedef struct sy_command {
    uint32_t struct_size;
    sy_verb verb;
    SY_OPTIONAL int32_t actor;  ///< By default the first actor, or in a session this peer's.
    SY_OPTIONAL int32_t thing;
    int64_t amount;  ///< 1 by default.
    SY_OPTIONAL sy_direction direction;
    SY_OPTIONAL int32_t from;  ///< A place.
    SY_OPTIONAL int32_t to;    ///< A place.
    SY_OPTIONAL int32_t action;
    SY_OPTIONAL int32_t object;
    SY_OPTIONAL int32_t object_kind;
    SY_OPTIONAL int32_t character;  ///< An actor.
    SY_OPTIONAL int32_t other;      ///< An actor.
    SY_OPTIONAL int32_t option;     ///< A story event.
    SY_OPTIONAL int32_t hook;
    SY_OPTIONAL const char* key;
    SY_OPTIONAL const char* text;
    SY_OPTIONAL int32_t made_from;  ///< A template.
    SY_OPTIONAL int32_t offer;
    SY_OPTIONAL int32_t stat;
    /// With a generation, the command is refused if the id has since gone to another.
    SY_OPTIONAL int64_t character_generation;
    SY_OPTIONAL int64_t other_generation;
    SY_OPTIONAL int64_t object_generation;
} sy_command;
SY_LIST(sy_command);
SY_API sy_status sy_command_init(sy_command* command, uint32_t struct_size);

/// Writes a command as a line, for a log or for a call that takes only text. A bad id is written as "?".
SY_API sy_status sy_room_line_of(sy_room* room, const sy_command* command, const char** line);
/// Plays one turn: it runs this command, and as many ticks as that takes. A refused command takes no tick.
SY_API sy_status sy_world_apply_command(sy_world* world, const sy_command* command,
                                        const sy_outcome** outcome);
/// Plays in real time: it runs one tick with any number of commands, and gives an outcome for each.
SY_API sy_status sy_world_step_commands(sy_world* world, SY_OPTIONAL sy_command_list commands,
                                        sy_outcome_list* outcomes);
/// Gives the outcome that applying a command would have, and changes nothing.
SY_API sy_status sy_world_preview_command(sy_world* world, const sy_command* command,
                                          const sy_outcome** outcome);
/// Queues a command of this peer's actor. False if it is another's, or if this peer has left or ended.
SY_API sy_status sy_session_submit_command(sy_session* session, const sy_command* command,
                                           sy_bool* is_queued);

/// One actor's place, load and speed.
SY_API sy_status sy_world_actor_by_id(sy_world* world, int32_t actor, const sy_actor_view** view);
/// How many of a thing an actor carries.
SY_API sy_status sy_world_count_carried(sy_world* world, int32_t actor, int32_t thing, int64_t* count);
/// How many of a thing lie on a place.
SY_API sy_status sy_world_count_lying(sy_world* world, int32_t place, int32_t thing, int64_t* count);
/// What a scale shows.
SY_API sy_status sy_world_readout_by_id(sy_world* world, int32_t scale, const sy_readout** readout);
/// Whether a door's condition holds.
SY_API sy_status sy_world_is_open_by_id(sy_world* world, int32_t door, sy_bool* is_open);
/// Whether a place could be walked into: no pit, no closed doorway, and on a map no block.
SY_API sy_status sy_world_is_free_by_id(sy_world* world, int32_t place, sy_bool* is_free);
/// Gives the value of a var.
SY_API sy_status sy_world_var_by_id(sy_world* world, int32_t var_id, int64_t* value);
/// Gives the value of a signal.
SY_API sy_status sy_world_signal_by_id(sy_world* world, int32_t signal_id, int64_t* value);
/// Gives the level of a need, from 0 when it is fully met to one at its worst.
SY_API sy_status sy_world_need_by_id(sy_world* world, int32_t actor, int32_t need, sy_fraction* level);
/// What a character is doing.
SY_API sy_status sy_world_task_by_id(sy_world* world, int32_t actor, const sy_task_view** task);
/// An actor's value for one of the cast's stats.
SY_API sy_status sy_world_stat_by_id(sy_world* world, int32_t actor, int32_t stat, int64_t* value);
/// Gives an actor's relation toward another, including the effect of its memories.
SY_API sy_status sy_world_relation_by_id(sy_world* world, int32_t actor, int32_t relation, int32_t toward,
                                         int64_t* value);

/// Gives the level of a need, whose id is its index among the cast's needs.
SY_API sy_status sy_minds_need_by_id(sy_minds* minds, int32_t character, int32_t need, sy_fraction* level);
/// What a scale shows. Its id is its index among the setup's scales.
SY_API sy_status sy_scale_set_view_by_id(sy_scale_set* scales, int32_t scale, const sy_scale_view** view);

#endif
