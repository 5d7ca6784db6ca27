#pragma once

#include <array>
#include <vector>

#include "check/model/model.hpp"

namespace steelyard::search {

/// A block is stranded on a cell from which it can never be pushed to a pan. Nothing will weigh it again
/// until a reset, which puts back every block. So unless a rule names them, swapping two stranded blocks maps
/// every play onto one with the same commands and the same values.
class StrandedBlocks {
public:
    /// No block is ever stranded.
    StrandedBlocks() = default;
    /// The model must outlive it.
    explicit StrandedBlocks(const Model& model);

    [[nodiscard]] bool can_merge() const { return !blocks_.empty(); }
    [[nodiscard]] bool strands(PlaceId cell) const { return can_merge() && strands_[cell.index() + 1] != 0; }
    /// Swaps the stranded blocks into the one order that stands for all.
    void sort(Bits key) const;

private:
    static constexpr std::size_t most_blocks = 16;

    std::vector<const PackedThingClass*> blocks_;
    /// By slot.
    std::vector<std::uint8_t> strands_;
};

inline void StrandedBlocks::sort(Bits key) const {
    std::array<const PackedThingClass*, most_blocks> stranded;
    std::array<Slot, most_blocks> slots;
    std::size_t count = 0;
    for (const PackedThingClass* const block : blocks_) {
        block->for_each_pile(key, [&](Slot slot, Count /*one*/) {
            stranded[count] = block;
            slots[count] = slot;
            count += strands_[slot];
        });
    }
    for (std::size_t next = 1; next < count; ++next) {
        for (std::size_t at = next; at > 0 && slots[at - 1] > slots[at]; --at) {
            stranded[at - 1]->move(key, slots[at - 1], slots[at], 1);
            stranded[at]->move(key, slots[at], slots[at - 1], 1);
            std::swap(slots[at - 1], slots[at]);
        }
    }
}

}  // namespace steelyard::search
