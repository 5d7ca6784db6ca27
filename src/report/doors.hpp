#pragma once

#include <map>

#include "steelyard/world/world.hpp"

// A map's doorway is open while its door's `open` holds, and also while someone or something is in it.
namespace steelyard::report {

/// The place must be a doorway.
[[nodiscard]] bool is_open_doorway(const World& world, PlaceId doorway);

/// For each door whose `open` is false, a doorway that is held open, if it has one.
[[nodiscard]] std::map<DoorId, PlaceId> held_doorways(const World& world);

}  // namespace steelyard::report
