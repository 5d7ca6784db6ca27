#pragma once

#include <bit>
#include <vector>

#include "cells/kernels.hpp"

namespace steelyard::cells {

/// Visits the index of each bit that is set, from the lowest.
void for_each_bit(Bits bits, const auto& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Visits the first index and the length of each run of bits that are set.
void for_each_run(Bits bits, const auto& visit) {
    while (bits != 0) {
        const int first = std::countr_zero(bits);
        visit(first, std::countr_one(bits >> first));
        bits &= bits + (Bits{1} << first);
    }
}

/// Some of a grid's chunks. A band is a row of chunks, and no grid has more than 64 in one.
class ChunkSet {
public:
    ChunkSet(int columns, int bands)
        : all_(~Bits{0} >> (64 - columns)), bands_(static_cast<std::size_t>(bands)) {}

    [[nodiscard]] Bits operator[](int band) const { return bands_[static_cast<std::size_t>(band)]; }
    [[nodiscard]] int bands() const { return static_cast<int>(bands_.size()); }
    [[nodiscard]] int count() const {
        int count = 0;
        for (const Bits band : bands_) count += band != 0 ? std::popcount(band) : 0;
        return count;
    }
    /// Some chunks of a band, and those on each side of them.
    [[nodiscard]] Bits beside(Bits chunks) const { return (chunks | (chunks << 1U) | (chunks >> 1U)) & all_; }
    void for_each(const auto& visit) const {
        for (int band = 0; band < bands(); ++band) {
            for_each_bit((*this)[band], [&](int column) { visit(column, band); });
        }
    }

    /// Several threads may add at once, each to its own band.
    void add(int band, Bits chunks) { bands_[static_cast<std::size_t>(band)] |= chunks & all_; }
    void add(const ChunkSet& other) {
        for (int band = 0; band < bands(); ++band) add(band, other[band]);
    }
    /// Adds the other's chunks, and the eight around each.
    void add_around(const ChunkSet& other) {
        for (int band = 0; band < bands(); ++band) {
            const Bits near =
                other[std::max(band - 1, 0)] | other[band] | other[std::min(band + 1, bands() - 1)];
            add(band, beside(near));
        }
    }
    void fill() { std::ranges::fill(bands_, all_); }
    void clear() { std::ranges::fill(bands_, 0); }

private:
    Bits all_;
    std::vector<Bits> bands_;
};

}  // namespace steelyard::cells
