#pragma once

#include <memory>
#include <optional>
#include <span>

#include "steelyard/base/work.hpp"
#include "steelyard/paths/grid.hpp"

namespace steelyard {

/// A flow field: the way from every cell to the nearest of some goals, for a crowd to share. It is built
/// outward from the goals by calls of `spread`, so the work can be split across frames. The answer for a cell
/// is final once the cell is covered.
class DistanceField {
public:
    /// Goals that are walls are left out.
    DistanceField(const Grid& grid, std::span<const Cell> goals);
    DistanceField(const DistanceField& other);
    DistanceField& operator=(const DistanceField& other);
    DistanceField(DistanceField&& other) noexcept;
    DistanceField& operator=(DistanceField&& other) noexcept;
    ~DistanceField();

    /// Covers up to `cells` more cells, and returns how many it covered. The field uses a copy of the grid
    /// from when it was constructed, so make a new field after an edit.
    Work spread(Work cells);
    /// Whether every cell that can reach a goal has been covered.
    [[nodiscard]] bool is_whole() const;

    /// The distance to the nearest goal, in the unit of `Route::cost`. It is empty for a cell that is not
    /// covered.
    [[nodiscard]] std::optional<Fraction> distance(Cell from) const;
    /// The next cell on a cheapest route, or `from` itself if it is a goal. It is empty for a cell that is
    /// not covered.
    [[nodiscard]] std::optional<Cell> next(Cell from) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace steelyard
