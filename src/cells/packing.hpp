#pragma once

#include <span>

#include "base/snapshot.hpp"
#include "cells/board.hpp"

// A chunk as the store has it. A cell is 32 bits: its temperature, and its material's id in the low byte.
// Each word has two cells, row by row, and from above the depths follow in the same way. Each word is stored
// as its exclusive or with the one before, so a chunk that is all alike needs only its first.
namespace steelyard::cells {

[[nodiscard]] std::size_t words_in_a_chunk(const MaterialTable& table);

void pack(const Board& board, int column, int band, std::span<std::int64_t> words);
/// It is safe on any words, since it brings each value within its range.
void unpack(Board& board, int column, int band, std::span<const std::int64_t> words);

/// What a save must have in common with a grid, as one number.
[[nodiscard]] std::int64_t shape_of(const Board& board);
/// Checks that a save is of a grid like this one. If its materials have other ids, it returns a copy of the
/// snapshot that has today's.
[[nodiscard]] Result<std::optional<Snapshot>, ReadError> with_todays_materials(NamedSnapshot saved,
                                                                               const Board& board);

}  // namespace steelyard::cells
