// The rules of falling and of conduction, one cell at a time.

#include <utility>

#include "cells/kernels.hpp"

namespace steelyard::cells {
namespace reference {
namespace {

constexpr Bits bit_of_chunk_at(int x) {
    return Bits{1} << (x / chunk_width);
}

bool can_sink(const RowPair& rows, std::ptrdiff_t upper, std::ptrdiff_t lower) {
    return sinks(rows.codes[upper], rows.codes[lower], rows.first_solid) &&
           (rows.causes[upper] < first_moving || rows.causes[upper] == just_displaced) &&
           (rows.causes[lower] < first_moving || rows.codes[lower] == rows.air);
}

void sink(const RowPair& rows, std::ptrdiff_t upper, std::ptrdiff_t lower, Cause cause) {
    std::swap(rows.codes[upper], rows.codes[lower]);
    std::swap(rows.heat[upper], rows.heat[lower]);
    rows.causes[upper] = just_displaced;
    rows.causes[lower] = static_cast<CauseCode>(code_of(cause) + moving_offset);
}

Bits fall(const RowPair& pair) {
    // A copy cannot be changed by a write to a cell, so it stays in registers.
    const RowPair rows = pair;
    Bits moved = 0;
    for (int x = 0; x < rows.chunks * chunk_width; ++x) {
        if (!can_sink(rows, x, x + rows.stride)) continue;
        sink(rows, x, x + rows.stride, Cause::fell);
        moved |= bit_of_chunk_at(x);
    }
    return moved;
}

Slides slide(const RowPair& pair, int side) {
    const RowPair rows = pair;
    const int last_column = side < 0 ? 0 : chunk_width - 1;
    Slides slides;
    for (int x = 0; x < rows.chunks * chunk_width; ++x) {
        const std::ptrdiff_t lower = x + side + rows.stride;
        if (!can_sink(rows, x, lower)) continue;
        if (rows.codes[x + side] >= rows.first_solid) continue;
        sink(rows, x, lower, Cause::slid);
        slides.left_from |= bit_of_chunk_at(x);
        if (x % chunk_width == last_column) slides.crossed |= bit_of_chunk_at(x);
    }
    return slides;
}

void measure_flux(const Heat* from, const Heat* to, std::int32_t* fluxes, int chunks) {
    for (int x = 0; x < chunks * chunk_width; ++x) fluxes[x] = flux(from[x], to[x]);
}

Conducted conduct(const HeatRow& heat_row) {
    const HeatRow row = heat_row;
    Conducted result;
    std::int32_t from_left = flux(row.heat[-1], row.heat[0]);
    for (int x = 0; x < row.chunks * chunk_width; ++x) {
        const std::int32_t to_right = flux(row.heat[x], row.heat[x + 1]);
        const std::int32_t to_below = flux(row.heat[x], row.below[x]);
        const std::int32_t gain = from_left + row.downward[x] - to_right - to_below;
        const Heat heat = row.heat[x] + (gain * (1 << conductivity_bits));
        row.heat[x] = heat;
        row.downward[x] = to_below;
        from_left = to_right;

        const CalmRange calm = row.calm[x / chunk_width];
        if (gain != 0) result.changed |= bit_of_chunk_at(x);
        if (heat < calm.low || heat > calm.high) result.not_calm |= bit_of_chunk_at(x);
    }
    return result;
}

Classified classify(const Code* codes, const CauseCode* causes, Spreader spreader) {
    Classified cells;
    for (int x = 0; x < chunk_width; ++x) {
        if (codes[x] == spreader.own) cells.own |= Bits{1} << x;
        if (codes[x] == spreader.own && causes[x] < first_moving) cells.still |= Bits{1} << x;
        if (spreader.displaces(codes[x])) cells.yielding |= Bits{1} << x;
    }
    return cells;
}

constexpr Kernels kernels{"scalar", fall, slide, measure_flux, conduct, classify};

}  // namespace
}  // namespace reference

const Kernels& reference_kernels() {
    return reference::kernels;
}

}  // namespace steelyard::cells
