#pragma once

#include <cassert>
#include <cstdint>

#include "check/bits.hpp"
#include "steelyard/base/units.hpp"

namespace steelyard::search {

/// Where things of a class are, as a small number: `gone`, then each place, then each player's hands.
using Slot = std::uint32_t;
inline constexpr Slot gone = 0;

/// How one class's things lie in a state's key. Few things among many places are a sorted list of their
/// slots; many things are a count for each slot. Either way a given arrangement has one encoding, and none is
/// all zeros.
class PackedThingClass {
public:
    PackedThingClass() = default;
    /// Takes the smaller encoding for up to `capacity` things, of which `most_in_slot` can be in one slot.
    PackedThingClass(std::uint32_t offset, Count capacity, Count most_in_slot, Slot last_slot);

    [[nodiscard]] Count capacity() const { return capacity_; }
    [[nodiscard]] std::uint64_t bits() const { return std::uint64_t{fields_} * first_.width; }

    /// Calls `visit(slot, count)` for each slot that has some, in order.
    template <class Visitor>
    void for_each_pile(ConstBits key, const Visitor& visit) const {
        for (std::uint32_t field = 0; field < fields_;) {
            const Word value = first_.next(field++).read(key);
            if (value == 0) continue;
            if (!is_list_) {
                visit(Slot{field}, static_cast<Count>(value));
                continue;
            }
            Count count = 1;
            for (; field < fields_ && first_.next(field).read(key) == value; ++field) ++count;
            visit(static_cast<Slot>(value), count);
        }
    }

    [[nodiscard]] Count count(ConstBits key, Slot slot) const;
    [[nodiscard]] Count total(ConstBits key) const;

    /// There must be that many in `from`; or, if that is `gone`, that much capacity to spare.
    void move(Bits key, Slot from, Slot to, Count count) const {
        if (is_list_ && fields_ == 1) {
            first_.flip(key, from ^ to);
        } else {
            move_among_many(key, from, to, count);
        }
    }

    /// For a class of one thing, puts it in a slot from nowhere, or takes it from there.
    void flip_single(Bits key, Slot slot) const {
        assert(capacity_ == 1);
        if (is_list_) {
            first_.flip(key, slot);
        } else if (slot != gone) {
            first_.next(slot - 1).flip(key, 1);
        }
    }

private:
    void move_among_many(Bits key, Slot from, Slot to, Count count) const;
    void move_in_list(Bits key, Slot from, Slot to) const;

    BitField first_;
    std::uint32_t fields_ = 0;
    bool is_list_ = true;
    Count capacity_ = 0;
};

/// The width of a field that holds 0 to `largest`.
[[nodiscard]] constexpr std::uint32_t width_for(std::uint64_t largest) {
    return static_cast<std::uint32_t>(std::bit_width(largest | 1U));
}

}  // namespace steelyard::search
