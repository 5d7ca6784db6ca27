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
    Work last_tick = 0;
    Work worst_tick = 0;
    Work total = 0;
    Count waiting = 0;  ///< Jobs that its budget has put off.
};

}  // namespace steelyard
