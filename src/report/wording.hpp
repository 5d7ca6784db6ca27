#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "steelyard/carry/burden.hpp"

namespace steelyard::report {

/// Groups the digits of a count, as in "1,234,567". It must not be negative.
[[nodiscard]] std::string grouped(std::integral auto number) {
    std::string text = std::to_string(static_cast<std::uint64_t>(number));
    for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
    return text;
}

/// As in "1 action" and "2 actions".
[[nodiscard]] std::string counted(std::integral auto number, std::string_view noun) {
    return grouped(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

/// Makes decimal digits readable, as in "1,234,567", or past 15 digits "about 4.2 × 10^34".
[[nodiscard]] std::string large_number(std::string_view digits);

/// Converts each item of a range to a string.
[[nodiscard]] std::vector<std::string> texts_of(const auto& items, const auto& text_of) {
    std::vector<std::string> texts;
    std::ranges::transform(items, std::back_inserter(texts), text_of);
    return texts;
}

/// Makes text safe for a terminal, and ends it with a line feed.
[[nodiscard]] std::string printable_line(std::string_view text);

/// As in "100" and "96.37", with no percent sign.
[[nodiscard]] std::string percent(Fraction fraction);

/// Breaks its lines at spaces, so that they fit a terminal of 80 columns.
[[nodiscard]] std::string wrapped(std::string text);

/// Writes a hash as sixteen hexadecimal digits.
[[nodiscard]] std::string hexadecimal(std::uint64_t hash);

inline constexpr std::size_t lines_on_a_screen = 20;

/// As many of the lines as suit a screen, made printable, and then how many more there are.
[[nodiscard]] std::string first_lines(std::span<const std::string> lines, std::string_view indent);

}  // namespace steelyard::report
