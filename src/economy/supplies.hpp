#pragma once

#include <vector>

#include "world/room_data.hpp"

namespace steelyard::economy {

/// Which things can be had at all, and which actions can be done with those. It passes over counts, places
/// and conditions, so it may allow too much and never too little.
class Supplies {
public:
    explicit Supplies(const RoomData& room);

    [[nodiscard]] bool can_be_had(ThingId thing) const { return had_[thing] > 0; }
    [[nodiscard]] bool can_be_done(ActionId action) const { return lacking_[action] == 0; }

private:
    Table<ThingId, Count> had_;
    /// How many of an action's inputs, and of its station, are not to be had.
    Table<ActionId, Count> lacking_;
};

struct UnmadeThing {
    ThingId thing;
    /// An action that would make it, if any; and an input of that which cannot be had, unless it is its
    /// station that is lacking.
    ActionId action{};
    ThingId lacks{};
};

/// The things that the room does not start with, and that nothing can make from those that it does.
[[nodiscard]] std::vector<UnmadeThing> unmade_things(const Room& room);

}  // namespace steelyard::economy
