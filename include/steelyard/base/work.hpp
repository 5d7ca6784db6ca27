#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// A count of the work that a system has done. Unlike time, it is the same on every machine.
using Work = std::int64_t;

/// One system's line in a profile.
struct SystemWork {
    std::string_view system;  ///< The system's name. The view never dangles.
    Work latest = 0;          ///< The work done in the last tick.
    Work peak = 0;            ///< The most work done in one tick.
    Work total = 0;
    Count waiting = 0;  ///< The jobs that the system's budget has put off to a later tick.
};

}  // namespace steelyard
