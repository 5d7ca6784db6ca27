#pragma once

#include <vector>

#include "scales/gauge.hpp"
#include "steelyard/scales/scale_setup.hpp"

namespace steelyard {

/// What one entity adds to a scale.
struct Portion {
    EntityId entity = 0;
    Weight weight = 0;
    bool is_on_right = false;
    bool is_hidden = false;

    friend constexpr bool operator==(const Portion&, const Portion&) = default;
};

using Portions = std::vector<Portion>;

[[nodiscard]] ScaleLoad load_of(const Portions& portions);
[[nodiscard]] ScaleReading reading_of(const ScaleSetup& scale, const Portions& portions);

/// One scale's state: what is on it, what it last read, and the settle window between the two.
struct Platform {
    /// Any change, even a bounce that the host calls no motion, starts the window again.
    void take_on(Portions now);
    /// Lets time pass, and reads the scale if it is due.
    void wait(const ScaleSetup& scale, Millis time, bool is_in_motion);

    Portions live{};
    Portions settled{};
    Millis still_for = 0;
    Millis restless_for = 0;
    bool wants_step_off = false;
    bool on = false;
};

}  // namespace steelyard
