#include "cells/packing.hpp"

#include "base/envelope.hpp"

namespace steelyard::cells {
namespace {

constexpr std::size_t words_in_a_row = chunk_width / 2;
constexpr std::size_t words_in_a_plane = words_in_a_row * chunk_height;
constexpr std::uint32_t id_mask = 0xFF;

/// Two values for each word of a plane.
using PlaneValues = std::array<std::uint32_t, 2 * words_in_a_plane>;

void encode_plane(const PlaneValues& values, std::span<std::int64_t> words) {
    const auto pair_at = [&](std::size_t word) {
        return values[2 * word] | (std::uint64_t{values[(2 * word) + 1]} << 32U);
    };
    words[0] = static_cast<std::int64_t>(pair_at(0));
    for (std::size_t word = 1; word < words_in_a_plane; ++word) {
        words[word] = static_cast<std::int64_t>(pair_at(word) ^ pair_at(word - 1));
    }
}

PlaneValues decoded_plane(std::span<const std::int64_t> words, std::size_t first) {
    PlaneValues values;
    std::uint64_t pair = 0;
    for (std::size_t word = 0; word < words_in_a_plane; ++word) {
        if (first + word < words.size()) pair ^= static_cast<std::uint64_t>(words[first + word]);
        values[2 * word] = static_cast<std::uint32_t>(pair);
        values[(2 * word) + 1] = static_cast<std::uint32_t>(pair >> 32U);
    }
    return values;
}

/// Calls `visit` with the index of each of a chunk's rows on the board, and with its index among the values.
void for_each_row(const Board& board, int column, int band, int rows, const auto& visit) {
    for (int row = 0; row < rows; ++row) {
        visit(board.index_of({column * chunk_width, (band * chunk_height) + row}),
              static_cast<std::size_t>(row) * chunk_width);
    }
}

std::string size_text(std::int64_t shape) {
    return std::to_string(shape / 2 / 65'536) + " by " + std::to_string(shape / 2 % 65'536) +
           (shape % 2 != 0 ? " cells from above" : " cells from the side");
}

}  // namespace

std::size_t words_in_a_chunk(const MaterialTable& table) {
    return (table.is_from_above() ? 2 : 1) * words_in_a_plane;
}

void pack(const Board& board, int column, int band, std::span<std::int64_t> words) {
    PlaneValues values;
    for_each_row(board, column, band, chunk_height, [&](std::ptrdiff_t index, std::size_t first) {
        const Heat* const heat = &board.heat[index];
        const Code* const codes = &board.codes[index];
        for (std::size_t x = 0; x < chunk_width; ++x) {
            values[first + x] = (static_cast<std::uint32_t>(heat[x]) & ~id_mask) | board.table.ids[codes[x]];
        }
    });
    encode_plane(values, words);
    if (!board.table.is_from_above()) return;
    for_each_row(board, column, band, chunk_height, [&](std::ptrdiff_t index, std::size_t first) {
        std::copy_n(&board.depths[index], chunk_width, &values[first]);
    });
    encode_plane(values, words.subspan(words_in_a_plane));
}

void unpack(Board& board, int column, int band, std::span<const std::int64_t> words) {
    const MaterialTable& table = board.table;
    const CellRect area = board.area_of(column, band);
    const PlaneValues values = decoded_plane(words, 0);
    std::array<bool, CellRules::most_materials> is_there{};
    for_each_row(board, column, band, area.height, [&](std::ptrdiff_t index, std::size_t first) {
        for (int x = 0; x < area.width; ++x) {
            const std::uint32_t value = values[first + static_cast<std::size_t>(x)];
            const MaterialId id =
                table.has(MaterialId{value & id_mask}) ? MaterialId{value & id_mask} : the_air;
            const Code code = table.code_of(id);
            const auto temperature = std::clamp<Millidegrees>(temperature_in(static_cast<Heat>(value)),
                                                              coldest * one_degree, hottest * one_degree);
            board.codes[index + x] = code;
            board.heat[index + x] = heat_of(temperature, table.traits[code].conductivity);
            is_there[id.index()] = true;
        }
        std::fill_n(&board.causes[index], area.width, code_of(Cause::unknown));
    });
    MaterialSet& present = board.present[board.chunk_at(column, band)];
    for (std::size_t id = 0; id < table.codes.size(); ++id) present[id] = is_there[id];
    if (!table.is_from_above()) return;
    const PlaneValues depths = decoded_plane(words, words_in_a_plane);
    for_each_row(board, column, band, area.height, [&](std::ptrdiff_t index, std::size_t first) {
        for (int x = 0; x < area.width; ++x) {
            const Count depth =
                std::clamp<Count>(depths[first + static_cast<std::size_t>(x)], 1, CellRules::deepest);
            board.depths[index + x] =
                board.codes[index + x] != table.air ? static_cast<std::int32_t>(depth) : 0;
        }
    });
}

std::int64_t shape_of(const Board& board) {
    return (2 * ((std::int64_t{board.width} * 65'536) + board.height)) +
           (board.table.is_from_above() ? 1 : 0);
}

Result<std::optional<Snapshot>, ReadError> with_todays_materials(NamedSnapshot saved, const Board& board) {
    const std::span<const Entry> shape = saved.snapshot.entries_of("cells.shape");
    if (shape.empty()) return std::nullopt;
    if (shape.front().value != shape_of(board)) {
        return failure(ReadError{ReadError::Kind::misfit, "the save has " + size_text(shape.front().value) +
                                                              ", and there are now " +
                                                              size_text(shape_of(board))});
    }
    const std::span<const std::string> names = saved.names_of("material");
    const CellRules& rules = board.table.rules;
    if (std::ranges::equal(names, rules.materials, {}, {}, &Material::name)) return std::nullopt;

    std::vector<MaterialId> todays;
    for (const std::string& name : names) todays.push_back(find_material(rules, name));
    std::optional<std::uint32_t> gone;
    std::vector<Entry> entries;
    const auto translate = [&](std::size_t chunk, std::span<std::int64_t> words) {
        PlaneValues values = decoded_plane(words, 0);
        for (std::uint32_t& value : values) {
            const std::uint32_t id = value & id_mask;
            if (id >= todays.size() || !todays[id]) {
                gone = id;
            } else {
                value = (value & ~id_mask) | todays[id].index();
            }
        }
        encode_plane(values, words);
        for (std::uint32_t word = 0; word < words.size(); ++word) {
            if (words[word] != 0) entries.push_back({row_of(chunk, word), words[word]});
        }
    };
    if (!for_each_chunk(saved.snapshot.entries_of("cells.chunks"), board.present.size(),
                        words_in_a_chunk(board.table), translate)) {
        return failure(malformed(Format::save, "its cells do not add up"));
    }
    if (gone) return failure(missing("material", saved.name_of("material", *gone)));
    Snapshot snapshot = saved.snapshot;
    for (Snapshot::Values& values : snapshot.fields) {
        if (values.name == "cells.chunks") values.entries = entries;
    }
    return snapshot;
}

}  // namespace steelyard::cells
