#include "cells/gravity.hpp"

#include "cells/chance.hpp"

namespace steelyard::cells {

void Gravity::run(Board& board, Seed seed, Tick tick) {
    const ChunkSet& awake = board.activity.to_move();
    moved_.clear();
    fell_out_.clear();
    board.for_each_band(awake, [&](int band) { run_band(board, band, awake[band], seed, tick); });
    for (int band = 0; band < board.bands; ++band) {
        if (band > 0) moved_.add(band, fell_out_[band - 1]);
        if (moved_[band] != 0) board.activity.note_material(band, moved_[band]);
    }
    spread_materials(board);
}

void Gravity::run_band(Board& board, int band, Bits chunks, Seed seed, Tick tick) {
    // A row has two turns in a cycle. Chance picks the side of the first, and the second has the other.
    const Chance chance(seed, Chance::Purpose::sliding, tick / Activity::cycle);
    const auto turn = static_cast<std::uint64_t>(tick % Activity::cycle / 2);
    const int end = std::min((band + 1) * chunk_height, board.height - 1);
    Bits moved = 0;
    for (int y = (band * chunk_height) + static_cast<int>(tick % 2); y < end; y += 2) {
        const int side = chance.draw(static_cast<std::uint64_t>(y)) % 2 == turn ? 1 : -1;
        Bits received = 0;
        for_each_run(chunks, [&](int first, int count) {
            const std::ptrdiff_t start = board.index_of({first * chunk_width, y});
            const RowPair rows{
                &board.codes[start],    &board.heat[start], &board.causes[start], board.stride, count,
                board.table.first_solid};
            const Bits fell = board.kernels->fall(rows);
            const auto [left_from, crossed] = board.kernels->slide(rows, side);
            received |= (fell | left_from) << first;
            received |= side > 0 ? crossed << first << 1U : crossed << first >> 1U;
        });
        moved |= received;
        if ((y + 1) % chunk_height == 0) fell_out_.add(band, received);
    }
    moved_.add(band, moved);
}

void Gravity::spread_materials(Board& board) {
    near_.clear();
    moved_.for_each([&](int column, int band) {
        MaterialSet near;
        for (int y = std::max(band - 1, 0); y <= std::min(band + 1, board.bands - 1); ++y) {
            for (int x = std::max(column - 1, 0); x <= std::min(column + 1, board.columns - 1); ++x) {
                near |= board.present[board.chunk_at(x, y)];
            }
        }
        near_.push_back(near);
    });
    auto next = near_.begin();
    moved_.for_each([&](int column, int band) { board.present[board.chunk_at(column, band)] = *next++; });
}

}  // namespace steelyard::cells
