#include "content/sokoban/collection.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "content/text.hpp"

namespace steelyard::content {
namespace {

using Lines = std::span<const std::string_view>;

/// The value of a line such as "Title: value", whose key is given in lower case.
std::optional<std::string_view> value_of(std::string_view key, std::string_view line) {
    line = trimmed(line);
    if (lower_case(line.substr(0, key.size())) != key) return std::nullopt;
    return trimmed(line.substr(key.size()));
}

/// Lines within a block comment become bare keys, which are neither boards nor titles. A "Comment:" that is
/// not ended before the next one is a key with no value, and hides nothing.
std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    std::optional<std::ptrdiff_t> comment_start;
    while (!text.empty()) {
        const std::string_view line = lines.emplace_back(take_line(text));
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

/// Strips the ornaments from a line that could name a level. A key, a solution or a rule gives nothing.
std::string_view heading_in(std::string_view line) {
    constexpr std::string_view ornaments = ";#'*-=_ \t";
    line.remove_prefix(std::min(line.find_first_not_of(ornaments), line.size()));
    line = line.substr(0, line.find_last_not_of(ornaments) + 1);
    const bool is_solution =
        value_of("solution", line) || line.find_first_not_of("lurdLURD") == std::string_view::npos;
    return is_solution || line.find(':') != std::string_view::npos ? std::string_view{} : line;
}

struct TitleCandidates {
    std::string_view title;
    std::string_view heading;
    std::string_view comment_after;
};

/// Shares out the lines between two levels. At either end of the file one of them is a dummy.
void read_gap(Lines gap, TitleCandidates& before, TitleCandidates& after, bool titles_follow) {
    const auto first_blank = std::ranges::find(gap, "", trimmed);
    const auto last_paragraph = std::ranges::find(gap.rbegin(), gap.rend(), "", trimmed).base();
    for (auto line = gap.begin(); line != gap.end(); ++line) {
        const bool touches_before = line < first_blank;
        const bool is_clear = touches_before != (line >= last_paragraph);
        const std::string_view heading = heading_in(*line);
        if (const auto title = value_of("title:", *line)) {
            const bool is_for_before = is_clear ? touches_before : titles_follow;
            (is_for_before ? before : after).title = *title;
        } else if (!heading.empty() && !(is_clear && touches_before)) {
            after.heading = heading;
        } else if (!heading.empty() && line->starts_with(';')) {
            before.comment_after = heading;
        }
    }
}

/// Names levels from the text around them. A line belongs to the level that it touches with no blank line
/// between. If that does not decide it, it belongs to the next level, unless the file has a "Title:" after
/// its last level, in which case it belongs to the previous one. A "Title:" wins over any other line.
void name_levels(std::span<SokobanLevel> levels, std::span<const Lines> gaps) {
    const bool titles_follow = std::ranges::any_of(
        gaps.back(), [](std::string_view line) { return value_of("title:", line).has_value(); });
    std::vector<TitleCandidates> candidates(levels.size() + 2);
    for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
        // Blank lines at the two ends keep the dummies from being touched.
        std::vector<std::string_view> lines(gaps[gap].begin(), gaps[gap].end());
        if (gap == 0) lines.emplace(lines.begin());
        if (gap + 1 == gaps.size()) lines.emplace_back();
        read_gap(lines, candidates[gap], candidates[gap + 1], titles_follow);
    }
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const auto [title, heading, comment_after] = candidates[level + 1];
        levels[level].title = !title.empty() ? title : heading;
        if (levels[level].title.empty()) levels[level].title = comment_after;
    }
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
