#pragma once

#include <string>

#include "steelyard/world/world.hpp"

// A world as text for a player. Every line ends with a line feed.
namespace steelyard::report {

/// A map around the player, two characters a cell, with a legend.
[[nodiscard]] std::string map_text(const World& world);

/// What lies on each place of the player's area.
[[nodiscard]] std::string area_text(const World& world);

[[nodiscard]] std::string goal_text(const Room& room);

/// The player's load, burden and speed; each scale with its shares; the doors and the vars.
[[nodiscard]] std::string status_text(const World& world);

}  // namespace steelyard::report
