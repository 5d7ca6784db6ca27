#include "check/model/packed_thing_class.hpp"

namespace steelyard::search {
namespace {

/// A move in a list takes time in proportion to its length.
constexpr Count longest_list = 64;

}  // namespace

PackedThingClass::PackedThingClass(std::uint32_t offset, Count capacity, Count most_in_slot, Slot last_slot)
    : capacity_(capacity) {
    const std::uint32_t slot_width = width_for(last_slot);
    const std::uint32_t count_width = width_for(static_cast<std::uint64_t>(most_in_slot));
    is_list_ = capacity <= longest_list && capacity * slot_width <= Count{last_slot} * count_width;
    first_ = {offset, is_list_ ? slot_width : count_width};
    fields_ = is_list_ ? static_cast<std::uint32_t>(capacity) : last_slot;
}

Count PackedThingClass::count(ConstBits key, Slot slot) const {
    if (!is_list_) return static_cast<Count>(first_.next(slot - 1).read(key));
    Count found = 0;
    for (std::uint32_t field = 0; field < fields_; ++field) {
        found += first_.next(field).read(key) == slot ? 1 : 0;
    }
    return found;
}

Count PackedThingClass::total(ConstBits key) const {
    Count sum = 0;
    for_each_pile(key, [&](Slot /*slot*/, Count count) { sum += count; });
    return sum;
}

void PackedThingClass::move_among_many(Bits key, Slot from, Slot to, Count count) const {
    if (is_list_) {
        for (; count > 0; --count) move_in_list(key, from, to);
        return;
    }
    const auto add = [&](Slot slot, Count change) {
        if (slot != gone) {
            first_.next(slot - 1).write(key, static_cast<Word>(this->count(key, slot) + change));
        }
    };
    add(from, -count);
    add(to, count);
}

void PackedThingClass::move_in_list(Bits key, Slot from, Slot to) const {
    const auto entry = [&](std::uint32_t field) { return first_.next(field).read(key); };
    std::uint32_t hole = 0;
    while (entry(hole) != from) ++hole;
    for (; hole + 1 < fields_ && entry(hole + 1) < to; ++hole) first_.next(hole).write(key, entry(hole + 1));
    for (; hole > 0 && entry(hole - 1) > to; --hole) first_.next(hole).write(key, entry(hole - 1));
    first_.next(hole).write(key, to);
}

}  // namespace steelyard::search
