#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace steelyard::content {

/// The first code point of UTF-8 text: a byte, and the continuation bytes after it. Empty only for no text.
[[nodiscard]] std::string_view first_code_point(std::string_view text);

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

/// Without spaces, tabs and line ends at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Without the no-break spaces of spreadsheets either.
[[nodiscard]] std::string_view trimmed_of_all_spaces(std::string_view text);

/// In ASCII only.
[[nodiscard]] std::string lower_case(std::string_view text);

/// With control characters spelled out and stray bytes replaced, so that a user's text cannot drive a
/// terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// With no more than so many of its bytes, and then "..." if it had more.
[[nodiscard]] std::string shortened(std::string_view text, std::size_t longest);

/// In single quotes for a message, and cut short if it is very long.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace steelyard::content
