#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/error_log.hpp"

namespace steelyard::content {

/// A TOML value that knows where it was written. Unlike the parser's own tree, it keeps the file's order.
struct Node {
    enum class Kind : std::uint8_t {
        table,
        array,
        text,
        whole,     ///< Also a number such as 2.0 or 1e3.
        fraction,  ///< Any other number, infinity and NaN included.
        boolean,
        date,
    };

    /// Only messages use the key of an array's element, and they show no more than this of it.
    static constexpr std::size_t element_key_size = 100;

    Kind kind = Kind::table;
    TextPosition position{};
    std::string key{};  ///< An array's element has the array's key.
    TextPosition key_position{};
    std::string text{};
    std::int64_t number = 0;  ///< A boolean has 0 or 1 here.
    std::vector<Node> children{};
    /// Whether another program has keys in this table too. An unknown key is then an error only if it looks
    /// like a misspelling.
    bool has_foreign_keys = false;

    /// A table's value for a key, or null.
    [[nodiscard]] const Node* find(std::string_view wanted) const;
};

/// Stops the log at an error of syntax. The source has no byte-order mark.
[[nodiscard]] Node parse_toml(std::string_view source, ErrorLog& log);

/// Parses one value, such as `5` or `[1, 2]`. It gives nothing if the text is anything else.
[[nodiscard]] std::optional<Node> parse_toml_value(std::string_view text);

// These two read TOML's raw text, to find what the parser does not report.
/// Stops the log at a key with too many parts. The parser has no such limit, and would overflow its stack.
void screen_toml(std::string_view source, ErrorLog& log);

/// Finds where byte `offset` of a string's value was written, allowing for escapes. `start` is the position
/// of the opening quote, and is the result if there is no source.
[[nodiscard]] TextPosition position_in_string(std::string_view source, TextPosition start,
                                              std::size_t offset);

}  // namespace steelyard::content
