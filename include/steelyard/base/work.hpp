#pragma once

#include <cstdint>
#include <string_view>

#include "steelyard/base/units.hpp"

namespace steelyard {

/// Units that a system counts as it goes. Unlike time, they are the same on every machine.
using Work = std::int64_t;

/// One system's line in a profile.
struct SystemWork {
    std::string_view system;  ///< Valid for ever.
    Work latest = 0;          ///< In the last tick.
    Work peak = 0;            ///< In any one tick.
    Work total = 0;
    Count waiting = 0;  ///< Jobs that its budget has put off.
};

}  // namespace steelyard
