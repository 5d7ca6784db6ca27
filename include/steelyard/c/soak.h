#ifndef STEELYARD_C_SOAK_H
#define STEELYARD_C_SOAK_H

#include "steelyard/c/room.h"

// Soak tests. A library that is built as the runtime alone has none of this.

/// Settings for a soak. The thresholds and the length of a run come from the world's own file.
typedef struct sy_soak_options {
    uint32_t struct_size;
    SY_OPTIONAL int32_t runs;  ///< How many seeds to play, up to 100,000. By default, as the world says.
    int32_t first_seed;        ///< 0 by default.
    int32_t threads;           ///< How many runs to play at once: 1 by default. The result is the same.
} sy_soak_options;
SY_API sy_status sy_soak_options_init(sy_soak_options* options, uint32_t struct_size);

/// One thing wrong with a world's content.
typedef struct sy_soak_finding {
    uint32_t struct_size;
    const char* rule;                 ///< Such as "liar" or "unreached".
    SY_OPTIONAL const char* subject;  ///< The full name of what it is about.
    const char* message;              ///< In English. It may quote a user's text.
    const char* file;
    int32_t line;
    sy_text_list evidence;
    int64_t seed;  ///< Of the run that shows it.
    int64_t tick;  ///< When that run shows it.
    SY_OPTIONAL const char* actor;
} sy_soak_finding;
SY_LIST(sy_soak_finding);

/// What a soak saw. What it did not see may still be possible.
typedef struct sy_soak_result {
    uint32_t struct_size;
    int64_t runs;
    int64_t runs_won;
    int64_t runs_lost;
    int64_t ticks;                  ///< In all runs together.
    sy_soak_finding_list findings;  ///< Without those that the world silences.
    const char* text;               ///< What the program's soak prints, less the replays' files.
    const char* json;               ///< What it prints as JSON, which has every figure.
} sy_soak_result;

/// Plays a world with characters or a story from many seeds, and says what is wrong with its content. It is
/// refused for any other room, and for one that was cooked.
SY_API sy_status sy_soak(sy_room* room, SY_OPTIONAL const sy_soak_options* options,
                         const sy_soak_result** result);
/// Plays one of a soak's runs again up to a tick, and gives a replay of it. Pass a finding's seed and tick to
/// see the fault.
SY_API sy_status sy_record_soak_run(sy_room* room, int64_t seed, int64_t tick, sy_bytes* replay);

#endif
