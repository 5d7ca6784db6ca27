#pragma once

#include <filesystem>
#include <string>

#include "base/envelope.hpp"
#include "content/file.hpp"

// Saves, replays and cooked rooms on disk.
namespace steelyard::cli {

using content::fault_of;

/// The file's error, if its bytes could not be used.
template <class T>
[[nodiscard]] Result<T, Diagnostics> of_file(const std::filesystem::path& path, Result<T, ReadError> result) {
    return std::move(result).map_error(
        [&](const ReadError& error) { return fault_of(path, error.message).value(); });
}

[[nodiscard]] Result<Bytes, Diagnostics> read_stored(const std::filesystem::path& path);

/// Whether `write_stored` would work now, so that nobody plays for an hour and then finds that it does not.
[[nodiscard]] Result<void, Diagnostics> can_write_stored(const std::filesystem::path& path, Format format);

/// Leaves either the old file or the whole new one, even if the power fails. It replaces only an empty file
/// or one of the same format, so a slip in the arguments cannot destroy a room or a script.
[[nodiscard]] Result<void, Diagnostics> write_stored(const std::filesystem::path& path, Format format,
                                                     ByteView bytes);

}  // namespace steelyard::cli
