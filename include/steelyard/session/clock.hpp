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
    /// 1 to 10,000.
    std::int64_t ticks_per_second = 60;
    /// Once a frame has spent this long on ticks, game time slows down so that the frame can be drawn.
    Micros work_per_frame = 12'000;
    /// To stay above the floor, a frame may spend up to this long. A longer gap between frames is not made up
    /// for. From `work_per_frame` up to a minute.
    Micros longest_frame = 250'000;
    /// The share of real time below which game time is not slowed by choice. Above 0, and at most 100 %.
    Fraction floor = Fraction::from_percent(10);
};

/// Says when to run a tick. It reads no clock and touches no world, so it decides how fast ticks come and
/// never what they do: none is skipped, merged or stretched.
///
///     clock.begin_frame(now());
///     while (clock.next_tick(now())) world.step(commands());
///     draw(world, clock.blend());
class Clock {
public:
    enum class Pace : std::uint8_t {
        steady,      ///< At the speed that was asked for.
        paused,      ///<
        slowed,      ///< The host cannot keep up, so game time is slower.
        overloaded,  ///< The host cannot even hold the floor. The time that is owed is dropped.
    };

    static constexpr Fraction top_speed = Fraction::from_percent(100'000);

    /// With the default rules.
    Clock() = default;
    /// Fails with the rule that is out of its range.
    [[nodiscard]] static Result<Clock, std::string> create(const ClockRules& rules);

    /// Above 100 % is fast-forward. It is clamped between one part and `top_speed`.
    void set_speed(Fraction speed);
    void set_paused(bool paused);

    /// Call it once a frame, before its ticks. A reading that goes backward counts as no time.
    void begin_frame(Micros now);
    /// Whether to run one more tick in this frame. Pass a fresh reading each time.
    [[nodiscard]] bool next_tick(Micros now);

    /// How far game time is between the last tick and the next, for drawing.
    [[nodiscard]] Fraction blend() const;
    /// Game time against real time, as it really ran. This and `pace` are measured every half second.
    [[nodiscard]] Fraction speed_reached() const;
    [[nodiscard]] Pace pace() const { return is_paused_ ? Pace::paused : pace_; }

private:
    /// Game time is counted in units of which a microsecond, at any speed and tick rate, has a whole number.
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

    // Since the last measurement.
    Micros real_time_ = 0;
    std::int64_t game_time_ = 0;
    bool has_missed_floor_ = false;

    Fraction reached_{Fraction::parts_in_one};
    Pace pace_ = Pace::steady;
};

}  // namespace steelyard
