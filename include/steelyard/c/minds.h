#ifndef STEELYARD_C_MINDS_H
#define STEELYARD_C_MINDS_H

#include "steelyard/c/choice.h"
#include "steelyard/c/events.h"

// Characters who choose for themselves, on the game's own map. Characters and objects have ids from 0, and
// the id of one that was removed is given out again.

/// What characters and objects are made from. It never changes.
typedef struct sy_cast sy_cast;
/// Characters and objects in a game that has its own map and does its own moving.
typedef struct sy_minds sy_minds;

/// Reads a cooked cast. Damaged or hostile bytes give an error.
SY_API sy_status sy_cast_read_cooked(sy_bytes cooked, sy_cast** cast);
/// Converts a cast to bytes that a game can ship, and read with the runtime alone.
SY_API sy_status sy_cast_cook(sy_cast* cast, sy_bytes* cooked);
/// The kinds of object.
SY_API sy_status sy_cast_kinds(sy_cast* cast, sy_text_list* names);
/// Lists the needs, in the order of the files.
SY_API sy_status sy_cast_needs(sy_cast* cast, sy_text_list* names);
/// Lists the offers, including social moves. Each name starts with the name of its kind of object.
SY_API sy_status sy_cast_offers(sy_cast* cast, sy_text_list* names);
/// Lists the relations, in the order of the files.
SY_API sy_status sy_cast_relations(sy_cast* cast, sy_text_list* names);
/// Lists the stats, in the order of the files.
SY_API sy_status sy_cast_stats(sy_cast* cast, sy_text_list* names);
/// Lists the templates that characters are made from.
SY_API sy_status sy_cast_templates(sy_cast* cast, sy_text_list* names);
/// Lists the traits, in the order of the files.
SY_API sy_status sy_cast_traits(sy_cast* cast, sy_text_list* names);

/// Settings for new minds. Memory for characters and objects is allocated as they are added.
typedef struct sy_minds_options {
    uint32_t struct_size;
    int64_t seed;
    int32_t characters;  ///< The most at one time: 1,024 by default.
    int32_t objects;     ///< The most at one time: 1,024 by default.
    int32_t width;       ///< In cells of a size that the game chooses: 256 by default, and up to 2,048.
    int32_t height;      ///< It has the same unit, default and limit as the width.
} sy_minds_options;
SY_API sy_status sy_minds_options_init(sy_minds_options* options, uint32_t struct_size);

/// The ticks that a walk would take. None, or a negative number, if there is no way.
typedef SY_OPTIONAL int64_t (*sy_walking_time)(void* user, int32_t character, int32_t from_x, int32_t from_y,
                                               int32_t to_x, int32_t to_y);

/// Makes minds with no characters or objects. Without a walking time, each step east, west, north or south
/// takes one tick and nothing is in the way.
SY_API sy_status sy_minds_create(sy_cast* cast, SY_OPTIONAL const sy_minds_options* options,
                                 SY_OPTIONAL sy_walking_time walking_time, void* user,
                                 SY_OPTIONAL const sy_allocator* allocator, sy_minds** minds);
/// Runs one tick. It gives the events of any changes since the last tick, and then this tick's.
SY_API sy_status sy_minds_step(sy_minds* minds, sy_game_event_list* events);
/// Adds a character from one of the cast's templates. It gets the lowest id that is free.
SY_API sy_status sy_minds_add_character(sy_minds* minds, const char* template_name, int32_t x, int32_t y,
                                        int32_t* character);
/// Removes a character, and ends its task.
SY_API sy_status sy_minds_remove_character(sy_minds* minds, int32_t character);
/// Tells the minds where a character is now. The position is used only for its decisions.
SY_API sy_status sy_minds_move_character(sy_minds* minds, int32_t character, int32_t x, int32_t y);
/// Moves many characters at once. The three lists must be of the same length.
SY_API sy_status sy_minds_move_crowd(sy_minds* minds, sy_numbers characters, sy_numbers x, sy_numbers y);
/// Reports that a character has finished the walk that it asked for. False if it no longer wants one.
SY_API sy_status sy_minds_arrive(sy_minds* minds, int32_t character, sy_bool* was_wanted);
/// Reports that a character cannot make the walk that it asked for. False if it no longer wants one.
SY_API sy_status sy_minds_give_up(sy_minds* minds, int32_t character, sy_bool* was_wanted);
/// Ends a character's task, so that it decides again.
SY_API sy_status sy_minds_interrupt(sy_minds* minds, int32_t character);
/// Sets the level of a need, clamped between 0 and one.
SY_API sy_status sy_minds_set_need(sy_minds* minds, int32_t character, const char* need, sy_fraction level);
/// Adds an object.
SY_API sy_status sy_minds_place(sy_minds* minds, const char* kind, int32_t x, int32_t y, int32_t* object);
/// Moves an object, and interrupts anyone who is using it.
SY_API sy_status sy_minds_move_object(sy_minds* minds, int32_t object, int32_t x, int32_t y);
/// Breaks an object, or mends it.
SY_API sy_status sy_minds_set_broken(sy_minds* minds, int32_t object, sy_bool is_broken);
/// Removes an object, and interrupts anyone who is using it.
SY_API sy_status sy_minds_remove_object(sy_minds* minds, int32_t object);
/// The ticks that the fastest character takes to cross one cell in a straight line, up to 10,000. With it, a
/// decision need not ask the walking time to objects that are too far away to win. It is not saved.
SY_API sy_status sy_minds_set_fastest_pace(sy_minds* minds, sy_fraction ticks_per_cell);
/// Sets one of the cast's vars, clamped to its range.
SY_API sy_status sy_minds_set_value(sy_minds* minds, const char* name, int64_t value);
/// Gives the value of one of the cast's vars.
SY_API sy_status sy_minds_value(sy_minds* minds, const char* name, int64_t* value);
/// How many ticks have passed.
SY_API sy_status sy_minds_get_tick(sy_minds* minds, int64_t* tick);
/// A hash of the whole state.
SY_API sy_status sy_minds_get_hash(sy_minds* minds, sy_hash* hash);
/// Gives the level of a need, from 0 when it is fully met to one at its worst.
SY_API sy_status sy_minds_need(sy_minds* minds, int32_t character, const char* need, sy_fraction* level);
/// Whether a character has a trait.
SY_API sy_status sy_minds_has_trait(sy_minds* minds, int32_t character, const char* trait, sy_bool* has_it);
/// What a character is doing.
SY_API sy_status sy_minds_task(sy_minds* minds, int32_t character, const sy_task_view** task);
/// Whether a character has gone away. It makes no decisions until it is back.
SY_API sy_status sy_minds_is_gone(sy_minds* minds, int32_t character, sy_bool* is_gone);
/// Whether an object is broken.
SY_API sy_status sy_minds_is_broken(sy_minds* minds, int32_t object, sy_bool* is_broken);
/// How many characters have had this id and been removed. Ids are reused, so keep this beside one: if it has
/// changed, the character that you knew is gone. The id need not be in use.
SY_API sy_status sy_minds_character_generation(sy_minds* minds, int32_t character, int64_t* generation);
/// The same for the id of an object.
SY_API sy_status sy_minds_object_generation(sy_minds* minds, int32_t object, int64_t* generation);
/// A character's value for one of the cast's stats.
SY_API sy_status sy_minds_stat(sy_minds* minds, int32_t character, const char* stat, int64_t* value);
/// Gives a character's relation toward another, including the effect of its memories.
SY_API sy_status sy_minds_relation(sy_minds* minds, int32_t character, const char* relation, int32_t toward,
                                   int64_t* value);
/// Lists a character's memories that have not faded, the best recalled first.
SY_API sy_status sy_minds_recall(sy_minds* minds, int32_t character, SY_OPTIONAL sy_text_list tags,
                                 sy_recollection_list* memories);
/// Explains the decision that a character would make now. The offer is included even if it would not be
/// considered.
SY_API sy_status sy_minds_why(sy_minds* minds, int32_t character, SY_OPTIONAL const char* offer,
                              const sy_choice** choice);
/// The work of each system.
SY_API sy_status sy_minds_profile(sy_minds* minds, sy_system_work_list* systems);
/// Saves the state. The cast's parts are saved by name, so the save opens after a patch.
SY_API sy_status sy_minds_save(sy_minds* minds, sy_bytes* save);
/// Restores a save. Damaged or hostile bytes give an error and change nothing. The next step asks again for
/// each walk that was under way.
SY_API sy_status sy_minds_restore(sy_minds* minds, sy_bytes save);

#endif
