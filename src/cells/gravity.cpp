#include "cells/gravity.hpp"

#include "base/prefetch.hpp"

namespace steelyard::cells {
namespace {

/// The results depend on this, so it cannot follow the number of workers.
constexpr int chunks_in_a_strip = 4;
/// A sweep goes against the order of memory, so it asks for a row so far ahead.
constexpr int rows_ahead = 3;

void prefetch_row(const Board& board, Cell first, int chunks) {
    constexpr int heat_in_a_line = 16;
    const std::ptrdiff_t start = board.index_of(first);
    for (int x = 0; x < chunks * chunk_width; x += chunk_width) {
        prefetch(&board.codes[start + x]);
        prefetch(&board.causes[start + x]);
    }
    for (int x = 0; x < chunks * chunk_width; x += heat_in_a_line) prefetch(&board.heat[start + x]);
}

/// Moves some chunks' cells of one row into the next, and returns the chunks that have changed.
Bits move_row(Board& board, int y, Bits chunks, int first_side) {
    Bits changed = 0;
    const auto for_each_part = [&](const auto& move) {
        for_each_run(chunks, [&](int first, int count) {
            const std::ptrdiff_t start = board.index_of({first * chunk_width, y});
            move(first, RowPair{&board.codes[start], &board.heat[start], &board.causes[start], board.stride,
                                count, board.table.first_solid, board.table.air});
        });
    };
    for_each_part([&](int first, const RowPair& rows) {
        prefetch_row(board, {first * chunk_width, std::max(0, y - rows_ahead)}, rows.chunks);
        changed |= board.kernels->fall(rows) << first;
    });
    for (const int side : {first_side, -first_side}) {
        for_each_part([&](int first, const RowPair& rows) {
            const auto [left_from, crossed] = board.kernels->slide(rows, side);
            changed |= (left_from << first) | (side > 0 ? crossed << first << 1U : crossed << first >> 1U);
        });
    }
    return changed;
}

}  // namespace

Gravity::Gravity(const Board& board)
    : awake_(board.columns, board.bands),
      moved_(awake_),
      moved_by_strip_(static_cast<std::size_t>((board.columns + chunks_in_a_strip - 1) / chunks_in_a_strip),
                      awake_) {}

void Gravity::run(Board& board, Seed seed, Tick tick) {
    awake_ = board.activity.to_move();
    moved_.clear();
    if (awake_.count() == 0) return;
    const Chance chance(seed, Chance::Purpose::sliding, tick);
    const auto lead = static_cast<std::size_t>(chance.draw(CellRules::longest_side) % 2);
    for (const std::size_t first : {lead, 1 - lead}) {
        board.share(awake_, (moved_by_strip_.size() + 1 - first) / 2,
                    [&](std::size_t job) { sweep(board, static_cast<int>(first + (2 * job)), chance); });
        for (std::size_t strip = first; strip < moved_by_strip_.size(); strip += 2) {
            moved_.add(moved_by_strip_[strip]);
        }
        awake_.add_around(moved_);
    }
    for (int band = 0; band < board.bands; ++band) {
        if (moved_[band] != 0) board.activity.note_material(band, moved_[band]);
    }
    spread_materials(board);
}

void Gravity::sweep(Board& board, int strip, const Chance& chance) {
    const Bits own = ((Bits{1} << chunks_in_a_strip) - 1) << (strip * chunks_in_a_strip);
    ChunkSet& moved = moved_by_strip_[static_cast<std::size_t>(strip)];
    moved.clear();
    Bits changed = 0;
    for (int band = board.bands - 1; band >= 0; --band) {
        if (changed == 0 && (awake_[band] & own) == 0) continue;
        for (int y = std::min((band + 1) * chunk_height, board.height - 1) - 1; y >= band * chunk_height;
             --y) {
            // A gap that has just opened draws on the row above, even where that was asleep.
            const Bits chunks = (awake_[band] | awake_.beside(changed)) & own;
            changed =
                move_row(board, y, chunks, chance.draw(static_cast<std::uint64_t>(y)) % 2 == 0 ? 1 : -1);
            moved.add(band, changed);
            moved.add((y + 1) / chunk_height, changed);
        }
    }
}

void Gravity::finish(Board& board) const {
    board.for_each_band(moved_, [&](int band) {
        for_each_run(moved_[band], [&](int first, int count) {
            const int width = count * chunk_width;
            for (int y = band * chunk_height; y < (band + 1) * chunk_height; ++y) {
                CauseCode* const causes = &board.causes[board.index_of({first * chunk_width, y})];
                for (int x = 0; x < width; ++x) {
                    causes[x] =
                        static_cast<CauseCode>(causes[x] - (causes[x] >= first_moving ? moving_offset : 0));
                }
            }
        });
    });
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
