#ifndef STEELYARD_C_CHOICE_H
#define STEELYARD_C_CHOICE_H

#include "steelyard/c/base.h"

// What a character does, remembers and chooses, and why. In a world, an actor or an object has both a name
// and an id. In minds alone it has only the id.

/// How far a character is with its task.
typedef int32_t sy_stage;
enum { SY_STAGE_IDLE, SY_STAGE_APPROACHING, SY_STAGE_QUEUEING, SY_STAGE_PERFORMING };

/// What a character is doing.
typedef struct sy_task_view {
    uint32_t struct_size;
    sy_stage stage;
    SY_OPTIONAL const char* offer;
    SY_OPTIONAL const char* object;
    SY_OPTIONAL const char* other;  ///< The other character in a social move.
    SY_OPTIONAL int32_t object_id;
    SY_OPTIONAL int32_t other_id;
    int64_t step;  ///< The step of the script, from 0.
    int64_t chosen_at;
    sy_bool is_ordered;
} sy_task_view;

/// One item in a character's memory. It is recalled by the sum of three figures, each from 0 to 100.
typedef struct sy_recollection {
    uint32_t struct_size;
    const char* memory;
    SY_OPTIONAL const char* about;
    SY_OPTIONAL const char* source;  ///< Who told it.
    SY_OPTIONAL int32_t about_id;
    SY_OPTIONAL int32_t source_id;
    int64_t tick;
    int64_t recency;
    int64_t importance;
    int64_t relevance;
    const char* text;
} sy_recollection;
SY_LIST(sy_recollection);

/// The outcome for one candidate. Those from "absent" on were ruled out, and have no score.
typedef int32_t sy_standing;
enum {
    SY_STANDING_CHOSEN,
    SY_STANDING_UNLUCKY,    ///< It was among the good ones, and the draw went to another.
    SY_STANDING_OUTSCORED,  ///< It was not close enough to the best.
    SY_STANDING_COMMITTED,  ///< It did not beat the task in hand by enough.
    SY_STANDING_SLIGHT,     ///< It scored less than the threshold.
    SY_STANDING_UNSEEN,     ///< The character did not look at it.
    SY_STANDING_ABSENT,     ///< There is no object of its kind, nobody at hand, or no such situation now.
    SY_STANDING_SHUNNED,    ///< The character has failed at this object of late.
    SY_STANDING_SOUND,      ///< It is a repair, and the object is not broken.
    SY_STANDING_FULL,       ///< Others have claimed all the slots and the queue.
    SY_STANDING_CONDITION,  ///< Its condition is false.
    SY_STANDING_NO_ROUTE,
    SY_STANDING_NOT_THERE,  ///< The script needs what is not there, or an action that is barred.
    SY_STANDING_CANNOT_CARRY,
    SY_STANDING_UNWILLING,  ///< It is a job, and the character's priority for its work is 0.
    SY_STANDING_RESERVED    ///< Others have reserved what it would fetch.
};

/// What the change that is advertised for one need is worth.
typedef struct sy_gain {
    uint32_t struct_size;
    const char* need;
    sy_fraction level;
    sy_fraction change;
    sy_fraction relief;  ///< How far the need's curve falls.
    sy_fraction weight;  ///< The multiplier that comes from traits.
} sy_gain;
SY_LIST(sy_gain);

/// One consideration in a score. The lowest value counts in full, the next by half, and the next by a
/// quarter.
typedef struct sy_consideration {
    uint32_t struct_size;
    const char* name;
    sy_fraction value;
    sy_fraction factor;
} sy_consideration;
SY_LIST(sy_consideration);

/// An influence that applies to a move, or a desire that looking ahead showed would be affected.
typedef struct sy_motive {
    uint32_t struct_size;
    const char* name;
    const char* reason;
    int64_t points;
} sy_motive;
SY_LIST(sy_motive);

/// One offer as a character weighed it. The score is the gain times nearness, considered, freshness and
/// trust, plus what was foreseen.
typedef struct sy_candidate {
    uint32_t struct_size;
    sy_standing standing;
    const char* offer;
    SY_OPTIONAL const char* object;
    SY_OPTIONAL const char* other;
    SY_OPTIONAL int32_t object_id;
    SY_OPTIONAL int32_t other_id;
    SY_OPTIONAL sy_fraction score;
    sy_fraction chance;
    sy_fraction gain;
    sy_fraction nearness;
    sy_fraction considered;
    sy_fraction freshness;
    sy_fraction trust;
    SY_OPTIONAL sy_fraction foreseen;
    int64_t walking;   ///< In ticks.
    int64_t queueing;  ///< In ticks.
    sy_gain_list gains;
    sy_consideration_list considerations;
    sy_motive_list influences;
    sy_motive_list desires;
    sy_motive_list answer;  ///< How the other would answer a move: yes, if the points come to 0 or more.
    /// It relieves a need that is at its worst, so it may break off a long task without beating the bar.
    sy_bool is_urgent;
    sy_fraction priority;  ///< For a job, the character's priority for its work.
} sy_candidate;
SY_LIST(sy_candidate);

/// A decision, with its reasons.
typedef struct sy_choice {
    uint32_t struct_size;
    int64_t tick;
    sy_candidate_list candidates;  ///< The best first. With none chosen, the character idles.
    sy_fraction spread;            ///< How far below the best score an offer can be and still be in the draw.
    SY_OPTIONAL sy_fraction bar;   ///< If it had a task in hand, the score that another had to beat.
} sy_choice;

#endif
