#pragma once

#include <vector>

#include "base/table.hpp"
#include "scales/settling.hpp"
#include "world/definition.hpp"

namespace steelyard {

using GateId = Id<struct GateTag>;

/// Which gates read what, so that settling looks only at what a change can reach.
struct Wiring {
    using Readers = std::vector<GateId>;

    /// The room must have no `circles`.
    explicit Wiring(const RoomDefinition& room);

    /// Scales and signals whose values depend on each other: each reads the next, and the last the first.
    [[nodiscard]] static std::vector<std::vector<Gate>> circles(const RoomDefinition& room);

    /// Each comes after every gate that it reads.
    Table<GateId, Gate> gates;

    Table<PanId, Readers> of_pan;
    Table<ThingId, Readers> of_thing;
    Table<VarId, Readers> of_var;
    Table<ScaleId, Readers> of_scale;
    Table<SignalId, Readers> of_signal;
    Readers of_load;   ///< These read an actor's load or capacity.
    Readers of_place;  ///< These read where an actor is.
    Readers of_pits;
    Readers of_systems;  ///< These read a term that a system evaluates.
};

}  // namespace steelyard
