#pragma once

#include <vector>

#include "cells/chunk_set.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard::cells {

/// Which chunks have changed, and so which must be worked on. A chunk sleeps only where a tick would change
/// nothing, so none of this is state: waking every chunk gives the same cells.
class Activity {
public:
    /// In each cycle of so many ticks, every cell meets each of its neighbours once.
    static constexpr Tick cycle = 4;

    Activity(int columns, int bands);

    /// Each notes a change in some of a band's chunks. Several threads may call them, each for its own band.
    void note_material(int band, Bits chunks) {
        moved_.latest.add(band, chunks);
        redrawn_.add(band, chunks);
        note_heat(band, chunks);
    }
    void note_heat(int band, Bits chunks) {
        warmed_.add(band, chunks);
        unstamped_.add(band, chunks);
        unpacked.add(band, chunks);
        note_chance(band, chunks);
    }
    /// Something could have happened there, and did not by chance.
    void note_chance(int band, Bits chunks) { touched_.latest.add(band, chunks); }
    void wake_all();

    void begin_tick(Tick tick);
    /// Each gives the chunks for one pass, and is valid until the next of these calls.
    [[nodiscard]] const ChunkSet& to_move() { return around(moved_); }
    [[nodiscard]] const ChunkSet& to_react() { return around(touched_); }
    /// This also forgets the changes that it is for.
    [[nodiscard]] const ChunkSet& take_to_conduct();
    /// How many chunks those have given in this tick.
    [[nodiscard]] int awake() const { return awake_.count(); }

    /// Gives the changes since the last call a new revision.
    void stamp();
    struct Revisions {
        std::uint64_t of_materials = 1;
        std::uint64_t of_anything = 1;
    };
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// The chunks count row by row.
    [[nodiscard]] const Revisions& revisions_of(std::size_t chunk) const { return revisions_[chunk]; }

    /// Those that the store does not have as they now are.
    ChunkSet unpacked;

private:
    /// The changes in this cycle and in the one before.
    struct Recent {
        ChunkSet latest;
        ChunkSet earlier;
    };

    const ChunkSet& around(const Recent& recent);

    int columns_;
    Recent moved_;
    Recent touched_;
    ChunkSet warmed_;
    ChunkSet redrawn_;
    ChunkSet unstamped_;
    ChunkSet pass_;
    ChunkSet awake_;
    Tick next_tick_ = 0;
    std::uint64_t revision_ = 1;
    std::vector<Revisions> revisions_;
};

}  // namespace steelyard::cells
