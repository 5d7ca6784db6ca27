#pragma once

#include <memory>
#include <optional>
#include <span>

#include "steelyard/base/work.hpp"
#include "steelyard/paths/grid.hpp"

namespace steelyard {

/// The way from every cell to the nearest of some goals, for a crowd to share. It spreads out from the goals
/// as far as the work that it is given takes it, and what it says of a cell is final.
class DistanceField {
public:
    /// Goals that are walls are left out.
    DistanceField(const Grid& grid, std::span<const Cell> goals);
    DistanceField(const DistanceField& other);
    DistanceField& operator=(const DistanceField& other);
    DistanceField(DistanceField&& other) noexcept;
    DistanceField& operator=(DistanceField&& other) noexcept;
    ~DistanceField();

    /// Covers up to so many more cells, and returns how many. The field is of the grid as it was when the
    /// field was made: after an edit, make another.
    Work spread(Work cells);
    [[nodiscard]] bool is_whole() const;

    /// As a route's cost. None for a cell that it has not covered.
    [[nodiscard]] std::optional<Fraction> distance(Cell from) const;
    /// The next cell on a cheapest route; on a goal, that cell.
    [[nodiscard]] std::optional<Cell> next(Cell from) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace steelyard
