#include "paths/grid_data.hpp"

#include <utility>

namespace steelyard {

GridData::GridData(int width, int height, Grid::Steps kind)
    : steps(kind),
      ground(width, height),
      stops{paths::BitLine(ground.exits.size()), paths::BitLine(ground.exits.size()),
            paths::BitLine(ground.exits.size()), paths::BitLine(ground.exits.size())},
      terrain_counts{width * height} {}

bool GridData::set(Cell cell, Terrain terrain) {
    const Terrain before = std::exchange(ground.terrains[ground.index_of(cell)], terrain);
    --terrain_counts[before];
    ++terrain_counts[terrain];
    return (before == Grid::wall) != (terrain == Grid::wall);
}

void GridData::refresh(Cell cell) {
    using paths::Heading;
    if (!ground.contains(cell)) return;
    const auto is_open = [&](Heading heading, std::uint32_t turn) {
        return ground.is_open(paths::stepped(cell, paths::turned(heading, turn)));
    };
    const bool is_wall = !ground.is_open(cell);
    paths::Headings exits = 0;
    for (Heading ahead = 0; ahead < paths::offsets.size(); ahead += 2) {
        if (is_open(ahead, 0)) exits |= 1U << ahead;
        if (steps == Grid::Steps::eight && is_open(ahead, 0) && is_open(ahead, 1) && is_open(ahead, 2)) {
            exits |= 2U << ahead;
        }
        const bool is_past_a_wall =
            (is_open(ahead, 2) && !is_open(ahead, 3)) || (is_open(ahead, 6) && !is_open(ahead, 5));
        stops[ahead / 2].assign(bit_of(cell, ahead), is_wall || is_past_a_wall);
    }
    ground.exits[ground.index_of(cell)] = static_cast<std::uint8_t>(is_wall ? 0 : exits);
}

std::pair<Terrain, bool> GridData::smoothest() const {
    Terrain terrain = Grid::floor;
    while (terrain < Grid::roughest && terrain_counts[terrain] == 0) ++terrain;
    return {terrain, terrain_counts[terrain] + terrain_counts[Grid::wall] == ground.width * ground.height};
}

}  // namespace steelyard
