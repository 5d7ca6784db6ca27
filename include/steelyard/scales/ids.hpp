#pragma once

#include "steelyard/base/id.hpp"

namespace steelyard {

// Rows of the tables of a room or a `ScaleSet`, in the order in which they were given.
using PanId = Id<struct PanTag>;
using ScaleId = Id<struct ScaleTag>;
using SignalId = Id<struct SignalTag>;

/// An event, of a world and of a `ScaleSet` alike.
struct ScaleChanged {
    ScaleId scale;
    bool is_on;
};

}  // namespace steelyard
