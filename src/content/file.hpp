#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "steelyard/base/bytes.hpp"
#include "steelyard/content/diagnostic.hpp"
#include "steelyard/content/file_reader.hpp"

// Content is read only through these functions. Each uses the host's `files`, or the disk if that is null.
namespace steelyard::content {

/// Takes text as UTF-8. On Windows, a path's own constructor may take it in the host's code page.
[[nodiscard]] std::filesystem::path utf8_path(std::string_view text);

/// Spells a path in UTF-8 and with forward slashes, so that a report is the same on every system.
[[nodiscard]] std::string utf8_text(const std::filesystem::path& path);

/// Makes an error about a file as a whole. It converts to any `Result` with diagnostics.
[[nodiscard]] inline auto fault_of(const std::filesystem::path& path, std::string message) {
    return failure(Diagnostics{{.file = utf8_text(path), .message = std::move(message)}});
}

/// Reads at most `most` bytes, so that an endless file cannot hang the caller.
[[nodiscard]] Result<std::string, std::string> read_file(const std::filesystem::path& path, std::size_t most,
                                                         const Files& files = {});

/// Reads a whole file, and fails if it has more than `limit` bytes.
[[nodiscard]] Result<std::string, std::string> read_within(const std::filesystem::path& path,
                                                           std::size_t limit, const Files& files = {});

/// Also fails for a device or a pipe, and for a file that is clearly not UTF-8 text.
[[nodiscard]] Result<std::string, std::string> read_text(const std::filesystem::path& path, std::size_t limit,
                                                         const Files& files = {});

/// Lists the files in a folder that have this lower-case extension in any case, sorted and without hidden
/// files. It gives nothing if the folder cannot be listed.
[[nodiscard]] std::optional<std::vector<std::filesystem::path>> list_folder(
    const std::filesystem::path& folder, std::string_view extension, const Files& files);

/// Whether the path names a device or a pipe, which could block a read for ever.
[[nodiscard]] bool is_special_file(const std::filesystem::path& path, const Files& files);

/// Spells a path in the form that a `FileReader` is promised.
[[nodiscard]] std::string normal_path(const std::filesystem::path& path);

/// Unlike `parent_path`, this keeps the slashes of a prefix such as "res://".
[[nodiscard]] inline std::filesystem::path folder_of(std::filesystem::path file) {
    return file.remove_filename();
}

/// The extension is in lower case, and has its dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& path);

[[nodiscard]] ByteView bytes_of(std::string_view contents);

/// Says why bytes are not worth parsing: there are more than `limit`, or they are clearly not UTF-8 text.
[[nodiscard]] std::optional<std::string> objection_to_text(std::string_view bytes, std::size_t limit);
[[nodiscard]] std::string larger_than(std::size_t limit);

}  // namespace steelyard::content
