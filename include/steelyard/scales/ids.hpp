#pragma once

#include "steelyard/base/id.hpp"

namespace steelyard {

// These index the definitions of a room or a `ScaleSet`, in the order in which they were given.
using PanId = Id<struct PanTag>;
using SignalId = Id<struct SignalTag>;

/// A scale has turned on or off. Both `World` and `ScaleSet` raise this event.
struct ScaleChanged {
    ScaleId scale;
    bool is_on;
};

}  // namespace steelyard
