#pragma once

#include <vector>

#include "paths/steps.hpp"

namespace steelyard::paths {

/// A search's open list: a priority queue of cells, cheapest first. No cost may be added that is below the
/// last one taken.
class Frontier {
public:
    struct Entry {
        Cost cost;
        Cell cell;
    };

    void clear() {
        heap_.clear();
        ties_.clear();
        last_ = 0;
    }

    void add(Cost cost, Cell cell) {
        const Key key = (cost << cell_bits) | static_cast<Key>((cell.y * Grid::longest_side) + cell.x);
        if (cost == last_) {
            ties_.push_back(key);
            return;
        }
        heap_.push_back(key);
        rise(heap_.size() - 1, key);
    }

    /// Among ties with the last cost it takes the newest, which on open ground heads straight for the goal.
    Entry take() {
        Key key = 0;
        if (ties_.empty()) {
            key = take_from_heap();
        } else {
            key = ties_.back();
            ties_.pop_back();
        }
        last_ = key >> cell_bits;
        const auto index = static_cast<std::uint32_t>(key) & ((1U << cell_bits) - 1);
        return {last_,
                {static_cast<int>(index % Grid::longest_side), static_cast<int>(index / Grid::longest_side)}};
    }

private:
    /// A cost and a cell packed together, so that keys are unique and one comparison orders them.
    using Key = std::uint64_t;
    static constexpr std::uint32_t cell_bits = 22;
    static_assert(Grid::longest_side * Grid::longest_side <= 1 << cell_bits);

    void rise(std::size_t hole, Key key) {
        for (; hole > 0 && key < heap_[(hole - 1) / 2]; hole = (hole - 1) / 2) {
            heap_[hole] = heap_[(hole - 1) / 2];
        }
        heap_[hole] = key;
    }

    /// Sifts the hole down to a leaf, which avoids unpredictable branches, and then sifts the last key up.
    Key take_from_heap() {
        const Key least = heap_.front();
        const std::size_t size = heap_.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < size; child = (2 * hole) + 1) {
            child += heap_[child + 1] < heap_[child] ? 1U : 0U;
            heap_[hole] = heap_[child];
            hole = child;
        }
        rise(hole, heap_.back());
        heap_.pop_back();
        return least;
    }

    std::vector<Key> heap_;
    std::vector<Key> ties_;
    Cost last_ = 0;
};

}  // namespace steelyard::paths
