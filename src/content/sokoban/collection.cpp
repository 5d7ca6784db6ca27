#include "content/sokoban/collection.hpp"

#include <algorithm>
#include <optional>

#include "content/sokoban/board.hpp"
#include "content/sokoban/titles.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

/// Lines within a block comment become bare keys, which are neither boards nor titles. A "Comment:" that is
/// not ended before the next one is a key with no value, and hides nothing.
std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    std::optional<std::ptrdiff_t> comment_start;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        lines.push_back(line);
        if (const auto value = value_of("comment:", line)) {
            comment_start = value->empty() ? std::optional(std::ssize(lines)) : std::nullopt;
        } else if (comment_start && (value_of("comment-end", line) || value_of("comment_end", line))) {
            std::fill(lines.begin() + *comment_start, lines.end(), "Comment:");
            comment_start.reset();
        }
    }
    return lines;
}

/// A line of a board, without the comment that may follow it.
std::string_view board_part(std::string_view line) {
    line = line.substr(0, line.find(';'));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

bool has_pieces(std::string_view line) {
    return has_any(board_part(line), "@+$*.pPbB");
}

/// The row may be indented with anything.
bool is_clean_row(std::string_view line) {
    return is_board_line(trimmed(board_part(line)));
}

bool opens_board(std::string_view line) {
    return is_clean_row(line) && has_any(board_part(line), "#");
}

/// A row with a slip of the finger in it or its last wall missing, rather than a title such as "# Level 1 #".
bool is_damaged_row(std::string_view line) {
    const std::string_view row = trimmed(board_part(line));
    const auto strays = std::ranges::count_if(row, [](char c) { return !is_board_character(c); });
    return row.starts_with('#') && (row.ends_with('#') ? strays <= 3 : strays == 0 && has_pieces(row));
}

/// The rows of the board that the lines start with, if they do.
Lines board_at(Lines lines) {
    const bool opens =
        opens_board(lines[0]) || (is_damaged_row(lines[0]) && lines.size() > 1 && opens_board(lines[1]));
    const auto is_row = [](std::string_view line) { return is_clean_row(line) || is_damaged_row(line); };
    return opens ? Lines(lines.begin(), std::ranges::find_if_not(lines, is_row)) : Lines{};
}

/// From a line's first wall to its last. Empty for a comment.
std::string_view within_walls(std::string_view line) {
    if (trimmed(line).starts_with("::") || value_of("comment:", line)) return {};
    line = board_part(line);
    line = line.substr(0, line.rfind('#') + 1);
    return line.substr(std::min(line.find('#'), line.size()));
}

/// Whether lines that are no board were meant for one, such as a level that is quoted, or indented with
/// no-break spaces. They have a length of wall, and either a piece among nothing but squares, or both a box
/// and a player.
bool is_garbled_board(Lines lines) {
    const auto is_square = [](char c) { return is_board_character(c) || c < ' ' || c > '~'; };
    bool has_wall = false;
    bool has_piece = false;
    bool has_box = false;
    bool has_player = false;
    for (const std::string_view line : lines) {
        const std::string_view row = within_walls(line);
        has_wall = has_wall || row.find("##") != std::string_view::npos || has_any(row, "|");
        has_piece = has_piece || (has_any(row, "@+$*") && std::ranges::all_of(row, is_square));
        has_box = has_box || has_any(row, "$");
        has_player = has_player || has_any(row, "@+");
    }
    return has_wall && (has_piece || (has_box && has_player));
}

/// Garbled boards count as levels, so that loading one reports what is wrong with it.
void add_garbled_boards(Lines gap, std::vector<Lines>& boards) {
    const auto has_no_wall = [](std::string_view line) { return within_walls(line).empty(); };
    for (auto first = gap.begin(); first != gap.end();) {
        first = std::find_if_not(first, gap.end(), has_no_wall);
        const Lines walled(first, std::find_if(first, gap.end(), has_no_wall));
        if (is_garbled_board(walled)) boards.push_back(walled);
        first += std::ssize(walled);
    }
}

std::vector<Lines> boards_in(Lines all) {
    std::vector<Lines> boards;
    std::size_t gap_start = 0;
    for (std::size_t at = 0; at < all.size();) {
        const Lines board = board_at(all.subspan(at));
        // Walls with nothing in them are a banner.
        if (std::ranges::any_of(board, has_pieces)) {
            add_garbled_boards(all.subspan(gap_start, at - gap_start), boards);
            boards.push_back(board);
            gap_start = at + board.size();
        }
        at += std::max<std::size_t>(1, board.size());
    }
    add_garbled_boards(all.subspan(gap_start), boards);
    return boards;
}

}  // namespace

std::vector<SokobanLevel> split_collection(std::string_view text) {
    const std::vector<std::string_view> all = lines_of(text);
    std::vector<SokobanLevel> levels;
    std::vector<Lines> gaps;  // Before each level, and after the last.
    std::size_t gap_start = 0;
    for (const Lines board : boards_in(all)) {
        const auto at = static_cast<std::size_t>(board.data() - all.data());
        gaps.push_back(Lines(all).subspan(gap_start, at - gap_start));
        SokobanLevel& level = levels.emplace_back(SokobanLevel{{}, at + 1, {board.begin(), board.end()}});
        std::ranges::transform(level.lines, level.lines.begin(), board_part);
        gap_start = at + board.size();
    }
    gaps.push_back(Lines(all).subspan(gap_start));
    name_levels(levels, gaps);
    return levels;
}

}  // namespace steelyard::content
