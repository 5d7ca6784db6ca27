#ifndef STEELYARD_C_WORLD_H
#define STEELYARD_C_WORLD_H

#include "steelyard/c/room.h"
#include "steelyard/c/scales.h"
#include "steelyard/c/story.h"

// A room in play. A command is a line such as "take gem 10 from altar". It is the first player's, unless it
// starts with another's name, as in "ada: walk east". An actor that is left out is the first, too.

/// A room in play. Commands go in, events come out, and the same commands give the same world everywhere.
typedef struct sy_world sy_world;

/// What refused a command, or cut it short.
typedef int32_t sy_reason;
enum {
    SY_REASON_NONE,
    SY_REASON_SYNTAX,     ///< Not a command, or not in the form that this kind of room uses.
    SY_REASON_UNKNOWN,    ///< It names something that the room does not have.
    SY_REASON_AMOUNT,     ///< The number is not whole, or is out of range.
    SY_REASON_WON,        ///< A won room takes no commands from its players.
    SY_REASON_LOST,       ///< A lost room takes only a restart.
    SY_REASON_WALL,       ///< There is a wall there.
    SY_REASON_PIT,        ///< There is a pit there.
    SY_REASON_CLOSED,     ///< The door is closed.
    SY_REASON_BLOCKED,    ///< A block, or for a block an actor, is in the way.
    SY_REASON_DISTANCE,   ///< The actor is not where this can be done.
    SY_REASON_ABSENT,     ///< The thing is not there, or not enough are carried.
    SY_REASON_WEIGHT,     ///< It would take the load over the limit.
    SY_REASON_HANDS,      ///< No hand is free for a bulky thing.
    SY_REASON_BLOCK,      ///< A block cannot be carried.
    SY_REASON_LOOSE,      ///< Only blocks can be pushed.
    SY_REASON_KEEP,       ///< The thing cannot be put down.
    SY_REASON_ACCEPTS,    ///< The pan does not accept the thing.
    SY_REASON_DOORWAY,    ///< The door cannot be wedged.
    SY_REASON_CONDITION,  ///< The action's condition is false, or the option is not open.
    SY_REASON_SURPLUS,    ///< The action would make more of a thing than a room can hold.
    SY_REASON_FORBIDDEN,  ///< The room has no reset, or no restart; or the hook is not the host's.
    SY_REASON_TEXT,       ///< A key or an answer is empty or too long, or the key is not one word.
    SY_REASON_UNASKED,    ///< There is no such question, or no prompt has the option.
    SY_REASON_ANSWERED,   ///< The question has its answer.
    SY_REASON_SLOTS,      ///< No slot is free in the bag, or for gear where it is worn.
    SY_REASON_BUSY,       ///< The actor's last command has not yet taken its time.
    SY_REASON_ONE_WAY,    ///< It would go against a one-way cell.
    SY_REASON_SIZE,       ///< The thing is too large for the pan.
    SY_REASON_HEAVY,      ///< The thing is too heavy to throw.
    SY_REASON_CHARACTER,  ///< A character chooses for itself, and takes no player's command but wait and
                          ///< choose.
};

/// The result of a command. A refused command is an outcome, and the call itself still succeeds.
typedef struct sy_outcome {
    uint32_t struct_size;
    sy_bool ok;     ///< False if the command was refused, and so changed nothing.
    int64_t moved;  ///< Things taken or put.
    int64_t left;   ///< Things that a take asked for and found, but did not get.
    sy_reason reason;
} sy_outcome;
SY_LIST(sy_outcome);

/// Where every actor is. Each list has one number for each of the room's actors.
typedef struct sy_positions {
    uint32_t struct_size;
    sy_numbers x;         ///< On a map.
    sy_numbers y;         ///< On a map.
    sy_numbers place;     ///< An index among the room's places, or -1 for none.
    sy_numbers heading;   ///< The place that it is walking to, or -1.
    sy_numbers busy_for;  ///< The ticks that are left of its stride, or of what else it is doing.
} sy_positions;

/// A player or a character as it is now.
typedef struct sy_actor_view {
    uint32_t struct_size;
    int32_t id;
    const char* name;
    const char* called;                     ///< What a story's texts call it.
    SY_OPTIONAL const char* template_name;  ///< A character's template.
    SY_OPTIONAL const char* place;
    SY_OPTIONAL const char* heading;  ///< The place that it is walking to.
    int64_t busy_for;                 ///< In ticks.
    int64_t load;
    int64_t capacity;
    int64_t hard_limit;
    sy_fraction speed;
    int64_t slots;
    int64_t slots_used;
    sy_burden burden;
    sy_bool is_gone;
    /// How many have had this id and been removed. If it has changed, this is another character.
    int64_t generation;
} sy_actor_view;
SY_LIST(sy_actor_view);

/// A number of one thing, lying on a place or carried by an actor.
typedef struct sy_pile {
    uint32_t struct_size;
    const char* thing;
    SY_OPTIONAL const char* place;
    SY_OPTIONAL const char* carrier;
    int64_t count;
    int64_t each;      ///< What one weighs now.
    int64_t reserved;  ///< How many of them are reserved for jobs.
} sy_pile;
SY_LIST(sy_pile);

/// Some of a thing that spoils, all of one age.
typedef struct sy_aged_pile {
    uint32_t struct_size;
    const char* thing;
    int64_t count;
    int64_t age;  ///< In ticks.
} sy_aged_pile;
SY_LIST(sy_aged_pile);

/// What a scale shows.
typedef struct sy_readout {
    uint32_t struct_size;
    sy_bool is_on;
    int64_t left;
    int64_t right;
    const char* text;    ///< As in "6 / 8", or "? / 8" with anything hidden on it.
    sy_hash state_hash;  ///< A hash of which weights lie on which side.
    sy_scale_zone zone;  ///< Like the other numbers, it includes hidden weights.
    sy_fraction level;   ///< The analog output, from 0 to one.
    sy_fraction tilt;    ///< From minus one to one. It is positive when the pan, or the left one, sinks.
} sy_readout;

/// What one thing, or one actor, adds to a reading.
typedef struct sy_share {
    uint32_t struct_size;
    SY_OPTIONAL const char* thing;
    SY_OPTIONAL const char* actor;  ///< With neither, the share is that of the cells on its pans.
    int64_t weight;                 ///< Negative on a balance's right side.
    sy_bool is_hidden;              ///< Players are not to be shown the weight.
} sy_share;
SY_LIST(sy_share);

/// A smart object as it is now.
typedef struct sy_object_view {
    uint32_t struct_size;
    int32_t id;
    const char* name;
    const char* kind;
    const char* place;
    sy_bool is_broken;
    /// How many objects have had this id and been removed. If it has changed, this is another object.
    int64_t generation;
} sy_object_view;
SY_LIST(sy_object_view);

/// Makes a world at the start of a room. The seed is 0 by default.
SY_API sy_status sy_world_create(sy_room* room, SY_OPTIONAL int64_t seed,
                                 SY_OPTIONAL const sy_allocator* allocator, sy_world** world);
/// Makes a world with the same state, but with no checkpoints, events or recording.
SY_API sy_status sy_world_copy(sy_world* world, sy_world** copy);
/// Makes a new handle to the world's room.
SY_API sy_status sy_world_room(sy_world* world, sy_room** room);

/// Plays one turn: it runs this command, and as many ticks as that takes. A refused command takes no tick.
SY_API sy_status sy_world_apply(sy_world* world, const char* command, const sy_outcome** outcome);
/// Plays in real time: it runs one tick with any number of commands, and gives an outcome for each.
SY_API sy_status sy_world_step(sy_world* world, SY_OPTIONAL sy_text_list commands, sy_outcome_list* outcomes);
/// Makes an edit such as "place fridge at 3,4" without running a tick, for a game that is paused.
SY_API sy_status sy_world_edit(sy_world* world, const char* command, const sy_outcome** outcome);
/// Gives the outcome that applying a command would have, and changes nothing.
SY_API sy_status sy_world_preview(sy_world* world, const char* command, const sy_outcome** outcome);
/// Gives the number of ticks that a command would take, or 0 if it would be refused.
SY_API sy_status sy_world_duration_of(sy_world* world, const char* command, int64_t* ticks);
/// What the last apply, step or edit did, in order.
SY_API sy_status sy_world_events(sy_world* world, sy_game_event_list* events);
/// Lists commands for a menu. It includes those that only a closed door, a load or the like prevents.
SY_API sy_status sy_world_options(sy_world* world, SY_OPTIONAL const char* actor, sy_text_list* commands);

/// Marks a moment to rewind to. From the first checkpoint on, the world keeps a journal of what changes.
SY_API sy_status sy_world_checkpoint(sy_world* world, int64_t* checkpoint);
/// Returns to a checkpoint, and discards the later ones. It raises no events.
SY_API sy_status sy_world_rewind(sy_world* world, int64_t checkpoint);
/// Discards the checkpoints before the given one or, by default, all of them.
SY_API sy_status sy_world_forget_checkpoints(sy_world* world, SY_OPTIONAL int64_t before);
/// Saves the whole state. Content is saved by name.
SY_API sy_status sy_world_save(sy_world* world, sy_bytes* save);
/// Restores a save, discards all checkpoints and raises no events. Damaged or hostile bytes give an error and
/// change nothing.
SY_API sy_status sy_world_restore(sy_world* world, sy_bytes save);
/// Carries on in an edited room, as if by a save and a restore.
SY_API sy_status sy_world_reload(sy_world* world, sy_room* edited);
/// Starts a new recording from here. After a rewind it records over what was undone. A reload, or the restore
/// of another game, stops it.
SY_API sy_status sy_world_record(sy_world* world);
/// The recording so far.
SY_API sy_status sy_world_replay(sy_world* world, sy_bytes* replay);

/// How many ticks have passed.
SY_API sy_status sy_world_get_tick(sy_world* world, int64_t* tick);
/// The tick from which days and hours count: that of a living world's last restart, or else 0.
SY_API sy_status sy_world_get_calendar_start(sy_world* world, int64_t* tick);
/// Whether it is won or lost.
SY_API sy_status sy_world_get_status(sy_world* world, sy_world_status* status);
/// A hash of the whole state. It is kept up to date, so reading it is free.
SY_API sy_status sy_world_get_hash(sy_world* world, sy_hash* hash);
/// The work of each system.
SY_API sy_status sy_world_profile(sy_world* world, sy_system_work_list* systems);
/// Where the whole crowd is.
SY_API sy_status sy_world_positions(sy_world* world, const sy_positions** positions);
/// One actor's place, load and speed.
SY_API sy_status sy_world_actor(sy_world* world, SY_OPTIONAL const char* actor, const sy_actor_view** view);
/// The players and the characters that there are now. Those who were added in play are named "new.1" and so
/// on.
SY_API sy_status sy_world_actors(sy_world* world, sy_actor_view_list* actors);
/// Lists the parts of an actor's capacity: the base, then gear, then modifiers.
SY_API sy_status sy_world_capacity_parts(sy_world* world, SY_OPTIONAL const char* actor,
                                         sy_capacity_part_list* parts);
/// What lies on one place or, by default, every pile, carried or not.
SY_API sy_status sy_world_piles(sy_world* world, SY_OPTIONAL const char* place, sy_pile_list* piles);
/// What an actor carries.
SY_API sy_status sy_world_carried(sy_world* world, SY_OPTIONAL const char* actor, sy_pile_list* piles);
/// What is in the containers of one kind that an actor carries. The list of all that it carries has these
/// too.
SY_API sy_status sy_world_contents(sy_world* world, const char* container, SY_OPTIONAL const char* actor,
                                   sy_pile_list* piles);
/// The things on a place that spoil, the oldest first.
SY_API sy_status sy_world_ages_lying(sy_world* world, const char* place, sy_aged_pile_list* piles);
/// The same for what an actor carries.
SY_API sy_status sy_world_ages_carried(sy_world* world, SY_OPTIONAL const char* actor,
                                       sy_aged_pile_list* piles);
/// What a scale shows.
SY_API sy_status sy_world_readout(sy_world* world, const char* scale, const sy_readout** readout);
/// Lists what each thing and actor adds to a scale's reading.
SY_API sy_status sy_world_shares(sy_world* world, const char* scale, sy_share_list* shares);
/// Whether a door's condition holds.
SY_API sy_status sy_world_is_open(sy_world* world, const char* door, sy_bool* is_open);
/// Whether a place could be walked into: no pit, no closed doorway, and on a map no block.
SY_API sy_status sy_world_is_free(sy_world* world, const char* place, sy_bool* is_free);
/// Whether a place is a pit that no block has filled.
SY_API sy_status sy_world_is_pit(sy_world* world, const char* place, sy_bool* is_pit);
/// Whether an edit or an effect has built a wall there.
SY_API sy_status sy_world_is_walled(sy_world* world, const char* place, sy_bool* is_walled);
/// Gives the value of a var or a signal.
SY_API sy_status sy_world_value(sy_world* world, const char* name, int64_t* value);
/// The key of every question that has been put to the host.
SY_API sy_status sy_world_questions(sy_world* world, sy_text_list* keys);
/// Gives the answer to a question, or nothing until it has been answered.
SY_API sy_status sy_world_answer_to(sy_world* world, const char* key, SY_OPTIONAL const char** answer);

/// The smart objects that there are now.
SY_API sy_status sy_world_objects(sy_world* world, sy_object_view_list* objects);
/// Gives one of an object's vars, such as "ripe".
SY_API sy_status sy_world_object_var(sy_world* world, const char* object, const char* name, int64_t* value);
/// Gives the level of a need, from 0 when it is fully met to one at its worst.
SY_API sy_status sy_world_need(sy_world* world, const char* actor, const char* need, sy_fraction* level);
/// Whether a character has a trait. A player has no traits.
SY_API sy_status sy_world_has_trait(sy_world* world, const char* actor, const char* trait, sy_bool* has_it);
/// What a character is doing.
SY_API sy_status sy_world_task(sy_world* world, const char* actor, const sy_task_view** task);
/// An actor's value for one of the cast's stats.
SY_API sy_status sy_world_stat(sy_world* world, const char* actor, const char* stat, int64_t* value);
/// Gives an actor's relation toward another, including the effect of its memories.
SY_API sy_status sy_world_relation(sy_world* world, const char* actor, const char* relation,
                                   const char* toward, int64_t* value);
/// Lists a character's memories that have not faded, the best recalled first.
SY_API sy_status sy_world_recall(sy_world* world, const char* actor, SY_OPTIONAL sy_text_list tags,
                                 sy_recollection_list* memories);
/// Explains the decision that a character would make now. The offer is included even if it would not be
/// considered.
SY_API sy_status sy_world_why(sy_world* world, const char* actor, SY_OPTIONAL const char* offer,
                              const sy_choice** choice);

/// Lists the prompts that wait for a player, the oldest first. The game decides whether to pause for them.
SY_API sy_status sy_world_prompts(sy_world* world, SY_OPTIONAL const char* actor, sy_prompt_list* prompts);
/// Lists the meters of a story's deck.
SY_API sy_status sy_world_meters(sy_world* world, sy_meter_list* meters);
/// What led to a story event's latest firing, and whether it could happen now, with that actor in its first
/// role.
SY_API sy_status sy_world_why_event(sy_world* world, const char* name, SY_OPTIONAL const char* actor,
                                    const sy_account** account);

#endif
