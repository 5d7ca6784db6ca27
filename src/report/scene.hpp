#pragma once

#include <string>
#include <vector>

#include "steelyard/world/world.hpp"

// A world as text for a player. Every line ends with a line feed.
namespace steelyard::report {

/// A thing's current weight, or "?" if that is hidden.
[[nodiscard]] std::string weight_text(const World& world, ThingId thing, bool shows_hidden = false);

/// The cells of a map that fit on a screen around the player, in reading order. A zone's other rooms are left
/// out.
[[nodiscard]] std::vector<PlaceId> cells_in_view(const World& world);

/// A map around the player, two characters a cell, with a legend.
[[nodiscard]] std::string map_text(const World& world, ActorId you = the_player, bool shows_hidden = false);

/// What lies on each place of the player's area.
[[nodiscard]] std::string area_text(const World& world, ActorId you = the_player);

/// As in "reach vault", with no line feed.
[[nodiscard]] std::vector<std::string> goal_parts(const Room& room);
[[nodiscard]] std::string goal_text(const Room& room);

/// Each scale with its shares, the doors and the vars.
[[nodiscard]] std::string mechanisms_text(const World& world, ActorId you = the_player);

/// The player's load, burden and speed; the mechanisms; the other players, the characters and the questions.
[[nodiscard]] std::string status_text(const World& world, ActorId you = the_player);

/// Whether the room is won or lost.
[[nodiscard]] std::string ending_text(const World& world);

}  // namespace steelyard::report
