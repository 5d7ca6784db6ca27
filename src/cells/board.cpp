#include "cells/board.hpp"

#include <utility>

namespace steelyard::cells {
namespace {

/// With fewer chunks than this, waking the workers takes longer than the work.
constexpr int least_chunks_to_share = 32;

Bits chunk_bit_of(Cell cell) {
    return Bits{1} << (cell.x / chunk_width);
}

}  // namespace

Board::Board(const MaterialTable& materials, int columns_of_cells, int rows_of_cells,
             std::pmr::memory_resource* memory)
    : table(materials),
      width(columns_of_cells),
      height(rows_of_cells),
      codes(plane_size(), edge_code, memory),
      heat(plane_size(), 0, memory),
      causes(plane_size(), code_of(Cause::unknown), memory),
      depths(table.is_from_above() ? plane_size() : 0, 0, memory),
      present(chunk_at(0, bands), MaterialSet().set(the_air.index())) {
    const Heat of_air = heat_of(table.rules.temperature * one_degree, table.traits[table.air].conductivity);
    for (int y = 0; y < height; ++y) {
        std::fill_n(&codes[index_of({0, y})], width, table.air);
        std::fill_n(&heat[index_of({0, y})], width, of_air);
    }
    activity.unpacked.fill();
    activity.wake_all();
}

std::size_t Board::plane_size() const {
    return static_cast<std::size_t>(index_of({0, (bands * chunk_height) + 1}));
}

CellRect Board::clipped(CellRect area) const {
    const auto cut = [](int start, int length, int limit) {
        const int first = std::clamp(start, 0, limit);
        const std::int64_t end = std::clamp<std::int64_t>(std::int64_t{start} + length, first, limit);
        return std::pair{first, static_cast<int>(end) - first};
    };
    const auto [x, across] = cut(area.x, area.width, width);
    const auto [y, down] = cut(area.y, area.height, height);
    return {x, y, across, down};
}

void Board::note_material(Cell cell) {
    activity.note_material(cell.y / chunk_height, chunk_bit_of(cell));
    present[chunk_at(cell.x / chunk_width, cell.y / chunk_height)][table.ids[code_at(cell)]] = true;
}

void Board::put(Cell cell, Code code, Count depth, CauseCode cause) {
    if (!table.is_from_above()) depth = std::min<Count>(depth, 1);
    if (depth == 0) code = table.air;
    if (code == table.air) depth = 0;
    if (code == code_at(cell) && depth == depth_at(cell)) return;
    added.weight += static_cast<std::uint64_t>((table.traits[code].weight * depth) -
                                               (table.traits[code_at(cell)].weight * depth_at(cell)));
    const std::ptrdiff_t index = index_of(cell);
    codes[index] = code;
    heat[index] = heat_of(temperature_at(cell), table.traits[code].conductivity);
    causes[index] = cause;
    if (table.is_from_above()) depths[index] = static_cast<std::int32_t>(depth);
    note_material(cell);
}

void Board::put_new(Cell cell, Code code, Count depth, CauseCode cause) {
    put(cell, code, depth, cause);
    if (const auto& temperature = table.traits[code].temperature) set_temperature(cell, *temperature);
}

void Board::set_temperature(Cell cell, Millidegrees temperature) {
    temperature = std::clamp(temperature, coldest * one_degree, hottest * one_degree);
    if (temperature == temperature_at(cell)) return;
    added.heat += static_cast<std::uint64_t>(temperature - temperature_at(cell));
    Heat& own = heat[index_of(cell)];
    own = heat_of(temperature, own & conductivity_mask);
    activity.note_heat(cell.y / chunk_height, chunk_bit_of(cell));
}

void Board::swap(Cell first, Cell second, CauseCode cause) {
    std::swap(codes[index_of(first)], codes[index_of(second)]);
    std::swap(heat[index_of(first)], heat[index_of(second)]);
    if (table.is_from_above()) std::swap(depths[index_of(first)], depths[index_of(second)]);
    for (const Cell cell : {first, second}) {
        causes[index_of(cell)] = cause;
        note_material(cell);
    }
}

void Board::share(const ChunkSet& chunks, std::size_t jobs,
                  const std::function<void(std::size_t)>& job) const {
    const int count = chunks.count();
    if (workers != nullptr && jobs > 1 && count >= least_chunks_to_share) {
        workers->run(jobs, job);
        return;
    }
    for (std::size_t index = 0; index < jobs && count > 0; ++index) job(index);
}

void Board::for_each_band(const ChunkSet& chunks, const std::function<void(int band)>& job) const {
    share(chunks, static_cast<std::size_t>(bands), [&](std::size_t band) {
        if (chunks[static_cast<int>(band)] != 0) job(static_cast<int>(band));
    });
}

}  // namespace steelyard::cells
