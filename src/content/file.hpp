#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "steelyard/base/bytes.hpp"
#include "steelyard/base/result.hpp"
#include "steelyard/content/diagnostic.hpp"

namespace steelyard::content {

/// A fault of a file as a whole, as the failure of any result.
[[nodiscard]] inline auto fault_of(const std::filesystem::path& path, std::string message) {
    return failure(Diagnostics{{.file = path.string(), .message = std::move(message)}});
}

/// A file's bytes, but no more than `most`, so that an endless file cannot hang the reader. Fails with a
/// message.
[[nodiscard]] Result<std::string, std::string> read_file(const std::filesystem::path& path, std::size_t most);

/// All of a file, unless there is an `objection_to_size` to it. A regular file is measured before it is read.
[[nodiscard]] Result<std::string, std::string> read_within(const std::filesystem::path& path,
                                                           std::size_t limit);

/// The same for a regular file that there is no `objection_to_text` to.
[[nodiscard]] Result<std::string, std::string> read_text(const std::filesystem::path& path,
                                                         std::size_t limit);

[[nodiscard]] ByteView bytes_of(std::string_view contents);

[[nodiscard]] std::optional<std::string> objection_to_size(std::string_view bytes, std::size_t limit);

/// Why these bytes are not worth parsing: there are more than `limit`, or they are plainly not UTF-8 text.
[[nodiscard]] std::optional<std::string> objection_to_text(std::string_view bytes, std::size_t limit);

}  // namespace steelyard::content
