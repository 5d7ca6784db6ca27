#pragma once

#include <vector>

#include "paths/frontier.hpp"
#include "paths/ground.hpp"

namespace steelyard::paths {

/// The state of one A* search: the cheapest known way to each cell, and the open list.
class SearchState {
public:
    struct Arrival {
        Cell cell;
        Cost cost;
        Heading heading;
    };

    /// Forgets the last search, at no cost. No step may cost less than `scale` times its `least_cost`.
    void begin(const Ground& ground, Cell goal, Grid::Steps steps, Cost scale) {
        if (marks_.size() < ground.exits.size() || base_ < span) {
            marks_.resize(std::max(marks_.size(), ground.exits.size()));
            costs_.assign(marks_.size(), UINT64_MAX);
            base_ = 0 - span;
        }
        base_ -= span;
        ground_ = &ground;
        goal_ = goal;
        steps_ = steps;
        scale_ = scale;
        frontier_.clear();
    }

    void reach(Cell cell, Cost cost, Cell from, Heading heading) {
        const std::size_t index = ground_->index_of(cell);
        if (costs_[index] <= base_ + cost) return;
        costs_[index] = base_ + cost;
        marks_[index] = {static_cast<std::int16_t>(from.x), static_cast<std::int16_t>(from.y),
                         static_cast<std::uint8_t>(heading)};
        frontier_.add(cost + estimate_from(cell), cell);
    }

    /// Takes the most promising cell. One is always left until a reachable goal has been taken.
    [[nodiscard]] Arrival take() {
        while (true) {
            const auto [estimate, cell] = frontier_.take();
            const std::size_t index = ground_->index_of(cell);
            const Cost cost = costs_[index] - base_;
            // Otherwise a cheaper way has been found since.
            if (cost + estimate_from(cell) == estimate) return {cell, cost, marks_[index].heading};
        }
    }

    [[nodiscard]] Cell goal() const { return goal_; }
    [[nodiscard]] Cell before(Cell cell) const {
        const Mark& mark = marks_[ground_->index_of(cell)];
        return {mark.from_x, mark.from_y};
    }

private:
    /// More than any cost.
    static constexpr Cost span = Cost{1} << 42U;

    struct Mark {
        std::int16_t from_x = 0;
        std::int16_t from_y = 0;
        std::uint8_t heading = 0;
    };

    [[nodiscard]] Cost estimate_from(Cell cell) const { return least_cost(cell, goal_, steps_) * scale_; }

    /// Costs are offset by `base_`, which falls with each search, so stale entries need no clearing. They are
    /// stored apart from the marks because most are only compared.
    std::vector<Cost> costs_;
    std::vector<Mark> marks_;
    Cost base_ = 0;
    Frontier frontier_;
    const Ground* ground_ = nullptr;
    Cell goal_;
    Grid::Steps steps_ = Grid::Steps::eight;
    Cost scale_ = 1;
};

}  // namespace steelyard::paths
