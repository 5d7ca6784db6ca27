#pragma once

#include "minds/definition.hpp"

namespace steelyard::minds {

[[nodiscard]] constexpr bool reads_the_clock(Term term) {
    return info_of(term).reads == StatePart::clock;
}

/// The value of such a term on a tick of the calendar, whose days have so many ticks.
[[nodiscard]] constexpr std::int64_t clock_reading(Term term, Tick tick, Tick day) {
    constexpr std::int64_t hours_in_a_day = 24;
    if (is(term, TermKind::day)) return (tick / day) + 1;
    return is(term, TermKind::hour) ? tick % day * hours_in_a_day / day : tick;
}

}  // namespace steelyard::minds
