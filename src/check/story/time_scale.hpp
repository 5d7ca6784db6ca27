#pragma once

#include <set>

#include "check/diagrams/node_table.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard::search::quest {

/// Time as a model keeps it. The calendar is cut into **periods** of so many ticks, and a timer knows only in
/// which period it falls due. Within a period, timers fall due in any order and the player gives any number
/// of commands. With periods of one tick, the model is exact.
class TimeScale {
public:
    /// The values of a timer. One that is due so many periods from now has that number plus `fresh`.
    static constexpr symbolic::Value off = 0;
    /// It is due in this period, so it may run out on any tick.
    static constexpr symbolic::Value ripe = 1;
    /// The same, but it was set on this tick, and cannot run out before the next.
    static constexpr symbolic::Value fresh = 2;

    /// The most periods that a span is cut into.
    static constexpr Tick most_periods = 10'000;

    /// Each level has periods about a third as long as the one before. They divide as many spans as they can,
    /// since a timer for such a span needs no rounding.
    TimeScale(const std::set<Tick>& spans, int level);

    [[nodiscard]] Tick period() const { return period_; }
    [[nodiscard]] bool is_exact() const { return period_ == 1; }
    /// Whether a higher level would have the same periods.
    [[nodiscard]] bool is_finest() const { return is_finest_; }

    /// The least and the greatest value of a timer that is set for a span.
    [[nodiscard]] std::int64_t least_for(Tick span) const { return (span / period_) + fresh; }
    [[nodiscard]] std::int64_t most_for(Tick span) const { return least_for(span + period_ - 1); }
    /// The value, between ticks, of a timer that has so many ticks left.
    [[nodiscard]] std::int64_t value_of(Tick calendar_tick, Tick left) const {
        const Tick periods = ((calendar_tick + left) / period_) - (calendar_tick / period_);
        return periods == 0 ? ripe : periods + fresh;
    }

private:
    Tick period_ = 1;
    bool is_finest_ = true;
};

}  // namespace steelyard::search::quest
