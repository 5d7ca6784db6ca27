#include "steelyard/paths/distance_field.hpp"

#include <vector>

#include "paths/frontier.hpp"
#include "paths/grid_data.hpp"

namespace steelyard {

/// The state of a Dijkstra search that can be paused and resumed.
struct DistanceField::State {
    explicit State(paths::Ground copied)
        : ground(std::move(copied)),
          costs(ground.exits.size(), UINT64_MAX),
          headings(costs.size()),
          is_covered(costs.size()) {}

    [[nodiscard]] bool covers(Cell cell) const {
        return ground.contains(cell) && is_covered[ground.index_of(cell)];
    }

    void reach(Cell cell, paths::Cost cost, paths::Heading back) {
        const std::size_t index = ground.index_of(cell);
        if (costs[index] <= cost) return;
        if (costs[index] == UINT64_MAX) ++uncovered;
        costs[index] = cost;
        headings[index] = static_cast<std::uint8_t>(back);
        frontier.add(cost, cell);
    }

    paths::Ground ground;
    std::vector<paths::Cost> costs;
    /// Each cell's next step toward its goal.
    std::vector<std::uint8_t> headings;
    std::vector<bool> is_covered;
    paths::Frontier frontier;
    /// How many cells have been reached but not yet covered.
    std::size_t uncovered = 0;
};

DistanceField::DistanceField(const Grid& grid, std::span<const Cell> goals)
    : state_(std::make_unique<State>(GridData::of(grid).ground)) {
    for (const Cell goal : goals) {
        if (grid.terrain(goal) != Grid::wall) state_->reach(goal, 0, 0);
    }
}

DistanceField::DistanceField(const DistanceField& other) : state_(std::make_unique<State>(*other.state_)) {}
DistanceField::DistanceField(DistanceField&& other) noexcept = default;
DistanceField& DistanceField::operator=(DistanceField&& other) noexcept = default;
DistanceField::~DistanceField() = default;

DistanceField& DistanceField::operator=(const DistanceField& other) {
    if (this != &other) state_ = std::make_unique<State>(*other.state_);
    return *this;
}

Work DistanceField::spread(Work cells) {
    State& state = *state_;
    Work covered = 0;
    while (covered < cells && !is_whole()) {
        const paths::Frontier::Entry nearest = state.frontier.take();
        if (state.covers(nearest.cell)) continue;
        state.is_covered[state.ground.index_of(nearest.cell)] = true;
        --state.uncovered;
        ++covered;
        // A step costs the same both ways.
        state.ground.for_each_step(nearest.cell, [&](paths::Heading heading, Cell next, paths::Cost cost) {
            state.reach(next, nearest.cost + cost, paths::turned(heading, 4));
        });
    }
    return covered;
}

bool DistanceField::is_whole() const {
    return state_->uncovered == 0;
}

std::optional<Fraction> DistanceField::distance(Cell from) const {
    if (!state_->covers(from)) return std::nullopt;
    return paths::in_cells(state_->costs[state_->ground.index_of(from)]);
}

std::optional<Cell> DistanceField::next(Cell from) const {
    if (!state_->covers(from)) return std::nullopt;
    const std::size_t index = state_->ground.index_of(from);
    return state_->costs[index] == 0 ? from : paths::stepped(from, state_->headings[index]);
}

}  // namespace steelyard
