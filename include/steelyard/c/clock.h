#ifndef STEELYARD_C_CLOCK_H
#define STEELYARD_C_CLOCK_H

#include "steelyard/c/base.h"

/// A fixed-timestep scheduler that says when to run a tick. It reads no system clock and touches no world.
/// Its times are in microseconds, from any steady clock of the host's.
typedef struct sy_clock sy_clock;

/// Settings for a clock.
typedef struct sy_clock_rules {
    uint32_t struct_size;
    int64_t ticks_per_second;  ///< At normal speed, from 1 to 10,000: 60 by default.
    /// Once a frame has spent this long on ticks, game time slows down: 12,000 by default.
    int64_t work_per_frame;
    /// A frame may spend up to this long on ticks to keep the speed above the floor. A longer gap between
    /// frames is not caught up. It is 250,000 by default, and at most a minute.
    int64_t longest_frame;
    /// The lowest speed to which the game is slowed to keep the frame rate: a tenth by default.
    sy_fraction floor;
} sy_clock_rules;
SY_API sy_status sy_clock_rules_init(sy_clock_rules* rules, uint32_t struct_size);

/// How well the host keeps up.
typedef int32_t sy_clock_pace;
enum {
    SY_CLOCK_PACE_STEADY,  ///< The game runs at the requested speed.
    SY_CLOCK_PACE_PAUSED,
    SY_CLOCK_PACE_SLOWED,     ///< The host cannot keep up, so game time is slower.
    SY_CLOCK_PACE_OVERLOADED  ///< The host cannot even keep to the floor. The backlog of time is dropped.
};

/// Makes a clock that runs at normal speed.
SY_API sy_status sy_clock_create(SY_OPTIONAL const sy_clock_rules* rules, sy_clock** clock);
/// A speed above one is fast-forward. It is clamped between a ten-thousandth and 1,000.
SY_API sy_status sy_clock_set_speed(sy_clock* clock, sy_fraction speed);
/// Stops the ticks, or starts them again.
SY_API sy_status sy_clock_set_paused(sy_clock* clock, sy_bool is_paused);
/// Call it once a frame, before its ticks. A reading that goes backward counts as no time.
SY_API sy_status sy_clock_begin_frame(sy_clock* clock, int64_t now);
/// Whether to run one more tick in this frame. Pass a fresh reading each time.
SY_API sy_status sy_clock_next_tick(sy_clock* clock, int64_t now, sy_bool* is_due);
/// How far game time is between the last tick and the next, from 0 to one. Use it to interpolate drawing.
SY_API sy_status sy_clock_get_blend(sy_clock* clock, sy_fraction* blend);
/// The speed that was achieved. It is measured every half second.
SY_API sy_status sy_clock_get_speed_reached(sy_clock* clock, sy_fraction* speed);
/// How well the host keeps up. It is measured every half second.
SY_API sy_status sy_clock_get_pace(sy_clock* clock, sy_clock_pace* pace);

#endif
