#include "cells/chemistry.hpp"

namespace steelyard::cells {
namespace {

/// The neighbour that a cell is tried with in this tick, if that is to its right or below it. The four ticks
/// of a cycle pair the cells in four ways, so that no cell is in two pairs at once.
std::optional<Cell> partner_of(Cell cell, Tick tick) {
    const auto way = static_cast<int>(tick % Activity::cycle);
    if (way < 2) return cell.x % 2 == way ? std::optional(Cell{cell.x + 1, cell.y}) : std::nullopt;
    return cell.y % 2 == way - 2 ? std::optional(Cell{cell.x, cell.y + 1}) : std::nullopt;
}

/// From above, only one unit of depth at a time turns into air or comes out of it.
void turn_into(Board& board, Cell cell, Code code, CauseCode cause) {
    if (code == board.code_at(cell)) return;
    if (board.code_at(cell) == board.table.air) {
        board.put_new(cell, code, 1, cause);
    } else if (code == board.table.air) {
        board.put(cell, board.code_at(cell), board.depth_at(cell) - 1, cause);
    } else {
        board.put(cell, code, board.depth_at(cell), cause);
    }
}

}  // namespace

void Chemistry::run(Board& board, const ChunkSet& not_calm, Seed seed, Tick tick) {
    choose_chunks(board, not_calm);
    const Chance chance(seed, Chance::Purpose::reacting, tick);
    board.for_each_band(searched_, [&](int band) {
        for_each_bit(searched_[band], [&](int column) { search(board, column, band, chance, tick); });
    });
    for (Found& found : found_) {
        for (const Cell cell : found.not_calm) settle(board, cell);
        found.not_calm.clear();
    }
    for (Found& found : found_) {
        for (const Meeting& meeting : found.meetings) react(board, meeting);
        found.meetings.clear();
    }
}

void Chemistry::choose_chunks(Board& board, const ChunkSet& not_calm) {
    searched_ = not_calm;
    if (board.table.reactions.empty()) return;
    board.activity.to_react().for_each([&](int column, int band) {
        const MaterialSet near =
            board.present[board.chunk_at(column, band)] |
            board.present[board.chunk_at(std::min(column + 1, board.columns - 1), band)] |
            board.present[board.chunk_at(column, std::min(band + 1, board.bands - 1))];
        if (board.table.can_react(near)) searched_.add(band, Bits{1} << column);
    });
}

void Chemistry::search(Board& board, int column, int band, const Chance& chance, Tick tick) {
    const MaterialTable& table = board.table;
    Found& found = found_[static_cast<std::size_t>(band)];
    const CellRect area = board.area_of(column, band);
    std::array<bool, 256> is_there{};
    bool is_pending = false;
    for (int y = area.y; y < area.y + area.height; ++y) {
        const Code* const codes = &board.codes[board.index_of({0, y})];
        const Heat* const heat = &board.heat[board.index_of({0, y})];
        for (int x = area.x; x < area.x + area.width; ++x) {
            is_there[codes[x]] = true;
            const MaterialTable::Traits& traits = table.traits[codes[x]];
            if (heat[x] < traits.calm.low || heat[x] > traits.calm.high) found.not_calm.push_back({x, y});
            if (traits.reactions.empty()) continue;
            is_pending = try_reactions(board, {x, y}, chance, tick, found) || is_pending;
        }
    }
    if (is_pending) board.activity.note_chance(band, Bits{1} << column);
    MaterialSet& present = board.present[board.chunk_at(column, band)];
    for (const Code code : table.codes) present[table.ids[code]] = is_there[code];
}

bool Chemistry::try_reactions(const Board& board, Cell cell, const Chance& chance, Tick tick, Found& found) {
    const std::optional<Cell> partner = partner_of(cell, tick);
    const Code own = board.code_at(cell);
    bool is_pending = false;
    for (const std::uint8_t index : board.table.traits[own].reactions) {
        const MaterialTable::CodedReaction& coded = board.table.reactions[index];
        Meeting meeting{cell, cell, index};
        if (coded.second) {
            if (!partner || board.code_at(*partner) != (own == coded.first ? *coded.second : coded.first)) {
                continue;
            }
            // Of two that are alike, chance picks the first, so that neither side is favoured.
            const bool is_first =
                coded.first == *coded.second ? chance.draw(cell, 256 + index) % 2 == 0 : own == coded.first;
            (is_first ? meeting.second : meeting.first) = *partner;
            is_pending = is_pending || coded.first == *coded.second;
        }
        const Reaction& reaction = board.table.rules.reactions[index];
        if (board.temperature_at(meeting.first) < reaction.at_least * one_degree) continue;
        is_pending = true;
        const std::uint64_t ticks_a_try = coded.second ? Activity::cycle : 1;
        if (chance.draw(cell, index) % static_cast<std::uint64_t>(reaction.ticks) >= ticks_a_try) continue;
        found.meetings.push_back(meeting);
        break;
    }
    return is_pending;
}

void Chemistry::settle(Board& board, Cell cell) {
    const MaterialTable::Traits& traits = board.table.traits[board.code_at(cell)];
    if (traits.holds_temperature) {
        board.set_temperature(cell, traits.temperature.value_or(0));
    } else if (board.heat[board.index_of(cell)] > traits.calm.high) {
        turn_into(board, cell, traits.heated, code_of(Cause::heated));
    } else {
        turn_into(board, cell, traits.cooled, code_of(Cause::cooled));
    }
}

void Chemistry::react(Board& board, const Meeting& meeting) {
    const MaterialTable::CodedReaction& coded = board.table.reactions[meeting.reaction];
    if (board.code_at(meeting.first) != coded.first ||
        board.code_at(meeting.second) != coded.second.value_or(coded.first)) {
        return;
    }
    const auto change = [&](Cell cell, Code code) {
        turn_into(board, cell, code, static_cast<CauseCode>(code_of(Cause::reacted) + meeting.reaction));
        const Degrees heat = board.table.rules.reactions[meeting.reaction].heat;
        board.set_temperature(cell, board.temperature_at(cell) + (heat * one_degree));
    };
    change(meeting.first, coded.first_becomes);
    if (coded.second) change(meeting.second, coded.second_becomes);
}

}  // namespace steelyard::cells
