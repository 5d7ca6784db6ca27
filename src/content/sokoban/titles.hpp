#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "content/sokoban/collection.hpp"

namespace steelyard::content {

using Lines = std::span<const std::string_view>;

/// The value of a line such as "Title: value", whose key is given in lower case.
[[nodiscard]] std::optional<std::string_view> value_of(std::string_view key, std::string_view line);

/// Names levels from the text before each of them and after the last. A line is for the level that no blank
/// line parts it from. Where that does not tell, it is for the next level; except that if the file has a
/// "Title:" after its last level, such lines are for the level before them. A "Title:" wins over any other
/// line.
void name_levels(std::span<SokobanLevel> levels, std::span<const Lines> gaps);

}  // namespace steelyard::content
