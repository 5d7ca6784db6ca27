#ifndef STEELYARD_C_JOB_H
#define STEELYARD_C_JOB_H

#include "steelyard/c/soak.h"
#include "steelyard/c/tools.h"

// Long work in the background. A library that is built as the runtime alone has none of this.

/// A check or a soak that runs on a thread of its own, so that an editor can poll it once a frame. Releasing
/// it cancels it, and waits for the thread. WebAssembly has no threads, so there it is done as it starts.
typedef struct sy_job sy_job;

/// How far a job has got.
typedef struct sy_job_progress {
    uint32_t struct_size;
    sy_bool is_done;       ///< Its result can be taken with no wait.
    int64_t states;        ///< Of a check.
    int64_t moves;         ///< Of a check.
    sy_bool has_solution;  ///< A check has found that the room can be won.
    sy_bool has_verdict;   ///< A check's verdict is settled, and it goes on only to explain that.
    int64_t runs;          ///< How many of a soak's runs are finished.
    int64_t all_runs;      ///< How many a soak will play.
    const char* text;      ///< The same in English, for a status line.
} sy_job_progress;

/// Starts to check a room. The room stays free for other calls.
SY_API sy_status sy_job_start_check(sy_room* room, SY_OPTIONAL const sy_check_options* options, sy_job** job);
/// Starts to soak a world. The room stays free for other calls.
SY_API sy_status sy_job_start_soak(sy_room* room, SY_OPTIONAL const sy_soak_options* options, sy_job** job);
/// How far it has got. This never waits.
SY_API sy_status sy_job_get_progress(sy_job* job, const sy_job_progress** progress);
/// Asks it to stop, and returns at once. Any thread may call this, even while another waits for the result.
SY_API sy_status sy_job_cancel(sy_job* job);
/// Waits for a check to end. After a cancel it reports what was proven by then, and the room is undecided
/// unless its verdict was settled.
SY_API sy_status sy_job_check_result(sy_job* job, const sy_check_result** result);
/// Waits for a soak to end. It is refused if a cancel cut the soak short.
SY_API sy_status sy_job_soak_result(sy_job* job, const sy_soak_result** result);

#endif
