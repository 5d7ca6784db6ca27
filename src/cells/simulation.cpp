#include "cells/simulation.hpp"

#include "cells/brushes.hpp"
#include "cells/packing.hpp"
#include "cells/weather.hpp"

namespace steelyard::cells {

Simulation::Simulation(Store& store, const MaterialTable& table, int width, int height,
                       std::pmr::memory_resource* memory)
    : store_(store),
      board_(table, width, height, memory),
      conduction_(board_, memory),
      seed_(store.declare({"cells.seed"})),
      tick_(store.declare(Field{"cells.tick"}.up_to(owner_limit))),
      shape_(store.declare(Field{"cells.shape"}.unhashed())),
      added_weight_(store.declare(Field{"cells.added_weight"}.unhashed())),
      added_heat_(store.declare(Field{"cells.added_heat"}.unhashed())),
      chunks_(store.declare(chunked_field("cells.chunks", board_.present.size(), words_in_a_chunk(table)))),
      packed_(board_.present.size()),
      words_(words_in_a_chunk(table)) {
    if (!table.rules.weather) return;
    for (const CellRect area : table.rules.weather->outdoors) {
        const CellRect part = board_.clipped(area);
        if (part.width > 0 && part.height > 0) outdoors.push_back(part);
    }
    if (table.rules.weather->outdoors.empty()) outdoors = {{0, 0, width, table.is_from_above() ? height : 1}};
}

void Simulation::set_origin(Seed seed) {
    store_.set(seed_, 0, static_cast<std::int64_t>(seed));
    store_.set(tick_, 0, 0);
    store_.set(shape_, 0, shape_of(board_));
}

void Simulation::start(Seed seed) {
    set_origin(seed);
    board_.for_each_cell(board_.bounds(), [this](Cell cell) {
        board_.put(cell, board_.table.air, 0, code_of(Cause::unknown));
        board_.set_temperature(cell, board_.table.rules.temperature * one_degree);
    });
    board_.added = {};
    board_.activity.unpacked.fill();
    board_.activity.stamp();
}

void Simulation::step(Workers* workers) {
    const Tick now = tick();
    board_.workers = workers;
    board_.activity.begin_tick(now);
    apply_weather(board_, outdoors, seed(), now);
    if (!board_.table.is_from_above()) gravity_.run(board_, seed(), now);
    levelling_.run(board_, seed(), now);
    gravity_.finish(board_);
    chemistry_.run(board_, conduction_.run(board_), seed(), now);
    board_.activity.stamp();
    board_.workers = nullptr;
    store_.set(tick_, 0, now + 1);
}

Count Simulation::pour(std::span<const CellRect> areas, MaterialId material, Count amount) {
    const Chance chance(seed(), Chance::Purpose::pouring, tick());
    edit([&](Board& board) {
        amount = cells::pour(board, areas, board.table.code_of(material), amount, chance);
    });
    return amount;
}

Count Simulation::drain(std::span<const CellRect> areas, MaterialId material, Count amount) {
    const Chance chance(seed(), Chance::Purpose::pouring, tick());
    edit([&](Board& board) {
        amount = cells::drain(board, areas, board.table.code_of(material), amount, chance);
    });
    return amount;
}

void Simulation::copy_from(const Simulation& other) {
    for (const FieldId field : {seed_, tick_, shape_}) store_.set(field, 0, other.store_.get(field));
    board_.codes = other.board_.codes;
    board_.heat = other.board_.heat;
    board_.causes = other.board_.causes;
    board_.depths = other.board_.depths;
    board_.present = other.board_.present;
    board_.added = other.board_.added;
    board_.activity.unpacked.fill();
    board_.activity.wake_all();
}

void Simulation::commit() {
    store_.set(added_weight_, 0, static_cast<std::int64_t>(board_.added.weight));
    store_.set(added_heat_, 0, static_cast<std::int64_t>(board_.added.heat));
    board_.activity.unpacked.for_each([this](int column, int band) {
        const std::size_t chunk = board_.chunk_at(column, band);
        pack(board_, column, band, words_);
        if (!Chunk::are_alike(store_.chunk(chunks_, chunk).get(), words_)) {
            store_.set_chunk(chunks_, chunk, Chunk::of(words_));
        }
        packed_[chunk] = store_.chunk(chunks_, chunk);
    });
    board_.activity.unpacked.clear();
}

void Simulation::reload() {
    board_.added = {static_cast<std::uint64_t>(store_.get(added_weight_)),
                    static_cast<std::uint64_t>(store_.get(added_heat_))};
    for (int band = 0; band < board_.bands; ++band) {
        Bits stale = board_.activity.unpacked[band];
        for (int column = 0; column < board_.columns; ++column) {
            const std::size_t chunk = board_.chunk_at(column, band);
            if (packed_[chunk] != store_.chunk(chunks_, chunk)) stale |= Bits{1} << column;
        }
        for_each_bit(stale, [&](int column) {
            SharedChunk& chunk = packed_[board_.chunk_at(column, band)];
            chunk = store_.chunk(chunks_, board_.chunk_at(column, band));
            unpack(board_, column, band, chunk ? chunk->words() : std::span<const std::int64_t>{});
        });
        board_.activity.note_material(band, stale);
    }
    board_.activity.unpacked.clear();
    board_.activity.stamp();
}

}  // namespace steelyard::cells
