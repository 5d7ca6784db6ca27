#include <charconv>
#include <cstdint>

#include <fmt/format.h>

#include "content/limits.hpp"
#include "content/text.hpp"
#include "content/toml/node.hpp"

namespace steelyard::content {
namespace {

/// Walks through text, knowing its position.
struct Cursor {
    std::string_view rest;
    TextPosition position{};

    /// Passes a code point, or a CRLF, and returns its size in a string's value.
    std::size_t advance() {
        if (rest.starts_with("\r\n")) rest.remove_prefix(1);
        const std::string_view passed = first_code_point(rest);
        rest.remove_prefix(passed.size());
        position = passed == "\n" ? TextPosition{position.line + 1, 1}
                                  : TextPosition{position.line, position.column + 1};
        return passed.size();
    }

    void skip(std::size_t code_points) {
        for (; code_points > 0; --code_points) advance();
    }

    [[nodiscard]] bool at_any_of(std::string_view characters) const {
        return !rest.empty() && characters.find(rest.front()) != std::string_view::npos;
    }

    /// Passes the one or three quotes that open a string, and returns them.
    std::string_view open_string() {
        const std::string_view quotes =
            rest.substr(0, rest.starts_with(R"(""")") || rest.starts_with("'''") ? 3 : 1);
        skip(quotes.size());
        return quotes;
    }

    void skip_string() {
        const std::string_view quotes = open_string();
        while (!rest.empty() && !rest.starts_with(quotes)) {
            skip(quotes.front() == '"' && at_any_of("\\") ? 2 : 1);
        }
        skip(quotes.size());
        // A multi-line string's value may itself end in quotes.
        while (quotes.size() > 1 && at_any_of(quotes)) advance();
    }

    /// Passes an escape in a basic string, and returns its size in the string's value.
    std::size_t skip_escape() {
        advance();
        if (at_any_of(" \t\r\n")) {
            while (at_any_of(" \t\r\n")) advance();
            return 0;
        }
        if (!at_any_of("uU")) return advance();
        const std::string_view digits = rest.substr(1, at_any_of("u") ? 4 : 8);
        std::uint32_t code_point = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), code_point, 16);
        skip(1 + digits.size());
        return encode_utf8(code_point).size();
    }
};

}  // namespace

void screen_toml(std::string_view source, ErrorLog& log) {
    std::size_t parts = 1;
    for (Cursor cursor{source}; !cursor.rest.empty();) {
        if (cursor.at_any_of("\"'")) {
            cursor.skip_string();
        } else if (cursor.at_any_of("#")) {
            while (!cursor.rest.empty() && !cursor.at_any_of("\r\n")) cursor.advance();
        } else {
            if (cursor.at_any_of("=,\r\n")) parts = 1;
            if (cursor.at_any_of(".") && ++parts > limits::key_parts) {
                log.stop(cursor.position, fmt::format("a key may have at most {} parts", limits::key_parts));
            }
            cursor.advance();
        }
    }
}

TextPosition position_in_string(std::string_view source, TextPosition start, std::size_t offset) {
    if (source.empty()) return start;
    for (std::size_t line = 1; line < start.line; ++line) source.remove_prefix(source.find('\n') + 1);
    Cursor cursor{source, {start.line, 1}};
    cursor.skip(start.column - 1);

    const std::string_view quotes = cursor.open_string();
    if (quotes.size() > 1 && cursor.at_any_of("\r\n")) cursor.advance();
    while (!cursor.rest.empty()) {
        const TextPosition here = cursor.position;
        const std::size_t size =
            quotes.starts_with('"') && cursor.at_any_of("\\") ? cursor.skip_escape() : cursor.advance();
        if (size > offset) return here;
        offset -= size;
    }
    return start;
}

}  // namespace steelyard::content
