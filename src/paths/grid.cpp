#include <algorithm>
#include <utility>

#include "paths/grid_data.hpp"

namespace steelyard {

Result<Grid, std::string> Grid::create(int width, int height, Steps steps, std::span<const Terrain> cells) {
    if (std::min(width, height) < 1 || std::max(width, height) > longest_side) {
        return failure("a grid's sides must be from 1 to " + std::to_string(longest_side) + " cells");
    }
    if (!cells.empty() && std::cmp_not_equal(cells.size(), width * height)) {
        return failure("a grid of that size has " + std::to_string(width * height) + " cells, not " +
                       std::to_string(cells.size()));
    }
    if (std::ranges::any_of(cells, [](Terrain terrain) { return terrain > roughest; })) {
        return failure("a terrain may be at most " + std::to_string(roughest));
    }
    auto data = std::make_unique<GridData>(width, height, steps);
    for (int index = 0; index < width * height; ++index) {
        data->set({index % width, index / width},
                  cells.empty() ? floor : cells[static_cast<std::size_t>(index)]);
    }
    for (int index = 0; index < width * height; ++index) data->refresh({index % width, index / width});
    data->find_regions();
    return Grid(std::move(data));
}

Grid::Grid(std::unique_ptr<GridData> data) : data_(std::move(data)) {}
Grid::Grid(const Grid& other) : data_(std::make_unique<GridData>(*other.data_)) {}
Grid::Grid(Grid&& other) noexcept = default;
Grid& Grid::operator=(Grid&& other) noexcept = default;
Grid::~Grid() = default;

Grid& Grid::operator=(const Grid& other) {
    if (this != &other) data_ = std::make_unique<GridData>(*other.data_);
    return *this;
}

int Grid::width() const {
    return data_->ground.width;
}

int Grid::height() const {
    return data_->ground.height;
}

Terrain Grid::terrain(Cell cell) const {
    const paths::Ground& ground = data_->ground;
    return ground.contains(cell) ? ground.terrains[ground.index_of(cell)] : wall;
}

bool Grid::connects(Cell from, Cell to) const {
    return terrain(from) != wall && terrain(to) != wall && data_->regions.of(from) == data_->regions.of(to);
}

bool Grid::edit(std::span<const Edit> edits) {
    const auto is_valid = [&](const Edit& one) {
        return data_->ground.contains(one.cell) && one.terrain <= roughest;
    };
    if (!std::ranges::all_of(edits, is_valid)) return false;
    bool have_ways_changed = false;
    for (const auto [cell, terrain] : edits) {
        if (!data_->set(cell, terrain)) continue;
        have_ways_changed = true;
        data_->refresh(cell);
        for (paths::Heading heading = 0; heading < paths::offsets.size(); ++heading) {
            data_->refresh(paths::stepped(cell, heading));
        }
    }
    if (have_ways_changed) data_->find_regions();
    return true;
}

}  // namespace steelyard
