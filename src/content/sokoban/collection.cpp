#include "content/sokoban/collection.hpp"

#include <algorithm>
#include <optional>

#include "content/sokoban/board.hpp"
#include "content/text.hpp"

namespace steelyard::content {
namespace {

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

/// A line of a board, without the comment that may follow it.
std::string_view board_part(std::string_view line) {
    line = line.substr(0, line.find(';'));
    return line.substr(0, line.find_last_not_of(" \t") + 1);
}

/// A row with a slip of the finger in it or its last wall missing, rather than a title such as "# Level 1 #".
bool is_damaged_row(std::string_view line) {
    const std::string_view row = trimmed(line);
    const auto strays = std::ranges::count_if(row, [](char c) { return !is_board_character(c); });
    const bool has_pieces = row.find_first_of("@+$*.") != std::string_view::npos;
    return row.starts_with('#') && (row.ends_with('#') ? strays <= 3 : strays == 0 && has_pieces);
}

/// The value of a line such as "Title: value", whose key is given in lower case.
std::optional<std::string_view> value_of(std::string_view key, std::string_view line) {
    if (lower_case(line.substr(0, key.size())) != key) return std::nullopt;
    return trimmed(line.substr(key.size()));
}

/// Reads a collection line by line.
class Splitter {
public:
    void read(std::string_view line, std::string_view next, std::size_t number) {
        const std::string_view row = board_part(line);
        if (in_comment_) {
            in_comment_ =
                !lower_case(trimmed(line)).starts_with("comment") || value_of("comment:", trimmed(line));
        } else if (is_row(row, board_part(next))) {
            add_row(row, number);
        } else {
            in_board_ = false;
            read_text(trimmed(line));
        }
    }

    std::vector<SokobanLevel> levels;

private:
    [[nodiscard]] bool is_row(std::string_view row, std::string_view next) const {
        if (is_board_line(row)) return in_board_ || has_wall(row);
        return is_damaged_row(row) && (in_board_ || (is_board_line(next) && has_wall(next)));
    }

    static bool has_wall(std::string_view row) { return row.find('#') != std::string_view::npos; }

    void add_row(std::string_view row, std::size_t number) {
        if (!in_board_) levels.push_back({named_.empty() ? heading_ : named_, number, {}});
        levels.back().lines.push_back(row);
        in_board_ = trails_board_ = true;
        heading_ = named_ = {};
    }

    /// A "Title:" straight after a board is that board's. Else the last title or line before a board names
    /// it.
    void read_text(std::string_view line) {
        if (line.empty()) {
            trails_board_ = false;
        } else if (const auto title = value_of("title:", line)) {
            (trails_board_ ? levels.back().title : named_) = *title;
        } else if (const auto comment = value_of("comment:", line)) {
            in_comment_ = comment->empty();
        } else if (line.find(':') == std::string_view::npos) {
            line.remove_prefix(std::min(line.find_first_not_of(";#' \t"), line.size()));
            line = line.substr(0, line.find_last_not_of("#' \t") + 1);
            if (!line.empty()) heading_ = line;
        }
    }

    bool in_board_ = false;
    bool trails_board_ = false;
    bool in_comment_ = false;
    std::string_view heading_;
    std::string_view named_;
};

}  // namespace

std::vector<SokobanLevel> split_collection(std::string_view text) {
    Splitter splitter;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        std::string_view ahead = text;
        splitter.read(line, take_line(ahead), number);
    }
    return std::move(splitter.levels);
}

}  // namespace steelyard::content
