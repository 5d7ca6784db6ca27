#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "steelyard/base/bytes.hpp"
#include "steelyard/cells/materials.hpp"
#include "steelyard/paths/grid.hpp"

namespace steelyard {

namespace cells {
class Simulation;
}  // namespace cells

/// What is in one cell.
struct CellContents {
    MaterialId material = the_air;
    Millidegrees temperature = 0;
    /// From the side it is 1. For air it is 0.
    Count depth = 0;

    friend constexpr bool operator==(const CellContents&, const CellContents&) = default;
};

/// Why a cell is as it is.
struct CellExplanation {
    /// What last changed its material or its depth.
    enum class Cause : std::uint8_t {
        unknown,    ///< Nothing has since the grid was made, or since this part was restored or rewound.
        painted,    ///< The game or one of a world's rules did.
        fell,       ///< It came from the cell above.
        slid,       ///< It came from above and to one side.
        displaced,  ///< Something denser sank through it.
        flowed,     ///< A liquid or a gas was finding its level.
        heated,
        cooled,
        rained,
        reacted,
    };

    Cause cause = Cause::unknown;
    /// If it `reacted`, the reaction's name. It is valid for as long as the grid is.
    std::string_view reaction{};
    /// The heat that it is gaining in each tick from the cells above, to the right, below and to the left.
    std::array<Millidegrees, 4> gains{};
};

/// An amount of matter and of heat.
struct CellTotals {
    Weight weight = 0;
    /// The sum of the cells' temperatures.
    Millidegrees heat = 0;

    friend constexpr bool operator==(const CellTotals&, const CellTotals&) = default;
};

struct WeatherReport {
    bool is_raining = false;
    Millidegrees temperature = 0;
};

/// Reads the cells of a `CellGrid` or of a world. It is valid until that is moved, restored or destroyed.
/// Each rectangle is cut to the grid, and takes time in proportion to its area.
class CellView {
public:
    explicit CellView(const cells::Simulation& simulation) : simulation_(&simulation) {}

    /// All of the grid.
    [[nodiscard]] CellRect bounds() const;
    /// The rules, whose `materials` are in order of id and include air and wall.
    [[nodiscard]] const CellRules& rules() const;
    /// Returns a null id if there is no such name.
    [[nodiscard]] MaterialId find(std::string_view material) const;

    /// Outside the grid there is wall.
    [[nodiscard]] CellContents at(Cell cell) const;
    [[nodiscard]] CellExplanation why(Cell cell) const;
    /// The sum of the depths of a material's cells. For air, it is how many cells are empty.
    [[nodiscard]] Count count(MaterialId material, CellRect area) const;
    [[nodiscard]] CellTotals totals(CellRect area) const;
    /// What has been added since the start, by painting, by weather, by reactions and by materials that hold
    /// their temperature. Nothing else changes the totals of a whole grid.
    [[nodiscard]] CellTotals added() const;
    /// With no weather, it is dry and at the starting temperature.
    [[nodiscard]] WeatherReport weather() const;
    /// How many chunks the last tick worked on. It is 0 once everything is at rest.
    [[nodiscard]] Count awake_chunks() const;

    /// Each cell's material id, row by row.
    [[nodiscard]] Bytes materials(CellRect area) const;
    /// Each cell's red, green, blue and alpha, row by row. Air is clear, and from above so is shallow liquid
    /// in part.
    [[nodiscard]] Bytes pixels(CellRect area) const;

private:
    friend class DirtyRects;

    const cells::Simulation* simulation_;
};

/// Remembers what a game has drawn of a grid, so that it need draw only what has changed.
class DirtyRects {
public:
    enum class Layer : std::uint8_t {
        materials,
        everything,  ///< A change of temperature counts too.
    };

    explicit DirtyRects(Layer layer = Layer::materials) : layer_(layer) {}

    /// Rectangles that cover all that has changed since the last call, which do not overlap. The first call
    /// gives all of the grid, and so does one with another grid or after a restore.
    [[nodiscard]] std::span<const CellRect> update(const CellView& cells);

private:
    Layer layer_;
    std::shared_ptr<const void> grid_;
    std::uint64_t revision_ = 0;
    std::vector<CellRect> rects_;
};

}  // namespace steelyard
