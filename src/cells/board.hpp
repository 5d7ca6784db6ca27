#pragma once

#include <functional>
#include <memory_resource>
#include <vector>

#include "cells/activity.hpp"
#include "cells/material_table.hpp"
#include "steelyard/base/workers.hpp"

namespace steelyard::cells {

/// One value for each cell of a `Board`, row by row. Each row starts at the start of a cache line.
template <class Value>
class Plane {
public:
    Plane(std::size_t size, Value value, std::pmr::memory_resource* memory)
        : lines_((size + Line::size - 1) / Line::size, memory) {
        std::fill_n(data(), size, value);
    }

    [[nodiscard]] Value* data() { return reinterpret_cast<Value*>(lines_.data()); }
    [[nodiscard]] const Value* data() const { return reinterpret_cast<const Value*>(lines_.data()); }
    [[nodiscard]] Value& operator[](std::ptrdiff_t index) { return data()[index]; }
    [[nodiscard]] const Value& operator[](std::ptrdiff_t index) const { return data()[index]; }

private:
    struct alignas(64) Line {
        static constexpr std::size_t size = 64 / sizeof(Value);
        std::array<Value, size> values;
    };

    std::pmr::vector<Line> lines_;
};

/// The cells of a grid, as the kernels need them. The planes are whole chunks wide and high, with a border,
/// and every cell outside the grid has `edge_code` and no heat. So no loop tests for an edge.
class Board {
public:
    /// It is all air, at the rules' temperature.
    Board(const MaterialTable& materials, int columns_of_cells, int rows_of_cells,
          std::pmr::memory_resource* memory);

    /// The cell may be one beyond the chunks on any side.
    [[nodiscard]] std::ptrdiff_t index_of(Cell cell) const {
        return ((cell.y + 1) * stride) + chunk_width + cell.x;
    }
    [[nodiscard]] std::size_t chunk_at(int column, int band) const {
        const int chunk = (band * columns) + column;
        return static_cast<std::size_t>(chunk);
    }
    [[nodiscard]] CellRect bounds() const { return {0, 0, width, height}; }
    /// The part of a rectangle that is on the grid. It may have no width or no height.
    [[nodiscard]] CellRect clipped(CellRect area) const;
    [[nodiscard]] CellRect area_of(int column, int band) const {
        return clipped({column * chunk_width, band * chunk_height, chunk_width, chunk_height});
    }
    /// Visits each cell of a rectangle that is on the grid, row by row.
    void for_each_cell(CellRect area, const auto& visit) const {
        area = clipped(area);
        for (int y = area.y; y < area.y + area.height; ++y) {
            for (int x = area.x; x < area.x + area.width; ++x) visit(Cell{x, y});
        }
    }

    [[nodiscard]] Code code_at(Cell cell) const { return codes[index_of(cell)]; }
    [[nodiscard]] Millidegrees temperature_at(Cell cell) const {
        return temperature_in(heat[index_of(cell)]);
    }
    [[nodiscard]] Count depth_at(Cell cell) const {
        if (table.is_from_above()) return depths[index_of(cell)];
        return code_at(cell) != table.air ? 1 : 0;
    }

    // These change one cell of the grid, and keep `activity`, `present` and `added` in step.

    /// The cell keeps its temperature. With no depth it is air.
    void put(Cell cell, Code code, Count depth, CauseCode cause);
    /// The same, for what comes from outside and may bring a temperature of its own.
    void put_new(Cell cell, Code code, Count depth, CauseCode cause);
    void set_temperature(Cell cell, Millidegrees temperature);
    /// Exchanges all that two cells hold.
    void swap(Cell first, Cell second, CauseCode cause);

    /// Runs some jobs on these chunks, on the workers if there are enough chunks to be worth it.
    void share(const ChunkSet& chunks, std::size_t jobs, const std::function<void(std::size_t)>& job) const;
    /// The same, with a job for each band that has any of the chunks.
    void for_each_band(const ChunkSet& chunks, const std::function<void(int band)>& job) const;

    const MaterialTable& table;
    const Kernels* kernels = usable_kernels().back();
    /// It is set only during a tick, and may be null.
    Workers* workers = nullptr;
    int width;
    int height;
    int columns = (width + chunk_width - 1) / chunk_width;
    int bands = (height + chunk_height - 1) / chunk_height;
    std::ptrdiff_t stride = std::ptrdiff_t{columns + 1} * chunk_width;

    Plane<Code> codes;
    Plane<Heat> heat;
    Plane<CauseCode> causes;
    /// It is empty from the side.
    Plane<std::int32_t> depths;

    Activity activity{columns, bands};
    /// For each chunk, at least the materials that it has.
    std::vector<MaterialSet> present;
    /// These wrap round, which still lets a test add them up.
    struct {
        std::uint64_t weight = 0;
        std::uint64_t heat = 0;
    } added;

private:
    [[nodiscard]] std::size_t plane_size() const;
    void note_material(Cell cell);
};

}  // namespace steelyard::cells
