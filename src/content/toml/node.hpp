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

    Kind kind = Kind::table;
    TextPosition position{};
    std::string key{};  ///< Of an array's element, the array's.
    TextPosition key_position{};
    std::string text{};
    std::int64_t number = 0;  ///< Of a boolean, 0 or 1.
    std::vector<Node> children{};
    /// A table that another program has keys in too. Only one that looks misspelled is then an error.
    bool has_foreign_keys = false;

    /// A table's value for a key, or null.
    [[nodiscard]] const Node* find(std::string_view wanted) const;
};

/// Stops the log at an error of syntax. The source has no byte-order mark.
[[nodiscard]] Node parse_toml(std::string_view source, ErrorLog& log);

/// One value, such as `5` or `[1, 2]`; none if the text is not just that.
[[nodiscard]] std::optional<Node> parse_toml_value(std::string_view text);

}  // namespace steelyard::content
