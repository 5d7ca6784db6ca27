#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "content/sokoban/collection.hpp"

namespace steelyard::content {

using Lines = std::span<const std::string_view>;

/// The value of a line such as "Title: value", whose key is given in lower case.
[[nodiscard]] std::optional<std::string_view> value_of(std::string_view key, std::string_view line);

/// Names levels from the text around them. A line belongs to the level that it touches with no blank line
/// between. If that does not decide it, it belongs to the next level, unless the file has a "Title:" after
/// its last level, in which case it belongs to the previous one. A "Title:" wins over any other line.
void name_levels(std::span<SokobanLevel> levels, std::span<const Lines> gaps);

}  // namespace steelyard::content
