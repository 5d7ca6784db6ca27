#pragma once

#include <utility>

#include "cells/simulation.hpp"
#include "steelyard/cells/cell_grid.hpp"

namespace steelyard {

/// What a `CellGrid` holds.
struct CellGrid::State {
    State(cells::SharedMaterials materials, int width, int height, std::pmr::memory_resource* source)
        : table(std::move(materials)),
          memory(source),
          store(memory),
          simulation(store, *table, width, height, memory) {}

    /// Tests and benchmarks choose the kernels, and wake the chunks, through this.
    [[nodiscard]] static State& of(CellGrid& grid) { return *grid.state_; }

    cells::SharedMaterials table;
    std::pmr::memory_resource* memory;
    Store store;
    cells::Simulation simulation;
};

}  // namespace steelyard
