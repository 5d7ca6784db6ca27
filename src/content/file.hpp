#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "steelyard/base/result.hpp"

namespace steelyard::content {

/// A file's bytes, but no more than `most`, so that an endless file cannot hang the reader. Fails with a
/// message.
[[nodiscard]] Result<std::string, std::string> read_file(const std::filesystem::path& path, std::size_t most);

/// Why these bytes are not worth parsing: there are more than `limit`, or they are plainly not UTF-8 text.
[[nodiscard]] std::optional<std::string> objection_to_text(std::string_view bytes, std::size_t limit);

}  // namespace steelyard::content
