#pragma once

#include <cstddef>
#include <string_view>

#include "content/error_log.hpp"

// What has to be read from TOML's raw text, because the parser does not offer it.
namespace steelyard::content {

/// Stops the log at a key with too many parts. The parser has no such limit, and would overflow its stack.
void screen_toml(std::string_view source, ErrorLog& log);

/// Where a byte of a string's value was written, given where the string starts. It sees through escapes.
[[nodiscard]] TextPosition position_in_string(std::string_view source, TextPosition start,
                                              std::size_t offset);

}  // namespace steelyard::content
