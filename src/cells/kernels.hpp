#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "steelyard/cells/cell_view.hpp"

// The inner loops of a tick, and the form of the cells that they work on. `reference_kernels` defines them,
// and each vector form must give the same bytes.
namespace steelyard::cells {

inline constexpr int chunk_width = 64;
inline constexpr int chunk_height = 32;

/// A material as a cell holds it. Those that can move have the low codes, in order of density: even for
/// liquids and gases, and odd for powders. So a vector of cells needs no table to tell which of them sink.
using Code = std::uint8_t;
/// The solid beyond the grid's edges.
inline constexpr Code edge_code = 255;

[[nodiscard]] constexpr bool sinks(Code upper, Code lower, Code first_solid) {
    return upper < first_solid && lower < upper && lower % 2 == 0;
}

/// A cell's temperature, with its material's conductivity in the low byte. Conduction reads nothing else.
using Heat = std::int32_t;
inline constexpr int conductivity_bits = 8;
inline constexpr Heat conductivity_mask = (1 << conductivity_bits) - 1;
/// A conductivity is a share of 2 to this power.
inline constexpr int share_bits = 10;

[[nodiscard]] constexpr Heat heat_of(Millidegrees temperature, std::int64_t conductivity) {
    return static_cast<Heat>((temperature * (1 << conductivity_bits)) + conductivity);
}

[[nodiscard]] constexpr std::int32_t temperature_in(Heat heat) {
    return heat >> conductivity_bits;
}

/// What one cell gives its neighbour in a tick. It is rounded toward 0, so the other loses what this gains.
[[nodiscard]] constexpr std::int32_t flux(Heat from, Heat to) {
    const std::int32_t conductivity = std::min(from & conductivity_mask, to & conductivity_mask);
    return (temperature_in(from) - temperature_in(to)) * conductivity / (1 << share_bits);
}

/// A `CellExplanation::Cause`, or `reacted` plus the index of a reaction.
using CauseCode = std::uint8_t;
using Cause = CellExplanation::Cause;

[[nodiscard]] constexpr CauseCode code_of(Cause cause) {
    return static_cast<CauseCode>(cause);
}

/// During a tick, a cell that gravity has moved has its cause raised by this, to the highest codes.
inline constexpr CauseCode moving_offset = 255 - code_of(Cause::displaced);
inline constexpr CauseCode first_moving = code_of(Cause::fell) + moving_offset;
inline constexpr CauseCode just_displaced = code_of(Cause::displaced) + moving_offset;
static_assert(code_of(Cause::reacted) + CellRules::most_reactions <= first_moving);

/// One bit for each chunk of a row, or for each cell of a chunk's row. The lowest is the leftmost.
using Bits = std::uint64_t;

/// Part of a row, some chunks wide, and of the row below it.
struct RowPair {
    Code* codes;
    Heat* heat;
    CauseCode* causes;
    std::ptrdiff_t stride;
    int chunks;
    Code first_solid;
    Code air;
};

struct Slides {
    Bits left_from = 0;  ///< The chunks that something slid from.
    Bits crossed = 0;    ///< Those of them that something slid out of, sideways.
};

/// The heat at which none of a chunk's materials would change, both ends included.
struct CalmRange {
    Heat low = INT32_MIN;
    Heat high = INT32_MAX;
};

/// Part of a row, some chunks wide. The cells on each side of it are read, and not changed.
struct HeatRow {
    Heat* heat;
    /// The next row, as it was before this tick's conduction.
    const Heat* below;
    /// It has the flux into each cell from above, and is given the flux out of it downward.
    std::int32_t* downward;
    const CalmRange* calm;
    int chunks;
};

struct Conducted {
    Bits changed = 0;
    Bits not_calm = 0;
};

/// A material, and the liquids and gases that give way to it, which have the even codes from `low` up to but
/// not including `high`.
struct Spreader {
    Code own = 0;
    Code low = 0;
    Code high = 0;

    [[nodiscard]] constexpr bool displaces(Code code) const {
        return code >= low && code < high && code % 2 == 0;
    }
};

struct Classified {
    Bits own = 0;
    /// Those of its own that have not moved in this tick.
    Bits still = 0;
    Bits yielding = 0;
};

struct Kernels {
    std::string_view name;
    /// Swaps each cell that sinks with the one below it, and returns the chunks in which any did. In one tick
    /// no cell sinks twice, and none but air is displaced twice.
    Bits (*fall)(const RowPair& rows);
    /// The same with the cell below and to one side, unless a solid is beside it. `side` is -1 or 1.
    Slides (*slide)(const RowPair& rows, int side);
    void (*measure_flux)(const Heat* from, const Heat* to, std::int32_t* fluxes, int chunks);
    Conducted (*conduct)(const HeatRow& row);
    /// Looks at one chunk's row.
    Classified (*classify)(const Code* codes, const CauseCode* causes, Spreader spreader);
};

[[nodiscard]] const Kernels& reference_kernels();
/// Those that this processor can run, from the reference to the widest.
[[nodiscard]] std::vector<const Kernels*> usable_kernels();

}  // namespace steelyard::cells
