#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "steelyard/base/result.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard {

/// A reading of the host's steady clock, or a span of its time, in microseconds.
using Micros = std::int64_t;

struct ClockRules {
    /// The tick rate at normal speed, from 1 to 10,000.
    std::int64_t ticks_per_second = 60;
    /// Once a frame has spent this long on ticks, game time slows down so that the frame can be drawn.
    Micros work_per_frame = 12'000;
    /// A frame may spend up to this long on ticks to keep the speed above `floor`. A longer gap between
    /// frames is not caught up. It can be from `work_per_frame` up to a minute.
    Micros longest_frame = 250'000;
    /// The lowest speed to which the clock slows the game in order to keep the frame rate. It must be above
    /// 0, and at most 100 %.
    Fraction floor = Fraction::from_percent(10);
};

/// A fixed-timestep scheduler that says when to run a tick. It reads no system clock and touches no world. It
/// decides only how fast ticks come: none is ever skipped, merged or stretched.
///
///     clock.begin_frame(now());
///     while (clock.next_tick(now())) world.step(commands());
///     draw(world, clock.blend());
class Clock {
public:
    enum class Pace : std::uint8_t {
        steady,      ///< The game runs at the requested speed.
        paused,      ///< `set_paused` has stopped it.
        slowed,      ///< The host cannot keep up, so game time is slower.
        overloaded,  ///< The host cannot even keep to `floor`. The backlog of time is dropped.
    };

    static constexpr Fraction top_speed = Fraction::from_percent(100'000);

    /// Uses the default rules.
    Clock() = default;
    /// Fails with an English message if a rule is out of range.
    [[nodiscard]] static Result<Clock, std::string> create(const ClockRules& rules);

    /// A speed above 100 % is fast-forward. It is clamped between 0.01 % and `top_speed`.
    void set_speed(Fraction speed);
    void set_paused(bool paused);

    /// Call it once a frame, before its ticks. A reading that goes backward counts as no time.
    void begin_frame(Micros now);
    /// Whether to run one more tick in this frame. Pass a fresh reading each time.
    [[nodiscard]] bool next_tick(Micros now);

    /// How far game time is between the last tick and the next, from 0 to 1. Use it to interpolate drawing.
    [[nodiscard]] Fraction blend() const;
    /// The speed that was actually achieved. This and `pace` are measured every half second.
    [[nodiscard]] Fraction speed_reached() const;
    [[nodiscard]] Pace pace() const { return is_paused_ ? Pace::paused : pace_; }

private:
    /// One tick in the unit of game time. The unit is small enough that a microsecond is a whole number of
    /// them, at any speed and tick rate.
    static constexpr std::int64_t one_tick = 1'000'000 * Fraction::parts_in_one;

    [[nodiscard]] std::int64_t game_time(Micros span, Fraction speed) const;
    void drop_debt();
    void measure();

    ClockRules rules_{};
    Fraction speed_{Fraction::parts_in_one};
    bool is_paused_ = false;

    std::optional<Micros> frame_start_{};
    bool has_ticked_this_frame_ = false;
    std::int64_t owed_ = 0;
    std::int64_t owed_at_floor_ = 0;

    // These cover the time since the last measurement.
    Micros real_time_ = 0;
    std::int64_t game_time_ = 0;
    bool has_missed_floor_ = false;

    Fraction reached_{Fraction::parts_in_one};
    Pace pace_ = Pace::steady;
};

}  // namespace steelyard
