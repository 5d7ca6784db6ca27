#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace steelyard::content {

struct CodePoint {
    std::string_view bytes;
    std::optional<char32_t> value;
};

/// Decodes the first code point. Invalid UTF-8 gives one byte and no value, and empty text gives neither.
[[nodiscard]] CodePoint decode_utf8(std::string_view text);
[[nodiscard]] std::string encode_utf8(char32_t value);
[[nodiscard]] bool is_utf8(std::string_view text);

[[nodiscard]] inline std::string_view first_code_point(std::string_view text) {
    return decode_utf8(text).bytes;
}

[[nodiscard]] std::string_view without_byte_order_mark(std::string_view text);

[[nodiscard]] inline bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

[[nodiscard]] inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Removes spaces, tabs and line ends from both ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Also removes the no-break spaces that spreadsheets write.
[[nodiscard]] std::string_view trimmed_of_all_spaces(std::string_view text);

/// Takes the first line off a text, along with its line end of any style.
[[nodiscard]] std::string_view take_line(std::string_view& text);

/// Splits text at any of the separators, and leaves out the empty pieces.
[[nodiscard]] std::vector<std::string_view> split_at(std::string_view text, std::string_view separators);

/// Only ASCII letters are changed.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Escapes control characters and replaces invalid bytes, so that a user's text cannot drive a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Cuts text that is longer than `longest` bytes at a code point, and adds "...".
[[nodiscard]] std::string shortened(std::string_view text, std::size_t longest);

/// Puts text in single quotes for a message, and shortens it if it is very long.
[[nodiscard]] std::string quote(std::string_view text);

}  // namespace steelyard::content
