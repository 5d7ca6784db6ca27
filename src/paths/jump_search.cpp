#include "paths/jump_search.hpp"

// Jump-point search, after Harabor and Grastien. Of the many cheapest routes over even ground, one sweeps
// first and goes straight second wherever it can, and so turns only just past the end of a wall. Only those
// cells enter the frontier, and the way to each is found 64 cells at a time.
namespace steelyard::paths {
namespace {

template <Grid::Steps steps>
class JumpSearch {
public:
    JumpSearch(const GridData& grid, SearchState& search)
        : grid_(grid), ground_(grid.ground), search_(search), goal_(search.goal()) {}

    Found run(Cell start) {
        if (start == goal_) return {};
        from_ = start;
        branch<north, north + 1>();
        branch<east, east + 1>();
        branch<south, south + 1>();
        branch<west, west + 1>();
        for (;; ++work_) {
            const auto [cell, cost, heading] = search_.take();
            if (cell == goal_) return {cost, work_};
            from_ = cell;
            cost_ = cost;
            if (heading == east) expand<east>();
            if (heading == west) expand<west>();
            if (heading == north) expand<north>();
            if (heading == south) expand<south>();
        }
    }

private:
    static constexpr bool has_diagonals = steps == Grid::Steps::eight;

    [[nodiscard]] Headings exits_of(Cell cell) const { return ground_.exits[ground_.index_of(cell)]; }

    /// Expands a jump point: straight ahead, and around the end of each wall that was just passed.
    template <Heading heading>
    void expand() {
        follow<heading>();
        const Headings turns = exits_of(from_) & ~exits_of(stepped(from_, heading, -1));
        if (has(turns, turned(heading, 2))) branch<turned(heading, 2), turned(heading, 1)>();
        if (has(turns, turned(heading, 6))) branch<turned(heading, 6), turned(heading, 7)>();
    }

    /// Searches along a straight heading, and along a diagonal next to it.
    template <Heading side, Heading between>
    void branch() {
        follow<side>();
        if constexpr (has_diagonals) sweep<between>();
    }

    template <Heading heading>
    void follow() {
        if constexpr (has_diagonals || heading == east || heading == west) {
            scan<heading>(from_, cost_);
        } else {
            sweep<heading>();
        }
    }

    /// Goes on until it meets a wall, and scans from each cell on the way.
    template <Heading heading>
    void sweep() {
        constexpr std::uint32_t spread = has_diagonals ? 1 : 2;
        Cost cost = cost_;
        for (Cell cell = from_; has(exits_of(cell), heading); ++work_) {
            cell = stepped(cell, heading);
            cost += cost_of_step(heading, 1);
            if (cell == goal_) {
                search_.reach(cell, cost, from_, heading);
                return;
            }
            scan<turned(heading, spread)>(cell, cost);
            scan<turned(heading, 8 - spread)>(cell, cost);
        }
    }

    template <Heading heading>
    void scan(Cell start, Cost cost) {
        constexpr Cell offset = offsets[heading];
        int length = grid_.steps_to_stop<heading>(start);
        if (offset.y == 0 ? start.y == goal_.y : start.x == goal_.x) {
            const int to_goal = ((goal_.x - start.x) * offset.x) + ((goal_.y - start.y) * offset.y);
            if (to_goal > 0) length = std::min(length, to_goal);
        }
        const Cell stop = stepped(start, heading, length);
        if (exits_of(stop) != 0) {
            search_.reach(stop, cost + (straight * static_cast<Cost>(length)), from_, heading);
        }
    }

    const GridData& grid_;
    const Ground& ground_;
    SearchState& search_;
    Cell goal_;
    /// The cell that is being expanded, and the cost of reaching it.
    Cell from_;
    Cost cost_ = 0;
    Work work_ = 1;
};

}  // namespace

Found search_by_jumps(const GridData& grid, Cell from, SearchState& search) {
    if (grid.steps == Grid::Steps::four) return JumpSearch<Grid::Steps::four>(grid, search).run(from);
    return JumpSearch<Grid::Steps::eight>(grid, search).run(from);
}

}  // namespace steelyard::paths
