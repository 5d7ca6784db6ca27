#pragma once

#include <optional>
#include <vector>

#include "base/table.hpp"
#include "check/model/model.hpp"
#include "check/moves/dead_cells.hpp"

namespace steelyard::search {

/// A number of actions that no win from a state can take fewer than, in a room that is searched without its
/// reset.
///
/// Each block that `DeadCells` finds to be needed must end on a cell of its pan, no two on one, and a push
/// moves one block by one cell. So a win takes at least the cheapest matching of those blocks to those cells,
/// by the pushes that each would take with nothing in its way.
class PushBound {
public:
    explicit PushBound(const Model& model);

    /// False if no block is needed, or there are too many cells to match.
    [[nodiscard]] bool is_of_use() const { return !targets_.empty(); }
    /// None if there can be no win.
    [[nodiscard]] std::optional<int> of(ConstBits key);

private:
    struct Target {
        PanId pan;
        std::vector<int> pushes_from;
    };

    /// Of the rows so far in `costs_`, each with a column for each target.
    [[nodiscard]] int cheapest_matching();
    void match_row(std::size_t row);

    const Model& model_;
    Table<ThingClassId, PanId> needed_on_;
    std::vector<Target> targets_;
    std::vector<int> costs_;
    // The Hungarian method's tables. The last column is a spare, in which each new row starts.
    std::vector<int> row_price_;
    std::vector<int> column_price_;
    std::vector<int> slack_;
    std::vector<std::size_t> row_in_;
    std::vector<std::size_t> came_from_;
};

}  // namespace steelyard::search
