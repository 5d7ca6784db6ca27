#ifndef STEELYARD_C_EVENTS_H
#define STEELYARD_C_EVENTS_H

#include "steelyard/c/carry.h"

// What worlds and minds raise.

/// Whether a room is being played, won or lost.
typedef int32_t sy_world_status;
enum { SY_WORLD_STATUS_PLAYING, SY_WORLD_STATUS_WON, SY_WORLD_STATUS_LOST };

/// Why a task ended.
typedef int32_t sy_task_ending;
enum {
    SY_TASK_ENDING_FINISHED,
    SY_TASK_ENDING_DROPPED,      ///< The character chose something else.
    SY_TASK_ENDING_INTERRUPTED,  ///< By the host, or the object was moved or removed.
    SY_TASK_ENDING_UNAVAILABLE,  ///< The offer's condition no longer held when the character's turn came.
    SY_TASK_ENDING_BROKEN,
    SY_TASK_ENDING_CROWDED,
    SY_TASK_ENDING_FAILED,  ///< A step could not be done.
    SY_TASK_ENDING_NO_ROUTE,
    SY_TASK_ENDING_REFUSED  ///< The other said no to a move.
};

/// What has become of an object.
typedef int32_t sy_object_change;
enum {
    SY_OBJECT_CHANGE_PLACED,
    SY_OBJECT_CHANGE_MOVED,
    SY_OBJECT_CHANGE_BROKEN,
    SY_OBJECT_CHANGE_MENDED,
    SY_OBJECT_CHANGE_REMOVED
};

/// Each kind lists the fields that it uses. Ignore any kind that you do not know, since more may be added.
typedef int32_t sy_game_event_kind;
enum {
    SY_GAME_EVENT_KIND_ACTOR_MOVED,  ///< actor, from, to.
    /// name, amount. They come from a place or from the other, and go to a place or to the actor. With
    /// neither, they enter or leave the world.
    SY_GAME_EVENT_KIND_THINGS_MOVED,
    SY_GAME_EVENT_KIND_BURDEN_CHANGED,     ///< actor, burden.
    SY_GAME_EVENT_KIND_VAR_CHANGED,        ///< name, amount.
    SY_GAME_EVENT_KIND_SCALE_CHANGED,      ///< name; flag, whether it is on.
    SY_GAME_EVENT_KIND_DOOR_CHANGED,       ///< name; flag, whether it is open.
    SY_GAME_EVENT_KIND_STATUS_CHANGED,     ///< status.
    SY_GAME_EVENT_KIND_THINGS_RESET,       ///< Every thing is back where it began.
    SY_GAME_EVENT_KIND_RESTARTED,          ///< The whole room is as at the start.
    SY_GAME_EVENT_KIND_QUESTION_ASKED,     ///< name, its key.
    SY_GAME_EVENT_KIND_QUESTION_ANSWERED,  ///< name, its key.
    SY_GAME_EVENT_KIND_WEIGHT_CHANGED,     ///< name; amount, what one now weighs.
    SY_GAME_EVENT_KIND_PIT_FILLED,         ///< to.
    SY_GAME_EVENT_KIND_WALL_CHANGED,       ///< to; flag, whether there is a wall.
    /// actor, object, other; name, the offer, or none to idle; flag, whether it carries on as it was; amount,
    /// the ticks that the decision waited for its budget.
    SY_GAME_EVENT_KIND_DECIDED,
    SY_GAME_EVENT_KIND_TASK_ENDED,         ///< actor, object, other, ending; name, the offer.
    SY_GAME_EVENT_KIND_ANIMATION_PLAYED,   ///< actor, object, name; amount, its ticks.
    SY_GAME_EVENT_KIND_OBJECT_CHANGED,     ///< object, change; name, its kind.
    SY_GAME_EVENT_KIND_MOVE_ANSWERED,      ///< actor, other; name, the move; flag, whether the other accepts.
    SY_GAME_EVENT_KIND_MEMORY_TOLD,        ///< actor, other, about; name, the memory.
    SY_GAME_EVENT_KIND_PRESENCE_CHANGED,   ///< actor; flag, whether they have gone.
    SY_GAME_EVENT_KIND_WALK_WANTED,        ///< Of minds alone: actor, object, x, y.
    SY_GAME_EVENT_KIND_STORY_EVENT_FIRED,  ///< name, text; actor, other and about, its first three roles.
    SY_GAME_EVENT_KIND_STORY_EVENT_LAPSED,  ///< name; actor, other and about, its first three roles.
    /// Any other event. The name says what happened, and it may have an actor and an amount.
    SY_GAME_EVENT_KIND_NAMED,
    SY_GAME_EVENT_KIND_TRIGGERED,  ///< actor; name, the trigger.
    SY_GAME_EVENT_KIND_BATCH_MADE  ///< name, the machine; text, the recipe.
};

/// Something that happened. In a world, an actor or an object has both a name and an id, which is its index
/// in the room. In minds without a world it has only the id.
typedef struct sy_game_event {
    uint32_t struct_size;
    sy_game_event_kind kind;
    SY_OPTIONAL const char* name;
    SY_OPTIONAL const char* actor;
    SY_OPTIONAL const char* other;
    SY_OPTIONAL const char* about;
    SY_OPTIONAL const char* object;
    SY_OPTIONAL int32_t actor_id;
    SY_OPTIONAL int32_t other_id;
    SY_OPTIONAL int32_t about_id;
    SY_OPTIONAL int32_t object_id;
    SY_OPTIONAL const char* from;  ///< A place.
    SY_OPTIONAL const char* to;    ///< A place.
    SY_OPTIONAL const char* text;
    int64_t amount;
    sy_bool flag;
    int32_t x;
    int32_t y;
    SY_OPTIONAL sy_burden burden;
    SY_OPTIONAL sy_world_status status;
    SY_OPTIONAL sy_task_ending ending;
    SY_OPTIONAL sy_object_change change;
    /// The id of the thing, var, scale, door, offer, kind of object or story event that the name is of.
    SY_OPTIONAL int32_t name_id;
    SY_OPTIONAL int32_t from_id;
    SY_OPTIONAL int32_t to_id;
} sy_game_event;
SY_LIST(sy_game_event);

#endif
