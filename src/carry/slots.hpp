#pragma once

#include <algorithm>

#include "carry/weight_limit.hpp"
#include "steelyard/carry/bonus.hpp"
#include "steelyard/carry/pickup.hpp"

// The rules of slots and gear, which inventories and rooms share.
namespace steelyard {

/// The most that one equipment slot holds.
inline constexpr Count largest_equipment_slot = 1000;

/// A bag's slots after a bonus. An unlimited bag stays unlimited.
[[nodiscard]] constexpr Count slots_with_bonus(Count slots, const Bonus& bonus) {
    return slots == no_limit ? slots : std::max<Count>(0, saturating::add(slots, bonus.slots));
}

/// How many slots so many of one thing take.
[[nodiscard]] constexpr Count stacks_for(Count count, Count max_stack) {
    return count > 0 ? ((count - 1) / max_stack) + 1 : 0;
}

/// How many more things fit. `spare` is the free room in the existing stacks.
[[nodiscard]] constexpr Count room_in_slots(Count slots, Count used, Count max_stack, Count spare) {
    return saturating::add(spare, saturating::multiply(room_left(used, slots), max_stack));
}

/// Gear is put on piece by piece, and each piece may use its own bonus. `room_with(n)` is how much more
/// weight could be carried with n more pieces on. `places` is the number of free equipment slots.
template <class RoomWith>
[[nodiscard]] constexpr Pickup pickup_of_gear(Count wanted, Weight each, Count places,
                                              const RoomWith& room_with) {
    Pickup pickup{.moved = wanted};
    for (Count piece = 1; piece <= pickup.moved && piece <= places + 1; ++piece) {
        if (pickup_by_weight(piece, each, room_with(piece)).left > 0) {
            pickup = pickup.capped(piece - 1, Limit::weight);
        }
    }
    return pickup.capped(places, Limit::slots);
}

}  // namespace steelyard
