#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace steelyard {

/// One thing wrong with a file.
struct Diagnostic {
    std::string file;
    std::size_t line = 1;    ///< Counted from 1. An error about a whole file is at its start.
    std::size_t column = 1;  ///< From 1, in code points.
    std::string message;

    /// "file:line:column: error: message", on one line and with no control characters.
    [[nodiscard]] std::string text() const;
};

/// Errors, in the order of the file.
using Diagnostics = std::vector<Diagnostic>;

}  // namespace steelyard
