#pragma once

#include <vector>

#include "report/markup.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::report {

/// Where a command takes the player or a thing from, and to.
struct Motion {
    PlaceId from;
    PlaceId to;
};

/// Draws a state: a map as tiles around the player, or areas as cards. The motions are marked on it.
void add_picture(Element parent, const World& world, const std::vector<Motion>& motions = {});

}  // namespace steelyard::report
