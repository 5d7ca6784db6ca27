#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "steelyard/base/units.hpp"
#include "steelyard/paths/grid.hpp"

// The eight steps, and what they cost.
namespace steelyard::paths {

/// Headings count clockwise from north, so the straight ones are even.
using Heading = std::uint32_t;
inline constexpr Heading north = 0;
inline constexpr Heading east = 2;
inline constexpr Heading south = 4;
inline constexpr Heading west = 6;

inline constexpr std::array<Cell, 8> offsets{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Turns clockwise by eighths of a circle.
[[nodiscard]] constexpr Heading turned(Heading heading, std::uint32_t eighths) {
    return (heading + eighths) % 8;
}

[[nodiscard]] constexpr Cell stepped(Cell cell, Heading heading, int steps = 1) {
    return {cell.x + (offsets[heading].x * steps), cell.y + (offsets[heading].y * steps)};
}

/// A bit for each heading.
using Headings = std::uint32_t;

[[nodiscard]] constexpr bool has(Headings headings, Heading heading) {
    return ((headings >> heading) & 1U) != 0;
}

/// The costliest route on the largest grid costs less than 2^42.
using Cost = std::uint64_t;

/// Their ratio is within 2 in 10^8 of the square root of 2. So two routes are ranked as by their true
/// lengths, unless their numbers of diagonal steps differ by thousands.
inline constexpr Cost straight = 5741;
inline constexpr Cost diagonal = 8119;

/// `terrains` is the sum of the two cells' terrains.
[[nodiscard]] constexpr Cost cost_of_step(Heading heading, std::uint32_t terrains) {
    return (heading % 2 == 0 ? straight : diagonal) * terrains;
}

/// The A* heuristic: the cost if there were no walls, and each step's terrains added up to 1.
[[nodiscard]] constexpr Cost least_cost(Cell from, Cell to, Grid::Steps steps) {
    const auto across = static_cast<Cost>(std::max(from.x - to.x, to.x - from.x));
    const auto down = static_cast<Cost>(std::max(from.y - to.y, to.y - from.y));
    const Cost saving = steps == Grid::Steps::eight ? (2 * straight) - diagonal : 0;
    return (straight * (across + down)) - (saving * std::min(across, down));
}

[[nodiscard]] constexpr Fraction in_cells(Cost cost) {
    return {static_cast<std::int64_t>(cost * Fraction::parts_in_one / (2 * straight))};
}

}  // namespace steelyard::paths
