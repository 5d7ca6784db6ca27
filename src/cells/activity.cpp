#include "cells/activity.hpp"

#include <utility>

namespace steelyard::cells {

Activity::Activity(int columns, int bands)
    : unpacked(columns, bands),
      columns_(columns),
      moved_{unpacked, unpacked},
      touched_{unpacked, unpacked},
      warmed_(unpacked),
      redrawn_(unpacked),
      unstamped_(unpacked),
      pass_(unpacked),
      awake_(unpacked),
      revisions_(static_cast<std::size_t>(columns) * static_cast<std::size_t>(bands)) {}

void Activity::wake_all() {
    for (ChunkSet* set : {&moved_.latest, &touched_.latest, &warmed_}) set->fill();
}

void Activity::begin_tick(Tick tick) {
    for (Recent* recent : {&moved_, &touched_}) {
        // After a rewind, a cycle that had begun must be gone through again.
        if (tick != next_tick_) recent->latest.add(recent->earlier);
        if (tick % cycle != 0) continue;
        std::swap(recent->earlier, recent->latest);
        recent->latest.clear();
    }
    next_tick_ = tick + 1;
    awake_.clear();
}

const ChunkSet& Activity::around(const Recent& recent) {
    pass_.clear();
    pass_.add_around(recent.latest);
    pass_.add_around(recent.earlier);
    awake_.add(pass_);
    return pass_;
}

const ChunkSet& Activity::take_to_conduct() {
    pass_.clear();
    pass_.add_around(warmed_);
    warmed_.clear();
    awake_.add(pass_);
    return pass_;
}

void Activity::stamp() {
    ++revision_;
    unstamped_.for_each([this](int column, int band) {
        const int chunk = (band * columns_) + column;
        Revisions& revisions = revisions_[static_cast<std::size_t>(chunk)];
        revisions.of_anything = revision_;
        if ((redrawn_[band] >> column) % 2 != 0) revisions.of_materials = revision_;
    });
    unstamped_.clear();
    redrawn_.clear();
}

}  // namespace steelyard::cells
