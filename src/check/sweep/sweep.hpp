#pragma once

#include <optional>

#include "check/model/model.hpp"
#include "check/search_meter.hpp"

namespace steelyard::search {

struct SweepOptions {
    bool allow_reset = true;
    /// Whether every state must be able to win.
    bool can_trap = true;
};

/// Whether a sweep accepts the room. It must have one of each thing, and use only the listed mechanics.
[[nodiscard]] bool can_sweep(const Model& model, const SweepOptions& options);

/// A shortest solution, if sweeping over all states as bits proves that there is one, and no softlock, and
/// that no `never` can hold. Otherwise, and at any limit, it says nothing, and the search by states is left
/// to find out.
[[nodiscard]] std::optional<Trace> solution_by_sweep(const World& root, const SweepOptions& options,
                                                     SearchMeter& meter);

}  // namespace steelyard::search
