#pragma once

#include "base/store.hpp"
#include "cells/chemistry.hpp"
#include "cells/conduction.hpp"
#include "cells/gravity.hpp"
#include "cells/levelling.hpp"

namespace steelyard::cells {

/// Runs a grid of cells whose state is in a store. The store has packed chunks, and the board is a working
/// copy of those. Call `commit` before the store is hashed, saved, marked or copied, and `reload` after it
/// has been rewound or restored. Each costs only the chunks that differ.
class Simulation {
public:
    /// The table must outlive it. The board starts as all air, whatever the store has.
    Simulation(Store& store, const MaterialTable& table, int width, int height,
               std::pmr::memory_resource* memory);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    [[nodiscard]] const Board& board() const { return board_; }
    /// Calls `change` with the board.
    void edit(const auto& change) {
        change(board_);
        board_.activity.stamp();
    }

    [[nodiscard]] Seed seed() const { return static_cast<Seed>(store_.get(seed_)); }
    [[nodiscard]] Tick tick() const { return store_.get(tick_); }
    /// It tells this simulation from any other, for as long as it is kept.
    [[nodiscard]] const std::shared_ptr<const void>& identity() const { return identity_; }

    /// Makes the board all air again, and the tick 0.
    void start(Seed seed);
    /// The same, but it leaves the board as it is.
    void set_origin(Seed seed);
    void step(Workers* workers);
    /// The material must be one of the table's.
    Count pour(std::span<const CellRect> areas, MaterialId material, Count amount);
    Count drain(std::span<const CellRect> areas, MaterialId material, Count amount);
    /// Takes on the state of one with the same table and size, which need not have committed it.
    void copy_from(const Simulation& other);
    void commit();
    void reload();

    /// Where the weather acts.
    std::vector<CellRect> outdoors;

private:
    Store& store_;
    Board board_;
    Gravity gravity_{board_};
    Levelling levelling_{board_};
    Conduction conduction_;
    Chemistry chemistry_{board_};

    FieldId seed_;
    FieldId tick_;
    FieldId shape_;
    FieldId added_weight_;
    FieldId added_heat_;
    FieldId chunks_;
    /// What the store had for each chunk when it was last packed or unpacked.
    std::vector<SharedChunk> packed_;
    std::vector<std::int64_t> words_;
    std::shared_ptr<const void> identity_ = std::make_shared<char>();
};

}  // namespace steelyard::cells
