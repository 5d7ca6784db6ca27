#include "content/sokoban/collection.hpp"

#include <algorithm>

#include "content/sokoban/board.hpp"
#include "content/sokoban/titles.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// Lines within a block comment become bare keys, which are neither boards nor titles.
std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    bool in_comment = false;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        lines.push_back(in_comment ? "Comment:" : line);
        if (value_of("comment:", line) == "") in_comment = true;
        if (value_of("comment-end", line) || value_of("comment_end", line)) in_comment = false;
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

bool opens_board(std::string_view line) {
    return is_board_line(board_part(line)) && has_any(board_part(line), "#");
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
    const auto is_row = [](std::string_view line) {
        return is_board_line(board_part(line)) || is_damaged_row(line);
    };
    return opens ? Lines(lines.begin(), std::ranges::find_if_not(lines, is_row)) : Lines{};
}

}  // namespace

std::vector<SokobanLevel> split_collection(std::string_view text) {
    const std::vector<std::string_view> all = lines_of(text);
    std::vector<SokobanLevel> levels;
    std::vector<Lines> gaps;  // Before each level, and after the last.
    std::size_t gap_start = 0;
    for (std::size_t at = 0; at < all.size();) {
        const Lines board = board_at(Lines(all).subspan(at));
        // Walls with nothing in them are a banner.
        if (std::ranges::any_of(board, has_pieces)) {
            gaps.push_back(Lines(all).subspan(gap_start, at - gap_start));
            SokobanLevel& level = levels.emplace_back(SokobanLevel{{}, at + 1, {board.begin(), board.end()}});
            std::ranges::transform(level.lines, level.lines.begin(), board_part);
            gap_start = at + board.size();
        }
        at += std::max<std::size_t>(1, board.size());
    }
    gaps.push_back(Lines(all).subspan(gap_start));
    name_levels(levels, gaps);
    return levels;
}

}  // namespace steelyard::content
