#pragma once

#include "steelyard/minds/ids.hpp"
#include "steelyard/scales/ids.hpp"

namespace steelyard {

// These index a room's definitions, in the order of its file. An id is valid only for its own room.
using ActionId = Id<struct ActionTag>;
using DoorId = Id<struct DoorTag>;
using VarId = Id<struct VarTag>;

/// The first actor of every room. In a world with no player, that is a character.
inline constexpr ActorId the_player{0};

/// Where things are: lying on a place, or carried by an actor. If both ids are null, the things are out of
/// the world.
struct Spot {
    PlaceId place{};
    ActorId carrier{};

    [[nodiscard]] static constexpr Spot on(PlaceId where) { return {.place = where}; }
    [[nodiscard]] static constexpr Spot with(ActorId who) { return {.carrier = who}; }
    [[nodiscard]] static constexpr Spot nowhere() { return {}; }

    friend constexpr auto operator<=>(Spot, Spot) = default;
};

}  // namespace steelyard
