#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace steelyard::content {

/// Counts the insertions, deletions, replacements and swaps from `a` to `b`. It may stop at `enough`.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t enough);

/// The valid word that was most likely meant, if any is close. The first wins a tie.
[[nodiscard]] std::optional<std::string_view> nearest_word(std::string_view written,
                                                           std::span<const std::string_view> valid);

/// "; did you mean 'word'?", or nothing if no valid word is close.
[[nodiscard]] std::string suggestion(std::string_view written, std::span<const std::string_view> valid);

}  // namespace steelyard::content
