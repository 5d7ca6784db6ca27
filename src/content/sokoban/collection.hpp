#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "content/error_log.hpp"
#include "world/definition.hpp"

namespace steelyard::content {

/// One level of a Sokoban collection, as views into its text.
struct SokobanLevel {
    std::string_view title;  ///< May be empty.
    std::size_t first_line = 1;
    std::vector<std::string_view> lines;
};

/// Whether a character is a square's, or one that run-length rows use.
[[nodiscard]] bool is_board_character(char c);

/// Whether a line holds squares and nothing else.
[[nodiscard]] bool is_board_line(std::string_view line);

/// Finds the levels among titles, comments and solutions. It does not judge them.
[[nodiscard]] std::vector<SokobanLevel> split_collection(std::string_view text);

/// A level as a room: its boxes are blocks of weight 1, and its targets one pan that must hold them all.
[[nodiscard]] RoomContent read_level(const SokobanLevel& level, const std::string& default_name,
                                     ErrorLog& log);

}  // namespace steelyard::content
