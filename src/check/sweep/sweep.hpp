#pragma once

#include <optional>

#include "check/model/model.hpp"
#include "check/review/sighting.hpp"
#include "check/search_meter.hpp"

namespace steelyard::search {

struct SweepOptions {
    bool allow_reset = true;
    /// Whether every state must be able to win.
    bool can_trap = true;
    /// The most words in a set of states. It bounds the time that is lost on a room that cannot be proved.
    std::size_t most_words = std::size_t{1} << 22U;
};

struct SweepResult {
    /// A shortest solution, if the sweep has proved that there is no softlock and that no `never` can hold.
    std::optional<Trace> solution{};
    /// With that proof, all that can satisfy the room's scales, unless there is too much to list.
    std::optional<Sightings> sightings{};
    /// It might prove more if its sets could have more words.
    bool is_too_wide = false;
};

/// Whether a sweep accepts the room. It must have one of each thing, and use only the listed mechanics.
[[nodiscard]] bool can_sweep(const Model& model, const SweepOptions& options);

/// Sweeps over all states as bits. It says nothing of a fault or a limit, which the search by states is left
/// to find.
[[nodiscard]] SweepResult sweep(const World& root, const SweepOptions& options, SearchMeter& meter);

}  // namespace steelyard::search
