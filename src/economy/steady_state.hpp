#pragma once

#include <vector>

#include "steelyard/base/work.hpp"
#include "steelyard/world/room.hpp"

// What a factory settles down to. Each chain is run by the factory's own rules until its whole state comes
// round again, so the figures are exact. Every `if` is taken to hold, and nobody interferes.
namespace steelyard::economy {

/// So many of a thing, in a chain's `ticks`.
struct Flow {
    PlaceId place;
    ThingId thing;
    Count count = 0;
};

struct PartLoad {
    PartId part;
    /// Batches for a machine, and otherwise things.
    Count done = 0;
    /// The share of its capacity that it uses. For a belt, that of its busier lane.
    Fraction busy{};
};

struct RecipeLoad {
    RecipeId recipe;
    Count batches = 0;
    /// The ticks that machines spend on it. Divided by the chain's `ticks`, it is how many machines it needs.
    Tick busy = 0;
    /// How many machines make it, or stand idle for it.
    Count machines = 0;
};

/// Parts that are joined to each other.
struct Chain {
    /// If false, the work ran out before the state came round, and the figures are only those of a late
    /// stretch.
    bool is_steady = false;
    /// A tick by which it has settled.
    Tick since = 0;
    /// The ticks that the counts are for, which for a steady chain are a whole number of its cycles.
    Tick ticks = 1;
    /// What it takes from places.
    std::vector<Flow> inputs{};
    /// What piles up on places, or falls into pits.
    std::vector<Flow> outputs{};
    /// Every part but the splitters, which never limit a flow.
    std::vector<PartLoad> parts{};
    std::vector<RecipeLoad> recipes{};
    /// The machines that make nothing once it has settled, and the supplies that were taken to be endless.
    std::vector<PartId> idle{};
    std::vector<Flow> endless{};
    /// The explanation of each part that has stopped for good, with one for each cause.
    std::vector<std::vector<PartView>> stops{};

    /// The parts that are busiest. It is empty if nothing moves.
    [[nodiscard]] std::vector<PartLoad> bottlenecks() const;
};

/// `work` is the most that one chain may take, in turns of parts, ticks and values compared.
[[nodiscard]] std::vector<Chain> steady_states(const Room& room, Work work);

}  // namespace steelyard::economy
