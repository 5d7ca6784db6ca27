#pragma once

#include <cstddef>
#include <string_view>

#include "content/error_log.hpp"

// These functions read TOML's raw text, to find what the parser does not report.
namespace steelyard::content {

/// Stops the log at a key with too many parts. The parser has no such limit, and would overflow its stack.
void screen_toml(std::string_view source, ErrorLog& log);

/// Finds where byte `offset` of a string's value was written, allowing for escapes. `start` is the position
/// of the opening quote, and is the result if there is no source.
[[nodiscard]] TextPosition position_in_string(std::string_view source, TextPosition start,
                                              std::size_t offset);

}  // namespace steelyard::content
