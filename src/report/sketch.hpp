#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "steelyard/world/world.hpp"

// Draws a state for a designer, with hidden weights shown. In a zone, it draws the player's room.
namespace steelyard::report {

/// One line of an area: its floor, or one of its pans, pits or ways out.
struct Fixture {
    enum class Kind : std::uint8_t { floor, pan, pit, open_door, closed_door };

    Kind kind = Kind::floor;
    std::string name;
    PlaceId place{};  ///< For a door, this is where it leads.
    bool has_player = false;
    std::vector<std::string> things{};
};

/// As many areas as suit a screen. If that is not all, they are the player's own and then the nearest.
struct AreasInView {
    /// Each starts with its floor.
    std::vector<std::vector<Fixture>> areas;
    std::size_t left_out = 0;
};

/// The result is empty for a map.
[[nodiscard]] AreasInView areas_of(const World& world);

/// As in "large (5)" and "3 coin (2 each)".
[[nodiscard]] std::vector<std::string> things_in(const World& world, Spot spot, bool shows_hidden = true);

/// How many areas are left out, what is carried, and what each scale reads.
[[nodiscard]] std::vector<std::string> captions_of(const World& world);

/// The map or the areas, and then the captions, in as many lines as suit a screen.
[[nodiscard]] std::vector<std::string> sketch_lines(const World& world);

/// "@ the player"; or among several, the mark and the first one's name.
[[nodiscard]] std::string first_player_text(const Room& room);

}  // namespace steelyard::report
