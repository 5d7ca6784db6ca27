#pragma once

#include <memory>
#include <memory_resource>
#include <string>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/base/workers.hpp"
#include "steelyard/cells/cell_view.hpp"

namespace steelyard {

/// Sand, water, gas and heat, for a game that has no `World`. Separate grids are safe on separate threads,
/// and so are const calls on one.
class CellGrid {
public:
    /// Makes a grid that is all air. It fails with an English message if a size or a rule is invalid.
    [[nodiscard]] static Result<CellGrid, std::string> create(
        const CellRules& rules, int width, int height, Seed seed = {},
        std::pmr::memory_resource* memory = std::pmr::get_default_resource());

    /// A copy has no checkpoints.
    CellGrid(const CellGrid& other);
    CellGrid& operator=(const CellGrid& other);
    CellGrid(CellGrid&& other) noexcept;
    CellGrid& operator=(CellGrid&& other) noexcept;
    ~CellGrid();

    [[nodiscard]] CellView view() const;
    [[nodiscard]] Tick tick() const;

    /// Runs one tick. Workers share the falling, the conduction and the search for changes.
    void step(Workers* workers = nullptr);

    /// Replaces whatever is there. `depth` counts only from above. It returns false, and changes nothing, if
    /// there is no such material or the depth is not from 1 to `CellRules::deepest`.
    bool paint(CellRect area, MaterialId material, Count depth = 1);
    /// Adds up to so much, and returns how much there was room for. From the side it fills empty cells from
    /// the bottom up. From above it also deepens cells of the same material, evenly.
    Count pour(CellRect area, MaterialId material, Count amount);
    /// Takes up to so much of a material away, from the top down or evenly, and returns how much that was.
    Count drain(CellRect area, MaterialId material, Count amount);
    /// Each leaves temperatures within `coldest` and `hottest`.
    void set_temperature(CellRect area, Millidegrees temperature);
    void heat(CellRect area, Millidegrees change);

    // The rest pack the chunks that have changed since one of them was last called, so they are not const.

    /// Two grids with the same rules have the same hash just when they will behave alike, barring chance.
    [[nodiscard]] std::uint64_t hash();
    [[nodiscard]] Bytes save();
    /// Materials are found by name, so the rules may have changed. The size and the view may not. After a
    /// failure the grid is as it was, and after a success it has no checkpoints.
    Result<void, ReadError> restore(ByteView save);

    /// Marks the present state. From then on the grid keeps the old contents of each chunk that it packs.
    [[nodiscard]] Checkpoint checkpoint();
    /// Goes back to a checkpoint, and gives up later ones. It returns false if that one has been given up.
    bool rewind(Checkpoint checkpoint);
    /// These free what is kept for checkpoints.
    void forget_checkpoints_before(Checkpoint checkpoint);
    void forget_checkpoints();

    struct State;

private:
    explicit CellGrid(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace steelyard
