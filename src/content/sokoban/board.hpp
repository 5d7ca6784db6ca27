#pragma once

#include <string_view>
#include <vector>

#include "content/sokoban/collection.hpp"

namespace steelyard::content {

struct Square {
    TextPosition position;  ///< Of the character that made it.
    bool wall = false;
    bool target = false;
    bool box = false;
    bool player = false;
};

/// Rows from the top. They may differ in length.
using Board = std::vector<std::vector<Square>>;

/// A square's character, or one that run-length rows use.
[[nodiscard]] bool is_board_character(char c);

/// Whether a line holds squares and nothing else.
[[nodiscard]] bool is_board_line(std::string_view line);

/// Expands run lengths. Stops the log at a stray character, and as soon as the board is too large.
[[nodiscard]] Board read_board(const SokobanLevel& level, ErrorLog& log);

}  // namespace steelyard::content
