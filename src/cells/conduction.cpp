#include "cells/conduction.hpp"

namespace steelyard::cells {
namespace {

std::ptrdiff_t in_rows_of_bands(const Board& board, int band, int column) {
    return (band * board.stride) + (std::ptrdiff_t{column} * chunk_width);
}

}  // namespace

Conduction::Conduction(const Board& board, std::pmr::memory_resource* memory)
    : downward_(static_cast<std::size_t>(board.bands * board.stride), 0, memory),
      next_rows_(static_cast<std::size_t>(board.bands * board.stride), 0, memory),
      not_calm_(board.columns, board.bands) {}

const ChunkSet& Conduction::run(Board& board) {
    const ChunkSet& awake = board.activity.take_to_conduct();
    not_calm_.clear();
    board.for_each_band(awake, [&](int band) { read_borders(board, band, awake[band]); });
    board.for_each_band(awake, [&](int band) { run_band(board, band, awake[band]); });
    return not_calm_;
}

void Conduction::read_borders(const Board& board, int band, Bits chunks) {
    for_each_run(chunks, [&](int first, int count) {
        const Heat* const top = &board.heat[board.index_of({first * chunk_width, band * chunk_height})];
        const std::ptrdiff_t own = in_rows_of_bands(board, band, first);
        board.kernels->measure_flux(top - board.stride, top, &downward_[own], count);
        std::copy_n(top + (chunk_height * board.stride), count * chunk_width, &next_rows_[own]);
    });
}

void Conduction::run_band(Board& board, int band, Bits chunks) {
    const int rows = board.area_of(0, band).height;
    for_each_run(chunks, [&](int first, int count) {
        std::array<CalmRange, CellRules::longest_side / chunk_width> calm;
        for (int chunk = 0; chunk < count; ++chunk) {
            calm[static_cast<std::size_t>(chunk)] =
                board.table.calm_range_of(board.present[board.chunk_at(first + chunk, band)]);
        }
        const std::ptrdiff_t own = in_rows_of_bands(board, band, first);
        Heat* heat = &board.heat[board.index_of({first * chunk_width, band * chunk_height})];
        Conducted all;
        for (int row = 0; row < rows; ++row, heat += board.stride) {
            const Heat* const below = row + 1 < chunk_height ? heat + board.stride : &next_rows_[own];
            const auto [changed, not_calm] =
                board.kernels->conduct({heat, below, &downward_[own], calm.data(), count});
            all = {all.changed | changed, all.not_calm | not_calm};
        }
        board.activity.note_heat(band, all.changed << first);
        not_calm_.add(band, all.not_calm << first);
    });
}

}  // namespace steelyard::cells
