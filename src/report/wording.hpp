#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "steelyard/carry/burden.hpp"

namespace steelyard::report {

/// As in "1,234,567".
[[nodiscard]] std::string grouped(std::uint64_t number);

/// As in "1 action" and "2 actions".
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);

/// For counts that are never negative.
[[nodiscard]] std::string grouped(std::signed_integral auto number) {
    return grouped(static_cast<std::uint64_t>(number));
}

[[nodiscard]] std::string counted(std::signed_integral auto number, std::string_view noun) {
    return counted(static_cast<std::uint64_t>(number), noun);
}

/// As in "100" and "96.37", without the sign.
[[nodiscard]] std::string percent(Fraction fraction);

/// Breaks its lines at spaces, so that they fit a terminal of 80 columns.
[[nodiscard]] std::string wrapped(std::string text);

/// Sixteen digits.
[[nodiscard]] std::string hexadecimal(std::uint64_t hash);

inline constexpr std::size_t lines_on_a_screen = 20;

/// As many of the lines as suit a screen, made printable, and then how many more there are.
[[nodiscard]] std::string first_lines(std::span<const std::string> lines, std::string_view indent);

}  // namespace steelyard::report
